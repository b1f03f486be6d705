// The class of <tenpin-scorecard>. `package/element.d.ts` documents it for its users.

import { Controller, drawCard, drawMistake, prepareRoot } from "../card/index.jsx";
import { mistakeWords } from "../card/mistake.jsx";
import { wordsFor } from "../card/words/index.js";
import { stateOf } from "../package/state.js";
import { failure, LaneCore } from "../wasm/lane.js";
import { FormControl } from "./form-control.js";
import { checkedLabels, languageOf, watchLanguage } from "./language.js";

/** @import { TenpinScorecardElement } from "../package/element.d.ts" */
/** @import { Rules, TenpinError } from "../package/index.d.ts" */
/** @import { Labels } from "../package/labels.d.ts" */
/** @import { LaneOptions, Person } from "../package/lane.d.ts" */

/** In the order in which they must be set. */
const SETTABLE = ["name", "disabled", "rules", "editable", "value", "series", "labels"];

/** @implements {Omit<TenpinScorecardElement, "addEventListener" | "removeEventListener">} */
export class ScorecardElement extends FormControl {
  static observedAttributes = ["value", "rules", "editable", "disabled", "lang"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #controller = failure ? null : new Controller(LaneCore.create());
  /** @type {TenpinError | null} what is wrong with the value */
  #mistake = null;
  /** The text last set or entered. A change of rules reads it again, unless the card holds a series. */
  #source = "";
  #holdsSeries = false;
  #value = "";
  /** The stored series, as it was after the last change. */
  #saved = "";
  /** @type {Partial<Labels>} */
  #labels = {};
  #words = wordsFor("");
  #inDisabledFieldset = false;
  /** @type {(() => void) | undefined} */
  #stopWatching;

  constructor() {
    super();
    prepareRoot(this.#root);
    this.#controller?.listeners.add((userChange) => this.#follow(userChange));
    this.#read("");
  }

  get value() {
    return this.#value;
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
    if (this.#mistake) return null;
    const { lane, view } = this.#working();
    // A frame that the user is still correcting is not yet part of the game.
    return stateOf(view.turn?.correcting ? LaneCore.open(lane.save()) : lane);
  }

  get series() {
    return this.#mistake ? null : this.#saved;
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
    this.#holdsSeries = true;
  }

  connectedCallback() {
    this.#stopWatching = watchLanguage(this, () => this.#updateWords());
    this.#updateWords();
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of SETTABLE.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback() {
    this.#stopWatching?.();
  }

  adoptedCallback() {
    prepareRoot(this.#root);
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "value") this.#offer(after ?? "");
    else if (name === "lang") this.#updateWords();
    else if (name !== "rules") this.#draw();
    else if (before !== after) this.#applyRules();
  }

  formResetCallback() {
    this.#read(this.getAttribute("value") ?? "");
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
    const { lane, view } = controller;
    // A program's ball is for whoever is up, never for a frame that the user has open. A refused one leaves that open.
    if (view.turn?.correcting) change(LaneCore.open(lane.save()));
    lane.cancelCorrection();
    const result = change(lane);
    this.#source = lane.value();
    controller.refresh();
    return result;
  }

  /** @param {() => LaneCore} make */
  #begin(make) {
    const controller = this.#working();
    const lane = make();
    this.#mistake = null;
    this.#holdsSeries = true;
    controller.setLane(lane);
  }

  /** @param {string} text */
  #offer(text) {
    // Frameworks hand back the value that they were just given, which must not cost the undo steps.
    if (text !== this.#value) this.#read(text);
  }

  /** @param {string} text */
  #read(text) {
    this.#source = text;
    this.#holdsSeries = false;
    this.#attempt(() => LaneCore.parse(text, { rules: this.rules }));
  }

  #applyRules() {
    const controller = this.#controller;
    if (!this.#mistake && controller?.view.rules === this.rules) return;
    if (!controller || !this.#holdsSeries) return this.#read(this.#source);
    this.#source = controller.lane.value();
    this.#attempt(() => underRules(controller.lane, this.rules));
  }

  /**
   * Puts a lane on the card, or shows what is wrong with the source.
   * @param {() => LaneCore} make
   */
  #attempt(make) {
    try {
      const [controller, lane] = [this.#working(), make()];
      this.#mistake = null;
      controller.setLane(lane);
    } catch (error) {
      this.#mistake = /** @type {TenpinError} */ (error);
      this.#value = this.#source;
      this.#draw();
    }
  }

  #updateWords() {
    this.#words = wordsFor(languageOf(this), this.#labels);
    this.#draw();
  }

  /** @param {import("../card/controller.js").UserChange | null} userChange */
  #follow(userChange) {
    const { lane, view } = this.#working();
    const before = this.#saved;
    [this.#saved, this.#value] = [lane.save(), lane.value()];
    if (this.#holdsSeries && view.rules !== this.rules) this.rules = view.rules;
    this.#draw();
    if (!userChange || before === this.#saved) return;
    this.#source = this.#value;
    for (const type of ["input", "change"]) {
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: userChange.ball }));
    }
  }

  #draw() {
    const [controller, error, words] = [this.#controller, this.#mistake, this.#words];
    if (error) {
      drawMistake(this.#root, { words, error, text: this.#source });
    } else if (controller) {
      controller.words = words;
      controller.editable = this.editable && !this.disabled && !this.#inDisabledFieldset;
      drawCard(this.#root, { controller });
    }
    const anchor = /** @type {HTMLElement | null} */ (this.#root.querySelector(".mistake"));
    const toRestore = (this.#holdsSeries && this.series) || this.#value;
    FormControl.report(this, this.#value, toRestore, error ? mistakeWords(words, error) : "", anchor);
  }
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
