// The `tenpin/league` entry. `package/league.d.ts` documents it.

import { renderToString } from "preact-render-to-string";
import { refusal } from "../../package/refusal.js";
import styles from "./sheet.css";
import { Sheet } from "./sheet.jsx";

export { schedule, standings } from "../../wasm/league.js";

/** @type {typeof import("../../package/league.d.ts").toHtml} */
export function toHtml(standings) {
  const lists = [standings?.teams, standings?.bowlers, standings?.matches];
  if (!lists.every(Array.isArray) || typeof standings.hasPoints !== "boolean")
    throw refusal("toHtml takes what standings(league) returns");
  const sheet = renderToString(<Sheet standings={standings} />);
  // To Markdown this is one block of HTML, which only a blank line would end.
  return `<div>\n<style>${styles}</style>\n${sheet}\n</div>\n`;
}
