// The question before Done changes a finished game: how it stands, and how it would.

import { useLayoutEffect, useRef } from "preact/hooks";
import { gameWords, matchScoreWords, matchWords } from "../../../card/sentences.js";
import { wordsFor } from "../../../card/words/index.js";
import { Button } from "../../../ui/button.jsx";
import { isolated } from "../../../ui/text.js";
import { sameName } from "../../../wasm/lane.js";
import { labelOf, personKey } from "./form.js";

/** @import { LaneCore, LaneView, RowView } from "../../../wasm/lane.js" */
/** @import { Form, Substitute } from "./form.js" */

/** @typedef {{ before: LaneCore, after: LaneCore, games: number[] }} Revision `games` has the indexes of those altered */

const words = wordsFor("en");

/**
 * @param {object} props
 * @param {Revision} props.revision
 * @param {(Substitute & { outgoing: string })[]} props.substitutes what the names that were typed may have meant
 * @param {() => void} props.onAccept
 * @param {() => void} props.onSubstitute
 * @param {() => void} props.onBack
 */
export function RevisionQuestion({ revision: { before, after, games }, substitutes, onAccept, onSubstitute, onBack }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.focus(), []);
  const title = `This changes ${games.length > 1 ? "games that are" : "a game that is"} finished`;
  const swaps = substitutes.map(({ name, outgoing }) => `${isolated(name)} for ${isolated(outgoing)}`);
  return (
    <div class="revision" role="alertdialog" aria-label={title} tabIndex={-1} ref={box}>
      <h3>{title}</h3>
      {games.map((index) => (
        <Changes key={index} was={gameAt(before, index)} now={gameAt(after, index)} />
      ))}
      <div class="actions">
        {swaps.length > 0 && (
          <Button class="primary" onClick={onSubstitute}>
            <b>Substitute {swaps.join(", ")}</b> <small>From now on. Earlier games stay whose they are.</small>
          </Button>
        )}
        <Button onClick={onAccept}>Change the finished {games.length > 1 ? "games" : "game"}</Button>
        <Button onClick={onBack}>Go back</Button>
      </div>
    </div>
  );
}

/**
 * @param {LaneCore} lane
 * @param {number} index
 */
function gameAt(lane, index) {
  const copy = lane.draft();
  copy.show(index);
  return copy.view();
}

/** @param {{ was: LaneView, now: LaneView }} props */
function Changes({ was, now }) {
  const numbers = new Set([...was.bowlers, ...now.bowlers].map((row) => row.number));
  const linesOf = (/** @type {LaneView} */ view) => [
    view.complete ? gameWords(words, view) : "Not finished",
    standingWords(view),
    ...Array.from(numbers, (number) => rowWords(view.bowlers.find((row) => row.number === number))),
  ];
  const [old, fresh] = [linesOf(was), linesOf(now)];
  return (
    <table>
      <caption>Game {was.shown + 1}</caption>
      <thead>
        <tr>
          <th scope="col">Before</th>
          <th scope="col">After</th>
        </tr>
      </thead>
      <tbody>
        {old.map(
          (line, index) =>
            line !== fresh[index] && (
              <tr key={index}>
                <td>{line}</td>
                <td>{fresh[index]}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

/** @param {LaneView} view */
function standingWords({ match }) {
  if (!match) return "No match";
  const scores = match.sides.map(({ name, score }) => {
    return `${isolated(name)}: ${matchScoreWords(words, match, score).toLowerCase() || `${score} pins`}`;
  });
  return [matchWords(words, match), ...scores].filter(Boolean).join(". ");
}

/** @param {RowView | undefined} row */
function rowWords(row) {
  if (!row?.hasScore) return "–";
  const { score, handicap, total } = row.standing;
  const people = row.people.map(({ name }) => isolated(labelOf({ name, number: row.number }))).join(" / ");
  const who = row.isSide ? `${isolated(labelOf(row))} (${people})` : people;
  return `${who}${row.team && `, ${isolated(row.team)}`} ${total}${handicap > 0 ? ` (${score} + ${handicap})` : ""}`;
}

/**
 * The names typed over people who are still to bowl, where each is somebody new to this game.
 * @param {Form} form
 */
export function typedSubstitutes({ draft, names, averages }) {
  const rows = draft.view().bowlers;
  const isBowling = (/** @type {string} */ name) =>
    rows.some((row) => row.people.some((it) => sameName(it.name, name)));
  return rows.flatMap((row) =>
    row.lineup.flatMap((index) => {
      const key = personKey(row, index);
      const [name = "", outgoing = ""] = [names[key]?.trim(), row.people[index]?.name];
      if (!name || !outgoing || isBowling(name) || row.openFrame === null) return [];
      return { number: row.number, index, name, average: averages[key] ?? "", outgoing };
    }),
  );
}
