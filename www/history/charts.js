// The statistics' pictures, each with the same facts as text.

import { h } from "../element/dom.js";
import { counted } from "../element/words.js";
import { dateWords } from "../page/form.js";
import { pinSpots, svg } from "../page/svg.js";
import { table } from "./controls.js";

/** @import { Report } from "./types.d.ts" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 180, 30, 334, 14, 158];

/**
 * @param {string} summary
 * @param {SVGElement[]} marks
 * @param {HTMLElement} figures
 */
function chart(summary, marks, figures) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "chart", role: "img", "aria-label": summary },
    ...marks,
  );
  return [picture, h("details", {}, h("summary", {}, "As a table"), figures)];
}

/**
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 */
function label(text, x, y, anchor = "middle") {
  return svg("text", { x, y, "text-anchor": anchor }, text);
}

/** @param {Report["trend"]} points at least one */
export function trendChart(points) {
  const scores = points.map((point) => point.score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const step = most - least > 100 ? 50 : most - least > 30 ? 20 : 10;
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  const x = (/** @type {number} */ index) => LEFT + ((index + 0.5) / points.length) * (RIGHT - LEFT);
  const y = (/** @type {number} */ score) => BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP);

  const marks = [];
  for (let score = low; score <= high; score += step) {
    marks.push(
      svg("path", { class: "grid", d: `M${LEFT} ${y(score)}H${RIGHT}` }),
      label(score, LEFT - 5, y(score) + 4, "end"),
    );
  }
  marks.push(
    ...points.map(({ score }, index) => svg("circle", { cx: x(index), cy: y(score), r: points.length > 40 ? 2 : 3.5 })),
  );
  marks.push(svg("polyline", { points: points.map(({ average }, index) => `${x(index)},${y(average)}`).join(" ") }));
  const [first, last] = /** @type {[Report["trend"][0], Report["trend"][0]]} */ ([points[0], points.at(-1)]);
  marks.push(label(first.date ? dateWords(first.date) : "First game", LEFT, HEIGHT - 4, "start"));
  marks.push(label(last.date ? dateWords(last.date) : "Latest", RIGHT, HEIGHT - 4, "end"));

  const dots = first.last > 1 ? `Each dot is the mean of ${first.last} games` : "Each dot is a game";
  const rows = points.map((point) => [
    point.first === point.last ? point.first : `${point.first}–${point.last}`,
    dateWords(point.date),
    point.score,
    point.average,
  ]);
  const summary = `${counted(last.last, "game")}. The running average goes from ${first.average} to ${last.average}.`;
  return [
    h("p", { class: "muted" }, `${dots}; the line is the running average.`),
    ...chart(summary, marks, table("Scores over time", ["Game", "Date", "Score", "Average"], rows)),
  ];
}

/** @param {Report["spread"]} bands at least one */
export function spreadChart(bands) {
  const most = Math.max(...bands.map((band) => band.games));
  const width = Math.min(60, (WIDTH - 12) / bands.length);
  const left = (WIDTH - width * bands.length) / 2;
  const marks = bands.flatMap(({ from, games }, index) => {
    const [x, height] = [left + index * width, (games / most) * (BOTTOM - TOP - 4)];
    const bar = svg("rect", { x: x + 1.5, y: BOTTOM - height, width: width - 3, height, rx: 2 });
    return [
      bar,
      label(games, x + width / 2, BOTTOM - height - 4),
      label(width > 30 ? `${from}+` : width > 24 || index % 2 === 0 ? from : "", x + width / 2, HEIGHT - 4),
    ];
  });
  marks.push(svg("path", { class: "grid", d: `M0 ${BOTTOM}H${WIDTH}` }));
  const commonest = bands.find((band) => band.games === most);
  const rows = bands.map(({ from, to, games }) => [`${from}–${to}`, games]);
  const summary = `The commonest scores are ${commonest?.from} to ${commonest?.to}, with ${counted(most, "game")}.`;
  return [
    h("p", { class: "muted" }, "How many games fall in each band of 20 pins."),
    ...chart(summary, marks, table("Spread of scores", ["Score", "Games"], rows)),
  ];
}

/** @param {Report["figures"]["leaves"]} leaves */
export function leaveDecks(leaves) {
  const deck = (/** @type {number[]} */ pins) =>
    svg("svg", { viewBox: "0 0 40 36", class: "pins", "aria-hidden": "true" }, ...pinSpots(pins));
  const items = leaves.map(({ pins, made, chances }) =>
    h("li", {}, deck(pins), h("b", {}, pins.join("-")), h("span", { class: "muted" }, `made ${made} of ${chances}`)),
  );
  return h("ul", { class: "leaves" }, ...items);
}
