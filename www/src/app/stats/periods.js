// The stretches of time that statistics cover.

import { today } from "../../ui/today.js";
import { recentGames } from "../../wasm/history.js";

/** @typedef {"all" | "recent" | "season" | "lastSeason" | "dates"} PeriodName */

/** @type {[PeriodName, string][]} */
export const PERIODS = [
  ["all", "All games"],
  ["recent", `Last ${recentGames()} games`],
  ["season", "This season"],
  ["lastSeason", "Last season"],
  ["dates", "Between dates"],
];

/**
 * The period as Rust takes it, and words for it if its name does not say enough or it cannot be.
 * @param {{ period: PeriodName, from: string, to: string }} choice
 * @returns {{ period: import("../../wasm/history.js").Period, about: string, mistake?: string }}
 */
export function periodOf({ period, from, to }) {
  if (period === "recent") return { period: { kind: period }, about: "" };
  if (period === "dates") {
    const isBackwards = to !== "" && from > to;
    const mistake = "From is after To, so no game can fall between them";
    return { period: { kind: period, from, to }, about: "", ...(isBackwards && { mistake }) };
  }
  if (period !== "season" && period !== "lastSeason") return { period: { kind: "all" }, about: "" };
  const [thisYear = 0, month = 0] = today().split("-").map(Number);
  const year = thisYear - Number(month < 8) - Number(period === "lastSeason");
  return { period: { kind: "season", year }, about: `August ${year} to July ${year + 1}.` };
}
