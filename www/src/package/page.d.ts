// What `setUp` in `src/wasm/page.rs` takes beside the public options.

export interface SeatExtras {
  /** Of a bowler who is in the game already. */
  number?: number | undefined;
  byTotal?: boolean;
  left?: boolean;
  /** Whether a latecomer starts at the current frame. */
  late?: boolean;
  gameTarget?: number | undefined;
  seriesTarget?: number | undefined;
}

export interface SetupExtras {
  /** One for each of the options' bowlers. */
  seats: SeatExtras[];
  planned?: number | undefined;
  /** Empty for none. */
  date: string;
  tags: string[];
  note: string;
}
