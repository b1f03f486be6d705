import type { Frame, GameOptions, Rules } from "./index.js";
import type { HandicapOptions } from "./stats.js";

/** A name, or a name and an average. */
export type Person = string | { name: string; average?: number | undefined };

/** A row of the card: one score, which one person or several bowl. */
export interface BowlerOptions {
  /** Up to 100 characters, or empty. Names that differ only in letter case, Unicode form or kind of space are one. */
  name: string;
  /** From 0 to 300; its fraction is dropped. Without one there is no handicap. */
  average?: number | undefined;
  team?: string | undefined;
  /** They take no turn, and score their average less the penalty, or without one the vacancy score. */
  absent?: boolean | undefined;
  /** Two to ten people who take the frames in turn, as in a Baker game. `name` is then the side's. */
  lineup?: readonly Person[] | undefined;
}

export interface LaneOptions {
  /** One to twelve, in bowling order; one with no name by default. */
  bowlers?: readonly (string | BowlerOptions)[] | undefined;
  rules?: Rules | undefined;
  /** `{}` is 90 percent of 220. Without it there is no handicap. */
  handicap?: HandicapOptions | undefined;
  /** For absent bowlers: a penalty of 10 and a vacancy score of 120 by default. */
  blind?: { penalty?: number | undefined; vacancy?: number | undefined } | undefined;
  /**
   * Between two sides: for the higher total in each game, for the higher sum so far, and for each pair of bowlers in
   * the same place in the line-ups, by the game (`position`) and by their sums so far (`positionSeries`). Each is from
   * 0, the default, to 100, in wholes or halves. A tie halves them.
   */
  points?:
    | {
        game?: number | undefined;
        series?: number | undefined;
        position?: number | undefined;
        positionSeries?: number | undefined;
      }
    | undefined;
  /** How many games a match has, from 1 to 30; 3 by default. */
  planned?: number | undefined;
}

/** How two teams, or two rows with a `lineup`, stand over the complete games. */
export interface Match {
  /** Total pins with handicap if there are no points; games won if they are one for each game alone. */
  on: "pins" | "games" | "points";
  /** Whether the planned games are over, or on games, those that are left cannot change the result. */
  complete: boolean;
  /** `winner` is false until the match is complete, and true for both in a tie. */
  sides: { name: string; score: number; winner: boolean }[];
}

/** How a bowler or a team stands. */
export interface Standing {
  /** Empty for a bowler who gave none. */
  name: string;
  /** In this game, without handicap. */
  score: number;
  handicap: number;
  /** `score` plus `handicap`. */
  total: number;
  /** The sum of `total` over the games that have begun. */
  series: number;
  /** False until the game is complete, and true for all who tie. A bowler in a team wins when the team does. */
  winner: boolean;
}

export interface LaneState {
  /** From 1. */
  game: number;
  /** How many games the series has so far. */
  games: number;
  rules: Rules;
  complete: boolean;
  /** Where the next ball goes. Seats count from 0; frames and balls from 1. */
  turn: { seat: number; frame: number; ball: number; pinsStanding: number } | null;
  /** The rows, by seat. One with a substitute keeps its starter's `name` for that game. */
  bowlers: (Standing & {
    team: string | null;
    absent: boolean;
    /** The most that the score can still come to, without handicap. */
    best: number;
    /** `null` for an absent bowler, and for a total alone. */
    frames: Frame[] | null;
    /** Who bowled each ball, in order; `null` where `frames` is. */
    by: string[] | null;
    /** Who bowls this row's next ball; `null` when it has none to come. */
    nextBowler: string | null;
    /** Present where only the total is known and several people bowled it, which makes it nobody's game. */
    shared?: true;
  })[];
  /** In order of first appearance. Points count complete games only. */
  teams: (Standing & { points: number })[];
  match: Match | null;
}

/** Bowlers taking turns through a series. A refused call changes nothing, and throws a `TenpinError`. */
export class Lane {
  constructor(options?: LaneOptions);
  /** Reads the element's value: a line a bowler, such as `Ann: X 7/` or `Bo: = 145`. */
  static parse(value: string, options?: GameOptions): Lane;
  /** Opens what `save` gave, in this or any earlier release, at its last game. */
  static open(saved: string): Lane;
  /** Records a ball for whoever is up. */
  roll(pins: number): void;
  /** The same, by the pins, 1 to 10, that are still up. */
  rollLeaving(standing: readonly number[]): void;
  foul(): void;
  /** Replaces frame 1 to 10 of the bowler at a seat, from 0, with marks such as `7/`. */
  setFrame(seat: number, number: number, marks: string): void;
  /** Makes a total, from 0 to 300, all that is known of a bowler's game. It replaces any balls. */
  setTotal(seat: number, score: number): void;
  /**
   * Somebody who is not bowling takes over from the row's `nextBowler`, for the rest of the series. The row keeps its
   * score and its position. One that is absent or withdrawn takes turns again.
   */
  substitute(seat: number, bowler: Person): void;
  /** The row takes no more turns. Its unbowled frames score nothing or, with `blind`, a tenth of the blind each. */
  withdraw(seat: number, options?: { blind?: boolean | undefined }): void;
  /** Reverses the latest change, and says whether there was one. Given balls count as bowled in turn. */
  undo(): boolean;
  redo(): boolean;
  /** Starts the next of up to 30 games, once this one is complete. Past those `planned`, it lengthens the match. */
  nextGame(): void;
  /** How things stood after a game of the series, from 1. By default it is the last, which is being bowled. */
  state(game?: number): LaneState;
  /** This game as the element's value. A total alone, or a blind, is `Ann: = 145`. */
  toString(): string;
  /** The whole series, with its handicap, teams and points, as text to store. */
  save(): string;
}
