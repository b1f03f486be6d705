// One bowler's row of the scoresheet.

import { assign, button, fill, h, isStale } from "./dom.js";
import { nameOf, totalsWords } from "./words.js";

/** @import { Frame } from "../../src/types/index.d.ts" */
/** @import { Controller } from "./controller.js" */
/** @import { BowlerView, LaneView } from "./lane.d.ts" */

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * @param {Controller} controller
 * @param {number} seat
 * @param {HTMLElement} body
 */
export function createRow(controller, seat, body) {
  const name = h("th", { scope: "row" });
  const frames = NUMBERS.map((frame) =>
    button("", () => controller.select({ seat, frame }), { tabindex: -1, "data-number": frame }),
  );
  const score = h("b", { part: "score" });
  const details = h("small");
  // The marks lie over each button, not in it: they are a picture of what its label says in words.
  const faces = frames.map(() => h("div", { "aria-hidden": "true" }));
  const cells = frames.map((frame, index) => h("td", { part: "frame", class: "frame" }, frame, faces[index]));
  const element = body.appendChild(h("tr", {}, name, ...cells, h("td", { class: "score" }, details, score)));

  /** @param {BowlerView} bowler */
  function update(bowler) {
    const { view, selected, editable } = controller;
    const current = view.turn?.seat === seat && (editable || view.started) ? view.turn.frame : 0;
    const open = selected?.seat === seat ? selected.frame : 0;
    if (isStale(element, current, open)) markFrames(current, open);
    drawName(bowler);
    const figures = detailsOf(bowler, view);
    if (isStale(details, figures))
      fill(details, ...figures.map(([what, value]) => h("span", {}, `${what} `, h("em", {}, value))));
    if (!isStale(score, bowler.game.scratch, bowler.notation, view.rules, nameOf(view, seat))) return;
    fill(score, bowler.game.scratch);
    controller.frames(seat).forEach(drawFrame);
  }

  /**
   * @param {number} current
   * @param {number} open
   */
  function markFrames(current, open) {
    element.classList.toggle("up", current > 0);
    frames.forEach((frame, index) => {
      assign(frame, { "aria-current": index + 1 === current && "step", "aria-expanded": `${index + 1 === open}` });
    });
  }

  /** @param {BowlerView} bowler */
  function drawName({ label, best, team, left, winner }) {
    const { view, editable } = controller;
    const callable = editable && best !== null && view.bowlers.length > 1;
    const [shown, title] = [nameOf(view, seat) || "Score", winner && (view.teams.length ? "Top" : "Winner")];
    if (!isStale(name, shown, callable, team, left, title)) return;
    const text = h("bdi", {}, shown);
    const call = () => controller.act((lane) => lane.call(seat));
    fill(
      name,
      callable ? button(text, call, { title: "Bowl now", "aria-label": `${label}, bowl now` }) : text,
      team && h("i", {}, `Team ${team}`),
      left && h("i", {}, "Left"),
      title && h("i", { class: "winner" }, title),
    );
  }

  /**
   * @param {Frame} frame
   * @param {number} index
   */
  function drawFrame(frame, index) {
    const element = /** @type {HTMLElement} */ (frames[index]);
    const boxes = index === NUMBERS.length - 1 ? controller.view.tenthBalls : 2;
    const words = controller.describeFrame(seat, frame.number, frame);
    if (!isStale(element, words, boxes)) return;
    element.setAttribute("aria-label", words);
    fill(
      /** @type {HTMLElement} */ (faces[index]),
      h("span", { class: "balls" }, ...ballBoxes(frame, boxes)),
      h("span", { class: "total" }, frame.total),
    );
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
