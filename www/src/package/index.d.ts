declare global {
  // As `lib.esnext.disposable` and @types/node have it, so that a project needs neither.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
  // biome-ignore lint/suspicious/noShadowRestrictedNames: it is that global, for a project whose `lib` is ES5
  var Symbol: SymbolConstructor;
}

/**
 * How a game is scored. Under `no-tap`, nine pins on a ball that could have been a strike is one.
 * Under `current-frame`, a strike is 30, a spare is 10 plus its first ball, and there are no fill balls.
 */
export type Rules = "traditional" | "no-tap" | "current-frame";

export interface GameOptions {
  /** `traditional` by default. */
  rules?: Rules | undefined;
}

/** One ball, as the scoresheet records it. */
export interface Roll {
  /** The pins it counts for. */
  pins: number;
  /** One of `X`, `/`, `-`, `F` and `1` to `9`. */
  mark: string;
  foul: boolean;
  split: boolean;
  /** The pins left up: `[]` after a strike or a spare, `null` where they were not recorded. */
  standing: number[] | null;
}

export interface Frame {
  /** From 1 to 10. */
  number: number;
  /** The tenth frame is judged by its first rack. */
  kind: "unplayed" | "in-progress" | "open" | "spare" | "strike";
  rolls: Roll[];
  /** The pins credited so far from later frames. */
  bonus: number[];
  /** `null` until it is settled. */
  score: number | null;
  /** The running total; `null` until this frame and every earlier one are settled. */
  total: number | null;
}

/** One ball of the answer of {@link ScoringGame.needs}. */
export interface NeededBall {
  /** The frame it falls in, from 1. */
  frame: number;
  /** The pins it must fell. Under no-tap rules, 9 is enough for a strike. */
  pins: number;
  /** Its mark on the scoresheet. */
  mark: string;
}

export type ErrorCode =
  | "invalid-pins"
  | "too-many-pins"
  | "game-over"
  | "invalid-frame"
  | "invalid-notation"
  | "ambiguous-notation"
  | "invalid-argument"
  | "too-large";

/** What a refused call throws. The call changed nothing. */
export interface TenpinError extends Error {
  code: ErrorCode;
  /** The frame it concerns, from 1. */
  frame?: number;
  /** Where it lies in the text that was read. */
  offset?: number;
}

/** One bowler's game. A bad argument or an illegal ball throws a {@link TenpinError}. */
export class ScoringGame {
  constructor(options?: GameOptions);
  /** Reads notation such as `X 7/ 9-`, `X7/9-` or `10, 7, 3, 9, 0`, complete or not. */
  static parse(text: string, options?: GameOptions): ScoringGame;
  /** The inverse of `toJSON`. */
  static fromJSON(json: { rules: Rules; notation: string }): ScoringGame;
  readonly rules: Rules;
  /** Records a ball that felled 0 to 10 pins, in the first unfinished frame. */
  roll(pins: number): void;
  /** Records a ball by the pins, 1 to 10, that are still up. This also tells whether they are a split. */
  rollLeaving(standing: readonly number[]): void;
  /** Records a foul, which is worth nothing. */
  foul(): void;
  /** Reverses the latest change, and says whether there was one. Parsed balls count as rolled in order. */
  undo(): boolean;
  /** Replaces frame 1 to 10 with marks such as `7/`. `""` empties it. Other frames stay. */
  setFrame(number: number, marks: string): void;
  /** The pins and bonuses earned so far: `X` gives 10, and `X 5` gives 20. */
  score(): number;
  /** All ten frames, played or not. */
  frames(): Frame[];
  /** The best score still possible. */
  maxScore(): number;
  /**
   * The least that reaches `target`: the smallest next ball that keeps it in reach, then the smallest
   * after that, until it is reached. `[]` if it is reached already; `null` if it is out of reach.
   */
  needs(target: number): NeededBall[] | null;
  /** How many pins the next ball faces; 0 once the game is complete. */
  pinsStanding(): number;
  isComplete(): boolean;
  /** Notation that `parse`, given the same rules, reads back whole. */
  toString(): string;
  toJSON(): { rules: Rules; notation: string };
  /** An independent copy, which can undo what this game can. Spreading or `structuredClone` makes none. */
  clone(): ScoringGame;
  /** Optional, for tight loops: gives its memory back now. The game cannot be used afterwards. */
  free(): void;
  /** `free`, for `using`. */
  [Symbol.dispose](): void;
}

/** `ScoringGame.parse(text, options).score()`, but faster. */
export function scoreGame(text: string, options?: GameOptions): number;

export interface LuckyBall {
  pins: number;
  hit: "gutter" | "pocket" | "head-on";
}

/** Bowls by fair coins: gutter or a hit, then pocket or head-on, then all the pins or some. */
export class LuckyBowler {
  /** A seed, from 0 to 2^32 - 1, gives the same balls on every platform and in every release. */
  constructor(seed?: number);
  /** Bowls at 1 to 10 standing pins. */
  next(pinsStanding: number): LuckyBall;
}
