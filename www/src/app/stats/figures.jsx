// One bowler's figures, each with what it rests on and its change.

import { counted } from "../../ui/text.js";
import { grouped, outOf, percent } from "./words.js";

/** @import { Rate } from "../../package/stats.d.ts" */
/** @import { Figures } from "../../wasm/history.js" */

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number | null} value
 * @property {number} [decimals]
 * @property {string} [unit]
 * @property {string} [note]
 * @property {boolean} [isLoss] whether less of it is better
 */

/**
 * @param {Figures} figures
 * @returns {Figure[]}
 */
function ofScores({ statistics: { average, games, highGame }, highSeries, sharedGames }) {
  return [
    { name: "Average", value: average, note: `over ${counted(games, "game")}` },
    { name: "Games", value: games, note: sharedGames > 0 ? `and part of ${grouped(sharedGames)} more` : "" },
    { name: "High game", value: highGame },
    { name: "High series", value: highSeries, note: "3 games" },
  ];
}

/**
 * @param {Figures} figures
 * @returns {Figure[]}
 */
function ofBalls({ statistics, costs, gamesWithBalls }) {
  /** @type {(name: string, rate: Rate) => Figure} */
  const rate = (name, rate) => ({
    name,
    value: percent(rate),
    unit: "%",
    note: rate.chances > 0 ? outOf(rate) : "no chances",
  });
  const { cleanGames, firstBallAverage, strikes, spares } = statistics;
  return [
    rate("Frames filled", statistics.filled),
    { name: "Clean games", value: gamesWithBalls > 0 ? cleanGames : null, note: `of ${grouped(gamesWithBalls)}` },
    rate("Strikes", strikes),
    {
      name: "First-ball average",
      value: firstBallAverage,
      decimals: 2,
      note: `over ${counted(strikes.chances, "ball")}`,
    },
    rate("Spares", spares),
    rate("Single pins", statistics.singlePins),
    rate("Splits", statistics.splits),
    {
      name: "Pins lost a game",
      value: costs.spares.perGame,
      decimals: 1,
      note: `from ${counted(spares.chances, "chance")}`,
      isLoss: true,
    },
  ];
}

/** @param {{ current: Figures, previous: Figures | null, hasBalls: boolean }} props */
export function Tiles({ current, previous, hasBalls }) {
  const listed = (/** @type {Figures} */ figures) => [...ofScores(figures), ...(hasBalls ? ofBalls(figures) : [])];
  const before = previous ? listed(previous) : [];
  return (
    <dl class="figures">
      {listed(current).map((figure, index) => (
        <Tile key={figure.name} {...figure} was={before[index]?.value ?? null} />
      ))}
    </dl>
  );
}

/** @param {Figure & { was: number | null }} props */
function Tile({ name, value, was, decimals = 0, unit = "", note, isLoss = false }) {
  const shown = (/** @type {number} */ number) => number.toFixed(decimals);
  // The change is that between the figures as they are shown.
  const change = value === null || was === null ? null : Number(shown(value)) - Number(shown(was));
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{value === null ? "–" : `${shown(value)}${unit}`}</b>
        {change !== null && (
          <span class={(isLoss ? change < 0 : change > 0) ? "change better" : "change"}>
            {` ${change > 0 ? "+" : change < 0 ? "−" : "±"}${shown(Math.abs(change))}`}
          </span>
        )}
        {note && <small> {note}</small>}
      </dd>
    </div>
  );
}
