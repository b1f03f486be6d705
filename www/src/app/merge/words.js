// How an import speaks of what it does.

import { counted } from "../../ui/text.js";

/**
 * What a merge does, or did; empty if nothing.
 * @param {import("../../wasm/history.js").MergeCounts} effect
 * @param {boolean} isPast
 */
export function effectWords(effect, isPast) {
  const [games, leagues] = [gamesWords(effect, isPast), effect.leagues > 0 ? counted(effect.leagues, "league") : ""];
  if (games && leagues) return `${games}, with ${leagues}`;
  return games || (leagues && `${isPast ? "Took" : "Take"} ${leagues}`);
}

/**
 * @param {import("../../wasm/history.js").MergeCounts} effect
 * @param {boolean} isPast
 */
function gamesWords({ added, changed, setAside, unreadable }, isPast) {
  const [add, update, keep] = isPast ? ["Added", "Updated", "Kept your"] : ["Add", "Update", "Keep my"];
  const also = changed > 0 ? ` and ${update.toLowerCase()} ${changed.toLocaleString("en")}` : "";
  if (added > 0) return `${add} ${counted(added, "game")}${also}`;
  if (changed > 0) return `${update} ${counted(changed, "game")}`;
  if (setAside > 0) return `${keep} version${setAside > 1 ? "s" : ""}`;
  return unreadable > 0 ? `${add} ${unreadable.toLocaleString("en")} series that cannot be shown` : "";
}

/**
 * What became of the games that were neither added nor updated; empty if there were none.
 * @param {import("../../wasm/history.js").MergeCounts} effect
 * @param {boolean} isPast
 */
export function restWords({ same, leftOut }, isPast) {
  const [one, many] = isPast ? ["was", "were"] : ["is", "are"];
  const games = (/** @type {number} */ count) => `${counted(count, "game")} ${count === 1 ? one : many}`;
  const parts = [
    same > 0 && `${games(same)} there already.`,
    leftOut > 0 && `${games(leftOut)} left out, since you ${isPast ? "kept" : "keep"} your own.`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {number} time in milliseconds */
export function timeWords(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
