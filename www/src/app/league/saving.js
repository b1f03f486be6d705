// Changing a league in storage.

import { change } from "../store/archive.js";

/** @import { Grid, StoredLeague } from "../../wasm/history.js" */

/**
 * Makes an edit to the league as it is stored by now, which may not be as this tab last saw it.
 * @param {import("../app.d.ts").App} app
 * @param {string} id
 * @param {(league: StoredLeague, history: import("../../wasm/history.js").History) => [string, Grid][] | void} edit
 *   changes a copy in place, and returns any results to store with it, by their series' ids
 */
export function changeLeague(app, id, edit) {
  return change(app, (history) => {
    const league = history.league(id);
    if (!league) throw new Error("this league has been deleted in another tab");
    const results = edit(league, history) ?? [];
    return { swaps: history.savingLeague(id, league, results) };
  });
}

/**
 * @param {StoredLeague} league
 * @param {string} id of the match's series
 */
export function matchIn({ weeks }, id) {
  const scheduled = weeks.flatMap((week) => week.matches).find((it) => it.id === id);
  if (!scheduled) throw new Error("this match is no longer in the league's schedule");
  return scheduled;
}
