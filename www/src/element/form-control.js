// An element's part in a form, as an <input> has it.

// A server has no HTMLElement, and never makes one of these.
const Base = globalThis.HTMLElement ?? Object;

export class FormControl extends Base {
  static formAssociated = true;

  /** @type {Partial<ElementInternals>} the DOMs that tests use have none, or only a part */
  #internals = this.attachInternals?.() ?? {};
  #problem = "";

  /**
   * Tells the form what a control holds. It is static so that it stays out of the element's interface.
   * @param {FormControl} control
   * @param {string} value
   * @param {string} toRestore what the browser hands back when the user returns to the page
   * @param {string} problem empty if the value is good
   * @param {HTMLElement | null} anchor where the problem is shown
   */
  static report(control, value, toRestore, problem, anchor) {
    control.#problem = problem;
    control.#internals.setFormValue?.(value, toRestore);
    control.#internals.setValidity?.({ badInput: problem !== "" }, problem, anchor ?? undefined);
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
    const valid = this.#problem === "";
    return this.#internals.validity ?? /** @type {ValidityState} */ ({ valid, badInput: !valid });
  }

  checkValidity() {
    return this.#internals.checkValidity?.() ?? (this.disabled || this.validity.valid);
  }

  reportValidity() {
    return this.#internals.reportValidity?.() ?? this.checkValidity();
  }
}
