// A league night's terms: teams, handicap, points, blinds and targets.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Input, Select } from "../../../ui/controls.jsx";
import { counted, isolated, sentence } from "../../../ui/text.js";
import { today } from "../../../ui/today.js";
import { allTags, isMatch, labelOf, personKey, usesTeams } from "./form.js";

/** @import { Form, FormProps } from "./form.js" */
/** @typedef {FormProps & { app: import("../../app.d.ts").App, view: import("../../../wasm/lane.js").LaneView }} Props */

/** @type {[Form["decidedBy"], string][]} */
const MEASURES = [
  ["pins", "Total pins"],
  ["games", "Games won"],
  ["points", "Points"],
];

/**
 * @param {FormProps} props
 * @returns {(label: string, key: { [Key in keyof Form]: string extends Form[Key] ? Key : never }[keyof Form]) => import("preact").VNode}
 */
const numberFields =
  ({ form, update }) =>
  (label, key) => (
    <Field label={label}>
      <Input numeric value={form[key]} onType={(text) => update({ [key]: text })} />
    </Field>
  );

/** @param {FormProps} props */
export function MatchTerms({ form, update }) {
  const number = numberFields({ form, update });
  return (
    <>
      <div class="row">
        <Field label="The match goes by">
          <Select options={MEASURES} value={form.decidedBy} onPick={(decidedBy) => update({ decidedBy })} />
        </Field>
        {number("Games in the match", "planned")}
      </div>
      {form.decidedBy === "points" && (
        <div class="row thirds">
          {number("Each game", "gamePoints")}
          {number("The series", "seriesPoints")}
          {usesTeams(form) && number("Each position", "positionPoints")}
        </div>
      )}
    </>
  );
}

/** @param {FormProps} props */
export function TeamNames({ form: { hasTeams, teams }, update }) {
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
      <Check label="Teams" checked={hasTeams} onToggle={(hasTeams) => update({ hasTeams })} />
      {hasTeams && <div class="pair">{names}</div>}
    </>
  );
}

/** @param {Props} props */
export function League({ app, view, form, update }) {
  const number = numberFields({ form, update });
  return (
    <>
      <Averages app={app} view={view} form={form} update={update} />
      {form.hasHandicap && (
        <div class="row thirds">
          {number("Basis", "basis")}
          {number("Percent", "percent")}
          {number("Cap", "max")}
        </div>
      )}
      <details>
        <summary>Blinds and targets</summary>
        <p class="muted">
          An absent bowler scores their average less the penalty, or with no average the vacancy score.
        </p>
        <div class="row thirds">
          {number("Penalty", "penalty")}
          {number("Vacancy score", "vacancy")}
          {!isMatch(form, view) && number("Games planned", "planned")}
        </div>
        <Targets view={view} form={form} update={update} />
      </details>
    </>
  );
}

/** @param {Props} props */
function Averages({ app, view, form, update }) {
  const [outcome, setOutcome] = useState("");
  async function fill() {
    const everyone = view.bowlers.flatMap((row) =>
      row.people.map((person, index) => ({ ...person, number: row.number, key: personKey(row, index) })),
    );
    // After the first game, the night's averages are settled.
    const people = everyone.filter(({ average }) => average === null || view.games === 1);
    const tags = allTags(form.tags);
    try {
      const { enteringAverages } = await app.load("history");
      const names = people.map(({ name }) => name);
      const found = await enteringAverages(app, names, { id: app.current.id, date: form.date || today(), tags });
      const known = people.flatMap(({ name, key }, at) =>
        found[at] != null && (name || everyone.length === 1) ? [[key, `${found[at]}`]] : [],
      );
      const averages = Object.fromEntries(known);
      update((now) => ({ averages: { ...now.averages, ...averages } }));
      const lacking = people.filter(({ key }) => !(key in averages)).map((person) => isolated(labelOf(person)));
      const source = `earlier games${tags[0] ? ` tagged ${isolated(tags[0])}` : ""}`;
      const rest = people.length < everyone.length ? ", and left those that tonight began with" : "";
      const filled = `Filled ${counted(known.length, "average")} from ${source}${rest}.`;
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

/** @param {Omit<Props, "app">} props */
function Targets({ view, form, update }) {
  const lines = view.bowlers.map((row) => {
    const label = isolated(labelOf(row));
    /** @type {(key: "gameTargets" | "seriesTargets", what: string) => import("preact").VNode} */
    const target = (key, what) => (
      <Input
        aria-label={`${what} target of ${label}`}
        numeric
        value={form[key][row.number] ?? ""}
        onType={(text) => update({ [key]: { ...form[key], [row.number]: text } })}
      />
    );
    return (
      <Fragment key={row.number}>
        <span>{label}</span>
        {target("gameTargets", "Game")}
        {target("seriesTargets", "Series")}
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
