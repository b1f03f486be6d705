// The Bowlers dialog. Done applies all of it as one step, or says what is wrong and stays open.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt } from "../../../ui/attempt.js";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Problem, RulesSelect } from "../../../ui/controls.jsx";
import { reveal } from "../../../ui/reveal.js";
import { dateWords } from "../../../ui/terms.js";
import { isolated } from "../../../ui/text.js";
import { adopt } from "../../../wasm/lane.js";
import { About } from "./about.jsx";
import { addTyped, edited, finish, setTerms } from "./apply.js";
import { formOf, isSidesMatch, labelOf, NO_EDITS } from "./form.js";
import { League, SidesMatch, TeamNames } from "./league.jsx";
import { isJoining, LineUp } from "./line-up.jsx";

/** @import { LaneView } from "../../../wasm/lane.js" */
/** @import { Form, FormProps } from "./form.js" */

/** @type {Partial<Form>} */
const NOTHING_TYPED = { ...NO_EDITS, adding: "", joining: {}, substitute: null };

/** @param {{ app: import("../../app.d.ts").App, nights: import("../nights.js").Nights, onClose: () => void }} props */
export function SetupDialog({ app, nights, onClose }) {
  const { controller } = app;
  const { view: before, locked } = controller;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [form, setForm] = useState(() => formOf(controller.lane));
  const [problem, setProblem] = useState(/** @type {unknown} */ (null));
  const [known, setKnown] = useState(/** @type {Record<string, string[]>} */ ({}));
  /** @type {FormProps["update"]} */
  const update = (change) => setForm((now) => ({ ...now, ...(typeof change === "function" ? change(now) : change) }));
  const lane = useMemo(() => asTyped(form), [form]);
  const view = lane.view();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (!before.started) document.getElementById("new-bowler")?.focus();
  }, []);
  useEffect(() => {
    // Without the history there is only nothing to suggest.
    const suggest = async () => setKnown(await (await app.load("history")).suggestions(app));
    suggest().catch(() => {});
  }, []);

  /** @type {import("./line-up.jsx").Act} */
  function act(action, typed = {}) {
    const { error } = attempt(() => {
      const draft = edited(form);
      action(draft);
      update({ draft, ...NO_EDITS, substitute: null, ...typed });
    });
    setProblem(error);
    return !error;
  }

  /**
   * @param {boolean} [mayAsk]
   * @returns {boolean} false if a name that was still in its field brings a question with it
   */
  function commit(mayAsk = true) {
    // A date field that is half filled in has no value, and would take the series' date away.
    if (dialog.current?.querySelector("#series-date:invalid")) throw new Error("the date is not complete");
    if (controller.lane.save() !== form.opened) {
      throw new Error("this game has been changed in another tab; cancel, and open Bowlers again");
    }
    const draft = edited(form);
    addTyped(draft, form);
    const joining = (/** @type {LaneView} */ now) => now.bowlers.filter((row) => isJoining(row, now, before)).length;
    if (mayAsk && joining(draft.view()) > joining(view)) {
      update({ draft, ...NOTHING_TYPED });
      return false;
    }
    finish(draft, form);
    if (draft.save() !== form.opened) controller.change((lane) => adopt(lane, draft));
    return true;
  }

  function apply() {
    const { value, error } = attempt(commit);
    setProblem(error);
    return value === true;
  }

  /** @param {() => unknown} action something that the form must follow */
  function applyThen(action) {
    if (!apply()) return;
    action();
    setProblem(controller.problem);
    setForm(formOf(controller.lane));
  }

  const close = () => dialog.current?.close();
  /** Escape counts as Done, so that nothing typed is dropped by a slip. A substitution is only given up. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    if (!form.substitute) return apply() && close();
    update({ substitute: null });
    // Its field goes, and the focus must stay where the next key is heard.
    dialog.current?.querySelector("button")?.focus();
  }

  // So does Back.
  const latest = useRef({ apply, commit });
  latest.current = { apply, commit };
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => latest.current.apply() && close(), listening);
    addEventListener("pagehide", () => attempt(() => latest.current.commit(false)).value && close(), listening);
    return () => listening.abort();
  }, []);

  const isLast = before.shown === before.games - 1;
  const isEarlierNight = isLast && nights.isOver;
  const nextGame = () => applyThen(() => controller.act((lane) => lane.nextGame()));
  return (
    <dialog
      id="setup"
      aria-labelledby="setup-title"
      ref={dialog}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onCancel={(event) => apply() || event.preventDefault()}
    >
      <div class="top">
        <h2 id="setup-title">Bowlers</h2>
        <Button onClick={close}>Cancel</Button>
        <Button class="primary" onClick={() => apply() && close()}>
          Done
        </Button>
        <Problem error={problem} />
      </div>
      {isEarlierNight && (
        <div class="row">
          <p>This series is from {dateWords(before.occasion.date)}.</p>
          <Button class="primary" onClick={() => applyThen(() => nights.rematch())}>
            Set up a new night
          </Button>
        </div>
      )}
      {locked && (
        <div class="row">
          <p>This game is finished. Unlock it to correct who bowled it.</p>
          <Button onClick={() => applyThen(() => controller.setLocked(false))}>Unlock</Button>
          {isLast && !isEarlierNight && <Button onClick={nextGame}>Set up game {before.games + 1}</Button>}
        </div>
      )}
      <fieldset disabled={locked}>
        <LineUp {...{ lane, view, before, form, update, act }} knownTags={known.tags ?? []} />
        {isSidesMatch(form, view) && <SidesMatch form={form} update={update} />}
        <div class="row">
          <Check label="League night" checked={form.isLeague} onToggle={(isLeague) => update({ isLeague })} />
          {form.isLeague && <TeamNames form={form} update={update} />}
        </div>
        {form.isLeague && <League app={app} view={view} form={form} update={update} />}
        <div class="row">
          <Field label="Rules for this game">
            <RulesSelect value={form.rules} onPick={(rules) => update({ rules })} />
          </Field>
          {view.started && !view.complete && (
            <EndEarly view={view} onEnd={() => apply() && controller.act((lane) => lane.setEnded(true)) && close()} />
          )}
        </div>
      </fieldset>
      <About form={form} update={update} knownTags={known.tags ?? []} />
      {Object.entries(known).map(([kind, names]) => (
        <datalist key={kind} id={`known-${kind}`}>
          {names.slice(0, 100).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      ))}
    </dialog>
  );
}

/**
 * The lane that the dialog shows. What is half typed is left out of it, and reported only by an action or by Done.
 * @param {Form} form
 */
function asTyped(form) {
  const lane = attempt(() => edited(form)).value ?? form.draft.draft();
  attempt(() => setTerms(lane, form));
  return lane;
}

/**
 * A total that is still to be typed would count as nothing, so that is asked about first.
 * @param {{ view: LaneView, onEnd: () => unknown }} props
 */
function EndEarly({ view, onEnd }) {
  const [isAsking, setAsking] = useState(false);
  const awaited = view.bowlers.filter((row) => row.presence === "byTotal" && row.best !== null);
  if (!isAsking || awaited.length === 0) {
    return <Button onClick={() => (awaited.length > 0 ? setAsking(true) : onEnd())}>End game early</Button>;
  }
  return (
    <div class="aside question" role="alert" ref={reveal}>
      <p>
        No total has been typed for {awaited.map((row) => isolated(labelOf(row))).join(", ")}. They would score nothing.
      </p>
      <div class="row">
        <Button onClick={() => setAsking(false)}>Keep the game open</Button>
        <Button onClick={onEnd}>End it anyway</Button>
      </div>
    </div>
  );
}
