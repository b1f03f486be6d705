// Which words an element uses: those of the nearest `lang`, and its own labels.

import { isLabel } from "../card/words/index.js";
import { refusal } from "../package/refusal.js";

/**
 * The element, and the hosts of the shadow roots around it.
 * @param {Element} element
 * @returns {Element[]}
 */
function withHosts(element) {
  const root = element.getRootNode();
  // A detached link is its own root, and has a `host` of another kind.
  const host = root.nodeType === root.DOCUMENT_FRAGMENT_NODE && /** @type {ShadowRoot} */ (root).host;
  return [element, ...(host ? withHosts(host) : [])];
}

/** @param {Element} element */
export function languageOf(element) {
  const nearest = withHosts(element).flatMap((inner) => inner.closest("[lang]") ?? []);
  return nearest[0]?.getAttribute("lang") ?? "";
}

/**
 * @param {Element} element
 * @param {() => void} changed called when a `lang` around it changes
 * @returns {() => void} a way to stop
 */
export function watchLanguage(element, changed) {
  const observer = new MutationObserver(changed);
  for (const inner of withHosts(element)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributes: true, attributeFilter: ["lang"] });
  }
  return () => observer.disconnect();
}

/**
 * A copy of the labels that a site gave, refused if one is unknown or is not text.
 * @param {unknown} labels
 */
export function checkedLabels(labels) {
  if (typeof (labels ?? {}) !== "object") throw refusal("labels must be an object");
  const copy = { .../** @type {object} */ (labels) };
  for (const [key, text] of Object.entries(copy)) {
    if (!isLabel(key)) throw refusal(`there is no label "${key}"`);
    if (typeof text !== "string" && text !== undefined) throw refusal(`the label "${key}" must be a string`);
  }
  return Object.freeze(copy);
}
