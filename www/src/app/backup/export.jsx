// The history as CSV, and as a backup.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { offerFiles } from "../../ui/offer.js";
import { counted } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { openArchive } from "../store/archive.js";

const KINDS = {
  csv: { stem: "tenpin", ending: "csv", type: "text/csv" },
  backup: { stem: "tenpin-backup", ending: "json", type: "application/json" },
};

/** @param {{ app: import("../app.d.ts").App }} props */
export function Export({ app }) {
  const [{ status, error }, setOutcome] = useState(/** @type {{ status?: string, error?: unknown }} */ ({}));
  /** @param {keyof typeof KINDS} kind */
  async function offer(kind) {
    const { history, problem } = await openArchive(app);
    const unreadable = history.unreadable().length;
    const hasGames = history.page({ name: null, tag: null }, 0, 1).series > 0;
    if (!hasGames && !(kind === "backup" && unreadable + history.leagues().length > 0)) {
      return problem ? { error: problem } : { status: "There are no games to export yet." };
    }
    const { stem, ending, type } = KINDS[kind];
    const file = new File([history[kind]()], `${stem}-${today()}.${ending}`, { type });
    if (!(await offerFiles([file]))) return {};
    if (problem) return { error: `${problem.message}, so the file has only the games that this tab holds` };
    if (kind === "csv" && unreadable > 0) {
      return {
        error: `the file lacks ${counted(unreadable, "saved record")} that cannot be read; a backup keeps everything`,
      };
    }
    return { status: `Made ${file.name}.` };
  }
  const run = (/** @type {keyof typeof KINDS} */ kind) =>
    offer(kind).then(setOutcome, (error) => setOutcome({ error }));
  return (
    <section class="export">
      <p>
        CSV lists every game, for a spreadsheet. A backup also keeps series, handicaps, teams and leagues: import it on
        another device to restore them.
      </p>
      <div class="row">
        <Button onClick={() => run("csv")}>Export CSV</Button>
        <Button onClick={() => run("backup")}>Save a backup</Button>
      </div>
      <Problem error={error} />
      <p class="muted" role="status">
        {status}
      </p>
    </section>
  );
}
