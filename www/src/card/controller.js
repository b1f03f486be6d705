// Everything that a user can do to a card. Each action ends by replacing the card's state, which its host follows.

import { signal } from "@preact/signals-core";
import { attempt } from "../ui/attempt.js";
import { sentence } from "../ui/text.js";
import { ballSince, lastBallIn } from "./new-ball.js";
import { ballWords, frameWords, nextWords, placeWords } from "./sentences.js";
import { canUndo, firstState, isLocked, isReached, PASSING, turnOf, undoesBeyond } from "./state.js";

/** @import { LaneCore, LaneView } from "../wasm/lane.js" */
/** @import { NewBall } from "./new-ball.js" */
/** @import { CardState, FrameRef } from "./state.js" */

/** @typedef {{ said?: string, ball?: NewBall | null, replaced?: string }} Description of a change */

export class Controller {
  #state;
  #setClock;

  /**
   * @param {LaneCore} lane
   * @param {Partial<CardState>} [settings]
   * @param {(lane: LaneCore) => void} [setClock] for a host that dates its games
   */
  constructor(lane, settings = {}, setClock = () => {}) {
    this.#state = signal({ ...firstState(lane), ...settings });
    this.#setClock = setClock;
  }

  /** @returns {import("@preact/signals-core").ReadonlySignal<CardState>} */
  get state() {
    return this.#state;
  }

  // A view that reads either of these is drawn again when the state changes.

  get lane() {
    return this.#state.value.lane;
  }

  get view() {
    return this.#state.value.view;
  }

  /** The state, for an action, which must not follow it. */
  get #now() {
    return this.#state.peek();
  }

  /** @param {Partial<CardState>} changes */
  #set(changes) {
    this.#state.value = { ...this.#now, ...changes };
  }

  /** @param {Pick<CardState, "editable" | "words">} settings */
  configure({ editable, words }) {
    // An open frame closes, since what a key would do to it has changed.
    if (editable !== this.#now.editable) this.#set({ editable, words, selected: null, replacing: null });
    else if (words !== this.#now.words) this.#set({ words });
  }

  /** @param {{ spoken?: "" }} [also] */
  forgetLatest(also) {
    this.#set({ latest: null, ...also });
  }

  /**
   * @param {LaneCore} lane
   * @param {CardState["undoBeyond"]} [undoBeyond]
   */
  setLane(lane, undoBeyond = null) {
    this.#follow({ lane, undoBeyond, unlocked: false, touched: false });
  }

  /**
   * Changes the lane for a program, or throws why it cannot be changed.
   * @template T
   * @param {(lane: LaneCore) => T} change
   * @param {Partial<CardState>} [changes]
   */
  drive(change, changes = {}) {
    const value = change(this.#now.lane);
    this.#follow(changes);
    return value;
  }

  /** @param {Partial<CardState>} changes */
  #follow(changes) {
    const { words, view: before } = this.#now;
    const lane = changes.lane ?? this.#now.lane;
    const view = lane.view();
    const latest = ballSince(before, view, lane);
    const spoken = latest ? this.#withNext(ballWords(words, view, latest), view) : "";
    this.#set({ ...this.#moveTo(view), ...this.#ifDropped(view), latest, spoken, ...changes });
  }

  /** @param {LaneView} view */
  #moveTo(view) {
    const { view: before, unlocked } = this.#now;
    return { ...PASSING, view, unlocked: unlocked && before.complete && before.shown === view.shown };
  }

  /** @param {LaneView} view after a change that was no part of any correction */
  #ifDropped(view) {
    const { view: before, words } = this.#now;
    return before.turn?.correcting && !view.turn?.correcting ? { problem: words.say("correctionDropped") } : {};
  }

  /**
   * @param {string} said
   * @param {LaneView} view
   */
  #withNext(said, view) {
    return `${said} ${nextWords(this.#now.words, view)}`.trim();
  }

  /**
   * Changes the lane for the user, or throws why it cannot be changed.
   * @param {(lane: LaneCore) => unknown} change
   * @param {(view: LaneView) => Description} [describe] what happened, asked afterwards. Only a change that is described
   *   can be part of a correction.
   */
  change(change, describe) {
    const { lane } = this.#now;
    this.#setClock(lane);
    change(lane);
    const view = lane.view();
    const { said = "", ball = null, replaced = "" } = describe?.(view) ?? {};
    this.#set({
      ...this.#moveTo(view),
      ...(!describe && this.#ifDropped(view)),
      touched: true,
      latest: ball,
      replaced,
      spoken: this.#withNext(said, view),
      userChange: { ball },
    });
  }

  /**
   * The same, but a refusal is shown on the card.
   * @param {Parameters<Controller["change"]>} what
   * @returns {boolean} whether it was changed
   */
  act(...what) {
    const { error } = attempt(() => this.change(...what));
    if (error) this.#set({ problem: sentence(error) });
    return !error;
  }

  /** @param {Parameters<CardState["words"]["say"]>} why */
  #refuse(...why) {
    this.#set({ problem: this.#now.words.say(...why) });
    return false;
  }

  /** Whether the user may turn to something else. If a correction must be settled first, the card says so. */
  #mayLeave() {
    return !this.#now.view.turn?.correcting || this.#refuse("correctionOpen");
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
    if (this.#mayLeave()) this.drive((lane) => lane.show(index), { touched: false });
  }

  /** @param {boolean} locked */
  setLocked(locked) {
    this.drive((lane) => lane.cancelCorrection(), { unlocked: !locked, touched: false });
  }

  /** @param {string} key a digit, `X`, `/`, `-` or `F` */
  press(key) {
    const turn = turnOf(this.#now);
    if (!turn) return this.#refuse("noBall");
    if (turn.keys.includes(key)) return this.#bowl((lane) => lane.press(key));
    if (key === "X" || key === "/") return this.#refuse(key === "X" ? "noStrike" : "noSpare");
    const standing = turn.pinsStanding;
    return this.#refuse(standing === 1 ? "onlyOnePin" : "tooManyPins", { count: key, standing });
  }

  /** Records the ball that left the tapped pins standing. */
  confirmDeck() {
    this.#bowl((lane) => lane.rollLeaving(this.#now.standing));
  }

  /** @param {(lane: LaneCore) => void} change */
  #bowl(change) {
    const [{ lane, replacing, words }, turn] = [this.#now, turnOf(this.#now)];
    function bowl() {
      if (replacing) lane.startCorrection(replacing.seat, replacing.frame);
      change(lane);
    }
    return this.act(bowl, (view) => {
      const ball = turn && lastBallIn(lane, turn);
      if (!ball) return {};
      const balls = turn.was.join(" ");
      const replaced = balls && words.say("replaced", { place: placeWords(words, view, turn), balls });
      return { said: ballWords(words, view, ball), ball, replaced };
    });
  }

  /**
   * The ball that would leave these pins, if one can.
   * @param {number[]} standing
   */
  preview(standing) {
    const { lane, replacing } = this.#now;
    const ask = () => lane.preview(standing);
    return replacing ? asIfCorrecting(lane, replacing, ask) : ask();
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
    return !error || this.#refuse("badTotal");
  }

  /** @param {FrameRef | null} place */
  toggleSplit(place) {
    const { words, lane } = this.#now;
    if (!place || lane.frameView(place.seat, place.frame).handSplit === null) return this.#refuse("noSplit");
    const describe = (/** @type {LaneView} */ view) => {
      const frame = lane.frames(place.seat)[place.frame - 1];
      return { said: `${placeWords(words, view, place)}: ${frame && frameWords(words, frame)}.` };
    };
    return this.act(() => lane.toggleSplit(place.seat, place.frame), describe);
  }

  undo() {
    const state = this.#now;
    const { view, words } = state;
    const lastPin = state.standing.at(-1);
    if (lastPin) this.togglePin(lastPin);
    else if (undoesBeyond(state)) state.undoBeyond?.();
    else if (canUndo(state)) this.#retrace((lane) => lane.undo(), words.say("undone"));
    else if (view.undo === "elsewhere") this.#refuse("undoElsewhere", { game: view.lastChanged + 1 });
    else this.#refuse(isLocked(state) ? "isLocked" : "nothingToUndo");
  }

  redo() {
    if (this.#now.view.canRedo) this.#retrace((lane) => lane.redo(), this.#now.words.say("redone"));
    else this.#refuse("nothingToRedo");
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
    const { standing } = this.#now;
    this.#set({ standing: standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin] });
  }

  toggleDeck() {
    this.#set({ onDeck: !this.#now.onDeck, standing: [] });
  }

  /**
   * Opens a frame's arithmetic, or closes it if it is open.
   * @param {FrameRef | null} place
   */
  select(place) {
    if (!this.#mayLeave()) return;
    const state = this.#now;
    const { lane, view, editable } = state;
    const selected = isSameFrame(place, state.selected) ? null : place;
    const isReplacing =
      selected && editable && view.turn && !isSameFrame(selected, view.turn) && isReached(state, selected);
    const replacing = isReplacing ? asIfCorrecting(lane, selected, () => lane.view().turn) : null;
    // Pins that were tapped belong to the rack that they were tapped on.
    const standing = replacing || state.replacing ? [] : state.standing;
    this.#set({ selected, replacing, standing, problem: "" });
  }
}

/**
 * @template T
 * @param {LaneCore} lane
 * @param {FrameRef} place
 * @param {() => T} ask
 */
function asIfCorrecting(lane, { seat, frame }, ask) {
  lane.startCorrection(seat, frame);
  const answer = ask();
  lane.cancelCorrection();
  return answer;
}

/** @type {(one: FrameRef | null, other: FrameRef | null) => boolean} */
const isSameFrame = (one, other) => one?.seat === other?.seat && one?.frame === other?.frame;
