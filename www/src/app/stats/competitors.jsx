// Whose statistics are shown: a bowler's, a side's or a team's.

import { Field, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { namesIn } from "../forms/filters.jsx";

/** @import { Query, Competitor, Suggestions } from "../../wasm/history.js" */

/** @typedef {Pick<Query, "name" | "competitor">} Whose */

/** @type {Record<Competitor, { suffix: string, about: string }>} */
export const COMPETITORS = {
  bowler: { suffix: "", about: "" },
  side: { suffix: " (shared)", about: "Games in which several people shared one score, as in Baker." },
  team: { suffix: " (team)", about: "Every game that was bowled for the team, each counted by itself." },
};

/**
 * Bowlers, then sides, then teams, each with the commonest first.
 * @param {Suggestions} known
 * @returns {Whose[]}
 */
export function everyoneIn(known) {
  const all = (/** @type {Competitor} */ competitor, /** @type {string[]} */ names) =>
    names.map((name) => ({ competitor, name }));
  return [...all("bowler", namesIn(known)), ...all("side", known.sides), ...all("team", known.teams)];
}

/** @param {Whose} whose */
const keyOf = ({ competitor, name }) => `${competitor}=${name}`;

/** @param {{ choices: Whose[], value: Whose, onPick: (whose: Whose) => void }} props */
export function CompetitorChooser({ choices, value, onPick }) {
  const { compare } = new Intl.Collator();
  // Sides and teams are few, and would be lost below the bowlers.
  const isBowler = (/** @type {Whose} */ { competitor }) => competitor === "bowler";
  const sorted = choices.toSorted((a, b) => Number(isBowler(a)) - Number(isBowler(b)) || compare(a.name, b.name));
  /** @type {[string, string][]} */
  const options = sorted.map((it) => [
    keyOf(it),
    `${isolated(it.name) || "No name"}${COMPETITORS[it.competitor].suffix}`,
  ]);
  return (
    <Field label={choices.every(isBowler) ? "Bowler" : "Bowler or team"}>
      <Select
        options={options}
        value={keyOf(value)}
        onPick={(key) => onPick(choices.find((choice) => keyOf(choice) === key) ?? value)}
      />
    </Field>
  );
}
