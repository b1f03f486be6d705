// The list of past games.

import { button, fill, h, sentence } from "../element/dom.js";
import { counted, totalsWords } from "../element/words.js";
import { dateWords, field, termsWords, title } from "../page/form.js";
import { notify } from "../page/notices.js";
import { swap } from "../page/store.js";
import { loadArchive, unreadableReport } from "./archive.js";
import { bowlerSelect } from "./controls.js";

const PAGE_SIZE = 30;

/** @param {import("../page/main.js").App} app */
export async function historyView(app) {
  let archive = await loadArchive();
  let start = 0;
  const heading = title("History");
  const bowler = bowlerSelect(archive.names(), "Everyone");
  const list = h("ol", { class: "history" });
  const position = h("p", { class: "muted", role: "status" });
  const [newer, older] = [button("Newer", () => turn(-PAGE_SIZE)), button("Older", () => turn(PAGE_SIZE))];
  bowler.element.addEventListener("change", () => {
    start = 0;
    draw();
  });

  /** @param {number} rows */
  function turn(rows) {
    start += rows;
    draw();
    heading.focus();
  }

  function draw() {
    const { count, rows } = archive.page(bowler.chosen(), start, PAGE_SIZE);
    if (rows.length === 0 && start > 0) return turn(-PAGE_SIZE);
    fill(list, ...rows.map(drawRow));
    const range =
      count > PAGE_SIZE
        ? `${(start + 1).toLocaleString("en")} to ${(start + rows.length).toLocaleString("en")} of `
        : "";
    if (count > 0) fill(position, `${range}${counted(count, "game")}`);
    else
      fill(
        position,
        "No games yet. Each game you bowl is kept here, and you can ",
        h("a", { href: "#files" }, "import older ones"),
        ".",
      );
    newer.hidden = start === 0;
    older.hidden = start + PAGE_SIZE >= count;
  }

  /** @param {import("./types.d.ts").Row} row */
  function drawRow({ id, index, games, date, rules, finished, canReopen, bowlers }) {
    const terms = [
      dateWords(date),
      games > 1 && `Game ${index + 1} of ${games}`,
      ...termsWords({ rules, handicap: null }),
      !finished && "Unfinished",
    ];
    const name = terms.filter(Boolean).join(" · ");
    const which = `${name}, ${bowlers.map(({ label, scratch }) => `${label} ${scratch}`).join(", ")}`;
    const scores = bowlers.map((bowler) =>
      h(
        "span",
        {},
        h("bdi", {}, bowler.label),
        " ",
        h("b", {}, totalsWords(bowler)),
        bowler.winner ? " (won)" : finished && !bowler.complete && " (part)",
      ),
    );
    return h(
      "li",
      {},
      h("p", { class: "muted" }, name),
      h("p", { class: "scores" }, ...scores),
      canReopen && button("Open", () => app.reopen(id, index), { "aria-label": `Open ${which}` }),
      button("Delete", () => remove(id, index), { "aria-label": `Delete ${which}` }),
    );
  }

  /**
   * @param {string} id
   * @param {number} index
   */
  async function remove(id, index) {
    const deletion = archive.deletion(id, index);
    if (!deletion || !(await apply(deletion))) return;
    notify("undo", "Game deleted.", () => apply({ ...deletion, from: deletion.to, to: deletion.from }));
    heading.focus({ preventScroll: true });
  }

  /** @param {import("../page/store.js").Swap} change */
  async function apply(change) {
    try {
      const made = await swap([change]);
      if (!made) notify("history", "That series has changed since, so nothing was done.");
      await app.keeper.historyChanged();
      archive = await loadArchive();
      draw();
      return made > 0;
    } catch (error) {
      notify("history", sentence(error));
      return false;
    }
  }

  draw();
  const filter = archive.names().length > 1 && h("div", { class: "row" }, field("Bowler", bowler.element));
  return [heading, unreadableReport(archive), filter, position, list, h("div", { class: "row" }, newer, older)];
}
