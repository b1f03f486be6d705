// The night so far: a line for every row and team that was in any game, so that each column adds up.

import { useMemo } from "preact/hooks";
import { labelOf } from "../../card/names.js";
import { wordsFor } from "../../card/words/index.js";
import { isolated } from "../../ui/text.js";

/** @import { LaneCore, LaneView, RowView, Team } from "../../wasm/lane.js" */

const words = wordsFor("en");

/**
 * Each game up to the one on the card.
 * @param {LaneCore} lane
 * @param {number} shown
 */
export function gamesUpTo(lane, shown) {
  const copy = lane.draft();
  return Array.from({ length: shown + 1 }, (_, index) => {
    copy.show(index);
    return copy.view();
  });
}

/**
 * Each row or team in each game, those of the last game first.
 * @template Item
 * @param {Item[][]} games
 * @param {(item: Item) => unknown} keyOf
 */
function linesOf(games, keyOf) {
  const keys = new Set(games.toReversed().flat().map(keyOf));
  return Array.from(keys, (key) => games.map((items) => items.find((item) => keyOf(item) === key)));
}

/**
 * A side's name, or else everyone who had the row.
 * @param {RowView[]} rows
 */
export function headingOf(rows) {
  const names = rows.flatMap((row) =>
    (row.isSide ? [row] : row.people).map(({ name }) => labelOf(words, { name, number: row.number })),
  );
  return [...new Set(names)].join(" / ");
}

/** @param {RowView} row */
function remarkOn({ presence, withdrawal, shared, whole, isSide }) {
  if (presence === "absent") return "blind";
  if (withdrawal === "blind") return "part blind";
  return whole ? shared && !isSide && "shared" : "part";
}

/** @param {{ lane: LaneCore, view: LaneView }} props */
export function Night({ lane, view }) {
  const games = useMemo(() => gamesUpTo(lane, view.shown), [view]);
  const [hasSeries, hasHandicap] = [games.length > 1, view.terms.handicap !== null];
  /** @type {(score: number, total: number, remark?: string | false) => import("preact").VNode} */
  const figure = (score, total, remark) => (
    <td>
      {hasHandicap && <small>{score} </small>}
      <b>{total}</b>
      {remark && <small class="remark"> {remark}</small>}
    </td>
  );
  /** @param {RowView | Team | undefined} it */
  function cell(it) {
    if (!it || ("hasScore" in it && !it.hasScore)) return <td>–</td>;
    return figure(it.standing.score, it.standing.total, "people" in it && remarkOn(it));
  }
  /** @type {(heading: string, cells: (RowView | Team | undefined)[], kind?: string) => import("preact").VNode} */
  const line = (heading, cells, kind) => {
    const last = cells.findLast(Boolean)?.standing;
    return (
      <tr class={kind}>
        <th scope="row">{heading}</th>
        {cells.map(cell)}
        {hasSeries && last && figure(last.seriesScore, last.series)}
      </tr>
    );
  };
  const [rowsByGame, teamsByGame] = [games.map((game) => game.bowlers), games.map((game) => game.teams)];
  const members = (/** @type {string} */ team) =>
    linesOf(rowsByGame, (row) => `${row.number} ${row.team}`).flatMap((cells) => {
      const present = cells.filter((row) => row !== undefined);
      return present[0]?.team === team ? line(headingOf(present), cells) : [];
    });
  const teams = linesOf(teamsByGame, (team) => team.name).map((cells) => {
    const name = cells.find(Boolean)?.name ?? "";
    return [line(isolated(name), cells, "team"), members(name)];
  });
  return (
    <table aria-label="Recap">
      {hasHandicap && <caption>Scratch, and in bold with handicap</caption>}
      <thead>
        <tr>
          <th scope="col">{view.bowlers.every((row) => row.isSide) ? "Side" : "Bowler"}</th>
          {games.map((game) => (
            <th scope="col">Game {game.shown + 1}</th>
          ))}
          {hasSeries && <th scope="col">Series</th>}
        </tr>
      </thead>
      <tbody>
        {teams}
        {members("")}
      </tbody>
    </table>
  );
}
