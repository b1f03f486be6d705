// "Statistics": where the pins of one bowler, side or team go, with their figures, charts and tags; or all bowlers.

import { useMemo } from "preact/hooks";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { RULE_NAMES } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { sameName } from "../../wasm/lane.js";
import { Loaded } from "../archive/loaded.jsx";
import { namesIn, TagChoosers } from "../forms/filters.jsx";
import { DateField } from "../forms/occasion.jsx";
import { keptState } from "../store/settings.js";
import { Answer } from "./answer.jsx";
import { Spread, Trend } from "./charts.jsx";
import { Tags } from "./compared.jsx";
import { COMPETITORS, CompetitorChooser, everyoneIn } from "./competitors.jsx";
import { Tiles } from "./figures.jsx";
import { Leaves } from "./leaves.jsx";
import { PERIODS, periodOf } from "./periods.js";
import { Squad, SquadChooser } from "./squad.jsx";

/** @import { History, Query, Report, Competitor } from "../../wasm/history.js" */
/** @import { BodyProps } from "../archive/loaded.jsx" */
/** @import { Whose } from "./competitors.jsx" */

/** @type {{ name: string | null, competitor: Competitor, tags: string[], rules: string, period: import("./periods.js").PeriodName, from: string, to: string }} */
const USUAL = { name: null, competitor: "bowler", tags: [], rules: "traditional", period: "all", from: "", to: "" };
const filters = keptState("localStorage", "statistics", USUAL);
/** @type {Whose} */
const NOBODY = { name: "", competitor: "bowler" };

const [ONE, ALL] = ["stats", "stats=all"];

/** @type {import("../app.d.ts").View} */
export const Statistics = ({ app, name }) => (
  <Loaded app={app} title="Statistics" Body={name === ALL ? AllBowlers : Filtered} />
);

/** @param {BodyProps} props */
const AllBowlers = (props) => <Filtered {...props} isAll />;

/** @param {BodyProps & { isAll?: boolean }} props */
function Filtered({ app, archive, isAll = false }) {
  const known = useMemo(() => archive.history.suggestions(), [archive]);
  const { value: kept, update: keep } = filters;
  const [names, everyone] = [namesIn(known), everyoneIn(known)];
  /** @type {(competitor: Competitor, name: string | null) => Whose | undefined} */
  const find = (competitor, name) => everyone.find((it) => it.competitor === competitor && it.name === name);
  const onCard = app.controller.view.bowlers[0]?.name || null;
  const whose = find(kept.competitor, kept.name) ?? find("bowler", onCard) ?? everyone[0];
  const { name, competitor } = whose && !isAll ? whose : NOBODY;
  const tags = kept.tags.filter((tag) => known.tags.includes(tag));
  const { period, about, mistake } = periodOf(kept);
  const query = { name, competitor, tags, rules: kept.rules, period };
  const { report, rules, error } = useMemo(() => reportOn(archive.history, query), [archive, name, competitor, kept]);
  if (!whose) {
    return (
      <p>
        No games yet. <a href="#add">Add some scores</a> or <a href="#files">import them</a>, or bowl a game, and your
        figures will be here.
      </p>
    );
  }

  /** @param {string} name */
  function show(name) {
    keep({ name: spelt(names, name), competitor: "bowler" });
    location.hash = ONE;
  }
  const ruleNames = Object.entries(RULE_NAMES).filter(([rules]) => report?.rules.some((used) => used === rules));
  return (
    <>
      {(isAll || names.length > 1) && (
        <nav class="tabs" aria-label="Whose statistics">
          <a href={`#${ONE}`} aria-current={isAll ? undefined : "page"}>
            One at a time
          </a>
          <a href={`#${ALL}`} aria-current={isAll ? "page" : undefined}>
            All bowlers
          </a>
        </nav>
      )}
      <div class="filters">
        {isAll ? (
          report && <SquadChooser report={report} />
        ) : (
          <CompetitorChooser choices={everyone} value={whose} onPick={keep} />
        )}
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
            {[COMPETITORS[competitor].about, about, leftOutWords(report, competitor)].filter(Boolean).join(" ")}
          </p>
          {isAll ? (
            <Squad
              report={report}
              csvOf={(team) => archive.history.bowlersCsv({ ...query, rules }, team)}
              onPick={show}
            />
          ) : (
            <>
              <Overview report={report} competitor={competitor} comparison={comparisonWords(report, kept.period)} />
              <Tags
                report={report}
                chosen={tags}
                onPick={(tags) => keep({ tags: tags.map((tag) => spelt(known.tags, tag)) })}
              />
            </>
          )}
        </>
      )}
    </>
  );
}

/** @param {{ report: Report, competitor: Competitor, comparison: string }} props */
function Overview({ report: { current, previous, trend, spread, enoughChances }, competitor, comparison }) {
  const { games, strikes, spares } = current.statistics;
  const hasBalls = strikes.chances + spares.chances > 0;
  if (games === 0 && !hasBalls) return <p>This {competitor} has no games that fit these filters.</p>;
  const figures = (
    <>
      {comparison && <p class="muted">{comparison}</p>}
      <Tiles current={current} previous={previous} hasBalls={hasBalls} />
    </>
  );
  // A side or a team is looked up for its average, so that comes first.
  const isBowler = competitor === "bowler";
  return (
    <>
      {!isBowler && figures}
      {hasBalls && <Answer figures={current} />}
      {spares.chances > 0 && <Leaves figures={current} enoughChances={enoughChances} />}
      {isBowler && hasBalls && <h3>Figures</h3>}
      {isBowler && figures}
      {!hasBalls && <p>These games are totals alone. Keep score ball by ball to see what missed spares cost you.</p>}
      {games === 0 && <p>An average needs a complete game{isBowler && " that this bowler bowled alone"}.</p>}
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

/**
 * @param {Report} report
 * @param {Competitor} competitor
 */
function leftOutWords({ unidentified }, competitor) {
  if (unidentified === 0) return "";
  return `Left out: ${counted(unidentified, "game")} by unnamed ${competitor}s who shared a lane. Open the game from History to name them.`;
}
