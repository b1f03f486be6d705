// One series in the list. A tap opens it, to show the marks and what can be done with it.

import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { focusTitle, useAction } from "../common/action.js";
import { change, offerUndo } from "../store/archive.js";
import { EditForm } from "./edit.jsx";
import { Scores } from "./scores.jsx";
import { nameOf, resultWords } from "./words.js";

/** @import { GameColumn } from "../../wasm/history.js" */
/** @import { Summary } from "../../wasm/history.js" */
/** @typedef {{ app: import("../app.d.ts").App, row: Summary, knownTags: string[] }} Props */

/** @param {Props} props */
export function Series(props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="series" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Scores row={props.row} />
      </summary>
      {isOpen && <Opened {...props} />}
    </details>
  );
}

/** @param {Props} props */
function Opened({ app, row, knownTags }) {
  const [isEditing, setEditing] = useState(false);
  const [attempt, error] = useAction();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isOneGame = row.games.length === 1;

  /** @param {GameColumn} [game] all of them by default */
  const remove = (game) =>
    attempt(async () => {
      const { swaps } = await change(app, (history) => ({ swaps: history.deletion(row.id, game?.id) }));
      const what = game || isOneGame ? "The game is" : `The ${row.games.length} games are`;
      if (swaps.length > 0) offerUndo(app, `${what} in Recently deleted.`, swaps);
      focusTitle();
    });

  function stopEditing() {
    setEditing(false);
    box.current?.parentElement?.querySelector("summary")?.focus();
  }

  if (isEditing) {
    return (
      <div class="opened" ref={box}>
        <EditForm app={app} row={row} knownTags={knownTags} onClose={stopEditing} />
      </div>
    );
  }
  const games = row.games.map((game, column) => (
    <div key={game.id} class="game">
      <div class="game-head">
        <h4>
          Game {game.index + 1} <small>{resultWords(row, column)}</small>
        </h4>
        {!isOneGame && (
          <Button class="quiet" aria-label={`Delete game ${game.index + 1}`} onClick={() => remove(game)}>
            Delete
          </Button>
        )}
        <Button aria-label={`Open game ${game.index + 1}`} onClick={() => app.reopen(row.id, game.index)}>
          Open
        </Button>
      </div>
      <Marks row={row} column={column} />
    </div>
  ));
  return (
    <div class="opened" ref={box}>
      {row.occasion.note && <p class="note">{isolated(row.occasion.note)}</p>}
      {games}
      <Problem error={error} />
      <div class="series-foot">
        <Button onClick={() => setEditing(true)}>Edit</Button>
        <Button class="quiet" onClick={() => remove()}>
          {isOneGame ? "Delete game" : "Delete series"}
        </Button>
      </div>
    </div>
  );
}

/** @param {{ row: Summary, column: number }} props */
function Marks({ row, column }) {
  return row.bowlers.map((line) => {
    const cell = line.cells[column];
    if (!cell) return null;
    const frames = cell.marks?.map((marks, index) => <span key={index}>{marks} </span>);
    return (
      <p key={line.number} class="marks">
        <span class="who">{nameOf(line)} </span>
        {frames ? <span class="frames">{frames}</span> : <small>{cell.blind ? "absent" : "total only"} </small>}
        <b>{cell.score}</b>
        <People cell={cell} name={line.name} />
      </p>
    );
  });
}

/**
 * Who bowled which frames, and their own tags. It is nothing for an untagged game by the line's own bowler.
 * @param {{ cell: import("../../wasm/history.js").Cell, name: string }} props
 */
function People({ cell: { people, by }, name }) {
  const lines = people.flatMap((person) => {
    const frames = by?.flatMap((names, index) => (names.includes(person.name) ? index + 1 : [])) ?? [];
    const about = [
      ...(frames.length > 0 ? [`frame${frames.length > 1 ? "s" : ""} ${frames.join(", ")}`] : []),
      ...person.tags.map(isolated),
    ];
    if (!by && person.name === name) return about;
    return by && frames.length === 0 ? [] : [isolated(person.name), ...about].join(" ");
  });
  return lines.length > 0 && <small class="people">{lines.join(" · ")}</small>;
}
