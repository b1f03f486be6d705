// Reads the chosen sheets one at a time, so that the page can show how far it has come.

import { useLayoutEffect, useState } from "preact/hooks";
import { recall } from "../reading/answers.js";
import { read } from "../reading/reading.js";
import { painted } from "../reading/source.js";
import { readUnasked } from "./known.js";

/** @import { Answers } from "../reading/answers.js" */
/** @import { Reading } from "../reading/reading.js" */
/** @import { Scores } from "../reading/source.js" */

/** @typedef {string | undefined} SheetName undefined for the sheet that the reader picks, and for text */

/**
 * @typedef {object} SheetReading
 * @property {Reading} reading
 * @property {Reading["columns"]} recognised its columns before any was changed
 * @property {Answers} answers
 * @property {boolean} isRecalled whether they began as those for an earlier file
 * @property {Scores} source
 * @property {string} request all that it depends on but its source
 */

/**
 * @typedef {object} Readings
 * @property {Map<SheetName, SheetReading>} sheets the latest of each, which stays on show while the next is made
 * @property {number | null} done how many of the wanted sheets are read, or null once they all are
 * @property {unknown} [error]
 */

/**
 * @param {import("../app.d.ts").App} app
 * @param {Scores} source
 * @param {SheetName[]} wanted
 * @param {Map<SheetName, Answers>} answered a sheet with no answers of its own has those that are remembered
 * @param {Answers} start
 * @returns {Readings}
 */
export function useReadings(app, source, wanted, answered, start) {
  const [readings, setReadings] = useState(/** @type {Readings} */ ({ sheets: new Map(), done: 0 }));
  const requests = wanted.map((name) => requestOf(answered.get(name)));
  useLayoutEffect(() => {
    let isWanted = true;
    const sheets = new Map(readings.sheets);
    async function readAll() {
      for (const [index, name] of wanted.entries()) {
        const [last, request = ""] = [sheets.get(name), requests[index]];
        if (last?.source === source && last.request === request) continue;
        if (source.isLong) {
          setReadings({ sheets: new Map(sheets), done: index });
          await painted();
          if (!isWanted) return;
        }
        const recognised = last?.source === source ? last.recognised : read(source.preview, {}, name).columns;
        const recalled = recall(recognised);
        const answers = answered.get(name) ?? { ...start, ...recalled };
        const isRecalled = Boolean(recalled) && (last?.isRecalled ?? !answered.has(name));
        const reading = await readUnasked(app, source.preview, answers, name);
        if (!isWanted) return;
        sheets.set(name, { reading, recognised, answers, isRecalled, source, request });
      }
      setReadings({ sheets, done: null });
    }
    readAll().catch((error) => setReadings({ sheets, done: null, error }));
    return () => {
      isWanted = false;
    };
  }, [source, JSON.stringify([wanted, requests])]);
  return readings;
}

/**
 * A name or a date for the games that have none is put in afterwards, so it needs no new reading.
 * @param {Answers | undefined} answers
 */
function requestOf(answers) {
  return JSON.stringify(answers ? { ...answers, bowler: undefined, date: undefined } : null);
}
