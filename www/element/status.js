// Beside the keypad: who is up and what they need, or the result; and the frame that was tapped.

import { button, fill, h } from "./dom.js";
import { counted, nameOf, placeWords, resultWords, totalsWords } from "./words.js";

/** @import { Controller } from "./controller.js" */
/** @import { Turn } from "./lane.d.ts" */

/** @param {Controller} controller */
export function createStatus(controller) {
  const frame = h("div", { class: "panel", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const teams = h("p", { class: "teams" });
  const needs = h("ul", { class: "needs" });
  const headline = h("div", { class: "headline" });
  /** For the page's own buttons, shown when a game is finished. */
  const afterGame = h("span");
  const element = h("div", { class: "status" }, frame, problem, teams, needs, headline);

  function update() {
    const { view, selected, editable } = controller;
    fill(frame, ...(selected ? framePanel(controller, selected) : []));
    if (problem.textContent !== controller.problem) problem.textContent = controller.problem;
    fill(
      teams,
      ...view.teams.map(({ game, series }, index) =>
        h(
          "span",
          {},
          `Team ${index + 1} `,
          h("b", {}, game.total),
          view.handicap && h("small", {}, `Scratch ${game.scratch}, handicap ${game.total - game.scratch}`),
          view.shown > 0 && h("small", {}, `Series ${totalsWords(series)}`),
        ),
      ),
    );
    fill(needs, ...view.needs.map(({ goal, answer }) => h("li", {}, h("span", {}, goal), ": ", h("b", {}, answer))));
    if (!editable) fill(headline);
    else fill(headline, ...(view.turn ? turnLine(controller, view.turn) : resultLine(controller, afterGame)));
  }

  return { element, afterGame, update };
}

/**
 * @param {Controller} controller
 * @param {Turn} turn
 */
function turnLine(controller, { seat, frame, ball, standing, correcting }) {
  const { view, onDeck } = controller;
  if (correcting) {
    const keep = ball > 1 ? "Keep as is" : "Leave empty";
    return [
      h("strong", { class: "correcting" }, `Correcting ${placeWords(view, seat, frame).replace(/^Frame/, "frame")}`),
      h("span", { class: "hint" }, `Enter ball ${ball}`),
      button(keep, () => controller.act((lane) => lane.finishCorrection())),
      button("Cancel", () => controller.act((lane) => lane.cancelCorrection())),
    ];
  }
  const name = nameOf(view, seat);
  const prompt = onDeck
    ? "tap the pins left standing"
    : view.started
      ? `${counted(standing, "pin")} standing`
      : "tap how many pins fell";
  return [
    h("strong", { class: "who" }, name ? h("bdi", {}, name) : `Frame ${frame}`, name && h("span", {}, " is up")),
    h("span", { class: "hint" }, name ? `Frame ${frame}, ball ${ball}` : `Ball ${ball}`, h("br"), prompt),
  ];
}

/**
 * @param {Controller} controller
 * @param {HTMLElement} afterGame
 */
function resultLine(controller, afterGame) {
  const { view } = controller;
  return [
    h("strong", { class: "result" }, resultWords(view)),
    afterGame,
    view.endedEarly && button("Resume", () => controller.act((lane) => lane.setEnded(false))),
    button(view.locked ? "Unlock" : "Lock", () => controller.act((lane) => lane.setLocked(!view.locked))),
  ];
}

/**
 * @param {Controller} controller
 * @param {{ seat: number, frame: number }} place
 */
function framePanel(controller, place) {
  const { view, lane, editable } = controller;
  const { seat, frame } = place;
  const { terms, handSplit } = lane.frameView(seat, frame);
  const { score, rolls } = controller.frames(seat)[frame - 1] ?? {};
  const sum = terms.map((term) => term ?? "?").join(" + ") + (score == null || terms.length === 1 ? "" : ` = ${score}`);
  const leaves = rolls?.flatMap(({ standing }) => (standing?.length ? [standing.join("-")] : []));
  const unlock = () => controller.act((lane) => lane.setLocked(false)) && controller.select(place);
  const canEdit = editable && !view.locked && !view.turn?.correcting;
  return [
    h(
      "p",
      {},
      h("small", {}, placeWords(view, seat, frame)),
      h("b", {}, sum || "Not bowled"),
      !!leaves?.length && h("small", {}, `Left ${leaves.join(", then ")}`),
    ),
    editable && view.locked && button("Unlock to correct", unlock),
    canEdit &&
      handSplit !== null &&
      button("Split", () => controller.toggleSplit(place), { "aria-pressed": `${handSplit}` }),
    canEdit &&
      button(sum ? "Correct" : "Enter", () => controller.act((lane) => lane.startCorrection(seat, frame)), {
        class: "primary",
      }),
    button("×", () => controller.select(null), { "aria-label": "Close", class: "close" }),
  ];
}
