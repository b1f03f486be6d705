// The class of <tenpin-scorecard>: its attributes, its properties and its part in a form.

import { failure, Lane } from "../../src/js/engine.js";
import { createCard } from "./card.js";
import { Controller } from "./controller.js";
import dockStyles from "./dock.css";
import { sentence } from "./dom.js";
import { mistakeReport } from "./mistake.js";
import sheetStyles from "./sheet.css";
import themeStyles from "./theme.css";

/** @import { TenpinScorecardElement } from "../../src/types/element.d.ts" */
/** @import { Rules } from "../../src/types/index.d.ts" */

/** @typedef {{ controller: Controller } & ReturnType<typeof createCard>} Workings */

/** @type {WeakMap<Element, Workings>} how tenpin's own page reaches what the element does not make public */
export const workings = new WeakMap();

/** @type {WeakMap<Window, CSSStyleSheet>} adopted, since a content security policy may forbid <style> */
const styleSheets = new WeakMap();

// A server has no HTMLElement, and never makes one of these.
const Base = globalThis.HTMLElement ?? Object;

/** @implements {TenpinScorecardElement} */
export class ScorecardElement extends Base {
  static formAssociated = true;
  static observedAttributes = ["value", "rules", "editable"];

  #internals = this.attachInternals();
  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** The text last set or entered. A change of rules reads it again. */
  #source = "";
  #value = "";
  #readable = true;
  #disabled = false;

  constructor() {
    super();
    this.adoptedCallback();
    if (!failure) {
      const controller = new Controller(Lane.fromValue("", "traditional"));
      workings.set(this, { controller, ...createCard(controller, this.#root) });
      controller.listeners.add((byUser) => this.#follow(controller, byUser));
    }
    this.#read("");
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    const text = `${value ?? ""}`;
    // Frameworks hand back the value that they were just given, which must not cost the undo steps.
    if (text !== this.#value) this.#read(text);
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

  connectedCallback() {
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of ["rules", "editable", "value"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** A style sheet belongs to one document, so a move to another needs that one's. */
  adoptedCallback() {
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    const sheet = styleSheets.get(view) ?? new view.CSSStyleSheet();
    if (!styleSheets.has(view)) sheet.replaceSync(themeStyles + sheetStyles + dockStyles);
    styleSheets.set(view, sheet);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "value") this.value = after ?? "";
    else if (name === "editable") this.#updateEditable();
    else if (before !== after) this.#read(this.#source);
  }

  formResetCallback() {
    this.#read(this.getAttribute("value") ?? "");
  }

  /** @param {boolean} disabled */
  formDisabledCallback(disabled) {
    this.#disabled = disabled;
    this.#updateEditable();
  }

  /** @param {string} state */
  formStateRestoreCallback(state) {
    this.value = state;
  }

  #updateEditable() {
    const controller = workings.get(this)?.controller;
    if (!controller) return;
    controller.editable = this.editable && !this.#disabled;
    controller.notify();
  }

  /** @param {string} text */
  #read(text) {
    this.#source = text;
    const card = workings.get(this);
    try {
      if (!card) throw failure;
      const lane = Lane.fromValue(text, this.rules);
      this.#readable = true;
      this.#internals.setValidity({});
      if (!card.element.parentNode) this.#root.replaceChildren(card.element);
      card.controller.setLane(lane);
    } catch (error) {
      this.#readable = false;
      const report = mistakeReport(error, text);
      this.#root.replaceChildren(report);
      this.#internals.setValidity({ badInput: true }, sentence(error), report);
      this.#setValue(text);
    }
  }

  /**
   * @param {Controller} controller
   * @param {boolean} byUser
   */
  #follow(controller, byUser) {
    if (!this.#readable) return;
    const value = controller.lane.value();
    const changed = byUser && value !== this.#value;
    this.#setValue(value);
    if (!changed) return;
    this.#source = value;
    this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  /** @param {string} value */
  #setValue(value) {
    this.#value = value;
    this.#internals.setFormValue(value);
  }
}
