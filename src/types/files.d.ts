import type { ErrorCode, Rules } from "./index.js";

export interface GameRecord {
  bowler: string | null;
  /** As `YYYY-MM-DD`. */
  date: string | null;
  rules: Rules;
  /** `null` for a game known only by its total. */
  notation: string | null;
  score: number;
  complete: boolean;
}

/** Something in a file that could not be read, or that disagrees with itself. */
export interface Problem {
  /** From 1. */
  line: number;
  code: ErrorCode | "score-mismatch" | "ambiguous-date" | "invalid-date" | "unknown-format";
  message: string;
  /** Whether a game was left out because of it. */
  skipped: boolean;
}

export interface ReadOptions {
  /** For games that do not name their own; `traditional` by default. */
  rules?: Rules | undefined;
  /** For dates such as `1/2/2026`. By default it is inferred from all the file's dates. */
  dateOrder?: "dmy" | "mdy" | undefined;
}

export interface Reading {
  games: GameRecord[];
  problems: Problem[];
}

/**
 * Reads every game in a file, whatever its layout and encoding. A bad row is a problem, and costs only that row.
 * Throws only for a wrong argument, or for a file past 64 MiB.
 */
export function readGames(input: string | Uint8Array, options?: ReadOptions): Reading;

/** CSV that a spreadsheet leaves alone, and that `readGames` reads back whole. Throws for a record that contradicts itself. */
export function writeCsv(games: readonly GameRecord[]): string;
