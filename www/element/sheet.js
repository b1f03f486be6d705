// The scoresheet: a table with a row a bowler.

import { assign, button, fill, h } from "./dom.js";
import { nameOf, totalsWords } from "./words.js";

/** @import { Frame } from "../../src/types/index.d.ts" */
/** @import { Controller } from "./controller.js" */
/** @import { BowlerView, LaneView } from "./lane.d.ts" */

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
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

/**
 * @param {Controller} controller
 * @param {number} seat
 * @param {HTMLElement} body
 */
function createRow(controller, seat, body) {
  const name = h("th", { scope: "row" });
  const frames = NUMBERS.map((frame) => button("", () => controller.select({ seat, frame }), { tabindex: -1 }));
  const score = h("b", { part: "score" });
  const details = h("small");
  const cells = frames.map((frame) => h("td", { part: "frame", class: "frame" }, frame));
  const element = body.appendChild(h("tr", {}, name, ...cells, h("td", { class: "score" }, details, score)));
  let drawn = "";

  /** @param {BowlerView} bowler */
  function update(bowler) {
    const { view, selected, editable } = controller;
    const current = view.turn?.seat === seat && (editable || view.started) ? view.turn.frame : 0;
    const open = selected?.seat === seat ? selected.frame : 0;
    const state = JSON.stringify([
      bowler,
      current,
      open,
      editable,
      view.rules,
      view.shown,
      nameOf(view, seat),
      view.bowlers.length,
    ]);
    if (state === drawn) return;
    drawn = state;

    const callable = editable && bowler.best !== null && view.bowlers.length > 1;
    const label = h("bdi", {}, nameOf(view, seat) || "Score");
    const call = () => controller.act((lane) => lane.call(seat));
    assign(element, { class: current ? "up" : null });
    fill(
      name,
      callable ? button(label, call, { title: "Bowl now", "aria-label": `${bowler.label}, bowl now` }) : label,
      bowler.team && h("i", {}, `Team ${bowler.team}`),
      bowler.left && h("i", {}, "Left"),
      bowler.winner && h("i", { class: "winner" }, view.teams.length ? "Top" : "Winner"),
    );
    fill(score, bowler.game.scratch);
    fill(details, ...detailsOf(bowler, view).map(([what, value]) => h("span", {}, `${what} `, h("em", {}, value))));
    controller.frames(seat).forEach((frame, index) => {
      const element = /** @type {HTMLElement} */ (frames[index]);
      assign(element, {
        "aria-label": controller.describeFrame(seat, frame.number, frame),
        "aria-current": frame.number === current && "step",
        "aria-expanded": `${frame.number === open}`,
        "data-number": frame.number,
      });
      const boxes = index === NUMBERS.length - 1 ? view.tenthBalls : 2;
      fill(
        element,
        h("span", { class: "balls" }, ...ballBoxes(frame, boxes)),
        h("span", { class: "total" }, frame.total),
      );
    });
  }

  return { element, frames, update };
}

/**
 * @param {BowlerView} bowler
 * @param {LaneView} view
 */
function detailsOf({ best, handicap, game, series }, view) {
  /** @type {[string, string | number][]} */
  const details = [];
  if (best !== null) details.push(["Best possible", best]);
  if (view.handicap) details.push([`Handicap +${handicap} =`, game.total]);
  if (view.shown > 0) details.push(["Series", totalsWords(series)]);
  return details;
}

/**
 * @param {Frame} frame
 * @param {number} count
 */
function ballBoxes({ rolls, kind }, count) {
  // As on paper, a lone strike goes in the corner box.
  const first = kind === "strike" && count === 2 ? 1 : 0;
  return Array.from({ length: count }, (_, box) => {
    const roll = rolls[box - first];
    return h("span", { "data-mark": roll?.mark }, roll?.split ? h("span", { class: "split" }, roll.mark) : roll?.mark);
  });
}
