// The card, for its hosts: a controller holds its state, and `drawCard` shows that in a shadow root.

import { render } from "preact";
import { guardDoubleTaps } from "../ui/taps.js";
import { Card } from "./card.jsx";
import { Mistake } from "./mistake.jsx";
import { reveal } from "./sheet.jsx";
import dock from "./styles/dock.css";
import { DRAWING } from "./styles/drawing.js";
import keypad from "./styles/keypad.css";

export { Controller } from "./controller.js";
export { reveal };

/** @type {WeakMap<Window, CSSStyleSheet>} adopted, since a content security policy may forbid <style> */
const styleSheets = new WeakMap();

/**
 * Readies a shadow root for a card. A style sheet belongs to one document, so call it again after a move to another.
 * @param {ShadowRoot} root
 * @param {string} [more] further styles, the same for every card of this host
 */
export function prepareRoot(root, more = "") {
  guardDoubleTaps(root);
  root.replaceChildren(Object.assign(root.ownerDocument.createElement("div"), { className: "live" }));
  const view = root.ownerDocument.defaultView;
  // A DOM for tests has no styles to adopt.
  if (!view?.CSSStyleSheet?.prototype.replaceSync) return;
  const styles = styleSheets.get(view) ?? new view.CSSStyleSheet();
  if (!styleSheets.has(view)) styles.replaceSync(DRAWING + dock + keypad + more);
  styleSheets.set(view, styles);
  root.adoptedStyleSheets = [styles];
}

/**
 * @param {ShadowRoot} root a prepared one
 * @param {import("preact").ComponentChild} content
 */
function draw(root, content) {
  // Preact makes an element with its parent's registry. After a move to another document, Chrome leaves the old
  // document's on all that is in a shadow root, and then refuses it.
  const registry = "customElementRegistry";
  if (Reflect.get(root, registry) !== Reflect.get(root.ownerDocument, registry)) {
    for (const element of root.querySelectorAll("*")) Object.defineProperty(element, registry, { value: undefined });
  }
  render(content, /** @type {Element} */ (root.firstChild));
}

/**
 * @param {ShadowRoot} root
 * @param {import("./card.jsx").CardProps} props
 */
export function drawCard(root, props) {
  const focused = root.activeElement;
  const wasInSheet = focused?.closest(".panel, .frame");
  draw(root, <Card {...props} />);
  // A control that vanished or was disabled would drop the focus, and with it the keys. And a frame that kept its
  // focus ring would seem to be taking the balls.
  if (focused && (!focused.isConnected || focused.matches(':disabled, .editable .frame [tabindex="-1"]'))) {
    const heir = root.querySelector(wasInSheet ? '.frame [tabindex="0"]' : ".card");
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
  reveal(root);
}

/**
 * Shows what is wrong, in place of a card.
 * @param {ShadowRoot} root
 * @param {Parameters<typeof Mistake>[0]} props
 */
export function drawMistake(root, props) {
  draw(root, <Mistake {...props} />);
}
