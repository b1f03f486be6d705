// The `tenpin/svg` entry. `package/svg.d.ts` documents it for its users.

import { Lane } from "../../package/lane.js";
import { checkOptions, refusal } from "../../package/refusal.js";
import { wordsFor } from "../words/index.js";
import { drawSvg, THEMES } from "./drawing.js";

/** @import { LaneState } from "../../package/lane.d.ts" */

/** @type {typeof import("../../package/svg.d.ts").toSvg} */
export function toSvg(game, options = {}) {
  checkOptions(options, { rules: "string", title: "string", theme: "string", lang: "string" });
  const { rules, title = "", theme = "light", lang = "" } = options;
  if (!Object.hasOwn(THEMES, theme)) throw refusal(`the theme is light or dark, not "${theme}"`);
  const state = typeof game === "string" ? Lane.parse(game, { rules }).state() : game;
  if (!isState(state)) throw refusal("the game must be a card's value, or what a lane's state() gives");
  if (rules && rules !== state.rules) throw refusal(`this state was scored under ${state.rules} rules, not ${rules}`);
  return drawSvg(state, { title, colours: THEMES[theme], words: wordsFor(lang) });
}

/**
 * A state may have been through JSON, or be something else altogether.
 * @param {LaneState} state
 */
function isState(state) {
  /** @type {<T>(list: T[] | null, isItem: (item: T) => boolean) => boolean} */
  const isList = (list, isItem) => Array.isArray(list) && list.every((item) => item && isItem(item));
  const isStanding = (/** @type {import("../../package/lane.d.ts").Standing} */ it) =>
    typeof it.name === "string" && [it.score, it.handicap, it.total, it.series].every(Number.isFinite);
  const hasFrames = (/** @type {LaneState["bowlers"][0]} */ { frames }) =>
    frames === null ||
    (isList(frames, ({ rolls }) => isList(rolls, ({ mark }) => typeof mark === "string")) && frames.length === 10);
  return (
    isList(state?.bowlers, (bowler) => isStanding(bowler) && hasFrames(bowler)) &&
    state.bowlers.every(({ by }) => !by || (Array.isArray(by) && by.every((name) => typeof name === "string"))) &&
    (!state.match ||
      isList(state.match.sides, (side) => typeof side.name === "string" && Number.isFinite(side.score))) &&
    state.bowlers.length > 0 &&
    isList(state.teams, (team) => isStanding(team) && Number.isFinite(team.points))
  );
}
