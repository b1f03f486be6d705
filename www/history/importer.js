// Reads a file, shows what is in it, and adds that to the history when asked.

import { checkSize, Import } from "../../src/js/records.js";
import { button, fill, h, sentence } from "../element/dom.js";
import { counted } from "../element/words.js";
import { dateWords, field } from "../page/form.js";
import { examine, store } from "./archive.js";
import { table } from "./controls.js";

/** @import { App } from "../page/main.js" */
/** @import { Rules } from "../../src/types/index.d.ts" */

/**
 * @param {App} app
 * @param {HTMLElement} outcome
 * @param {() => Rules} rules
 */
export function createImporter(app, outcome, rules) {
  /** @type {{ file: Blob, name: string, dateOrder?: "dmy" | "mdy" | "none" } | null} */
  let source = null;
  let attempts = 0;
  const fail = (/** @type {unknown} */ error) => fill(outcome, h("p", { class: "mistake" }, sentence(error)));

  /** @param {string} doing */
  function showProgress(doing) {
    const bar = h("progress", { value: 0 });
    fill(outcome, field(doing, bar));
    return bar;
  }

  async function read() {
    const attempt = ++attempts;
    if (!source) return fill(outcome);
    const { file, name, dateOrder } = source;
    const bar = showProgress(`Reading ${name}`);
    try {
      checkSize(file.size);
      const job = Import.ofFile(new Uint8Array(await file.arrayBuffer()), {
        rules: rules(),
        dateOrder: dateOrder === "none" ? undefined : dateOrder,
      });
      const summary = await examine(job, (done) => {
        bar.value = done;
        return attempt === attempts;
      });
      if (attempt !== attempts) return job.free();
      const next =
        summary.needsDateOrder && !dateOrder
          ? askDateOrder()
          : summary.fresh > 0 &&
            button(`Add ${counted(summary.fresh, "game")}`, () => add(job, summary.fresh), { class: "primary" });
      fill(
        outcome,
        h("h3", { tabindex: -1 }, `In ${name}`),
        h("p", {}, findingWords(summary)),
        next,
        ...details(summary),
      );
      if (dateOrder || file instanceof File) outcome.querySelector("h3")?.focus();
    } catch (error) {
      if (attempt === attempts) fail(error);
    }
  }

  function askDateOrder() {
    /** @type {(text: string, order: "dmy" | "mdy" | "none") => HTMLElement} */
    const answer = (text, dateOrder) =>
      button(text, () => {
        source &&= { ...source, dateOrder };
        read();
      });
    const answers = h(
      "div",
      { class: "row" },
      answer("Day first: 1 February", "dmy"),
      answer("Month first: January 2", "mdy"),
      answer("Leave them undated", "none"),
    );
    return h("div", {}, h("p", {}, h("b", {}, "In this file, what would 1/2/2026 mean?")), answers);
  }

  /**
   * @param {Import} job
   * @param {number} count
   */
  async function add(job, count) {
    const bar = showProgress("Adding the games");
    source = null;
    try {
      await store(job, app, (done) => {
        bar.value = done;
      });
      const links = [h("a", { href: "#history" }, "History"), " or ", h("a", { href: "#stats" }, "Statistics")];
      fill(
        outcome,
        h("h3", { tabindex: -1 }, `Added ${counted(count, "game")}`),
        h("p", {}, "See them in ", ...links, "."),
      );
      outcome.querySelector("h3")?.focus();
    } catch (error) {
      fail(error);
    }
    job.free();
  }

  return {
    again: () => source && read(),
    /** @type {(file: Blob | null, name: string) => void} */
    open(file, name) {
      source = file && { file, name };
      read();
    },
  };
}

/** @param {import("./types.d.ts").Summary} summary */
function findingWords({ found, fresh, problemCount }) {
  const known = found - fresh;
  const already =
    known === 0
      ? ""
      : ` ${fresh === 0 ? "All" : known.toLocaleString("en")} of them ${known === 1 && fresh ? "is" : "are"} already in your history.`;
  return `Found ${counted(found, "game")}${problemCount ? ` and ${counted(problemCount, "problem")}` : ""}.${already}`;
}

/** @param {import("./types.d.ts").Summary} summary */
function details({ isBackup, games, found, problems, problemCount }) {
  const notes = problems.map(({ line, message, skipped }) =>
    h("li", {}, isBackup ? sentence(message) : `Line ${line}${skipped && found ? ", left out" : ""}: ${message}.`),
  );
  const rows = games.map((game) => [
    game.bowler ?? "",
    dateWords(game.date),
    `${game.score}${game.complete ? "" : " so far"}`,
    game.notation ?? "Total only",
  ]);
  /** @type {(shown: number, all: number) => HTMLElement | false} */
  const more = (shown, all) =>
    all > shown && h("p", { class: "muted" }, `And ${(all - shown).toLocaleString("en")} more.`);
  return [
    notes.length > 0 && h("ul", { class: "mistake" }, ...notes),
    more(notes.length, problemCount),
    rows.length > 0 && table("Games found", ["Bowler", "Date", "Score", "Balls"], rows),
    more(rows.length, found),
  ];
}
