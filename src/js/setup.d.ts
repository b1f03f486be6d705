// What `LaneCore.setUp` takes, and `src/wasm/setup.rs` reads: the public options, and what only the page sets.

import type { BowlerOptions, LaneOptions } from "../types/lane.d.ts";

export interface Seat extends BowlerOptions {
  /** Of a bowler who is in the game already. */
  number?: number | undefined;
  byTotal?: boolean;
  left?: boolean;
  /** Whether a latecomer starts at the current frame. */
  late?: boolean;
  gameTarget?: number | undefined;
  seriesTarget?: number | undefined;
}

export interface Setup extends LaneOptions {
  bowlers: Seat[];
  planned?: number | undefined;
  /** Empty for none. */
  date?: string;
  tags?: string[];
  note?: string;
}
