// "Statistics": one bowler's figures and charts, and a table of everyone.

import { useMemo } from "preact/hooks";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { RULE_NAMES } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { focusTitle } from "../common/action.js";
import { among, Chooser, namesIn, useKept } from "../common/filters.jsx";
import { Loaded } from "../common/loaded.jsx";
import { DateField } from "../common/occasion.jsx";
import { Leaves, Spread, Trend } from "./charts.jsx";
import { Everyone, Tiles } from "./figures.jsx";
import { PERIODS, periodOf } from "./periods.js";

/** @import { History, Query } from "../../wasm/history.js" */
/** @import { Report } from "../../wasm/history.js" */

/** @type {{ name: string | null, tag: string | null, rules: string, period: import("./periods.js").PeriodName, from: string, to: string }} */
const USUAL = { name: null, tag: null, rules: "traditional", period: "all", from: "", to: "" };

/** @type {import("../app.d.ts").View} */
export const Statistics = ({ app }) => <Loaded app={app} title="Statistics" Body={Filtered} />;

/** @param {import("../common/loaded.jsx").BodyProps} props */
function Filtered({ app, archive }) {
  const known = useMemo(() => archive.history.suggestions(), [archive]);
  const [kept, keep] = useKept("localStorage", "statistics", USUAL);
  const names = namesIn(known);
  const onCard = app.controller.view.bowlers[0]?.name || null;
  const name = among(names, kept.name) ?? among(names, onCard) ?? names[0] ?? "";
  const tag = among(known.tags, kept.tag);
  const { period, about } = periodOf(kept);
  const { report, rules, error } = useMemo(
    () => reportOn(archive.history, { name, tag, rules: kept.rules, period }),
    [archive, name, tag, kept],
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
        {known.tags.length > 0 && (
          <Chooser label="Tag" any="Any tag" choices={known.tags} value={tag} onPick={(tag) => keep({ tag })} />
        )}
        {report?.rules.some((used) => used !== "traditional") && (
          <Field label="Rules">
            <Select options={ruleNames} value={rules} onPick={(rules) => keep({ rules })} />
          </Field>
        )}
      </div>
      <Problem error={error} />
      {report && (
        <>
          <p class="muted" role="status">
            {[about, comparisonWords(report, kept.period), leftOutWords(report)].join(" ").trim()}
          </p>
          <Bowler report={report} />
          {report.bowlers.length > 0 && names.length > 1 && <Everyone bowlers={report.bowlers} onPick={show} />}
        </>
      )}
    </>
  );
}

/** @param {{ report: Report }} props */
function Bowler({ report: { current, previous, trend, spread } }) {
  const { games, strikes, leaves } = current.statistics;
  if (games === 0 && strikes.chances === 0) return <p>This bowler has no games that fit these filters.</p>;
  return (
    <>
      <Tiles current={current} previous={previous} />
      {strikes.chances === 0 && <p>These games are totals alone. Keep score ball by ball to see strikes and spares.</p>}
      {games === 0 && <p>Finish a game to see an average and charts.</p>}
      <div class="charts">
        <Trend points={trend} />
        <Spread bands={spread} />
      </div>
      {strikes.chances > 0 && (
        <>
          <h3>Most frequent leaves</h3>
          <Leaves leaves={leaves} />
        </>
      )}
    </>
  );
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
  const earlier = period === "recent" ? counted(previous.statistics.games, "game") : "season";
  return `Beside each figure is its change from the ${earlier} before.`;
}

/** @param {Report} report */
function leftOutWords({ unidentified }) {
  if (unidentified === 0) return "";
  return `Left out: ${counted(unidentified, "game")} by unnamed bowlers who shared a lane. Open the game from History to name them.`;
}
