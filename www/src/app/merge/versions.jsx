// Games as the merge describes them.

import { dateWords, RULE_NAMES } from "../../ui/terms.js";
import { counted, isolated } from "../../ui/text.js";
import { timeWords } from "./words.js";

/** @import { Difference } from "../../wasm/history.js" */
/** @import { Version } from "../../wasm/history.js" */

/** @typedef {Version["bowlers"][number]} Line */

const MOST_RUNS = 4;

/** @param {{ name: string }} bowler */
export const nameWords = ({ name }) => isolated(name) || "No name";

/** @param {Line} line */
const scoreWords = ({ score, complete, blind }) => `${score}${blind ? " blind" : complete ? "" : " so far"}`;

/** @param {Version} version */
const nightWords = ({ occasion, rules }) =>
  [dateWords(occasion.date), ...(rules === "traditional" ? [] : [RULE_NAMES[rules]])].join(" · ");

/** @param {Version} version */
const occasionWords = (version) => [nightWords(version), ...version.occasion.tags.map(isolated)].join(" · ");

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
 * One side of a question about a night: a line for each run of games by one bowler on one date.
 * @param {{ versions: Version[], withBalls: boolean, unlisted: number }} props
 */
export function NightDetail({ versions, withBalls, unlisted }) {
  /** @type {Map<string, Line[]>} */
  const runs = new Map();
  for (const version of versions) {
    for (const line of version.bowlers) {
      const heading = `${nameWords(line)} · ${nightWords(version)}`;
      runs.set(heading, [...(runs.get(heading) ?? []), line]);
    }
  }
  const shown = [...runs].slice(0, MOST_RUNS);
  const rest = unlisted + versions.length - shown.flatMap(([, lines]) => lines).length;
  return (
    <span class="version">
      {shown.map(([heading, lines]) => (
        <span key={heading} class="version">
          <small>{heading} </small>
          <span>{lines.map(scoreWords).join(", ")} </span>
          {withBalls && lines.map(({ notation }, index) => notation && <code key={index}>{notation} </code>)}
        </span>
      ))}
      {rest > 0 && <small>{`And ${counted(rest, "more game")}.`}</small>}
    </span>
  );
}

/**
 * One of two versions of a game, with whatever they differ in.
 * @param {{ version: Version, differences: Difference[] }} props
 */
export function VersionDetail({ version, differences }) {
  const differs = (/** @type {Difference} */ difference) => differences.includes(difference);
  const { note } = version.occasion;
  /** @param {Line} line */
  const extras = ({ people, team, targets: [game, series], missed, withdrawal }) => [
    people.length > 1 && `by ${people.map(nameWords).join(" & ")}`,
    differs("average") && `average ${people.map(({ average }) => average ?? "not given").join(" & ")}`,
    differs("team") && (isolated(team) || "no team"),
    differs("target") && `targets ${game ?? "none"} and ${series ?? "none"}`,
    missed > 0 && `joined at frame ${missed + 1}`,
    withdrawal && (withdrawal === "blind" ? "withdrew for a blind" : "withdrew"),
    ...people.flatMap(({ tags }) => tags.map(isolated)),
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
      {version.endedEarly && <small>Ended early</small>}
      {differs("terms") && <small>{termsWords(version.terms)}</small>}
      {differs("note") && <small>{note ? `Note: ${isolated(note)}` : "No note"}</small>}
      {version.changed > 0 && <small>{`Changed ${timeWords(version.changed)}`}</small>}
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
