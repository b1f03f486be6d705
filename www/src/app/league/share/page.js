// The sheet as one HTML file.

import { createElement, render } from "preact";
import styles from "../../../card/league/sheet.css";
import { Sheet } from "../../../card/league/sheet.jsx";
import { escaped } from "../../../card/svg/markup.js";

const PAGE_STYLES = "body{max-width:64em;margin:1em auto;padding:0 .5em;font-family:system-ui,sans-serif}";

/** @param {import("../../../package/league.d.ts").Standings} standings */
export function sheetPage(standings) {
  const main = document.createElement("main");
  render(createElement(Sheet, { standings }), main);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(standings.name)}, week ${standings.week}</title>
<style>${PAGE_STYLES}${styles}</style>
${main.outerHTML}
</html>
`;
}
