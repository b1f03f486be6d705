// "Statistics": where one bowler's pins go, their figures and charts, and then tags and bowlers side by side.

import { useMemo } from "preact/hooks";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { RULE_NAMES } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { sameName } from "../../wasm/lane.js";
import { Loaded } from "../archive/loaded.jsx";
import { focusTitle } from "../forms/action.js";
import { among, Chooser, namesIn, TagChoosers } from "../forms/filters.jsx";
import { DateField } from "../forms/occasion.jsx";
import { keptState } from "../store/settings.js";
import { Answer } from "./answer.jsx";
import { Spread, Trend } from "./charts.jsx";
import { Squad, Tags } from "./compared.jsx";
import { Tiles } from "./figures.jsx";
import { Leaves } from "./leaves.jsx";
import { PERIODS, periodOf } from "./periods.js";

/** @import { History, Query, Report } from "../../wasm/history.js" */

/** @type {{ name: string | null, tags: string[], rules: string, period: import("./periods.js").PeriodName, from: string, to: string }} */
const USUAL = { name: null, tags: [], rules: "traditional", period: "all", from: "", to: "" };
const filters = keptState("localStorage", "statistics", USUAL);

/** @type {import("../app.d.ts").View} */
export const Statistics = ({ app }) => <Loaded app={app} title="Statistics" Body={Filtered} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function Filtered({ app, archive }) {
  const known = useMemo(() => archive.history.suggestions(), [archive]);
  const { value: kept, update: keep } = filters;
  const names = namesIn(known);
  const onCard = app.controller.view.bowlers[0]?.name || null;
  const name = among(names, kept.name) ?? among(names, onCard) ?? names[0] ?? "";
  const tags = kept.tags.filter((tag) => known.tags.includes(tag));
  const { period, about, mistake } = periodOf(kept);
  const { report, rules, error } = useMemo(
    () => reportOn(archive.history, { name, tags, rules: kept.rules, period }),
    [archive, name, kept],
  );
  if (names.length === 0) {
    return (
      <p>
        No games yet. <a href="#add">Add some scores</a> or <a href="#files">import them</a>, or bowl a game, and your
        figures will be here.
      </p>
    );
  }

  /** @param {string} name */
  function show(name) {
    keep({ name });
    focusTitle();
    scrollTo(0, 0);
  }
  const ruleNames = Object.entries(RULE_NAMES).filter(([rules]) => report?.rules.some((used) => used === rules));
  return (
    <>
      <div class="filters">
        <Chooser label="Bowler" choices={names} value={name} onPick={(name) => keep({ name })} />
        <Field label="Period">
          <Select options={PERIODS} value={kept.period} onPick={(period) => keep({ period })} />
        </Field>
        {kept.period === "dates" && (
          <>
            <DateField label="From" value={kept.from} onPick={(from) => keep({ from })} />
            <DateField label="To" value={kept.to} onPick={(to) => keep({ to })} />
          </>
        )}
        <TagChoosers choices={known.tags} tags={tags} onPick={(tags) => keep({ tags })} />
        {report?.rules.some((used) => used !== "traditional") && (
          <Field label="Rules">
            <Select options={ruleNames} value={rules} onPick={(rules) => keep({ rules })} />
          </Field>
        )}
      </div>
      <Problem error={mistake ?? error} />
      {report && !mistake && (
        <>
          <p class="muted" role="status">
            {[about, leftOutWords(report)].join(" ").trim()}
          </p>
          <Bowler report={report} comparison={comparisonWords(report, kept.period)} />
          <Tags
            report={report}
            chosen={tags}
            onPick={(tags) => keep({ tags: tags.map((tag) => spelt(known.tags, tag)) })}
          />
          {names.length > 1 && <Squad report={report} onPick={(name) => show(spelt(names, name))} />}
        </>
      )}
    </>
  );
}

/** @param {{ report: Report, comparison: string }} props */
function Bowler({ report: { current, previous, trend, spread, enoughChances }, comparison }) {
  const { games, strikes, spares } = current.statistics;
  const hasBalls = strikes.chances + spares.chances > 0;
  if (games === 0 && !hasBalls) return <p>This bowler has no games that fit these filters.</p>;
  return (
    <>
      {hasBalls && <Answer figures={current} />}
      {spares.chances > 0 && <Leaves figures={current} enoughChances={enoughChances} />}
      {hasBalls && <h3>Figures</h3>}
      {comparison && <p class="muted">{comparison}</p>}
      <Tiles current={current} previous={previous} hasBalls={hasBalls} />
      {!hasBalls && <p>These games are totals alone. Keep score ball by ball to see what missed spares cost you.</p>}
      {games === 0 && <p>An average needs a complete game that this bowler bowled alone.</p>}
      {games > 1 && (
        <div class="charts">
          <Trend points={trend} />
          <Spread bands={spread} />
        </div>
      )}
    </>
  );
}

/**
 * A name as the choosers spell it, which may not be as the report's games do.
 * @param {string[]} choices
 * @param {string} name
 */
function spelt(choices, name) {
  return choices.find((choice) => sameName(choice, name)) ?? name;
}

/**
 * If no game was bowled under the rules that are asked for, the report is on others.
 * @param {History} history
 * @param {Query} query
 * @returns {{ rules: string, report?: Report, error?: unknown }}
 */
function reportOn(history, query) {
  try {
    const report = history.report(query);
    const rules = report.rules.find((used) => used === query.rules) ?? report.rules[0] ?? query.rules;
    return rules === query.rules ? { report, rules } : reportOn(history, { ...query, rules });
  } catch (error) {
    return { error, rules: query.rules };
  }
}

/**
 * @param {Report} report
 * @param {import("./periods.js").PeriodName} period
 */
function comparisonWords({ previous }, period) {
  if (!previous) return "";
  const games = previous.sharedGames > 0 ? "games" : counted(previous.statistics.games, "game");
  const earlier = period === "recent" ? games : "season";
  return `Beside each figure is its change from the ${earlier} before.`;
}

/** @param {Report} report */
function leftOutWords({ unidentified }) {
  if (unidentified === 0) return "";
  return `Left out: ${counted(unidentified, "game")} by unnamed bowlers who shared a lane. Open the game from History to name them.`;
}
