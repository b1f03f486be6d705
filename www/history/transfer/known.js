import { Incoming } from "../../../src/js/wasm/history.js";
import { openArchive } from "../archive.js";

/**
 * Whether the history has some version of each of these games.
 * @param {import("../../page/app.d.ts").App} app
 * @param {import("../../../src/types/files.d.ts").GameRecord[]} games
 */
export async function hasGames(app, games) {
  return (await openArchive(app)).history.preview(Incoming.ofRecords(games)).fresh.count === 0;
}
