import type { Roll, Rules } from "./index.js";
import type { Labels } from "./labels.js";
import type { LaneOptions, LaneState } from "./lane.js";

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
 * `<tenpin-scorecard>`. Its methods are `Lane`'s, work whether it is editable or not, and fire no event.
 * While its value is bad, all but `start` throw what is wrong with it.
 */
export interface TenpinScorecardElement extends HTMLElement {
  /** A line a bowler, such as `Ann: X 7/ 9-`. The name is optional. Setting another begins a new series. */
  value: string;
  /** Whether it shows the keypad and takes keys. */
  editable: boolean;
  rules: Rules;
  /** Replaces any of the card's words. The rest follow the nearest `lang`: English, German or Spanish. */
  labels: Readonly<Partial<Labels>>;
  /** `null` while the value is bad. */
  readonly state: LaneState | null;
  /** The stored series, as `Lane.save` gives it; `null` while the value is bad. Setting `null` changes nothing. */
  series: string | null;
  name: string;
  disabled: boolean;
  readonly form: HTMLFormElement | null;
  readonly validity: ValidityState;
  checkValidity(): boolean;
  reportValidity(): boolean;
  /** Begins a new series, under the element's rules unless the options name others. */
  start(options?: LaneOptions): void;
  roll(pins: number): void;
  rollLeaving(standing: readonly number[]): void;
  foul(): void;
  setFrame(seat: number, number: number, marks: string): void;
  undo(): boolean;
  redo(): boolean;
  nextGame(): void;
  addEventListener: Listening<HTMLElement["addEventListener"]>;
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
