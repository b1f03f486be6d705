// The class of <tenpin-scorecard>. `package/element.d.ts` documents it for its users.

import { computed } from "@preact/signals-core";
import { gameTabs, nextGameButton } from "../card/games.jsx";
import { Controller, drawCard, drawMistake, prepareRoot } from "../card/index.jsx";
import { mistakeWords } from "../card/mistake.jsx";
import games from "../card/styles/games.css";
import { wordsFor } from "../card/words/index.js";
import { refusal } from "../package/refusal.js";
import { stateOf } from "../package/state.js";
import { attempt } from "../ui/attempt.js";
import { failure, LaneCore } from "../wasm/lane.js";
import { FormControl } from "./form-control.js";
import { checkedLabels, languageOf, watchLanguage } from "./language.js";

/** @import { CardState, UserChange } from "../card/state.js" */
/** @import { TenpinScorecardElement as Declared } from "../package/element.d.ts" */
/** @import { Rules, TenpinError } from "../package/index.d.ts" */
/** @import { Labels } from "../package/labels.d.ts" */
/** @import { LaneOptions, Person } from "../package/lane.d.ts" */

/** In the order in which they must be set. */
const SETTABLE = ["name", "disabled", "required", "rules", "editable", "value", "series", "game", "labels"];

/** @implements {Omit<Declared, "addEventListener" | "removeEventListener">} */
export class TenpinScorecardElement extends FormControl {
  static observedAttributes = ["value", "series", "game", "rules", "editable", "disabled", "required", "name", "lang"];

  static define(tag = "tenpin-scorecard") {
    // A class can have only one tag, so each gets its own, and this one is left for a site to use.
    // biome-ignore lint/complexity/noThisInStatic: a site's subclass defines itself
    if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, class extends this {});
  }

  /** The game that a reader turned to on a card from `toHtml`, before this script came. */
  #turnedTo = this.shadowRoot?.querySelector(":checked:not([checked])")?.getAttribute("value");
  #hadFocus = Boolean(this.shadowRoot?.activeElement);
  /** @type {ShadowRoot | undefined} */
  #root;
  #controller = failure ? null : new Controller(LaneCore.create());
  /** @type {TenpinError | null} what is wrong with the value */
  #mistake = null;
  /** The text last set or entered. A change of rules reads it again, unless the card holds a series. */
  #source = "";
  #holdsSeries = false;
  /** @type {number | null} the game to show, in place of whichever is the last */
  #game = null;
  /** @type {number | null} the one that the user has turned to since */
  #chosen = null;
  /** What the card holds: its series, and its last game's value and view. */
  #held = computed(() => {
    const controller = this.#working();
    const last = lastGameOf(controller);
    return { saved: last.save(), value: last.value(), last: last === controller.lane ? controller.view : last.view() };
  });
  /** The series and the user's change that the card last followed. */
  #seen = { saved: "", userChange: /** @type {UserChange | null} */ (null) };
  /** @type {Partial<Labels>} */
  #labels = {};
  #words = wordsFor("");
  #inDisabledFieldset = false;
  /** @type {(() => void) | undefined} */
  #stopWatching;

  constructor() {
    super();
    if (!failure) this.#takeRoot();
    this.#read("");
    this.#controller?.state.subscribe((state) => this.#follow(state));
  }

  get value() {
    return this.#mistake ? this.#source : this.#held.value.value;
  }

  set value(value) {
    this.#offer(`${value ?? ""}`);
  }

  get editable() {
    return this.hasAttribute("editable");
  }

  set editable(editable) {
    this.toggleAttribute("editable", Boolean(editable));
  }

  get rules() {
    return /** @type {Rules} */ (this.getAttribute("rules") || "traditional");
  }

  set rules(rules) {
    this.setAttribute("rules", rules ?? "");
  }

  get labels() {
    return this.#labels;
  }

  set labels(labels) {
    this.#labels = checkedLabels(labels);
    this.#updateWords();
  }

  get state() {
    return this.#mistake ? null : stateOf(lastGameOf(this.#working()));
  }

  get game() {
    return this.#mistake ? null : this.#working().view.shown + 1;
  }

  set game(game) {
    const number = gameNumber(game);
    // Vue clears a number by setting 0.
    if (game && !number) throw refusal(`a game must be a whole number from 1, not "${game}"`);
    [this.#game, this.#chosen] = [number, null];
    const controller = this.#controller;
    if (!controller || this.#mistake || this.#indexIn(controller.view) === controller.view.shown) return;
    controller.drive((lane) => this.#turn(lane));
  }

  get series() {
    return this.#mistake ? null : this.#held.value.saved;
  }

  set series(saved) {
    if (saved != null && saved !== this.series) this.#begin(() => LaneCore.open(saved));
  }

  /** @param {LaneOptions} [options] */
  start(options) {
    this.#begin(() => {
      const lane = LaneCore.create(options);
      return options?.rules === undefined ? underRules(lane, this.rules) : lane;
    });
  }

  /** @param {number} pins */
  roll(pins) {
    this.#drive((lane) => lane.roll(pins));
  }

  /** @param {readonly number[]} standing */
  rollLeaving(standing) {
    this.#drive((lane) => lane.rollLeaving(standing));
  }

  foul() {
    this.#drive((lane) => lane.foul());
  }

  /**
   * @param {number} seat
   * @param {number} number
   * @param {string} marks
   */
  setFrame(seat, number, marks) {
    this.#drive((lane) => lane.setFrame(seat, number, marks));
  }

  /**
   * @param {number} seat
   * @param {number} score
   */
  setTotal(seat, score) {
    this.#drive((lane) => lane.setTotal(seat, score));
  }

  /**
   * @param {number} seat
   * @param {Person} bowler
   */
  substitute(seat, bowler) {
    this.#drive((lane) => lane.substitute(seat, bowler));
  }

  /**
   * @param {number} seat
   * @param {{ blind?: boolean | undefined }} [options]
   */
  withdraw(seat, options) {
    this.#drive((lane) => lane.withdraw(seat, options));
  }

  undo() {
    return this.#drive((lane) => lane.undo());
  }

  redo() {
    return this.#drive((lane) => lane.redo());
  }

  nextGame() {
    this.#drive((lane) => lane.nextGame());
  }

  connectedCallback() {
    if (failure) this.#showFailure();
    this.#stopWatching = watchLanguage(this, () => this.#updateWords());
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of SETTABLE.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#turnedTo && !this.#mistake) attempt(() => this.#working().show(Number(this.#turnedTo) - 1));
    // What a card holds when it appears is no news.
    this.#controller?.forgetLatest({ spoken: "" });
    this.#updateWords();
    /** @type {HTMLElement | null | undefined} */
    const tab = this.#hadFocus ? this.#root?.querySelector(":checked") : null;
    tab?.focus({ preventScroll: true });
    [this.#turnedTo, this.#hadFocus] = [null, false];
  }

  disconnectedCallback() {
    this.#stopWatching?.();
  }

  adoptedCallback() {
    if (this.#root) prepareRoot(this.#root, games);
    this.#draw();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "value" && !this.getAttribute("series")) this.#offer(after ?? "");
    else if (name === "series") this.#offerSeries(after);
    else if (name === "game") this.game = gameNumber(after);
    else if (name === "lang") this.#updateWords();
    else if (name !== "rules") this.#draw();
    else if (before !== after) this.#applyRules();
  }

  formResetCallback() {
    const saved = this.getAttribute("series");
    if (!saved) return this.#read(this.getAttribute("value") ?? "");
    this.#source = "";
    this.#holdsSeries = true;
    this.#attempt(() => LaneCore.open(saved));
  }

  /** @param {boolean} disabled */
  formDisabledCallback(disabled) {
    this.#inDisabledFieldset = disabled;
    this.#draw();
  }

  /** @param {string} state a stored series, or else a value */
  formStateRestoreCallback(state) {
    try {
      this.series = state;
    } catch {
      this.value = state;
    }
  }

  #takeRoot() {
    this.#root = this.attachShadow({ mode: "open", delegatesFocus: true });
    prepareRoot(this.#root, games);
  }

  /** Where WebAssembly cannot start, a card from `toHtml` is left as it is, and its drawing may be still to come. */
  #showFailure() {
    const page = this.ownerDocument;
    if (page.readyState === "loading") page.addEventListener("DOMContentLoaded", () => this.#showFailure());
    else if (!this.shadowRoot) this.#takeRoot();
    this.#draw();
  }

  #working() {
    if (!this.#controller) throw failure;
    return this.#controller;
  }

  /**
   * @template T
   * @param {(lane: LaneCore) => T} change
   */
  #drive(change) {
    if (this.#mistake) throw this.#mistake;
    const controller = this.#working();
    const { view } = controller;
    return controller.drive((lane) => {
      // A program's ball is for whoever is up, never for a frame that the user has open. A refused one leaves that open.
      if (view.turn?.correcting) change(LaneCore.open(lane.draft().save()));
      lane.show(view.games - 1);
      try {
        const value = change(lane);
        this.#source = lane.value();
        return value;
      } finally {
        this.#turn(lane);
      }
    });
  }

  /** @param {{ games: number }} view */
  #indexIn({ games }) {
    return Math.min(this.#chosen ?? this.#game ?? games, games) - 1;
  }

  /**
   * Turns a lane to the game that is wanted.
   * @param {LaneCore} lane
   */
  #turn(lane) {
    lane.show(this.#indexIn(lane.view()));
    return lane;
  }

  /** @param {() => LaneCore} make */
  #begin(make) {
    const controller = this.#working();
    const lane = make();
    this.#mistake = null;
    this.#holdsSeries = true;
    controller.setLane(this.#turn(lane));
  }

  /** @param {string} text */
  #offer(text) {
    // Frameworks hand back the value that they were just given, which must not cost the undo steps.
    if (text !== this.value) this.#read(text);
  }

  /** @param {string | null} saved the attribute */
  #offerSeries(saved) {
    if (!saved || saved !== this.series) this.formResetCallback();
  }

  /** @param {string} text */
  #read(text) {
    this.#source = text;
    this.#holdsSeries = false;
    this.#attempt(() => LaneCore.parse(text, { rules: this.rules }));
  }

  #applyRules() {
    const controller = this.#controller;
    if (!this.#mistake && this.#held.value.last.rules === this.rules) return;
    if (!controller || !this.#holdsSeries) return this.#read(this.#source);
    const lane = lastGameOf(controller);
    this.#source = lane.value();
    this.#attempt(() => underRules(lane, this.rules));
  }

  /**
   * Puts a lane on the card, or shows what is wrong with the source.
   * @param {() => LaneCore} make
   */
  #attempt(make) {
    try {
      const [controller, lane] = [this.#working(), make()];
      this.#mistake = null;
      controller.setLane(this.#turn(lane));
    } catch (error) {
      this.#mistake = /** @type {TenpinError} */ (error);
      this.#draw();
    }
  }

  #updateWords() {
    this.#words = wordsFor(languageOf(this), this.#labels);
    this.#draw();
  }

  /** @param {CardState} state */
  #follow({ view, userChange }) {
    if (this.#mistake) return;
    const [{ saved, value, last }, seen] = [this.#held.value, this.#seen];
    const isLast = view.shown === view.games - 1;
    this.#seen = { saved, userChange };
    // A user who has come to the last game goes on to each new one.
    if (this.#chosen || view.shown !== this.#indexIn(view)) this.#chosen = isLast ? Infinity : view.shown + 1;
    this.#holdsSeries ||= view.games > 1;
    if (this.#holdsSeries && last.rules !== this.rules) this.rules = last.rules;
    this.#draw();
    if (!userChange || userChange === seen.userChange || saved === seen.saved) return;
    this.#source = value;
    const { ball } = userChange;
    const detail = ball && isLast ? { seat: ball.seat, frame: ball.frame, roll: ball.roll } : null;
    for (const type of ["input", "change"]) {
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
    }
  }

  #draw() {
    const [root, controller, error, words] = [this.#root, this.#controller, this.#mistake, this.#words];
    if (!root) return;
    /** @type {import("./form-control.js").Invalid | null} */
    let invalid = null;
    // A site that keeps only the value, which is one game, would lose that game to the next.
    const isSeries = this.#holdsSeries || this.hasAttribute("series");
    if (error) {
      drawMistake(root, { words, error, text: this.#source });
      invalid = { cause: "badInput", message: mistakeWords(words, error) };
    } else if (controller) {
      controller.configure({ words, editable: this.editable && !this.disabled && !this.#inDisabledFieldset });
      const shown = { controller, state: controller.state.value };
      const afterGame = isSeries ? () => nextGameButton(shown) : undefined;
      drawCard(root, { ...shown, tabs: gameTabs(shown), afterGame });
      if (this.required && !this.#held.value.last.seriesStarted)
        invalid = { cause: "valueMissing", message: words.say("valueMissing") };
    }
    FormControl.report(this, this.value, isSeries ? this.series : null, invalid, root.querySelector(".mistake, .card"));
  }
}

/**
 * A lane at its last game, with the turn of whoever is up and not that of a correction.
 * @param {Controller} controller
 */
function lastGameOf({ lane, view }) {
  return view.turn?.correcting || view.shown < view.games - 1 ? LaneCore.open(lane.save()) : lane;
}

/** @param {unknown} game a number, or an attribute's text */
function gameNumber(game) {
  return /^[1-9]\d*$/.test(`${game}`.trim()) ? Number(game) : null;
}

/**
 * @param {LaneCore} lane
 * @param {Rules} rules
 */
function underRules(lane, rules) {
  if (lane.view().rules === rules) return lane;
  lane.setRules(rules);
  // Opened afresh, so that the change is not a step to undo.
  return LaneCore.open(lane.save());
}
