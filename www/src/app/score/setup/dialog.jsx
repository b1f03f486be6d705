// The Bowlers dialog. Done applies all of it as one step, or stays open to say what is wrong or to ask.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isLocked } from "../../../card/state.js";
import { attempt } from "../../../ui/attempt.js";
import { Button } from "../../../ui/button.jsx";
import { Problem } from "../../../ui/controls.jsx";
import { dateWords } from "../../../ui/terms.js";
import { adopt, revisedIn } from "../../../wasm/lane.js";
import { addressOf } from "../../archive/league-address.js";
import { About } from "./about.jsx";
import { addTyped, edited, finish, putIn, setTerms } from "./apply.js";
import { EndEarly } from "./end-early.jsx";
import { formOf, forRowsIn, NO_EDITS, personKey } from "./form.js";
import { isJoining, LineUp } from "./line-up.jsx";
import { MoreWays } from "./more-ways.jsx";
import { RevisionQuestion, typedSubstitutes } from "./revision.jsx";

/** @import { LaneCore, LaneView } from "../../../wasm/lane.js" */
/** @import { Form, FormProps } from "./form.js" */
/** @import { Revision } from "./revision.jsx" */

/** @type {Partial<Form>} */
const NOTHING_TYPED = { ...NO_EDITS, adding: "", joining: {}, substitute: null };

/** @param {{ app: import("../../app.d.ts").App, nights: import("../nights.js").Nights, onClose: () => void }} props */
export function SetupDialog({ app, nights, onClose }) {
  const { controller } = app;
  const [before, locked] = [controller.view, isLocked(controller.state.value)];
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [form, setForm] = useState(() => formOf(controller.lane));
  const [problem, setProblem] = useState(/** @type {unknown} */ (null));
  const [known, setKnown] = useState(/** @type {Record<string, string[]>} */ ({}));
  const [asking, setAsking] = useState(/** @type {{ revision: Revision, next: () => unknown } | null} */ (null));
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
      update({ draft, ...NO_EDITS, ...forRowsIn(form, draft.view()), substitute: null, ...typed });
    });
    setProblem(error);
    return !error;
  }

  /** @param {Form} form */
  function draftOf(form) {
    // A date field that is half filled in has no value, and would take the series' date away.
    if (dialog.current?.querySelector("#series-date:invalid")) throw new Error("the date is not complete");
    const draft = edited(form);
    addTyped(draft, form);
    return draft;
  }

  /** @param {LaneCore} draft */
  function commit(draft) {
    if (controller.lane.save() !== form.opened) {
      throw new Error("this game has been changed in another tab; cancel, and open Bowlers again");
    }
    if (draft.save() !== controller.lane.draft().save()) controller.change((lane) => adopt(lane, draft));
  }

  /**
   * Stops once if a substitute would lose the handicap unseen.
   * @param {import("./form.js").Substitute[]} substitutes
   * @param {Form} withThemIn
   */
  function askForAverages(substitutes, withThemIn) {
    const lacking = substitutes.find(({ name, average }) => name.trim() && !average.trim());
    // A league gives its own averages.
    if (!lacking || !before.terms.handicap || app.match.value) return;
    setForm(withThemIn);
    throw new Error(`give the average of ${lacking.name}, or tap Done to go on with no handicap`);
  }

  /** @param {() => unknown} step what goes wrong in it is shown */
  function run(step) {
    setAsking(null);
    setProblem(null);
    const { error } = attempt(step);
    if (error) setProblem(error);
  }

  /**
   * Applies the form and goes on to `next`, unless there is something to ask first.
   * @param {() => unknown} next
   * @param {{ given?: Form, isLeaving?: boolean }} [how] a page that is closing cannot ask where a latecomer starts
   */
  const apply = (next, { given = form, isLeaving = false } = {}) =>
    run(() => {
      const draft = draftOf(given);
      if (!isLeaving && given.substitute) askForAverages([given.substitute], { ...given, draft, ...NOTHING_TYPED });
      const joining = (/** @type {LaneView} */ now) => now.bowlers.filter((row) => isJoining(row, now, before)).length;
      if (!isLeaving && joining(draft.view()) > joining(asTyped(given).view())) {
        return update({ draft, ...NOTHING_TYPED });
      }
      finish(draft, given);
      const games = Array.from(revisedIn(controller.lane, draft));
      if (games.length > 0) return setAsking({ revision: { before: controller.lane, after: draft, games }, next });
      commit(draft);
      next();
    });

  /** @param {() => unknown} action something that the form must follow */
  const applyThen = (action) =>
    apply(() => {
      action();
      setProblem(controller.state.value.problem);
      setForm(formOf(controller.lane));
    });

  /** @param {() => unknown} next */
  const substituteAsTyped = (next) =>
    run(() => {
      const substitutes = typedSubstitutes(form);
      const [names, averages] = [{ ...form.names }, { ...form.averages }];
      for (const key of substitutes.map((it) => personKey(it, it.index))) {
        delete names[key];
        delete averages[key];
      }
      const draft = edited({ ...form, names, averages });
      for (const substitute of substitutes) putIn(draft, substitute);
      const given = { ...form, draft, ...NO_EDITS };
      setForm(given);
      askForAverages(substitutes, given);
      apply(next, { given });
    });

  const close = () => dialog.current?.close();
  /** The control that had the focus goes, and it must stay where the next key is heard. */
  const keepFocus = () => dialog.current?.querySelector("button")?.focus();
  function goBack() {
    setAsking(null);
    keepFocus();
  }

  /** Escape counts as Done, so that nothing typed is dropped by a slip. A question or a substitution is only given up. */
  function dismiss() {
    if (!asking && !form.substitute) return apply(close);
    if (!asking) update({ substitute: null });
    goBack();
  }
  /** @param {Event} event */
  function onEscape(event) {
    event.preventDefault();
    dismiss();
  }

  // Back counts as Done too.
  const latest = useRef(apply);
  latest.current = apply;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => latest.current(close), listening);
    addEventListener("pagehide", () => latest.current(close, { isLeaving: true }), listening);
    return () => listening.abort();
  }, []);

  const match = app.match.value;
  const isLast = before.shown === before.games - 1;
  const isEarlierNight = isLast && nights.isOver;
  const nextGame = () => applyThen(() => controller.act((lane) => lane.nextGame()));
  return (
    <dialog
      id="setup"
      aria-labelledby="setup-title"
      ref={dialog}
      onClose={onClose}
      onKeyDown={(event) => event.key === "Escape" && onEscape(event)}
      onCancel={onEscape}
      class={asking ? "asking" : undefined}
    >
      <div class="top">
        <h2 id="setup-title">Bowlers</h2>
        <Button onClick={close}>Cancel</Button>
        <Button class="primary" disabled={asking !== null} onClick={() => apply(close)}>
          Done
        </Button>
        <Problem error={problem} />
      </div>
      {asking && (
        <RevisionQuestion
          revision={asking.revision}
          substitutes={typedSubstitutes(form)}
          onAccept={() =>
            run(() => {
              commit(asking.revision.after);
              asking.next();
            })
          }
          onSubstitute={() => substituteAsTyped(asking.next)}
          onBack={goBack}
        />
      )}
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
          {isLast && !isEarlierNight && !before.endsMatch && (
            <Button onClick={nextGame}>Set up game {before.games + 1}</Button>
          )}
          {before.endsMatch && !isEarlierNight && (
            <Button onClick={() => applyThen(() => nights.rematch())}>Set up a new series</Button>
          )}
        </div>
      )}
      <fieldset disabled={locked}>
        <LineUp
          {...{ lane, view, before, form, update, act }}
          isLeagues={match !== null}
          knownTags={known.tags ?? []}
        />
        {match ? (
          <p class="muted">
            The teams, averages and terms are the league’s.{" "}
            <a href={addressOf({ league: match.league, part: "settings" })}>Change them there</a>
          </p>
        ) : (
          <MoreWays {...{ app, view, form, update, act }} />
        )}
      </fieldset>
      <About form={form} update={update} knownTags={known.tags ?? []} />
      {view.started && !view.complete && (
        <EndEarly view={view} onEnd={() => apply(() => controller.act((lane) => lane.setEnded(true)) && close())} />
      )}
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
