// What `LaneCore.setUp` takes, and `src/wasm/setup.rs` reads: the public options, and what only the page sets.

/** @import { BowlerOptions, LaneOptions } from "../types/lane.d.ts" */

/**
 * @typedef {object} SeatExtras
 * @property {number | undefined} [number] of a bowler who is in the game already
 * @property {boolean} [byTotal]
 * @property {boolean} [left]
 * @property {boolean} [late] whether a latecomer starts at the current frame
 * @property {number | undefined} [gameTarget]
 * @property {number | undefined} [seriesTarget]
 */

/** @typedef {BowlerOptions & SeatExtras} Seat */
/** @typedef {{ bowlers: Seat[], planned?: number | undefined, date: string, tags: string[], note: string }} SetupExtras */
/** @typedef {Omit<LaneOptions, "bowlers"> & SetupExtras} Setup */

/**
 * The setup that leaves a lane as it is.
 * @param {import("../../target/types/LaneView.ts").LaneView} view
 * @returns {Setup}
 */
export function setupOf({ bowlers, rules, terms: { handicap, blind, points, planned }, occasion }) {
  return {
    bowlers: bowlers.map(({ number, name, team, presence, left, average, gameTarget, seriesTarget }) => ({
      number,
      name,
      team,
      left,
      absent: presence === "absent",
      byTotal: presence === "byTotal",
      average: average ?? undefined,
      gameTarget: gameTarget ?? undefined,
      seriesTarget: seriesTarget ?? undefined,
    })),
    rules,
    handicap: handicap ?? undefined,
    blind,
    // A lane counts in half points.
    points: { game: points.game / 2, series: points.series / 2, position: points.position / 2 },
    planned,
    ...occasion,
    date: occasion.date ?? "",
  };
}
