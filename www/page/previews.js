// Every game of a series at once: as read-only cards for printing and for links, or as text.

import { Lane } from "../../src/js/engine.js";
import { h } from "../element/dom.js";
import { workings } from "../element/scorecard-element.js";
import { resultWords } from "../element/words.js";
import { dateWords, termsWords } from "./form.js";

/**
 * A lane for each game.
 * @param {string} saved a series in its stored form
 */
function games(saved) {
  return Array.from({ length: Lane.open(saved, "").view().games }, (_, index) => {
    const lane = Lane.open(saved, "");
    lane.show(index);
    return { lane, view: lane.view(), name: `Game ${index + 1}` };
  });
}

/** @param {string} saved */
export function previews(saved) {
  return games(saved).map(({ lane, view, name }) => {
    const card = h("tenpin-scorecard");
    workings.get(card)?.controller.setLane(lane);
    const heading = [name, ...(view.date ? [dateWords(view.date)] : []), ...termsWords(view)].join(" · ");
    return h("section", {}, h("h3", {}, heading), card, view.finished && h("p", {}, resultWords(view)));
  });
}

/**
 * Text that a person can read and that the import reads back, dates and rules included.
 * @param {string} saved
 */
export function seriesText(saved) {
  const all = games(saved).filter(({ view }) => view.started);
  const withRules = all.some(({ view }) => view.rules !== "traditional");
  const texts = all.map(({ view, name }) => {
    const played = view.bowlers.filter((bowler) => bowler.notation);
    const lines = played.map(
      (bowler) => `${bowler.name && `${bowler.name}: `}${bowler.notation} = ${bowler.game.scratch}`,
    );
    return [name, view.date, withRules && `Rules: ${view.rules}`, ...lines].filter(Boolean).join("\n");
  });
  return texts.join("\n\n");
}
