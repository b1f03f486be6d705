// Puts a lane's data into the card's words, for the screen and for a screen reader.

import { isolated } from "../ui/text.js";
import { bowlerAt, creditOf } from "./names.js";
import { needWords } from "./needs.js";

/** @import { Frame, Roll } from "../package/index.d.ts" */
/** @import { LaneView } from "../wasm/lane.js" */
/** @import { Words } from "./words/index.js" */

/** @type {Record<string, "strike" | "spare" | "miss" | "foul">} */
export const MARK_LABELS = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

/**
 * @param {Words} words
 * @param {Roll} roll
 */
export function rollWords({ say, pins }, roll) {
  const label = MARK_LABELS[roll.mark];
  const ball = label ? say(label) : pins(roll.pins);
  return roll.split ? say("withSplit", { ball }) : ball;
}

/**
 * @param {Words} words
 * @param {Frame} frame
 */
export function frameWords(words, { rolls, total }) {
  const balls = rolls.map((roll) => rollWords(words, roll)).join(", ") || words.say("notBowled");
  return total === null ? balls : words.say("withTotal", { balls, total });
}

/**
 * @param {Words} words
 * @param {LaneView} view
 * @param {{ seat: number, frame: number, ball?: number }} place
 */
export function placeWords(words, view, place) {
  const name = bowlerAt(words, view, place);
  return words.say(name ? "frameOf" : "frame", { name, frame: place.frame });
}

/**
 * @param {Words} words
 * @param {LaneView} view
 * @param {import("./new-ball.js").NewBall} bowled
 */
export function ballWords(words, view, bowled) {
  const score = view.bowlers[bowled.seat]?.standing.score ?? 0;
  return words.say("bowled", { place: placeWords(words, view, bowled), ball: rollWords(words, bowled.roll), score });
}

/**
 * The result of the match, if that is over, and otherwise of the game.
 * @param {Words} words
 * @param {LaneView} view
 */
export function resultWords(words, view) {
  if (!view.match) return gameWords(words, view);
  return matchWords(words, view.match) || `${words.say("game", { game: view.shown + 1 })}: ${gameWords(words, view)}`;
}

/**
 * Who won a match; nothing until it is complete.
 * @param {Words} words
 * @param {LaneView["match"] | undefined} match
 */
export function matchWords({ say, lang }, match) {
  if (!match?.complete) return "";
  const [other, total] = match.sides
    .map((side) => side.score)
    .sort((a, b) => a - b)
    .map((score) => score.toLocaleString(lang, { useGrouping: false }));
  const seat = match.sides.findIndex((side) => side.winner);
  const name = isolated(match.sides[seat]?.name ?? "") || say("unnamed", { number: seat + 1 });
  return say(total === other ? "matchTied" : "matchWon", { name, total: `${total}`, other: `${other}` });
}

/**
 * A side's games or points; nothing on total pins. Until the end, points for the series only go with the lead.
 * @param {Words} words
 * @param {NonNullable<LaneView["match"]>} match
 * @param {number} score
 */
export function matchScoreWords({ say, lang }, { on, complete }, score) {
  if (on === "pins") return "";
  return `${say(on === "points" && !complete ? "provisionalPoints" : on)} ${score.toLocaleString(lang)}`;
}

/**
 * How a complete game came out.
 * @param {Words} words
 * @param {LaneView} view
 */
export function gameWords(words, { bowlers, teams, contested }) {
  const { say, list } = words;
  const loners = teams.length > 1 ? [] : bowlers.filter((bowler) => !bowler.team);
  const sides = [
    ...teams.map(({ name, standing }) => ({ name: isolated(name), ...standing })),
    ...loners.map((bowler) => ({ name: creditOf(words, bowler), ...bowler.standing })),
  ];
  if (!contested) return say("finalScore", { score: sides[0]?.total ?? 0 });
  const winners = sides.filter((side) => side.winner);
  if (!winners[0]) return say("gameOver");
  const { name, total } = winners[0];
  if (winners.length > 1) return say("tie", { names: list(winners.map((side) => side.name)), total });
  const other = Math.max(...sides.map((side) => (side.winner ? 0 : side.total)));
  return say(teams.length > 0 || bowlers.some((row) => row.isSide) ? "teamWins" : "wins", { name, total, other });
}

/**
 * What comes next, after any change.
 * @param {Words} words
 * @param {LaneView} view
 */
export function nextWords(words, view) {
  const { turn, complete, needs } = view;
  if (!turn) return `${complete ? resultWords(words, view) : words.say("enterTotals")}.`;
  const place = placeWords(words, view, turn);
  const next = words.say("next", {
    place: turn.correcting ? words.say("correcting", { place }) : place,
    ball: turn.ball,
  });
  return [next, ...needs.map((need) => `${needWords(words, view, need).join(": ")}.`)].join(" ");
}
