// One bowler's statistics.

import { fill, h, sentence } from "../element/dom.js";
import { field, rulesSelect, title } from "../page/form.js";
import { loadArchive, unreadableReport } from "./archive.js";
import { leaveDecks, spreadChart, trendChart } from "./charts.js";
import { bowlerSelect } from "./controls.js";

const LEAVES_SHOWN = 12;

/** @param {import("../page/main.js").App} app */
export async function statsView(app) {
  const archive = await loadArchive();
  const names = archive.names();
  const heading = [title("Statistics"), unreadableReport(archive)];
  if (names.length === 0) {
    const links = [h("a", { href: "#" }, "Bowl a game"), " or ", h("a", { href: "#files" }, "import your scores")];
    return [...heading, h("p", {}, "No games yet. ", ...links, ", and your figures will be here.")];
  }

  const bowler = bowlerSelect(names);
  bowler.element.selectedIndex = Math.max(0, names.indexOf(app.controller.view.bowlers[0]?.name || (names[0] ?? "")));
  const rules = rulesSelect("traditional");
  const [from, to] = [h("input", { type: "date" }), h("input", { type: "date" })];
  const results = h("div");
  function draw() {
    try {
      fill(results, ...drawReport(archive.report(bowler.chosen() ?? "", rules.value, from.value, to.value)));
    } catch (error) {
      fill(results, h("p", { class: "mistake" }, sentence(error)));
    }
  }
  draw();
  const filters = h(
    "div",
    { class: "filters", onchange: draw },
    field("Bowler", bowler.element),
    field("Rules", rules),
    field("From", from),
    field("To", to),
  );
  return [...heading, filters, results];
}

/** @param {import("./types.d.ts").Report} report */
function drawReport({ figures, highSeries, trend, spread }) {
  if (figures.games === 0 && figures.strikes.chances === 0) {
    return [
      h(
        "p",
        { role: "status" },
        "This bowler has no games under these rules in these dates. Try other rules, or clear the dates.",
      ),
    ];
  }
  /** @type {(name: string, value: string | number | null | undefined, note?: string) => HTMLElement} */
  const figure = (name, value, note) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value ?? "–"), note && h("small", {}, ` ${note}`)));
  /** @type {(name: string, rate: import("../../src/types/stats.d.ts").Rate) => HTMLElement} */
  const rate = (name, { made, chances }) =>
    figure(name, chances ? `${Math.round((100 * made) / chances)}%` : null, `${made} of ${chances}`);
  /** @type {(name: string, ...content: import("../element/dom.js").Child[]) => HTMLElement} */
  const section = (name, ...content) => h("section", {}, h("h3", {}, name), ...content);
  return [
    h(
      "dl",
      { class: "figures" },
      figure("Average", figures.average),
      figure("Games", figures.games),
      figure("High game", figures.highGame),
      figure("High series", highSeries, "3 games, one day"),
      figure("Clean games", figures.cleanGames),
      figure("First-ball average", figures.firstBallAverage?.toFixed(2)),
      rate("Strikes", figures.strikes),
      rate("Spares", figures.spares),
      rate("Single pins", figures.singlePins),
      rate("Splits", figures.splits),
    ),
    figures.strikes.chances === 0 &&
      h("p", {}, "These games are totals alone. Keep score ball by ball to see strikes and spares."),
    trend.length > 0
      ? h(
          "div",
          { class: "charts" },
          section("Scores over time", ...trendChart(trend)),
          section("Spread of scores", ...spreadChart(spread)),
        )
      : h("p", {}, "Finish a game to see an average and charts."),
    section(
      "Most frequent leaves",
      figures.leaves.length > 0
        ? leaveDecks(figures.leaves.slice(0, LEAVES_SHOWN))
        : h(
            "p",
            {},
            "No pins are recorded yet. Tap Pins on the keypad, and enter each ball by the pins it leaves standing.",
          ),
    ),
  ];
}
