// All that goes beyond names: a league night, sides that take turns, and other rules.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Input, RulesSelect } from "../../../ui/controls.jsx";
import { counted, isolated, sentence } from "../../../ui/text.js";
import { today } from "../../../ui/today.js";
import { BlindTerms, HandicapTerms, MatchTerms, Term } from "../../terms/fields.jsx";
import { addSide } from "./apply.js";
import { allTags, isMatch, labelOf, personKey, usesTeams } from "./form.js";

/** @import { FormProps } from "./form.js" */
/** @typedef {FormProps & { app: import("../../app.d.ts").App, view: import("../../../wasm/lane.js").LaneView }} Props */

/** @param {Props & { act: import("./line-up.jsx").Act }} props */
export function MoreWays({ act, ...props }) {
  const { view, form, update } = props;
  // Whatever is in use is on show.
  const [startsOpen] = useState(
    form.isLeague || form.rules !== "traditional" || view.bowlers.some((row) => row.isSide),
  );
  return (
    <details open={startsOpen}>
      <summary>League, Baker and rules</summary>
      <div class="row">
        <Check label="League night" checked={form.isLeague} onToggle={(isLeague) => update({ isLeague })} />
        {form.isLeague && <TeamNames form={form} update={update} />}
      </div>
      {isMatch(form, view) && <MatchTerms form={form} update={update} hasPositions={usesTeams(form)} />}
      {form.isLeague && <LeagueNight {...props} />}
      <div class="row">
        <Field label="Rules for this game">
          <RulesSelect value={form.rules} onPick={(rules) => update({ rules })} />
        </Field>
        <Button onClick={() => act(addSide)}>Add a Baker side</Button>
      </div>
      <p class="muted">In a Baker side, two to ten people take turns on one score.</p>
    </details>
  );
}

/** @param {FormProps} props */
function TeamNames({ form: { hasTeams, teams }, update }) {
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
function LeagueNight(props) {
  const { view, form, update } = props;
  const [hasTargets] = useState(view.bowlers.some((row) => row.gameTarget || row.seriesTarget));
  return (
    <>
      <Averages {...props} />
      <BlindTerms form={form} update={update} />
      <details open={hasTargets}>
        <summary>Targets</summary>
        <Targets {...props} />
        {!isMatch(form, view) && <Term form={form} update={update} label="Games in the series" name="planned" />}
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
      <HandicapTerms form={form} update={update}>
        <Button onClick={fill}>Averages from History</Button>
      </HandicapTerms>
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
      <small>With handicap</small>
      <small aria-hidden="true">Game</small>
      <small aria-hidden="true">Series</small>
      {lines}
    </div>
  );
}
