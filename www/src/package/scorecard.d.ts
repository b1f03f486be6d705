/**
 * A traditional game as twelve pairs: ten frames, then two slots for fill balls.
 * `[-1, -1]` is unplayed and `[10, -1]` a strike. A lone last fill ball is `[n, 0]`, or `[10, -1]`.
 */
export type Scorecard = [number, number][];

export interface CalculatedScorecard {
  /** The ten frames. */
  calculatedScorecard: {
    /** What the frame is worth; -1 until it is settled. */
    score: number;
    /** Its marks joined by spaces, such as `7 /`. */
    symbol: string;
    /** Every ball that counts toward it, bonus balls included. */
    rolls: number[];
  }[];
  /** The game's score; -1 until it is settled. */
  total: number;
}

/** A card with no balls. */
export function createScorecard(): Scorecard;

/** A new card with `frame` in the slot at `index`, from 0 to 11. Throws if that card would be illegal. */
export function scoreFrame(card: Scorecard, index: number, frame: [number, number]): Scorecard;

/** Scores a card. Throws if it is illegal. */
export function calculateScorecard(card: Scorecard): CalculatedScorecard;

/** Whether every frame and every earned fill ball is on the card. */
export function isGameComplete(card: Scorecard): boolean;
