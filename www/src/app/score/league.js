// A league owns its matches' terms and averages, so the card takes them from it whenever either has changed.

import { computed } from "@preact/signals";
import { restate } from "../../wasm/lane.js";
import { MATCH_PREFIX } from "../store/copies.js";
import { keptState } from "../store/settings.js";

/** @import { App } from "../app.d.ts" */

/** On a captain's phone, which has no league: those in the match `id` who came with no average. */
const newcomers = keptState("localStorage", "newcomers", { id: "", names: /** @type {string[]} */ ([]) });

/** @param {App} app */
export function isProvisional({ current, match }) {
  return match.value?.provisional ?? (newcomers.value.id === current.id && newcomers.value.names.length > 0);
}

/** @param {App} app */
export function followLeague(app) {
  const { controller, store } = app;
  async function look() {
    const [{ id, text: stored }, { lane }] = [store.onCard, controller.state.peek()];
    const text = stored && id.startsWith(MATCH_PREFIX) && lane.save();
    const history = text ? await app.load("history") : null;
    const match = history && text ? await history.leagueMatch(app, { id, text }) : null;
    const { lane: now, view, latest, spoken } = controller.state.peek();
    // A later change has a look of its own.
    if (now !== lane || (text && lane.save() !== text)) return;
    app.match.value = match;
    if (!history || !text || view.turn?.correcting) return;
    const due = match?.text ?? history.withFirstAverages(id, text, newcomersIn(id, view));
    if (due !== text) controller.drive((lane) => restate(lane, due, id), { latest, spoken });
  }
  // Without the history, the card has the terms that it was last given.
  const follow = () => look().catch(() => {});
  store.news.subscribe(follow);
  computed(() => controller.lane).subscribe(follow);
}

/**
 * @param {string} id
 * @param {import("../../wasm/lane.js").LaneView} view
 */
function newcomersIn(id, { terms, bowlers }) {
  const known = newcomers.value.id === id ? newcomers.value.names : [];
  const lacking = bowlers.flatMap(({ people }) => people).filter(({ name, average }) => name && average === null);
  const names = [...new Set([...known, ...(terms.handicap ? lacking.map(({ name }) => name) : [])])];
  if (names.length > known.length) newcomers.update({ id, names });
  return names;
}
