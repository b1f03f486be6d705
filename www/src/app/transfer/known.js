import { Incoming } from "../../wasm/history.js";
import { openArchive } from "../store/archive.js";

/**
 * Whether the history has each of these games, under its bowler's name or under none.
 * @param {import("../app.d.ts").App} app
 * @param {import("../../package/files.d.ts").GameRecord[]} games
 */
export async function hasGames(app, games) {
  const { history } = await openArchive(app);
  const { fresh, questions } = history.preview(Incoming.ofRecords(games), { all: null, each: [] });
  return fresh.count === 0 && questions.every(({ hasNews, usual }) => !hasNews || usual === "theirs");
}
