// Small pictures.

import { assign, fill } from "../element/dom.js";
import { PIN_ROWS } from "../element/pins.js";

/**
 * @param {string} tag
 * @param {import("../element/dom.js").Attributes} attributes
 * @param {...import("../element/dom.js").Child} children
 */
export function svg(tag, attributes, ...children) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * The ten pin spots in a box of 40 by 36, with the standing ones filled.
 * @param {number[]} standing
 */
export function pinSpots(standing) {
  return PIN_ROWS.flatMap((pins, row) =>
    pins.map((pin, place) =>
      svg("circle", {
        cx: 5 + row * 5 + place * 10,
        cy: 5 + row * 8.6,
        r: 3.6,
        class: standing.includes(pin) && "standing",
      }),
    ),
  );
}
