import { h, sentence } from "./dom.js";

/**
 * What is wrong with a text, with the place marked.
 * @param {unknown} error
 * @param {string} text
 */
export function mistakeReport(error, text) {
  const { offset } = /** @type {{ offset?: number }} */ (error);
  const report = h("div", { class: "mistake", role: "alert", tabindex: -1 }, sentence(error));
  if (offset === undefined) return report;
  const before = text
    .slice(Math.max(0, offset - 60), offset)
    .replace(/.*\n/s, "")
    .trimStart();
  const [wrong, ...after] = text.slice(offset, offset + 40).replace(/\n.*/s, "");
  report.append(h("code", {}, before, h("mark", {}, wrong), after.join("")));
  return report;
}
