// One league: its sheet, its weeks and its settings.

import { useMemo } from "preact/hooks";
import { Problem, Title } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { addressOf, placeIn } from "../archive/league-address.js";
import { useArchive } from "../store/archive.js";
import { KnockOn } from "./knock-on.jsx";
import { MatchView } from "./match.jsx";
import { Paste } from "./paste/paste.jsx";
import { Settings } from "./settings.jsx";
import { SheetView } from "./sheet.jsx";
import { WeekView } from "./week.jsx";

/** @import { History, Season, StoredLeague } from "../../wasm/history.js" */

/**
 * @typedef {object} LeagueProps
 * @property {import("../app.d.ts").App} app
 * @property {History} history
 * @property {string} id
 * @property {StoredLeague} league
 * @property {Season} season
 * @property {number} week
 * @property {string} match
 */

const PARTS = { sheet: SheetView, week: WeekView, paste: Paste, settings: Settings };
const TABS = /** @type {const} */ ([
  ["sheet", "Sheet"],
  ["week", "Results"],
  ["settings", "Settings"],
]);

/** @type {import("../app.d.ts").View} */
export function LeagueView({ app, name }) {
  const archive = useArchive(app);
  const { league: id, part, match, week: asked } = placeIn(name);
  const found = useMemo(() => {
    const league = archive?.history.league(id);
    return archive && league ? { history: archive.history, league, season: archive.history.season(id) } : null;
  }, [archive]);
  // The week stays while its last result comes in.
  const usual = useMemo(() => found && usualWeek(found.season, part), [found !== null]);
  if (!archive) return <p role="status">Loading…</p>;
  if (!found) return <Missing problem={archive.problem} />;

  const { league, season } = found;
  const week = Math.min(asked || (part === "sheet" ? usualWeek(season, part) : (usual ?? 1)), league.weeks.length);
  const Part = match ? MatchView : Object.hasOwn(PARTS, part) ? PARTS[part] : SheetView;
  const tab = match || part === "paste" ? "week" : part;
  return (
    <div class="league" data-part={Part === SheetView ? "sheet" : undefined}>
      <Title>{isolated(league.name)}</Title>
      <nav class="tabs" aria-label="The league">
        {TABS.map(([part, text]) => (
          <a key={part} href={addressOf({ league: id, part })} aria-current={part === tab ? "page" : undefined}>
            {text}
          </a>
        ))}
      </nav>
      <Problem error={archive.problem} />
      <KnockOn id={id} league={league} season={season} />
      <Part {...{ app, id, week, match }} {...found} />
    </div>
  );
}

/**
 * The sheet opens on the last week with a score, and the results on that one too, unless it is all in.
 * @param {Season} season
 * @param {string} part
 */
function usualWeek({ latest, weeks }, part) {
  const isAllIn = weeks[latest - 1]?.every(({ status }) => status === "complete") ?? true;
  return Math.max(1, part !== "sheet" && isAllIn ? latest + 1 : latest);
}

/** @param {{ problem: Error | null }} props */
function Missing({ problem }) {
  return (
    <>
      <Title>League</Title>
      <Problem error={problem} />
      <p>
        This league is not among <a href="#leagues">those kept here</a>. If it was deleted, it is in{" "}
        <a href="#deleted">Recently deleted</a>.
      </p>
    </>
  );
}
