// An element's part in a form, as an <input> has it.

/** @typedef {{ cause: "badInput" | "valueMissing", message: string }} Invalid */

// A server has no HTMLElement, and never makes one of these.
const Base = globalThis.HTMLElement ?? Object;

export class FormControl extends Base {
  static formAssociated = true;

  /** @type {Partial<ElementInternals>} the DOMs that tests use have none, or only a part */
  #internals = this.attachInternals?.() ?? {};
  /** @type {Invalid | null} */
  #invalid = null;

  /**
   * Tells the form what a control holds. It is static so that it stays out of the element's interface.
   * @param {FormControl} control
   * @param {string} value
   * @param {string | null} series all of it, of which the value is the last game
   * @param {Invalid | null} invalid
   * @param {HTMLElement | null} anchor where the problem is shown
   */
  static report(control, value, series, invalid, anchor) {
    control.#invalid = invalid;
    const { name } = control;
    const entries = new FormData();
    entries.set(name, value);
    if (series) entries.set(`${name}-series`, series);
    // The second is what the browser hands back when the user returns to the page.
    control.#internals.setFormValue?.(name ? entries : value, series || value);
    control.#internals.setValidity?.(invalid ? { [invalid.cause]: true } : {}, invalid?.message, anchor ?? undefined);
  }

  get name() {
    return this.getAttribute("name") ?? "";
  }

  set name(name) {
    this.setAttribute("name", name ?? "");
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }

  get required() {
    return this.hasAttribute("required");
  }

  set required(required) {
    this.toggleAttribute("required", Boolean(required));
  }

  /** @returns {HTMLFormElement | null} */
  get form() {
    const { form } = this.#internals;
    return form === undefined ? this.closest("form") : form;
  }

  /** @param {unknown} id React gives the `form` attribute to the property of that name, where there is one */
  set form(id) {
    if (typeof id === "string") this.setAttribute("form", id);
    else this.removeAttribute("form");
  }

  get validity() {
    const cause = this.#invalid?.cause;
    const own = { valid: !cause, badInput: cause === "badInput", valueMissing: cause === "valueMissing" };
    return this.#internals.validity ?? /** @type {ValidityState} */ (own);
  }

  get validationMessage() {
    return this.#invalid?.message ?? "";
  }

  checkValidity() {
    return this.#internals.checkValidity?.() ?? (this.disabled || this.validity.valid);
  }

  reportValidity() {
    return this.#internals.reportValidity?.() ?? this.checkValidity();
  }
}
