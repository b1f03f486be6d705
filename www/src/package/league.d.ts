import type { Rules } from "./index.js";
import type { LaneOptions } from "./lane.js";

/** Only what was bowled, as plain data. Names are matched as on a `Lane`. */
export interface League {
  name?: string | undefined;
  /** A `series` with balls must have been bowled under them. */
  rules?: Rules | undefined;
  /** `{}` is 90 percent of 220. Without it there is no handicap. */
  handicap?: LaneOptions["handicap"];
  blind?: LaneOptions["blind"];
  /** How many games a match has, from 1 to 30; 3 by default. */
  planned?: number | undefined;
  /** As a `Lane`'s, but `{ game: 1, series: 1 }` if left out. Those for a series wait for the last planned game. */
  points?: LaneOptions["points"];
  /** The games after which an entering average gives way to a running one; 9 by default. */
  established?: number | undefined;
  /** Entering averages. Anyone else's is set by their first week. */
  bowlers?: readonly { name: string; average: number }[] | undefined;
  /** Teams to list even before they have a match. A league has up to 64 in all. */
  teams?: readonly string[] | undefined;
  /** The schedule from week 1, for the sheet alone. A date is YYYY-MM-DD, and a team alone has the bye. */
  weeks?: readonly { date?: string | undefined; pairs?: readonly (readonly string[])[] | undefined }[] | undefined;
  /** In any order. Weeks count from 1 to 104, and a team may bowl several matches in one. */
  matches: readonly ({ week: number } & (TypedScores | CardScores))[];
}

export interface TypedScores {
  /** Two, or one for a bye. */
  sides: readonly Side[];
}

export interface CardScores {
  /** What `Lane.save` gives. It has the teams, scores and absences; the terms and averages are the league's. */
  series: string;
  /** Points given or docked, by team. */
  awarded?: Readonly<Record<string, number>> | undefined;
  /** The team that did not come. The series then has only the other. */
  forfeited?: string | undefined;
}

export interface Side {
  team: string;
  /** Points given or docked by the league, added to `won`. From -10,000 to 10,000, in wholes, halves or quarters. */
  awarded?: number | undefined;
  /**
   * In position order, with a substitute just after the person replaced, and up to six in a game. An empty name is a
   * vacancy, and a side with no bowlers forfeits. Games that somebody's list lacks are still to come.
   */
  bowlers: readonly { name: string; games: readonly Entry[] }[];
}

/** A score without handicap, a blind, or `null` for a game that somebody else bowled. */
export type Entry = number | "absent" | null;

export interface StandingsOptions {
  /** By default, the last that has a match. */
  week?: number | undefined;
  /** The first week of the teams' figures and of `matches`, for a second half. The bowlers' run from the start. */
  from?: number | undefined;
}

export interface Standings {
  /** Empty if the league has none. */
  name: string;
  /** 0 if no week was asked for and there is no match. */
  week: number;
  from: number;
  /** Of `week`, from the schedule. */
  date: string | null;
  rules: Rules;
  handicap: { basis: number; percent: number; max?: number } | null;
  planned: number;
  /** False in a league that goes by pins alone. */
  hasPoints: boolean;
  /** By `won`, then by `total`, then by name. */
  teams: TeamSeason[];
  /** Best `average` first, then by name. */
  bowlers: BowlerSeason[];
  /** By week, then by the names of their teams. */
  matches: MatchResult[];
  /** The week after `week`, if the schedule has one. */
  next: { date: string | null; pairs: string[][] } | null;
}

export interface TeamSeason {
  name: string;
  /** From 1. Teams with the same `won` and `total` share one. */
  place: number;
  /** With the points that were awarded. */
  won: number;
  lost: number;
  /** With blinds, and without handicap. */
  pins: number;
  /** `pins` plus handicap. */
  total: number;
  highs: Highs;
  /** In `week` alone. */
  weekHighs: Highs;
}

/** A blind or a shared game is in nobody's figures. */
export interface BowlerSeason {
  name: string;
  /** The one that they have bowled most games for; `null` until they have bowled. */
  team: string | null;
  games: number;
  pins: number;
  /** Without its fraction. */
  average: number | null;
  /** What sets next week's handicap and blind. */
  leagueAverage: number | null;
  /** Next week's; 0 with no `leagueAverage`. */
  handicap: number;
  highGame: number | null;
  /** It needs every planned game of a match. */
  highSeries: number | null;
  highs: Highs;
  /** In `week` alone. */
  weekHighs: Highs;
}

/** The best scores, without handicap and with it. A series needs every planned game of a match. */
export interface Highs {
  game: number | null;
  series: number | null;
  handicapGame: number | null;
  handicapSeries: number | null;
}

export interface MatchResult {
  week: number;
  /** Whether every planned game counts, which each does once both sides have bowled it to its end. */
  complete: boolean;
  /** Whether a newcomer in it has games left that week, which will change their average. */
  provisional: boolean;
  /** In the order given. */
  sides: SideResult[];
}

/** Over the games that count. */
export interface SideResult {
  team: string;
  /** Without those awarded. */
  points: number;
  lost: number;
  awarded: number;
  forfeited: boolean;
  /** With blinds, and without handicap. */
  pins: number;
  total: number;
  /** The total of each planned game; `null` if it does not count yet, or the side is not in it. */
  games: (number | null)[];
}

/** How a league stands after a week. A bad league throws a `TenpinError` that names the week, team and bowler. */
export function standings(league: League, options?: StandingsOptions): Standings;

/**
 * Each week's pairs, in the order of their lanes. Every team meets every other before any meet again. With an odd
 * number of teams one is alone each week, for its bye, and comes last.
 */
export function schedule(teams: readonly string[], weeks: number): string[][][];

/** The league's sheet, as plain tables in English that take the page's font and colours. It has no script. */
export function toHtml(standings: Standings): string;
