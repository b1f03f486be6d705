import { Incoming } from "../../wasm/history.js";
import { openArchive } from "../store/archive.js";

/**
 * Whether the history has each of these games, under its bowler's name or under none.
 * @param {import("../app.d.ts").App} app
 * @param {import("../../package/files.d.ts").GameRecord[]} games
 */
export async function hasGames(app, games) {
  const { history } = await openArchive(app);
  const { effect, questions } = history.preview(Incoming.ofRecords(games), { all: "mine", each: [] });
  return effect.added === 0 && questions.every(({ differences }) => differences.length === 0);
}
