// The `tenpin/html` entry: the card's own components and styles, as text. `package/html.d.ts` documents it.

import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { checkOptions, gameIndex, refusal } from "../package/refusal.js";
import { failure, LaneCore } from "../wasm/lane.js";
import { Game } from "./card.jsx";
import { Controller } from "./controller.js";
import { gameTabs } from "./games.jsx";
import { DRAWING } from "./styles/drawing.js";
import games from "./styles/games.css";
import { wordsFor } from "./words/index.js";

if (failure) throw failure;

/** Every card has the same styles, so that one hash in a content security policy allows them all. */
const MOST_TABS = 30;
const UNCHOSEN = Array.from(
  { length: MOST_TABS },
  (_, index) => `.games:not(:has([value="${index + 1}"]:checked))~:nth-child(${index + 2})`,
);
const STYLES = `${DRAWING}${games}${UNCHOSEN.join()}{display:none}`;

/** @type {typeof import("../package/html.d.ts").toHtml} */
export function toHtml(card) {
  checkOptions(card, { value: "string", series: "string", game: "number", rules: "string", lang: "string" });
  const { value, series, game, rules } = card;
  // With no language of its own, the element would change to the page's when its script came.
  const lang = card.lang || "en";
  if (value !== undefined && series !== undefined) throw refusal("give a value or a series, not both");
  const lane = series === undefined ? LaneCore.parse(value ?? "", { rules }) : LaneCore.open(series);
  const lanes = [lane];
  try {
    const view = lane.view();
    if (rules && rules !== view.rules) throw refusal(`this series was scored under ${view.rules} rules, not ${rules}`);
    if (game !== undefined) lane.show(gameIndex(game, view.games));
    const shown = (/** @type {LaneCore} */ lane) => {
      const controller = new Controller(lane, { live: false, words: wordsFor(lang) });
      return { controller, state: controller.state.value };
    };
    const everyGame = Array.from({ length: view.games }, (_, index) => {
      const copy = lane.draft();
      lanes.push(copy);
      copy.show(index);
      return <Game {...shown(copy)} />;
    });
    const chosen = shown(lane);
    const drawn = h(
      "template",
      /** @type {{}} */ ({ shadowrootmode: "open", shadowrootdelegatesfocus: "" }),
      <style dangerouslySetInnerHTML={{ __html: STYLES }} />,
      <div class="room" lang={chosen.state.words.lang}>
        {gameTabs(chosen)}
        {everyGame}
      </div>,
    );
    const html = renderToString(h("tenpin-scorecard", { value, series, game, rules, lang }, drawn));
    // A template that indents its parts, or a minifier, would spoil the lines and fields of the attributes.
    const oneLine = html.replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);
    // Markdown takes a line that begins with an unknown tag for prose, unless the tag is all of it.
    return oneLine.replace("<template", "\n<template");
  } finally {
    for (const each of lanes) each.free();
  }
}
