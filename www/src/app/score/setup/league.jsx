// A league night's terms: teams, handicap, points, blinds and targets.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Input } from "../../../ui/controls.jsx";
import { counted, isolated, sentence } from "../../../ui/text.js";
import { today } from "../../../ui/today.js";
import { labelOf } from "./form.js";

/** @import { Form, FormProps } from "./form.js" */

/**
 * Switching teams on puts the first half of the line-up against the second.
 * @param {FormProps} props
 */
export function TeamNames({ form: { rows, teams }, update }) {
  /** @param {boolean} on */
  function toggle(on) {
    const teamAt = (/** @type {number} */ seat) => (on ? (seat < rows.length / 2 ? "0" : "1") : "");
    update({ teams: on ? ["", ""] : [], rows: rows.map((row, seat) => ({ ...row, team: teamAt(seat) })) });
  }
  const names = teams.map((team, index) => (
    <Input
      aria-label={`Name of team ${index + 1}`}
      placeholder={`Team ${index + 1}`}
      list="known-teams"
      value={team}
      onType={(name) => update({ teams: teams.with(index, name) })}
    />
  ));
  return (
    <>
      <Check label="Teams" checked={teams.length > 0} onToggle={toggle} />
      {names.length > 0 && <div class="pair">{names}</div>}
    </>
  );
}

/** @param {FormProps & { app: import("../../app.d.ts").App }} props */
export function League({ app, form, update }) {
  /** @type {(label: string, key: { [Key in keyof Form]: string extends Form[Key] ? Key : never }[keyof Form]) => import("preact").VNode} */
  const number = (label, key) => (
    <Field label={label}>
      <Input numeric value={form[key]} onType={(text) => update({ [key]: text })} />
    </Field>
  );
  return (
    <>
      <Averages app={app} form={form} update={update} />
      {form.hasHandicap && (
        <div class="row thirds">
          {number("Basis", "basis")}
          {number("Percent", "percent")}
          {number("Cap", "max")}
        </div>
      )}
      <details>
        <summary>Points, blinds and targets</summary>
        <p class="muted">Points for a win, between two teams:</p>
        <div class="row thirds">
          {number("Each game", "gamePoints")}
          {number("The series", "seriesPoints")}
          {number("Each position", "positionPoints")}
        </div>
        <p class="muted">
          An absent bowler scores their average less the penalty, or with no average the vacancy score.
        </p>
        <div class="row thirds">
          {number("Penalty", "penalty")}
          {number("Vacancy score", "vacancy")}
          {number("Games planned", "planned")}
        </div>
        <Targets form={form} update={update} />
      </details>
    </>
  );
}

/** @param {FormProps & { app: import("../../app.d.ts").App }} props */
function Averages({ app, form, update }) {
  const [outcome, setOutcome] = useState("");
  async function fill() {
    const { rows, date } = form;
    const tags = [...form.tags, form.tagging.trim()].filter(Boolean);
    try {
      const { enteringAverages } = await app.load("history");
      const found = await enteringAverages(
        app,
        rows.map((row) => row.name.trim()),
        { id: app.current.id, date: date || today(), tags },
      );
      const averages = new Map(
        rows.map((row, seat) => [row.key, row.name.trim() || rows.length === 1 ? found[seat] : null]),
      );
      update((now) => ({
        rows: now.rows.map((row) => ({ ...row, average: `${averages.get(row.key) ?? row.average}` })),
      }));
      const lacking = rows.filter((row) => averages.get(row.key) == null).map((row) => isolated(labelOf(row)));
      const source = `earlier games${tags[0] ? ` tagged ${isolated(tags[0])}` : ""}`;
      const filled = `Filled ${counted(rows.length - lacking.length, "average")} from ${source}.`;
      setOutcome(lacking.length > 0 ? `${filled} There are none by ${lacking.join(", ")}.` : filled);
    } catch (error) {
      setOutcome(sentence(error));
    }
  }
  return (
    <>
      <div class="row spread">
        <Check label="Handicap" checked={form.hasHandicap} onToggle={(hasHandicap) => update({ hasHandicap })} />
        <Button onClick={fill}>Averages from History</Button>
      </div>
      <p class="muted" role="status">
        {outcome || null}
      </p>
    </>
  );
}

/** @param {FormProps} props */
function Targets({ form: { rows }, update }) {
  const lines = rows.map((row, seat) => {
    const label = isolated(labelOf(row));
    /** @type {(key: "gameTarget" | "seriesTarget", what: string) => import("preact").VNode} */
    const target = (key, what) => (
      <Input
        aria-label={`${what} target of ${label}`}
        numeric
        value={row[key]}
        onType={(text) => update({ rows: rows.with(seat, { ...row, [key]: text }) })}
      />
    );
    return (
      <Fragment key={row.key}>
        <span>{label}</span>
        {target("gameTarget", "Game")}
        {target("seriesTarget", "Series")}
      </Fragment>
    );
  });
  return (
    <div class="line-up targets">
      <small>Targets, with handicap</small>
      <small aria-hidden="true">Game</small>
      <small aria-hidden="true">Series</small>
      {lines}
    </div>
  );
}
