import type { Rules } from "./index.js";

/** The attributes of a `<tenpin-scorecard>`. Give `value` or `series`. */
export interface HtmlCard {
  /** One game, with a line a bowler, such as `Ann: X 7/ 9-`. */
  value?: string | undefined;
  /** What `Lane.save` gives. Each of its games has a tab. */
  series?: string | undefined;
  /** Which game shows first, from 1; the last by default. */
  game?: number | undefined;
  /** For a value; `traditional` by default. A series has its own. */
  rules?: Rules | undefined;
  /** A language tag. English, German or Spanish; anything else is English. */
  lang?: string | undefined;
}

/** A read-only `<tenpin-scorecard>`, already drawn. It is made with no DOM, and shows with no script. */
export function toHtml(card: HtmlCard): string;
