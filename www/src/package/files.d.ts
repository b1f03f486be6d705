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
  /** Who bowled each ball, in order. Present only when more than one person bowled the game. */
  by?: string[];
  /** Present where only the total is known and several people bowled it, which makes it nobody's game. */
  shared?: true;
  /** At most 20, of 100 characters each. Present only when there are any. */
  tags?: string[];
  /** At most 1,000 characters. Present only when it is not empty. */
  note?: string;
}

/** Something in a file that could not be read, or that disagrees with itself. */
export interface Problem {
  /** From 1. */
  line: number;
  code: ErrorCode | "score-mismatch" | "ambiguous-date" | "invalid-date" | "unknown-format" | "unsure" | "not-bowled";
  message: string;
  /** Whether a game was left out because of it. */
  skipped: boolean;
}

export interface ReadOptions {
  /** For games that do not name their own; `traditional` by default. */
  rules?: Rules | undefined;
  /** For dates such as `1/2/2026`. By default it is inferred from all the file's dates. */
  dateOrder?: "dmy" | "mdy" | undefined;
  /** The sheet of a workbook to read. By default it is the visible one with the most games. */
  sheet?: string | null | undefined;
  /** Roles by column letter, such as `{ B: "bowler", D: "score" }`, in place of those that are recognised. */
  columns?: Record<string, Role> | undefined;
  /** Reads the games, names and dates that are in doubt too, as they are proposed. Each is still reported. */
  keepUnsure?: boolean | undefined;
}

/** `absent` and `present` are flags that say whether a row was really bowled. */
export type Role = "bowler" | "date" | "score" | "notation" | "tag" | "note" | "absent" | "present" | "ignore";

export interface FileDescription {
  /** A workbook's sheets; empty for any other file. */
  sheets: string[];
  /** The one that is read. */
  sheet: string | null;
  /** Empty if the file is no table. */
  columns: { letter: string; heading: string; role: Role | "balls"; samples: string[] }[];
}

export interface Reading {
  games: GameRecord[];
  problems: Problem[];
}

/**
 * Reads every game in a file, whatever its layout and encoding. A bad row is a problem, and costs only that row.
 * What is in doubt is left out, with an `unsure` problem. So is a whole sheet, if much of it is bad or in doubt.
 * Throws only for a wrong argument, or with `too-large` for a file past 64 MiB or past the memory that there is.
 */
export function readGames(input: string | Uint8Array, options?: ReadOptions): Reading;

/** How `readGames` reads the file with these options, so that a user can correct it. */
export function describeFile(input: string | Uint8Array, options?: ReadOptions): FileDescription;

/** CSV that a spreadsheet leaves alone, and that `readGames` reads back whole. Throws for a record that contradicts itself. */
export function writeCsv(games: readonly GameRecord[]): string;
