// One series in the list. A tap opens it, to show the marks and what can be done with it.

import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { isolated } from "../../ui/text.js";
import { openArchive } from "../store/archive.js";
import { MATCH_PREFIX } from "../store/copies.js";
import { useDeleting } from "./deleting.jsx";
import { EditForm } from "./edit.jsx";
import { Scores } from "./scores.jsx";
import { nameOf, resultWords } from "./words.js";

/** @import { Summary } from "../../wasm/history.js" */
/** @typedef {{ app: import("../app.d.ts").App, summary: Summary, knownTags: string[] }} Props */

/** @param {Props & { isOpen: boolean, onToggle: (isOpen: boolean) => void }} props */
export function Series({ isOpen, onToggle, ...props }) {
  return (
    <details class="series" open={isOpen} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>
        <Scores summary={props.summary} />
      </summary>
      {isOpen && <Opened {...props} />}
    </details>
  );
}

/** @param {Props} props */
function Opened({ app, summary, knownTags }) {
  const [isEditing, setEditing] = useState(false);
  const [remove, deleting] = useDeleting(app, summary);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isOneGame = summary.games.length === 1;
  // A league counts a match's games by their place, so the later ones must not move up.
  const mayDelete = (/** @type {number} */ column) =>
    !summary.id.startsWith(MATCH_PREFIX) || column === summary.games.length - 1;

  async function print() {
    const text = (await openArchive(app)).history.shown(summary.id);
    if (text) app.print({ id: summary.id, text });
  }

  function stopEditing() {
    setEditing(false);
    box.current?.parentElement?.querySelector("summary")?.focus();
  }

  if (isEditing) {
    return (
      <div class="opened" ref={box}>
        <EditForm app={app} summary={summary} knownTags={knownTags} onClose={stopEditing} />
      </div>
    );
  }
  const games = summary.games.map((game, column) => (
    <div key={game.id} class="game">
      <div class="game-head">
        <h4>
          Game {game.index + 1}{" "}
          <small>{[resultWords(summary, column), ...game.tags.map(isolated)].filter(Boolean).join(" · ")}</small>
        </h4>
        {!isOneGame && mayDelete(column) && (
          <Button class="quiet" aria-label={`Delete game ${game.index + 1}`} onClick={() => remove(game)}>
            Delete
          </Button>
        )}
        <Button aria-label={`Open game ${game.index + 1}`} onClick={() => app.reopen(summary.id, game.index)}>
          Open
        </Button>
      </div>
      {game.note && <p class="note">{isolated(game.note)}</p>}
      <Marks summary={summary} column={column} />
    </div>
  ));
  return (
    <div class="opened" ref={box}>
      {summary.occasion.note && <p class="note">{isolated(summary.occasion.note)}</p>}
      {games}
      {deleting}
      <div class="series-foot">
        <Button onClick={() => setEditing(true)}>Edit</Button>
        <a class="button" href={`#share=${encodeURIComponent(summary.id)}`}>
          Share
        </a>
        <Button onClick={print}>Print</Button>
        <Button class="quiet" onClick={() => remove()}>
          {isOneGame ? "Delete game" : "Delete series"}
        </Button>
      </div>
    </div>
  );
}

/** @param {{ summary: Summary, column: number }} props */
function Marks({ summary, column }) {
  return summary.bowlers.map((line) => {
    const cell = line.cells[column];
    if (!cell) return null;
    const frames = cell.marks?.map((marks, index) => <span key={index}>{marks} </span>);
    return (
      <p key={line.number} class="marks">
        <span class="who">{nameOf(line, column)} </span>
        {frames ? <span class="frames">{frames}</span> : <small>{cell.blind ? "absent" : "total only"} </small>}
        <b>{cell.score}</b>
        <People cell={cell} isNamed={!line.isSide} />
      </p>
    );
  });
}

/**
 * Who bowled which frames, and their own tags. It is nothing for an untagged game by the line's own bowler.
 * @param {{ cell: import("../../wasm/history.js").Cell, isNamed: boolean }} props `isNamed` if the line names them
 */
function People({ cell: { people, by }, isNamed }) {
  const lines = people.flatMap((person) => {
    const frames = by?.flatMap((names, index) => (names.includes(person.name) ? index + 1 : [])) ?? [];
    const about = [
      ...(frames.length > 0 ? [`frame${frames.length > 1 ? "s" : ""} ${frames.join(", ")}`] : []),
      ...person.tags.map(isolated),
    ];
    if (!by && isNamed) return about;
    return by && frames.length === 0 ? [] : [isolated(person.name), ...about].join(" ");
  });
  return lines.length > 0 && <small class="people">{lines.join(" · ")}</small>;
}
