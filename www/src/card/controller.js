// A card's state, and everything that a user can do to it.

import { attempt } from "../ui/attempt.js";
import { sentence } from "../ui/text.js";
import { ballSince, lastBallIn } from "./bowled.js";
import { ballWords, frameWords, nextWords, placeWords } from "./sentences.js";
import { wordsFor } from "./words/index.js";

/** @import { LaneCore, LaneView } from "../wasm/lane.js" */
/** @import { Bowled } from "./bowled.js" */

/** @typedef {{ seat: number, frame: number }} FrameRef */
/** @typedef {{ ball: Bowled | null }} UserChange something that the user did to the lane */

export class Controller {
  editable = false;
  /** Whether a script stands behind the card. One without has no buttons. */
  live = true;
  words = wordsFor("en");
  /** Whether balls are entered on the pin deck, not by count. */
  onDeck = false;
  /** @type {number[]} the pins tapped as still standing */
  standing = [];
  /** @type {FrameRef | null} the frame whose arithmetic is open */
  selected = null;
  /** @type {LaneView["turn"]} that frame's first ball, if a key would now replace the frame */
  replacing = null;
  /** @type {Bowled | null} the ball that the latest change was, if it was one */
  latest = null;
  /** Why the latest action was refused. */
  problem = "";
  /** What the latest ball replaced, if anything. */
  replaced = "";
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

  /** Where the next key's ball goes: to the frame that is open, and otherwise to whoever is up. */
  get turn() {
    return this.replacing ?? this.view.turn;
  }

  /** @param {boolean} editable an open frame closes, since what a key would do to it has changed */
  setEditable(editable) {
    if (editable !== this.editable) this.selected = this.replacing = null;
    this.editable = editable;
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
    const before = this.#takeView();
    this.#tellIfDropped(before);
    this.latest = ballSince(before, this.view, this.lane);
    this.spoken = this.latest ? this.#withNext(ballWords(this.words, this.view, this.latest)) : "";
    this.notify();
  }

  /** @param {string} said */
  #withNext(said) {
    return `${said} ${nextWords(this.words, this.view)}`.trim();
  }

  /** @param {LaneView} before a change that was no part of any correction */
  #tellIfDropped(before) {
    if (before.turn?.correcting && !this.view.turn?.correcting) this.problem = this.words.say("correctionDropped");
  }

  /** Returns the view from before. */
  #takeView() {
    const before = this.view;
    this.view = this.lane.view();
    if (!before.complete || before.shown !== this.view.shown) this.#unlocked = false;
    this.selected = this.replacing = this.latest = null;
    this.standing = [];
    this.problem = this.replaced = "";
    return before;
  }

  /** @param {UserChange | null} [userChange] */
  notify(userChange = null) {
    for (const listener of this.listeners) listener(userChange);
  }

  /**
   * Changes the lane for the user, or throws why it cannot be changed.
   * @param {(lane: LaneCore) => unknown} change
   * @param {() => { said?: string, ball?: Bowled }} [describe] what happened, asked afterwards. Only a change that is
   *   described can be part of a correction.
   */
  change(change, describe) {
    this.beforeChange?.(this.lane);
    change(this.lane);
    const before = this.#takeView();
    this.#touched = true;
    if (!describe) this.#tellIfDropped(before);
    const { said = "", ball = null } = describe?.() ?? {};
    this.latest = ball;
    this.spoken = this.#withNext(said);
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

  /** Whether the user may turn to something else. If a correction must be settled first, the card says so. */
  #mayLeave() {
    return !this.view.turn?.correcting || this.#refuse(this.words.say("correctionOpen"));
  }

  /** @param {number} seat of a row that is to bowl out of turn */
  call(seat) {
    if (this.#mayLeave()) this.act((lane) => lane.call(seat));
  }

  /** @param {boolean} keep whether what was entered stays */
  endCorrection(keep) {
    this.#retrace((lane) => (keep ? lane.finishCorrection() : lane.cancelCorrection()), "");
  }

  /** @param {number} index of another game of the series */
  show(index) {
    if (!this.#mayLeave()) return;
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
    const { turn } = this;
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
    const { turn, replacing } = this;
    /** @param {LaneCore} lane */
    function bowl(lane) {
      if (replacing) lane.startCorrection(replacing.seat, replacing.frame);
      change(lane);
    }
    return this.act(bowl, () => {
      const ball = turn && lastBallIn(this.lane, turn);
      if (turn?.was.length) {
        const place = placeWords(this.words, this.view, turn);
        this.replaced = this.words.say("replaced", { place, balls: turn.was.join(" ") });
      }
      return ball ? { said: ballWords(this.words, this.view, ball), ball } : {};
    });
  }

  /**
   * The ball that would leave these pins, if one can.
   * @param {number[]} standing
   */
  preview(standing) {
    const ask = () => this.lane.preview(standing);
    return this.replacing ? this.#asIfCorrecting(this.replacing, ask) : ask();
  }

  /**
   * @template T
   * @param {FrameRef} place
   * @param {() => T} ask
   */
  #asIfCorrecting({ seat, frame }, ask) {
    this.lane.startCorrection(seat, frame);
    const answer = ask();
    this.lane.cancelCorrection();
    return answer;
  }

  /**
   * @param {number} seat
   * @param {string} typed a total, or nothing to take it away
   */
  enterTotal(seat, typed) {
    if (!this.#mayLeave()) return false;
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
    else if (this.view.undo === "elsewhere") this.#refuse(say("undoElsewhere", { game: this.view.lastChanged + 1 }));
    else this.#refuse(say(this.locked ? "isLocked" : "nothingToUndo"));
  }

  redo() {
    if (this.view.canRedo) this.#retrace((lane) => lane.redo(), this.words.say("redone"));
    else this.#refuse(this.words.say("nothingToRedo"));
  }

  /**
   * @param {(lane: LaneCore) => unknown} step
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
   * Whether the lane has come to a frame.
   * @param {FrameRef} place
   */
  takesBalls({ frame }) {
    return frame <= this.view.currentFrame;
  }

  /**
   * Opens a frame's arithmetic, or closes it if it is open.
   * @param {FrameRef | null} place
   */
  select(place) {
    if (!this.#mayLeave()) return;
    const { turn } = this.view;
    const opened = isSameFrame(place, this.selected) ? null : place;
    const isReplacing = opened && this.editable && turn && !isSameFrame(opened, turn) && this.takesBalls(opened);
    // Pins that were tapped belong to the rack that they were tapped on.
    if (isReplacing || this.replacing) this.standing = [];
    this.selected = opened;
    this.replacing = isReplacing ? this.#asIfCorrecting(opened, () => this.lane.view().turn) : null;
    this.problem = "";
    this.notify();
  }
}

/** @type {(one: FrameRef | null, other: FrameRef | null) => boolean} */
const isSameFrame = (one, other) => one?.seat === other?.seat && one?.frame === other?.frame;
