// What the game of skill says: above all a word on each ball, as one bowler would say it to another.

import { isolated } from "../../ui/text.js";
import { ALLEY, FULL_RACK } from "./physics.js";

/** @typedef {import("./physics.js").Outcome} Outcome */
/** @typedef {import("./physics.js").Shot} Shot */
/** @typedef {import("../../wasm/lane.js").LaneView} LaneView */
/** @typedef {{ standing: number[], isFirstBall: boolean }} Rack what the ball was bowled at */

export const HELP = "Swipe the ball up the lane at the pins. A curved swipe makes it hook.";

const HITS = {
  nose: "On the nose",
  high: "High in the pocket",
  flush: "Flush in the pocket",
  light: "Light in the pocket",
  thin: "Thin on the headpin",
  brooklyn: "Crossed over to the Brooklyn side",
};

/** @param {number} pin */
const pinName = (pin) => (pin === 1 ? "the headpin" : `the ${pin} pin`);

/**
 * A word or two, to show large.
 * @param {Outcome} outcome
 * @param {Rack} rack
 */
export function cheer({ leave, split, arrival }, { standing, isFirstBall }) {
  const felled = standing.length - leave.length;
  if (leave.length === 0) return isFirstBall ? "Strike!" : "Spare!";
  if (felled === 0) return arrival?.contact === "gutter" ? "Gutter" : "Miss";
  if (split && isFirstBall) return "Split";
  return felled === 1 ? "1 pin" : `${felled} pins`;
}

/**
 * Such as "Light in the pocket, 4°: the 10 pin stands."
 * @param {Outcome} outcome
 * @param {Rack} rack
 */
export function verdict(outcome, rack) {
  return `${arrivalWords(outcome, rack)}: ${remains(outcome, rack)}.`;
}

/** @type {(outcome: Outcome, rack: Rack) => string} */
function arrivalWords({ arrival }, { standing }) {
  if (!arrival) return "No pins";
  const { contact, pin, offset, angle } = arrival;
  const x = offset + (ALLEY.spots[pin - 1]?.[0] ?? 0);
  if (contact === "gutter") return `In the ${way(x)} gutter`;
  if (contact === "miss") return `Passed ${way(offset)} of ${pinName(pin)}`;
  if (standing.length < FULL_RACK.length) {
    return `Hit ${pinName(pin)} ${Math.abs(offset) < 1.5 ? "full" : `on the ${way(offset)}`}`;
  }
  return contact === "wide"
    ? `Missed the headpin on the ${way(x)}`
    : `${HITS[contact]}, ${Math.round(Math.abs(angle))}°`;
}

/** @type {(outcome: Outcome, rack: Rack) => string} */
function remains({ leave, split }, { isFirstBall }) {
  const [first = 0] = leave;
  if (leave.length === 0) return isFirstBall ? "strike" : "spare";
  if (leave.length === FULL_RACK.length) return "all ten stand";
  if (leave.length === 1) return `${pinName(first)} stands`;
  return `the ${leave.join("-")} ${split && isFirstBall ? "split stands" : "stand"}`;
}

/** @param {number[]} standing */
export function rackWords(standing) {
  if (standing.length === 0) return "No pins stand.";
  return standing.length === FULL_RACK.length ? "All ten pins stand." : `Standing: ${standing.join(", ")}.`;
}

/** @type {(view: LaneView, seat: number) => string} */
const nameOf = ({ bowlers }, seat) => isolated(bowlers[seat]?.name ?? "") || `Bowler ${seat + 1}`;

/** @param {LaneView} view */
export function whoIsUp(view) {
  return view.turn && view.bowlers.length > 1 ? `${nameOf(view, view.turn.seat)} is up.` : "";
}

/**
 * @param {LaneView} view of a complete game
 * @param {number} best the highest score of the earlier games, or 0
 */
export function ending(view, best) {
  const top = Math.max(...view.bowlers.map(({ standing }) => standing.score));
  if (view.bowlers.length === 1) {
    return `Final score ${top}${best === 0 ? "" : top > best ? ", the best yet" : `; the best is ${best}`}.`;
  }
  const winners = view.bowlers.flatMap(({ standing }, seat) => (standing.winner ? [nameOf(view, seat)] : []));
  return `${new Intl.ListFormat("en-GB").format(winners)} ${winners.length > 1 ? "tie" : "wins"} with ${top}.`;
}

/** @param {LaneView} view */
export function scoreLine(view) {
  const { turn, bowlers } = view;
  if (!turn) return { who: "Game over", score: Math.max(...bowlers.map(({ standing }) => standing.score)) };
  const who = bowlers.length > 1 ? `${nameOf(view, turn.seat)}, frame` : "Frame";
  return { who: `${who} ${turn.frame}`, score: bowlers[turn.seat]?.standing.score ?? 0 };
}

/** @type {Record<keyof Shot, { label: string, describe: (value: number) => string }>} */
export const PARTS = {
  board: { label: "Start", describe: (board) => `board ${board}` },
  angle: {
    label: "Direction",
    describe: (angle) => (angle ? `${Math.abs(angle).toFixed(2)}° ${way(angle)}` : "straight"),
  },
  speed: { label: "Speed", describe: (speed) => `${speed} mph` },
  spin: { label: "Hook", describe: (spin) => (spin ? `${Math.abs(spin)} rpm ${way(spin)}` : "none") },
};

/** @param {number} value */
const way = (value) => (value > 0 ? "right" : "left");
