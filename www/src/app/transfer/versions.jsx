// Games as the merge describes them.

import { dateWords, RULE_NAMES } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";

/** @import { Difference } from "../../wasm/history.js" */
/** @import { Version } from "../../wasm/history.js" */

/** @typedef {Version["bowlers"][number]} Line */

/** @param {Line} line */
export const nameWords = ({ name }) => isolated(name) || "No name";

/** @param {Line} line */
const scoreWords = ({ score, complete, blind }) => `${score}${blind ? " blind" : complete ? "" : " so far"}`;

/** @param {Version} version */
const occasionWords = ({ occasion, rules }) =>
  [
    dateWords(occasion.date),
    ...(rules === "traditional" ? [] : [RULE_NAMES[rules]]),
    ...occasion.tags.map(isolated),
  ].join(" · ");

/**
 * A line for each bowler's game.
 * @param {{ versions: Version[] }} props
 */
export function GameList({ versions }) {
  return (
    <ul class="game-list">
      {versions.flatMap((version, index) =>
        version.bowlers.map((line, seat) => (
          <li key={`${index} ${seat}`}>
            <span>{nameWords(line)}</span>
            <small>{occasionWords(version)}</small>
            <b>{scoreWords(line)}</b>
            {line.notation && <code>{line.notation}</code>}
          </li>
        )),
      )}
    </ul>
  );
}

/**
 * One side of a question, with whatever the sides differ in.
 * @param {{ version: Version, differences: Difference[] }} props
 */
export function VersionDetail({ version, differences }) {
  const differs = (/** @type {Difference} */ difference) => differences.includes(difference);
  const { note } = version.occasion;
  /** @param {Line} line */
  const extras = ({ average, team, targets: [game, series] }) => [
    differs("average") && `average ${average ?? "not given"}`,
    differs("team") && (isolated(team) || "no team"),
    differs("target") && `targets ${game ?? "none"} and ${series ?? "none"}`,
  ];
  return (
    <span class="version">
      <small>{occasionWords(version)}</small>
      {version.bowlers.map((line, seat) => (
        <span key={seat}>
          {[`${nameWords(line)} ${scoreWords(line)}`, ...extras(line)].filter(Boolean).join(", ")}{" "}
          {line.notation && <code>{line.notation}</code>}
        </span>
      ))}
      {differs("terms") && <small>{termsWords(version.terms)}</small>}
      {differs("note") && <small>{`Note: ${isolated(note)}`}</small>}
    </span>
  );
}

/** @param {Version["terms"]} terms */
function termsWords({ handicap, blind, points, planned }) {
  const cap = handicap?.max === undefined ? "" : `, at most ${handicap.max}`;
  return [
    handicap ? `Handicap ${handicap.percent}% of ${handicap.basis}${cap}` : "No handicap",
    `blind is average less ${blind.penalty}, vacancy ${blind.vacancy}`,
    // A lane counts in half points.
    `points ${points.game / 2} a game, ${points.series / 2} a series, ${points.position / 2} a position`,
    `${planned} games`,
  ].join("; ");
}
