// Carries the history between storage and Rust, in steps that leave the page responsive.

import { Archive } from "../../src/js/records.js";
import { h } from "../element/dom.js";
import { counted } from "../element/words.js";
import { getEntries, swap } from "../page/store.js";

/** @import { Import } from "../../src/js/records.js" */

const BATCH = 1000;
const SLICE_MS = 12;

/** The history as it is stored now. */
export async function loadArchive() {
  const archive = new Archive();
  try {
    for (
      let entries = await getEntries(undefined, BATCH);
      entries.length > 0;
      entries = await getEntries(entries.at(-1)?.id, BATCH)
    ) {
      // A damaged entry may hold anything; as text it can still be reported and backed up.
      for (const { id, added, text } of entries)
        archive.add(`${id}`, Number(added) || 0, typeof text === "string" ? text : `${JSON.stringify(text)}`);
    }
  } catch (cause) {
    throw new Error("there is no history, because this browser is not letting tenpin use its storage", { cause });
  }
  return archive;
}

/** @param {Archive} archive */
export function unreadableReport(archive) {
  const reasons = archive.unreadable();
  const why = [...new Set(reasons)].join(", or ");
  return (
    reasons.length > 0 &&
    h(
      "p",
      { class: "mistake" },
      `${counted(reasons.length, "saved record")} cannot be shown: ${why}. Nothing in them has been changed, and backups include them.`,
    )
  );
}

/**
 * Compares an import with the history.
 * @param {Import} job
 * @param {(done: number) => boolean} carryOn told how much is done, from 0 to 1
 */
export async function examine(job, carryOn) {
  const archive = await loadArchive();
  let pause = performance.now() + SLICE_MS;
  for (let done = 0; done < 1; ) {
    done = job.step(archive);
    if (performance.now() < pause) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!carryOn(done)) break;
    pause = performance.now() + SLICE_MS;
  }
  archive.free();
  return job.summary();
}

/**
 * Stores what an examined import adds.
 * @param {Import} job
 * @param {import("../page/main.js").App} app
 * @param {(done: number) => void} [report]
 */
export async function store(job, app, report) {
  const [count, batch] = [job.writeCount(), BATCH / 4];
  let made = 0;
  try {
    for (let start = 0; start < count; start += batch) {
      made += await swap(job.writes(start, batch));
      report?.(made / count);
    }
  } catch (cause) {
    throw new Error(
      `storage is full or forbidden, so only ${made} of ${count} were added; make room, then add them again`,
      { cause },
    );
  } finally {
    await app.keeper.historyChanged();
  }
  if (made < count) throw new Error(`${count - made} of ${count} changed in another tab meanwhile; add them again`);
}
