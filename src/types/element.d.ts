import type { Rules } from "./index.js";

/** `<tenpin-scorecard>`. It fires `change` after each change by the user, and submits its value in a form. */
export interface TenpinScorecardElement extends HTMLElement {
  /** A line a bowler, such as `Ann: X 7/ 9-`. The name is optional. */
  value: string;
  /** Whether it shows the keypad and takes keys. */
  editable: boolean;
  rules: Rules;
}

declare global {
  interface HTMLElementTagNameMap {
    "tenpin-scorecard": TenpinScorecardElement;
  }
}
