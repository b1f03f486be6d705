// Building DOM without markup, so that users' text can only ever be text.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] functions under names such as `onclick` become listeners
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * Sets attributes, and removes those that are `false` or missing.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = typeof value === "string" || typeof value === "number" ? `${value}` : "";
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Replaces an element's children, leaving out those that are `false` or missing.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = children.flatMap((child) => (child === false || child == null ? [] : [child]));
  element.replaceChildren(...present.map((child) => (typeof child === "number" ? `${child}` : child)));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether an element was last drawn from other data than this. Redrawing only then keeps a tap quick.
 * @param {Element} element
 * @param {...unknown} data
 */
export function isStale(element, ...data) {
  const [before, now] = [drawnFrom.get(element), JSON.stringify(data)];
  drawnFrom.set(element, now);
  return before !== now;
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const message = error instanceof Error ? error.message : `${error}`;
  const start = message.startsWith("tenpin") ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return start.endsWith(".") ? start : `${start}.`;
}
