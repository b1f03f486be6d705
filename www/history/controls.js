// Pieces that several of these views share.

import { h } from "../element/dom.js";
import { select } from "../page/form.js";

/**
 * @param {string[]} names "" stands for games that have none
 * @param {string} [everyone] the text of a first option that chooses nobody in particular
 */
export function bowlerSelect(names, everyone) {
  /** @type {[string, string][]} */
  const options = names.map((name, index) => [`${index}`, name || "No name"]);
  const element = select(everyone ? [["-1", everyone], ...options] : options, "");
  return { element, chosen: () => names[Number(element.value)] };
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
export function table(label, headings, rows) {
  const head = h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))));
  const body = h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell)))));
  return h("div", { class: "scroller", role: "region", "aria-label": label, tabindex: 0 }, h("table", {}, head, body));
}
