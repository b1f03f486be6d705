// What `src/lane/view.rs` says of a lane.

import type { Rules } from "../../src/types/index.d.ts";

export type Setting = "average" | "team" | "gameTarget" | "seriesTarget";

/** Pins without and with handicap. */
export interface Totals {
  scratch: number;
  total: number;
}

/** Where the next ball goes. */
export interface Turn {
  seat: number;
  frame: number;
  ball: number;
  correcting: boolean;
  /** The legal ones of `1` to `9`, `X`, `/`, `-` and `F`. */
  keys: string;
  standing: number;
  /** Whether this frame has a ball whose split is marked by hand. */
  canSplit: boolean;
}

export interface BowlerView extends Record<Setting, number | null> {
  /** Empty if they gave none. */
  name: string;
  /** Never empty. */
  label: string;
  notation: string;
  /** The best score possible, while they are still bowling. */
  best: number | null;
  handicap: number;
  game: Totals;
  /** Over the games up to the shown one. */
  series: Totals;
  left: boolean;
  winner: boolean;
}

export interface LaneView {
  rules: Rules;
  date: string | null;
  handicap: { basis: number; percent: number } | null;
  /** The index of the game on the card. */
  shown: number;
  games: number;
  started: boolean;
  finished: boolean;
  endedEarly: boolean;
  locked: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** How many balls the tenth frame can hold. */
  tenthBalls: number;
  turn: Turn | null;
  bowlers: BowlerView[];
  /** Two, or none. */
  teams: { game: Totals; series: Totals; winner: boolean }[];
  needs: { goal: string; answer: string }[];
}

export interface FrameView {
  /** The numbers that add up to the frame's score; `null` for a ball still to come. */
  terms: (number | null)[];
  /** Whether a split is marked by hand; `null` if none can be. */
  handSplit: boolean | null;
}
