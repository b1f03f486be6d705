// A league owns its matches' terms and averages, so the card takes them from it whenever either has changed.

import { computed } from "@preact/signals";
import { restate } from "../../wasm/lane.js";
import { MATCH_PREFIX } from "../store/copies.js";

/** @param {import("../app.d.ts").App} app */
export function followLeague(app) {
  const { controller, store, match } = app;
  async function look() {
    const [{ id, text: stored }, { lane }] = [store.onCard, controller.state.peek()];
    const text = stored && id.startsWith(MATCH_PREFIX) && lane.save();
    const found = text ? await (await app.load("history")).leagueMatch(app, { id, text }) : null;
    const { lane: now, view, latest, spoken } = controller.state.peek();
    // A later change has a look of its own.
    if (now !== lane || (text && lane.save() !== text)) return;
    match.value = found;
    if (!found || found.text === text || view.turn?.correcting) return;
    controller.drive((lane) => restate(lane, found.text, id), { latest, spoken });
  }
  // Without the history, the card has the terms that it was last given.
  const follow = () => look().catch(() => {});
  store.news.subscribe(follow);
  computed(() => controller.lane).subscribe(follow);
}
