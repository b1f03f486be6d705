// What the card says, on the screen and to a screen reader.

/** @import { Frame, Roll } from "../../src/types/index.d.ts" */
/** @import { LaneView, Totals } from "./lane.d.ts" */

/** @type {Record<string, string>} */
export const MARK_NAMES = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Roll} roll */
export function rollWords({ mark, pins, split }) {
  return `${MARK_NAMES[mark] ?? counted(pins, "pin")}${split ? ", a split" : ""}`;
}

/** @param {Frame} frame */
export function frameWords({ rolls, total }) {
  return `${rolls.map(rollWords).join(", ") || "not bowled"}${total === null ? "" : `, total ${total}`}`;
}

/**
 * A bowler's name, unless they are alone and gave none.
 * @param {LaneView} view
 * @param {number} seat
 */
export function nameOf({ bowlers }, seat) {
  return (bowlers.length > 1 ? bowlers[seat]?.label : bowlers[seat]?.name) ?? "";
}

/**
 * @param {LaneView} view
 * @param {number} seat
 * @param {number} frame
 */
export function placeWords(view, seat, frame) {
  const name = nameOf(view, seat);
  return name ? `${name}, frame ${frame}` : `Frame ${frame}`;
}

/** @param {Totals} totals */
export function totalsWords({ scratch, total }) {
  return total === scratch ? `${scratch}` : `${scratch} + ${total - scratch} = ${total}`;
}

/**
 * How a finished game came out.
 * @param {LaneView} view
 */
export function resultWords({ bowlers, teams }) {
  const [one, two] = teams;
  if (one && two) {
    if (one.winner && two.winner) return `The teams tie on ${one.game.total}`;
    const [winner, loser] = one.winner ? [one, two] : [two, one];
    return `Team ${one.winner ? 1 : 2} wins, ${winner.game.total} to ${loser.game.total}`;
  }
  const winners = bowlers.filter((bowler) => bowler.winner);
  const [first] = winners;
  if (!first) return bowlers.length > 1 ? "Game over" : `Final score ${bowlers[0]?.game.scratch}`;
  if (winners.length === 1) return `${first.label} wins with ${first.game.total}`;
  return `${new Intl.ListFormat("en-GB").format(winners.map((bowler) => bowler.label))} tie on ${first.game.total}`;
}

/**
 * What comes next, after any change.
 * @param {LaneView} view
 */
export function nextWords(view) {
  const { turn, needs } = view;
  if (!turn) return `${resultWords(view)}.`;
  const place = `${turn.correcting ? "Correcting" : "Next"}: ${placeWords(view, turn.seat, turn.frame)}, ball ${turn.ball}.`;
  return [place, ...needs.map(({ goal, answer }) => `${goal}: ${answer}.`)].join(" ");
}
