// What `src/archive` says of the history.

import type { GameRecord, Problem } from "../../src/types/files.d.ts";
import type { Rules } from "../../src/types/index.d.ts";
import type { Statistics } from "../../src/types/stats.d.ts";

/** Game `index` of the `games` in the series `id`. */
export interface Row {
  id: string;
  index: number;
  games: number;
  date: string | null;
  rules: Rules;
  finished: boolean;
  canReopen: boolean;
  bowlers: { label: string; scratch: number; total: number; complete: boolean; winner: boolean }[];
}

export interface Page {
  count: number;
  rows: Row[];
}

export interface Report {
  figures: Statistics;
  highSeries: number | null;
  /** The complete games `first` to `last`: their mean score, and the average of all so far. */
  trend: { first: number; last: number; date: string | null; score: number; average: number }[];
  spread: { from: number; to: number; games: number }[];
}

export interface Summary {
  isBackup: boolean;
  found: number;
  /** Those of the games found that the history lacks. */
  fresh: number;
  /** The first games and the first problems. */
  games: GameRecord[];
  problems: Problem[];
  problemCount: number;
  needsDateOrder: boolean;
}
