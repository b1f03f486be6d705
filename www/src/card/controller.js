// A card's state, and everything that a user can do to it.

import { attempt } from "../ui/attempt.js";
import { sentence } from "../ui/text.js";
import { frameWords, nextWords, placeWords, rollWords } from "./sentences.js";
import { wordsFor } from "./words/index.js";

/** @import { LaneCore } from "../wasm/lane.js" */
/** @import { BallDetail } from "../package/element.d.ts" */

/** @typedef {{ seat: number, frame: number }} FrameRef */
/** @typedef {{ ball: BallDetail | null }} UserChange something that the user did to the lane */

export class Controller {
  editable = false;
  words = wordsFor("en");
  /** Whether balls are entered on the pin deck, not by count. */
  onDeck = false;
  /** @type {number[]} the pins tapped as still standing */
  standing = [];
  /** @type {FrameRef | null} the frame whose arithmetic is open */
  selected = null;
  /** Why the latest action was refused. */
  problem = "";
  /** The latest action, as a sentence for a screen reader. */
  spoken = "";
  /** @type {(() => void) | null} reverses putting this lane on the card, once its own steps are undone */
  undoBeyond = null;
  /** @type {((lane: LaneCore) => void) | null} */
  beforeChange = null;
  /** @type {Set<(userChange: UserChange | null) => void>} told after anything changes */
  listeners = new Set();
  #unlocked = false;
  /** Whether this game was changed just now, so that a slip on its last ball can be undone at once. */
  #touched = false;

  /** @param {LaneCore} lane */
  constructor(lane) {
    this.lane = lane;
    this.view = lane.view();
  }

  /** Whether the game is complete, and guarded against the user's changes. */
  get locked() {
    return this.view.complete && !this.#unlocked;
  }

  get canUndo() {
    const { undo } = this.view;
    if (this.standing.length > 0 || this.#undoesBeyond) return true;
    return (undo === "step" || undo === "givenBall") && (this.#touched || !this.locked);
  }

  get #undoesBeyond() {
    return this.undoBeyond !== null && (this.view.undo === "nothing" || this.view.undo === "givenBall");
  }

  /** @param {LaneCore} lane */
  setLane(lane) {
    this.lane = lane;
    this.undoBeyond = null;
    this.#unlocked = this.#touched = false;
    this.refresh();
  }

  /** Follows a change that a program made to the lane. */
  refresh() {
    this.#takeView();
    this.spoken = "";
    this.notify();
  }

  #takeView() {
    const before = this.view;
    this.view = this.lane.view();
    if (!before.complete || before.shown !== this.view.shown) this.#unlocked = false;
    this.selected = null;
    this.standing = [];
    this.problem = "";
  }

  /** @param {UserChange | null} [userChange] */
  notify(userChange = null) {
    for (const listener of this.listeners) listener(userChange);
  }

  /**
   * Changes the lane for the user, or throws why it cannot be changed.
   * @param {(lane: LaneCore) => unknown} change
   * @param {() => { said: string, ball?: BallDetail }} [describe] what happened, asked afterwards
   */
  change(change, describe) {
    this.beforeChange?.(this.lane);
    change(this.lane);
    this.#takeView();
    this.#touched = true;
    const { said = "", ball = null } = describe?.() ?? {};
    this.spoken = `${said} ${nextWords(this.words, this.view)}`.trim();
    this.notify({ ball });
  }

  /**
   * The same, but a refusal is shown on the card.
   * @param {Parameters<Controller["change"]>} what
   * @returns {boolean} whether it was changed
   */
  act(...what) {
    try {
      this.change(...what);
      return true;
    } catch (error) {
      return this.#refuse(sentence(error));
    }
  }

  /** @param {string} problem */
  #refuse(problem) {
    this.problem = problem;
    this.notify();
    return false;
  }

  /** @param {number} index of another game of the series */
  show(index) {
    this.lane.show(index);
    this.#touched = false;
    this.refresh();
  }

  /** @param {boolean} locked */
  setLocked(locked) {
    this.lane.cancelCorrection();
    this.#unlocked = !locked;
    this.#touched = false;
    this.refresh();
  }

  /** @param {string} key a digit, `X`, `/`, `-` or `F` */
  press(key) {
    const { turn } = this.view;
    const { say } = this.words;
    if (!turn) return this.#refuse(say("noBall"));
    if (turn.keys.includes(key)) return this.#bowl((lane) => lane.press(key));
    if (key === "X" || key === "/") return this.#refuse(say(key === "X" ? "noStrike" : "noSpare"));
    const standing = turn.pinsStanding;
    return this.#refuse(say(standing === 1 ? "onlyOnePin" : "tooManyPins", { count: key, standing }));
  }

  /** Records the ball that left the tapped pins standing. */
  confirmDeck() {
    this.#bowl((lane) => lane.rollLeaving(this.standing));
  }

  /** @param {(lane: LaneCore) => void} change */
  #bowl(change) {
    const { words, view } = this;
    const { seat = 0, frame = 1, ball = 1 } = view.turn ?? {};
    return this.act(change, () => {
      const roll = this.lane.frames(seat)[frame - 1]?.rolls.at(-1);
      if (!roll) return { said: "" };
      const [place, score = 0] = [
        placeWords(words, view, { seat, frame, ball }),
        this.view.bowlers[seat]?.standing.score,
      ];
      return { said: words.say("bowled", { place, ball: rollWords(words, roll), score }), ball: { seat, frame, roll } };
    });
  }

  /**
   * @param {number} seat
   * @param {string} typed a total, or nothing to take it away
   */
  enterTotal(seat, typed) {
    const text = typed.trim();
    const total = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    const { error } = attempt(() => this.change((lane) => (text ? lane.setTotal(seat, total) : lane.clearTotal(seat))));
    return !error || this.#refuse(this.words.say("badTotal"));
  }

  /** @param {FrameRef | null} place */
  toggleSplit(place) {
    const { words, view, lane } = this;
    if (!place || lane.frameView(place.seat, place.frame).handSplit === null) return this.#refuse(words.say("noSplit"));
    const describe = () => {
      const frame = lane.frames(place.seat)[place.frame - 1];
      return { said: `${placeWords(words, view, place)}: ${frame && frameWords(words, frame)}.` };
    };
    return this.act(() => lane.toggleSplit(place.seat, place.frame), describe);
  }

  undo() {
    const { say } = this.words;
    const lastPin = this.standing.at(-1);
    if (lastPin) this.togglePin(lastPin);
    else if (this.#undoesBeyond) this.undoBeyond?.();
    else if (this.canUndo) this.#retrace((lane) => lane.undo(), say("undone"));
    else
      this.#refuse(say(this.view.undo === "elsewhere" ? "undoElsewhere" : this.locked ? "isLocked" : "nothingToUndo"));
  }

  redo() {
    if (this.view.canRedo) this.#retrace((lane) => lane.redo(), this.words.say("redone"));
    else this.#refuse(this.words.say("nothingToRedo"));
  }

  /**
   * @param {(lane: LaneCore) => boolean} step
   * @param {string} said
   */
  #retrace(step, said) {
    this.act(step, () => ({ said }));
  }

  /** @param {number} pin */
  togglePin(pin) {
    const others = this.standing.filter((other) => other !== pin);
    this.standing = others.length < this.standing.length ? others : [...others, pin];
    this.notify();
  }

  toggleDeck() {
    this.onDeck = !this.onDeck;
    this.standing = [];
    this.notify();
  }

  /**
   * Opens a frame's arithmetic, or closes it if it is open.
   * @param {FrameRef | null} place
   */
  select(place) {
    const isOpen = place?.seat === this.selected?.seat && place?.frame === this.selected?.frame;
    this.selected = isOpen ? null : place;
    this.problem = "";
    this.notify();
  }
}
