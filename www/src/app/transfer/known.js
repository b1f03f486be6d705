import { Incoming } from "../../wasm/history.js";
import { openArchive } from "../store/archive.js";

/**
 * Whether the history has some version of each of these games.
 * @param {import("../app.d.ts").App} app
 * @param {import("../../package/files.d.ts").GameRecord[]} games
 */
export async function hasGames(app, games) {
  return (await openArchive(app)).history.preview(Incoming.ofRecords(games)).fresh.count === 0;
}
