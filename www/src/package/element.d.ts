import "./frameworks.js";
import type { Roll, Rules } from "./index.js";
import type { Labels } from "./labels.js";
import type { LaneOptions, LaneState, Person } from "./lane.js";

export type { Labels };

/** The ball that a user entered. Seats count from 0, and frames from 1. */
export interface BallDetail {
  seat: number;
  frame: number;
  roll: Roll;
}

/** `input`, then `change`, after each change by the user. `detail` is `null` unless it was a ball. */
export type ScorecardEvent = CustomEvent<BallDetail | null>;

/**
 * `<tenpin-scorecard>`. Its methods are `Lane`'s, work whether it is editable or not, and fire no event. They, `value` and
 * `state` are of the last game, whichever is shown. While its value is bad, all but `start` throw what is wrong with it.
 *
 * @tag tenpin-scorecard
 * @fires {ScorecardEvent} input - After each change by the user. `detail` is `{ seat, frame, roll }` for a ball, else `null`.
 * @fires {ScorecardEvent} change - Straight after `input`, with the same `detail`.
 * @csspart games - The tabs of a series with several games.
 * @csspart tab - Each of them.
 * @csspart header - The row of frame numbers.
 * @csspart row - Each bowler's row.
 * @csspart up - The row that is up.
 * @csspart name - A bowler's name.
 * @csspart frame - Each frame.
 * @csspart score - A bowler's score without handicap. Its text is that number alone.
 * @csspart leave - The pins that a ball left standing, under its frame.
 * @csspart best - The best score that a bowler can still reach, and its label.
 * @csspart team - Each team's totals.
 * @csspart status - The line that says who is up, or who won.
 * @csspart keypad - The whole keypad.
 * @csspart key - Each key.
 * @csspart next - The button that starts the next game.
 * @cssprop {<color>} --tenpin-paper - The background.
 * @cssprop {<color>} --tenpin-ink - The text.
 * @cssprop {<color>} --tenpin-accent - Strikes, spares and the current frame.
 * @cssprop {<color>} --tenpin-line - The grid.
 */
export class TenpinScorecardElement extends HTMLElement {
  /** Makes the card known by a tag, unless that is taken. Importing this module does so for `tenpin-scorecard`. */
  static define(tag?: string): void;
  /**
   * A line a bowler, such as `Ann: X 7/ 9-`. The name is optional. Setting another begins a new series.
   * @attr
   */
  value: string;
  /**
   * Whether it shows the keypad and takes keys.
   * @attr
   */
  editable: boolean;
  /**
   * How the game is scored; `traditional` by default.
   * @attr
   */
  rules: Rules;
  /** Replaces any of the card's words. The rest follow the nearest `lang`: English, German or Spanish. */
  labels: Readonly<Partial<Labels>>;
  /** Who is up, the scores and who won; `null` while the value is bad. */
  readonly state: LaneState | null;
  /**
   * The stored series, as `Lane.save` gives it; `null` while the value is bad. Setting `null` changes nothing.
   * @attr
   */
  series: string | null;
  /**
   * Which game of the series is shown, from 1. With `null` it is the last, as it is until the series has that game.
   * @attr
   */
  game: number | null;
  /**
   * The name under which a form submits `value`.
   * @attr
   */
  name: string;
  /**
   * Whether it takes no input, and is left out of a form.
   * @attr
   */
  disabled: boolean;
  /**
   * Whether a form needs a ball or a total in it.
   * @attr
   */
  required: boolean;
  /** The form that it belongs to. */
  readonly form: HTMLFormElement | null;
  /** `badInput` while the value is bad, and `valueMissing` while a required card is empty. */
  readonly validity: ValidityState;
  /** What is wrong, in the card's language; empty if nothing is. */
  readonly validationMessage: string;
  /** Whether the value is good. If not, it fires `invalid`. */
  checkValidity(): boolean;
  /** The same, and it shows the user what is wrong. */
  reportValidity(): boolean;
  /** Begins a new series, under the element's rules unless the options name others. */
  start(options?: LaneOptions): void;
  /** Records a ball for whoever is up. */
  roll(pins: number): void;
  /** The same, by the pins, 1 to 10, that are still up. */
  rollLeaving(standing: readonly number[]): void;
  /** Records a foul for whoever is up. */
  foul(): void;
  /** Replaces frame 1 to 10 of the bowler at a seat, from 0, with marks such as `7/`. */
  setFrame(seat: number, number: number, marks: string): void;
  /** Makes a total, from 0 to 300, all that is known of a bowler's game. */
  setTotal(seat: number, score: number): void;
  /** Somebody takes over a row from whoever bowls its next ball, for the rest of the series. */
  substitute(seat: number, bowler: Person): void;
  /** The row takes no more turns. With `blind`, each unbowled frame scores a tenth of the blind. */
  withdraw(seat: number, options?: { blind?: boolean | undefined }): void;
  /** Reverses the latest change, and says whether there was one. */
  undo(): boolean;
  /** Makes the latest undone change again, and says whether there was one. */
  redo(): boolean;
  /** Starts the next game of the series, once this one is complete. */
  nextGame(): void;
  /** @ignore */
  addEventListener: Listening<HTMLElement["addEventListener"]>;
  /** @ignore */
  removeEventListener: Listening<HTMLElement["removeEventListener"]>;
}

type Listening<Usual> = ((
  type: "input" | "change",
  listener: (this: TenpinScorecardElement, event: ScorecardEvent) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  Usual;

declare global {
  interface HTMLElementTagNameMap {
    "tenpin-scorecard": TenpinScorecardElement;
  }
}
