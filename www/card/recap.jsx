// The end of a game: what is worth a cheer, and the night so far.

import { isolated } from "../shared/text.js";
import { labelOf, nameOf } from "./names.js";
import { hasPoints } from "./status.jsx";

/** @import { Standing } from "../../target/types/Standing.ts" */
/** @typedef {{ controller: import("./controller.js").Controller }} Props */

/** @param {Props} props */
export function Recap({ controller }) {
  const { view } = controller;
  return (
    <div class="recap">
      <Cheers controller={controller} />
      {view.bowlers.length === 1 && <AgainstAverage controller={controller} />}
      {(view.bowlers.length > 1 || view.shown > 0) && <Night controller={controller} />}
    </div>
  );
}

/** @param {import("../../target/types/BowlerView.ts").BowlerView} bowler */
function bowledWholeGame({ hasBowled, totalAlone, left, missed }, endedEarly = false) {
  return totalAlone !== null || (hasBowled && !left && missed === 0 && !endedEarly);
}

/** @param {Props} props */
function Cheers({ controller: { view, words, record } }) {
  return view.bowlers.map((bowler, seat) => {
    const { score } = bowler.standing;
    const isBest = view.bowlers.length === 1 && record?.best != null && score > record.best;
    const cheers = [
      bowler.hasBowled && score === 300 ? words.say("perfectGame") : bowler.clean && words.say("cleanGame"),
      isBest && bowledWholeGame(bowler, view.endedEarly) && words.say("personalBest"),
    ].filter(Boolean);
    const name = view.bowlers.length > 1 ? `${nameOf(words, view, seat)}: ` : "";
    return (
      cheers.length > 0 && (
        <p key={bowler.number} class="cheer">
          {name + cheers.join(" ")}
        </p>
      )
    );
  });
}

/** @param {Props} props */
function AgainstAverage({ controller: { view, words, record } }) {
  const [bowler] = view.bowlers;
  const average = bowler?.average ?? record?.average;
  if (!bowler || average == null || !bowledWholeGame(bowler, view.endedEarly)) return null;
  const over = bowler.standing.score - average;
  const key = over > 0 ? "overAverage" : over < 0 ? "underAverage" : "onAverage";
  return <p class="against">{words.say(key, { pins: words.pins(Math.abs(over)), average })}</p>;
}

/** @param {Props} props */
function Night({ controller: { view, words } }) {
  const { say } = words;
  const [hasSeries, hasHandicap] = [view.shown > 0, view.terms.handicap !== null];
  /** @type {(score: number | null | undefined, total: number | null | undefined) => import("preact").VNode} */
  const figure = (score, total) => (
    <td>
      <b>{total ?? "–"}</b>
      {hasHandicap && <small>{score}</small>}
    </td>
  );
  /** @type {(name: string, standing: Standing, points?: number) => import("preact").VNode} */
  const row = (name, { scores, totals, seriesScore, series, winner }, points) => (
    <tr class={points === undefined ? undefined : "team"}>
      <th scope="row">
        {name}
        {winner && view.contested && (points !== undefined || view.teams.length === 0) && <i>{say("winner")}</i>}
        {points !== undefined && hasPoints(view) && (
          <small>
            {say("points")} <b>{points.toLocaleString(words.lang)}</b>
          </small>
        )}
      </th>
      {scores.map((score, game) => figure(score, totals[game]))}
      {hasSeries && figure(seriesScore, series)}
    </tr>
  );
  const members = (/** @type {string} */ team) =>
    view.bowlers.filter((bowler) => bowler.team === team).map((bowler) => row(labelOf(words, bowler), bowler.standing));
  return (
    <table aria-label={say("recap")}>
      {hasHandicap && <caption>{say("withHandicap")}</caption>}
      <thead>
        <tr>
          <th scope="col">{say("bowler")}</th>
          {Array.from({ length: view.shown + 1 }, (_, game) => (
            <th scope="col">{say("game", { game: game + 1 })}</th>
          ))}
          {hasSeries && <th scope="col">{say("series")}</th>}
        </tr>
      </thead>
      <tbody>
        {view.teams.map(({ name, standing, points }) => [row(isolated(name), standing, points), members(name)])}
        {members("")}
      </tbody>
    </table>
  );
}
