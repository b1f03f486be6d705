// The Custom Elements Manifest, from which editors and Storybook learn the tag.
// Its members come from the element's declarations. The tests hold all of it to the element itself.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const ATTRIBUTES = ["value", "editable", "rules", "name", "disabled"];
const EVENTS = {
  input: "After each change by the user. `detail` is `{ seat, frame, roll }` for a ball, else `null`.",
  change: "Straight after `input`, with the same `detail`.",
};
const PARTS = {
  name: "A bowler's name.",
  frame: "Each frame.",
  score: "A bowler's score without handicap. Its text is that number alone.",
  best: "The best score that a bowler can still reach.",
  status: "The line that says who is up, or who won.",
  keypad: "The whole keypad.",
  key: "Each key.",
};
const VARIABLES = {
  "--tenpin-paper": "The background.",
  "--tenpin-ink": "The text.",
  "--tenpin-accent": "Strikes, spares and the current frame.",
  "--tenpin-line": "The grid.",
};

const MEMBER =
  /\/\*\* (?<description>.+) \*\/\n {2}(?<readonly>readonly )?(?<name>\w+)(?:\((?<list>.*)\))?: (?<text>.+);/g;

/** @param {Record<string, string>} table */
const described = (table) => Object.entries(table).map(([name, description]) => ({ name, description }));

/** @param {string} list such as `seat: number, marks?: string` */
function parameters(list) {
  return Array.from(list.matchAll(/(\w+)(\?)?: ([^,]+)/g), ([, name, optional, text]) => ({
    name,
    optional: Boolean(optional),
    type: { text },
  }));
}

function members() {
  const declarations = readFileSync(join(root, "src", "types", "element.d.ts"), "utf8").replaceAll("\r", "");
  return Array.from(declarations.matchAll(MEMBER), ({ groups }) => {
    const { name = "", description, readonly, list, text } = groups ?? {};
    return list === undefined
      ? { kind: "field", name, description, type: { text }, readonly: Boolean(readonly) }
      : { kind: "method", name, description, parameters: parameters(list), return: { type: { text } } };
  });
}

export function elementManifest() {
  const [name, tagName, path] = ["TenpinScorecardElement", "tenpin-scorecard", "dist/element.js"];
  const declaration = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: "A ten-pin bowling scorecard, to show a game or to keep score on.",
    members: members(),
    attributes: members()
      .filter((member) => ATTRIBUTES.includes(member.name))
      .map(({ name, description, type }) => ({ name, description, type, fieldName: name })),
    events: described(EVENTS).map((event) => ({ ...event, type: { text: "ScorecardEvent" } })),
    cssParts: described(PARTS),
    cssProperties: described(VARIABLES).map((variable) => ({ ...variable, syntax: "<color>" })),
  };
  const definition = { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } };
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path, declarations: [declaration], exports: [definition] }],
  };
}
