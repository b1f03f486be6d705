// The scoresheet: a table with a row a bowler.

import { h } from "./dom.js";
import { createRow, NUMBERS } from "./row.js";

/** @import { Controller } from "./controller.js" */

/** @type {Record<string, [number, number]>} rows down and frames right */
const ARROWS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -9],
  End: [0, 9],
};

/** @param {Controller} controller */
export function createSheet(controller) {
  /** @type {ReturnType<typeof createRow>[]} */
  const rows = [];
  const heading = (/** @type {string | number} */ text) => h("th", { scope: "col" }, text);
  const head = h("thead", {}, h("tr", {}, heading("Bowler"), ...NUMBERS.map(heading), heading("Score")));
  const body = h("tbody");
  const element = h("div", { class: "sheet" }, h("table", { "aria-label": "Scorecard" }, head, body));

  /** @type {HTMLElement | undefined} the one frame that Tab stops at; the arrow keys reach the rest */
  let stop;
  /** @param {HTMLElement | undefined} frame */
  function setStop(frame) {
    if (frame === stop) return;
    stop?.setAttribute("tabindex", "-1");
    frame?.setAttribute("tabindex", "0");
    stop = frame;
  }

  body.addEventListener("keydown", (event) => {
    const seat = rows.findIndex((row) => row.frames.some((frame) => frame === event.target));
    const arrow = ARROWS[event.key];
    if (!arrow || seat < 0 || event.altKey || event.metaKey) return;
    event.preventDefault();
    const column = (rows[seat]?.frames ?? []).indexOf(/** @type {HTMLButtonElement} */ (event.target)) + arrow[1];
    setStop(rows[seat + arrow[0]]?.frames[Math.max(0, Math.min(NUMBERS.length - 1, column))] ?? stop);
    stop?.focus();
  });

  function update() {
    const { view, selected } = controller;
    while (rows.length > view.bowlers.length) rows.pop()?.element.remove();
    view.bowlers.forEach((bowler, seat) => {
      rows[seat] ??= createRow(controller, seat, body);
      rows[seat].update(bowler);
    });
    const { seat, frame } = selected ?? view.turn ?? { seat: 0, frame: 1 };
    setStop(rows[seat]?.frames[frame - 1]);
  }

  /** Scrolls the sheet, and never the page around it, to the row that matters now. */
  function reveal() {
    const { view, selected } = controller;
    const row = rows[(selected ?? view.turn)?.seat ?? view.bowlers.findIndex((bowler) => bowler.winner)]?.element;
    if (!row || element.scrollHeight <= element.clientHeight) return;
    const [box, within] = [row.getBoundingClientRect(), element.getBoundingClientRect()];
    const above = box.top - within.top - head.offsetHeight;
    element.scrollTop += above < 0 ? above : Math.min(above, Math.max(0, box.bottom - within.bottom));
  }

  return { element, update, reveal, focus: () => stop?.focus() };
}
