import type { Rules } from "./index.js";
import type { LaneState } from "./lane.js";

export interface SvgOptions {
  /** For a game given as text; `traditional` by default. */
  rules?: Rules | undefined;
  /** A line above the card. */
  title?: string | undefined;
  /** `light` by default. */
  theme?: "light" | "dark" | undefined;
  /** A language tag. English, German or Spanish; anything else is English. */
  lang?: string | undefined;
}

/** A standalone picture of the card, made with no DOM, from the element's value or a lane's state. */
export function toSvg(game: string | LaneState, options?: SvgOptions): string;
