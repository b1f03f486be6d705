// Typing or pasting whole games in notation.

import { Lane } from "../../src/js/engine.js";
import { button, fill, h } from "../element/dom.js";
import { mistakeReport } from "../element/mistake.js";
import { field, rulesSelect, title } from "./form.js";

/** @param {import("./main.js").App} app */
export function typingView(app) {
  const text = h("textarea", {
    rows: 4,
    placeholder: "X 7/ 9- X -8 8/ -6 X X X81",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "typed-mistake",
  });
  const rules = rulesSelect(app.controller.view.rules);
  const mistake = h("div", { id: "typed-mistake" });
  const preview = h("tenpin-scorecard", { hidden: true });
  const use = button("Put it on the card", () => app.begin(Lane.fromValue(text.value, rules.value)), {
    class: "primary",
    disabled: true,
  });

  function check() {
    try {
      Lane.fromValue(text.value, rules.value);
      fill(mistake);
      preview.setAttribute("rules", rules.value);
      preview.value = text.value;
    } catch (error) {
      fill(mistake, mistakeReport(error, text.value));
    }
    text.setAttribute("aria-invalid", `${mistake.hasChildNodes()}`);
    preview.hidden = use.disabled = mistake.hasChildNodes() || !text.value.trim();
  }

  for (const control of [text, rules]) control.addEventListener("input", check);
  return [
    title("Type or paste a game"),
    field("A line for each bowler, such as Ann: X 7/ 9-", text),
    h(
      "p",
      { class: "muted" },
      "X is a strike, / a spare, - a miss, F a foul and (8) a split. A list of balls works too: 10 7 3 9 0.",
    ),
    mistake,
    h("div", { class: "row" }, field("Rules", rules), use),
    preview,
  ];
}
