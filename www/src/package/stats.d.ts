import type { GameRecord } from "./files.js";
import type { GameOptions } from "./index.js";
import type { LaneState } from "./lane.js";

export interface Rate {
  made: number;
  chances: number;
}

/** Figures about balls count unfinished games too. A total alone counts only in the first three. */
export interface Statistics {
  /** Complete games that one person bowled. */
  games: number;
  /** With its fraction dropped. */
  average: number | null;
  highGame: number | null;
  /** Complete games with a strike or a spare in all ten frames. */
  cleanGames: number;
  /** Pins over every ball that could have been a strike. */
  firstBallAverage: number | null;
  /** Over every ball that could have been a strike. */
  strikes: Rate;
  /** Over every leave that was shot at. */
  spares: Rate;
  /** The spare chances at one pin. */
  singlePins: Rate;
  /** The spare chances at a split. */
  splits: Rate;
  /** The spare chances whose pins are known: most frequent first, then by pins. */
  leaves: (Rate & { pins: number[] })[];
  /** Strikes and spares, over finished frames. The tenth counts once. */
  filled: Rate;
  /**
   * Sums over all the games. A missed spare loses what its game would have gained had that one ball cleared the rack,
   * bonuses included. A fill ball that this would have earned counts as the first-ball average.
   */
  pinsLost: {
    total: number;
    singlePins: number;
    splits: number;
    /** The leaves whose pins are known and that lost something: costliest first, then by pins. */
    leaves: { pins: number[]; lost: number }[];
  };
}

export interface StatisticsOptions extends GameOptions {
  /**
   * Only this person's games and balls count. A spare chance is theirs if they bowled the second ball, and a frame if
   * they began it. Notation and totals have no name, so they count only for `""`.
   */
  bowler?: string | undefined;
}

/** A game is a record, which has its own rules; or a row of a lane's state; or notation; or a total alone. */
export function statistics(
  games: readonly (GameRecord | LaneState["bowlers"][number] | string | number)[],
  options?: StatisticsOptions,
): Statistics;

export interface HandicapOptions {
  /** A whole number from 0 to 300; 220 by default. */
  basis?: number | undefined;
  /** A whole number from 0 to 100; 90 by default. */
  percent?: number | undefined;
  /** The most pins a game, from 0 to 300; no cap by default. */
  max?: number | undefined;
}

/** (basis − whole average) × percent, with the fraction dropped, and never below zero. */
export function handicap(average: number, options?: HandicapOptions): number;
