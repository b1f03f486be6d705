// All that a card shows at one moment. It is never changed, only replaced.

import { wordsFor } from "./words/index.js";

/** @import { LaneCore, LaneView } from "../wasm/lane.js" */
/** @import { NewBall } from "./new-ball.js" */

/** @typedef {{ seat: number, frame: number }} FrameRef */
/** @typedef {{ ball: NewBall | null }} UserChange something that the user did to the lane */
/** @typedef {ReturnType<typeof firstState>} CardState */
/** @typedef {{ state: CardState, controller: import("./controller.js").Controller }} Shown the props of a card's parts */

/** @param {LaneCore} lane */
export const firstState = (lane) => ({
  lane,
  view: lane.view(),
  editable: false,
  /** Whether a script stands behind the card. One without has no buttons. */
  live: true,
  words: wordsFor("en"),
  /** Whether balls are entered on the pin deck, not by count. */
  onDeck: false,
  /** Whether a complete game may be changed. */
  unlocked: false,
  /** Whether this game was changed just now, so that a slip on its last ball can be undone at once. */
  touched: false,
  /** Reverses putting this lane on the card, once its own steps are undone. */
  undoBeyond: /** @type {(() => void) | null} */ (null),
  /** The user's latest change to any lane; a new object each time. */
  userChange: /** @type {UserChange | null} */ (null),
  /** The latest action, as a sentence for a screen reader. */
  spoken: "",
  ...PASSING,
});

/** What lasts only until the lane next changes. */
export const PASSING = {
  /** The pins tapped as still standing. */
  standing: /** @type {number[]} */ ([]),
  /** The frame whose arithmetic is open. */
  selected: /** @type {FrameRef | null} */ (null),
  /** That frame's first ball, if a key would now replace the frame. */
  replacing: /** @type {LaneView["turn"]} */ (null),
  /** The ball that the latest change was, if it was one. */
  latest: /** @type {NewBall | null} */ (null),
  /** What that ball replaced. */
  replaced: "",
  /** Why the latest action was refused. */
  problem: "",
};

/**
 * Whether the game is complete, and guarded against the user's changes.
 * @param {CardState} state
 */
export const isLocked = ({ view, unlocked }) => view.complete && !unlocked;

/**
 * Where the next key's ball goes: to the frame that is open, and otherwise to whoever is up.
 * @param {CardState} state
 */
export const turnOf = ({ replacing, view }) => replacing ?? view.turn;

/**
 * Whether the lane has come to a frame, so that it can take balls.
 * @param {CardState} state
 * @param {FrameRef} place
 */
export const isReached = ({ view }, { frame }) => frame <= view.currentFrame;

/** @param {CardState} state */
export const undoesBeyond = ({ undoBeyond, view }) =>
  undoBeyond !== null && ["nothing", "givenBall"].includes(view.undo);

/** @param {CardState} state */
export function canUndo(state) {
  if (state.standing.length > 0 || undoesBeyond(state)) return true;
  return ["step", "givenBall"].includes(state.view.undo) && (state.touched || !isLocked(state));
}
