// Importing files and backups, and exporting the history.

import { button, fill, h, sentence } from "../element/dom.js";
import { field, rulesSelect, title } from "../page/form.js";
import { today } from "../page/today.js";
import { loadArchive } from "./archive.js";
import { createImporter } from "./importer.js";

/** @import { App } from "../page/main.js" */
/** @import { Rules } from "../../src/types/index.d.ts" */

/** @param {App} app */
export function filesView(app) {
  const chooser = h("input", { type: "file" });
  const pasted = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  const rules = rulesSelect("traditional");
  const outcome = h("div", { "aria-live": "polite" });
  const { open, again } = createImporter(app, outcome, () => /** @type {Rules} */ (rules.value));

  /** @param {FileList | null | undefined} files */
  const openFirst = (files) =>
    files?.[0] && open(files[0], files.length > 1 ? `${files[0].name} (one file at a time)` : files[0].name);
  chooser.addEventListener("change", () => {
    openFirst(chooser.files);
    // Emptied, so that choosing the same file again reads it again.
    chooser.value = "";
  });
  pasted.addEventListener("input", () =>
    open(pasted.value.trim() ? new Blob([pasted.value]) : null, "the pasted text"),
  );
  rules.addEventListener("change", again);

  const zone = h(
    "div",
    { class: "drop" },
    field("Choose a file, or drop one here", chooser),
    field("Or paste scores", pasted),
    field("Rules, if the file does not say", rules),
  );
  const intro = h(
    "p",
    {},
    "Notes, a spreadsheet saved as CSV, another app's export, or a tenpin backup. You see what was found before anything is added.",
  );
  const view = h("div", {}, title("Import and export"), intro, zone, outcome, ...exportSection());
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const takeFiles = (event, data) => {
    if (!data?.types.includes("Files")) return;
    event.preventDefault();
    openFirst(data.files);
  };
  view.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  view.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer));
  view.addEventListener(
    "paste",
    (event) => event.clipboardData?.types.includes("text/plain") || takeFiles(event, event.clipboardData),
  );
  return [view];
}

function exportSection() {
  const problem = h("p", { class: "mistake", role: "alert" });
  /** @type {(name: string, type: string, write: "csv" | "backup") => Promise<void>} */
  async function download(name, type, write) {
    try {
      const text = (await loadArchive())[write]();
      const href = URL.createObjectURL(new Blob([text], { type }));
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      fill(problem, sentence(error));
    }
  }
  const csv = button("Export CSV", () => download(`tenpin-${today()}.csv`, "text/csv", "csv"));
  const backup = button("Save a backup", () => download(`tenpin-backup-${today()}.json`, "application/json", "backup"));
  const about =
    "CSV lists every game, for a spreadsheet. A backup also keeps series, handicaps and teams: import it on another device to restore them.";
  return [h("h3", {}, "Export"), h("p", {}, about), h("div", { class: "row" }, csv, backup), problem];
}
