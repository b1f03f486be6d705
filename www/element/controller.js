// A card's state, and everything that a user can do to it.

import { sentence } from "./dom.js";
import { frameWords, nextWords, placeWords, rollWords } from "./words.js";

/** @import { Lane } from "../../src/js/engine.js" */

export class Controller {
  editable = false;
  /** Whether balls are entered on the pin deck, not by count. */
  onDeck = false;
  /** @type {number[]} the pins tapped as still standing */
  standing = [];
  /** @type {{ seat: number, frame: number } | null} the frame whose arithmetic is open */
  selected = null;
  /** Why the latest action was refused. */
  problem = "";
  /** The latest action, as a sentence for a screen reader. */
  spoken = "";
  /** @type {(() => void) | null} what Undo does when the lane has nothing to undo */
  undoBeyond = null;
  /** @type {Set<(byUser: boolean) => void>} told after anything changes */
  listeners = new Set();

  /** @param {Lane} lane */
  constructor(lane) {
    this.lane = lane;
    this.view = lane.view();
  }

  /** @param {Lane} lane */
  setLane(lane) {
    this.lane = lane;
    this.view = lane.view();
    this.selected = null;
    this.standing = [];
    this.problem = this.spoken = "";
    this.notify();
  }

  notify(byUser = false) {
    for (const listener of this.listeners) listener(byUser);
  }

  /**
   * Changes the lane, or shows why it cannot be changed.
   * @param {(lane: Lane) => void} change
   * @param {() => string} [describe] what happened, asked afterwards
   * @returns {boolean} whether it was changed
   */
  act(change, describe = () => "") {
    try {
      change(this.lane);
    } catch (error) {
      this.problem = sentence(error);
      this.notify();
      return false;
    }
    this.view = this.lane.view();
    this.selected = null;
    this.standing = [];
    this.problem = "";
    this.spoken = `${describe()} ${nextWords(this.view)}`.trim();
    this.notify(true);
    return true;
  }

  /** @param {number} seat */
  frames(seat) {
    return this.lane.game(seat).frames();
  }

  /** @param {string} key a digit, `X`, `/`, `-` or `F` */
  press(key) {
    this.#bowl((lane) => lane.press(key));
  }

  /** Records the ball that left the tapped pins standing. */
  confirmDeck() {
    this.#bowl((lane) => lane.rollLeaving(this.standing));
  }

  /** @param {(lane: Lane) => void} change */
  #bowl(change) {
    const { turn } = this.view;
    this.act(change, () => {
      const roll = turn && this.frames(turn.seat)[turn.frame - 1]?.rolls.at(-1);
      if (!roll) return "";
      const score = this.view.bowlers[turn.seat]?.game.scratch;
      return `${placeWords(this.view, turn.seat, turn.frame)}: ${rollWords(roll)}. Score ${score}.`;
    });
  }

  /** @param {{ seat: number, frame: number } | null} place */
  toggleSplit(place) {
    if (!place) return;
    const { seat, frame } = place;
    this.act(
      (lane) => lane.toggleSplit(seat, frame),
      () => `${this.describeFrame(seat, frame)}.`,
    );
  }

  /**
   * @param {number} seat
   * @param {number} number
   */
  describeFrame(seat, number, frame = this.frames(seat)[number - 1]) {
    return `${placeWords(this.view, seat, number)}: ${frame && frameWords(frame)}`;
  }

  undo() {
    if (!this.view.canUndo && !this.view.started && this.undoBeyond) this.undoBeyond();
    else
      this.act(
        (lane) => lane.undo(),
        () => "Undone.",
      );
  }

  redo() {
    this.act(
      (lane) => lane.redo(),
      () => "Redone.",
    );
  }

  /** @param {number} pin */
  togglePin(pin) {
    this.standing = this.standing.includes(pin)
      ? this.standing.filter((other) => other !== pin)
      : [...this.standing, pin];
    this.notify();
  }

  toggleDeck() {
    this.onDeck = !this.onDeck;
    this.standing = [];
    this.notify();
  }

  /**
   * Opens a frame's arithmetic, or closes it if it is open.
   * @param {{ seat: number, frame: number } | null} place
   */
  select(place) {
    const isOpen = place?.seat === this.selected?.seat && place?.frame === this.selected?.frame;
    this.selected = isOpen ? null : place;
    this.problem = "";
    this.notify();
  }

  /** Takes a key, if it is one of the card's. @param {KeyboardEvent} event */
  handleKey(event) {
    const action = event.defaultPrevented || event.isComposing ? null : this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key held a moment too long must not bowl a second ball.
    if (!event.repeat) action();
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
    if (key === "Escape" && this.selected) return () => this.select(null);
    if (!this.editable || altKey) return null;
    const letter = key.toUpperCase();
    const command = ctrlKey || metaKey;
    if (command ? letter === "Z" : key === "Backspace") return () => (shiftKey ? this.redo() : this.undo());
    if (command) return letter === "Y" ? () => this.redo() : null;
    if (key === "Escape" && this.view.turn?.correcting) return () => this.act((lane) => lane.cancelCorrection());
    if (letter === "S") return () => this.toggleSplit(this.view.turn);
    return /^[\dX/F-]$/.test(letter) ? () => this.press(letter) : null;
  }
}
