// The Bowlers dialog. Done applies all of it as one step, or says what is wrong and stays open.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Problem, RulesSelect } from "../../../ui/controls.jsx";
import { setUp } from "../../../wasm/lane.js";
import { About } from "./about.jsx";
import { formOf, setupFrom } from "./form.js";
import { League, TeamNames } from "./league.jsx";
import { LineUp } from "./line-up.jsx";

/** @param {{ app: import("../../app.d.ts").App, onClose: () => void }} props */
export function SetupDialog({ app, onClose }) {
  const { controller } = app;
  const { view, locked } = controller;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [form, setForm] = useState(() => formOf(view));
  const [problem, setProblem] = useState(/** @type {unknown} */ (null));
  const [known, setKnown] = useState(/** @type {Record<string, string[]>} */ ({}));
  /** @type {import("./form.js").FormProps["update"]} */
  const update = (change) => setForm((now) => ({ ...now, ...(typeof change === "function" ? change(now) : change) }));

  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (!view.started) document.getElementById("new-bowler")?.focus();
  }, []);
  useEffect(() => {
    // Without the history there is only nothing to suggest.
    const suggest = async () => setKnown(await (await app.load("history")).suggestions(app));
    suggest().catch(() => {});
  }, []);

  function apply() {
    try {
      // A date field that is half filled in has no value, and would take the series' date away.
      if (dialog.current?.querySelector("#series-date:invalid")) throw new Error("the date is not complete");
      const { options, extras } = setupFrom(form);
      controller.change((lane) => setUp(lane, options, extras));
      return true;
    } catch (error) {
      setProblem(error);
      return false;
    }
  }

  /** @param {() => unknown} action something that the form must follow */
  function applyThen(action) {
    if (!apply()) return;
    action();
    setProblem(controller.problem);
    setForm(formOf(controller.view));
  }

  const close = () => dialog.current?.close();
  /** Escape counts as Done, so that nothing typed is dropped by a slip. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    if (apply()) close();
  }

  const isLast = view.shown === view.games - 1;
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
      {locked && (
        <div class="row">
          <p>This game is finished. Unlock it to change who bowled it.</p>
          <Button onClick={() => applyThen(() => controller.setLocked(false))}>Unlock</Button>
          {isLast && (
            <Button onClick={() => applyThen(() => controller.act((lane) => lane.nextGame()))}>
              Set up game {view.games + 1}
            </Button>
          )}
        </div>
      )}
      <fieldset disabled={locked}>
        <LineUp view={view} form={form} update={update} onProblem={setProblem} />
        <div class="row">
          <Check
            label="League night"
            checked={form.isLeague}
            onToggle={(isLeague) => update(leagueSwitched(form, isLeague))}
          />
          {form.isLeague && <TeamNames form={form} update={update} />}
        </div>
        {form.isLeague && <League app={app} form={form} update={update} />}
        <div class="row">
          <Field label="Rules for this game">
            <RulesSelect value={form.rules} onPick={(rules) => update({ rules })} />
          </Field>
          {view.started && !view.complete && (
            <Button onClick={() => apply() && controller.act((lane) => lane.setEnded(true)) && close()}>
              End game early
            </Button>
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
 * Switched off, nothing that is out of sight goes on counting.
 * @param {import("./form.js").Form} form
 * @param {boolean} isLeague
 * @returns {Partial<import("./form.js").Form>}
 */
function leagueSwitched(form, isLeague) {
  if (isLeague) return { isLeague };
  const plain = { team: "", average: "", gameTarget: "", seriesTarget: "" };
  const statusOf = (/** @type {import("./form.js").Row} */ { status }) => (status === "left" ? status : "bowling");
  return {
    isLeague,
    teams: [],
    hasHandicap: false,
    rows: form.rows.map((row) => ({ ...row, ...plain, status: statusOf(row) })),
  };
}
