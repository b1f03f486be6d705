// A league's first screen: the sheet for any week, and the ways to pass it on.

import { useMemo, useState } from "preact/hooks";
import { Sheet } from "../../card/league/sheet.jsx";
import { Button } from "../../ui/button.jsx";
import { Problem, Select } from "../../ui/controls.jsx";
import { offerFiles } from "../../ui/offer.js";
import { addressOf } from "../archive/league-address.js";
import { useAction } from "../forms/action.js";
import { Copyable } from "../sending/copyable.jsx";
import { sheetPage } from "./share/page.js";
import { sheetDrawing } from "./share/picture.js";
import { sheetText } from "./share/text.js";
import { WeekPicker } from "./week-picker.jsx";
import { pairWords, statusWords } from "./words.js";

/** @import { LeagueProps } from "./league.jsx" */

/** @type {["half" | "whole", string][]} */
const SPANS = [
  ["half", "Second half"],
  ["whole", "Whole season"],
];

/** @param {LeagueProps} props */
export function SheetView(props) {
  const { history, id, league, season, week } = props;
  const [span, setSpan] = useState(/** @type {"half" | "whole"} */ ("half"));
  const half = league.secondHalf !== null && league.secondHalf <= week ? league.secondHalf : null;
  const from = (span === "half" && half) || 1;
  const isToDate = week === season.standings.week && from === 1;
  const standings = useMemo(
    () => (isToDate ? season.standings : history.standings(id, week, from)),
    [season, week, from],
  );
  return (
    <>
      <div class="league-tools">
        <WeekPicker {...props} part="sheet" />
        {half && <Select aria-label="Teams’ figures" options={SPANS} value={span} onPick={setSpan} />}
      </div>
      <Sharing {...props} standings={standings} />
      <Uncounted {...props} />
      <Sheet standings={standings} />
    </>
  );
}

/**
 * The sheet has these as still to come.
 * @param {LeagueProps} props
 */
function Uncounted({ id, league, season, week }) {
  const lines = league.weeks.slice(0, week).flatMap(({ matches }, index) =>
    matches.flatMap((scheduled, at) => {
      const outcome = season.weeks[index]?.[at];
      if (outcome?.status !== "deleted" && outcome?.status !== "unusable") return [];
      return (
        <li key={scheduled.id}>
          <a
            href={addressOf({ league: id, week: index + 1, match: scheduled.id })}
          >{`Week ${index + 1}, ${pairWords(scheduled)}`}</a>
          {`: ${statusWords(scheduled, outcome)}`}
        </li>
      );
    }),
  );
  return lines.length > 0 && <ul class="mistake">{lines}</ul>;
}

/** @param {LeagueProps & { standings: import("../../package/league.d.ts").Standings }} props */
function Sharing({ app, history, id, league, week, standings }) {
  const [run, error] = useAction();
  const [open, setOpen] = useState("");
  const stem = league.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "league";
  /** @type {(make: () => string, name: string, type: string) => () => unknown} */
  const offer = (make, name, type) => () => run(() => offerFiles([new File([make()], name, { type })]));
  async function picture() {
    const { shareDrawing, THEMES } = await app.load("picture");
    await shareDrawing(sheetDrawing(standings, THEMES.light), THEMES.light, `${stem}-week-${week}`);
  }
  /** @type {(name: string) => import("preact").VNode} */
  const toggle = (name) => (
    <Button aria-expanded={open === name} onClick={() => setOpen(open === name ? "" : name)}>
      {name}
    </Button>
  );
  return (
    <div class="league-sharing">
      <div class="row">
        <Button onClick={() => app.print()}>Print</Button>
        <Button onClick={() => run(picture)}>Picture</Button>
        {toggle("Text")}
        {toggle("Files")}
      </div>
      {open === "Text" && <Copyable label="The sheet as text" noun="text" value={sheetText(standings)} rows={8} />}
      {open === "Files" && (
        <div class="row">
          <Button onClick={offer(() => sheetPage(standings), `${stem}-week-${week}.html`, "text/html")}>
            The sheet as HTML
          </Button>
          <Button onClick={offer(() => history.leagueCsv(id), `${stem}.csv`, "text/csv")}>All results as CSV</Button>
          <Button onClick={offer(() => history.leagueJson(id), `${stem}.json`, "application/json")}>
            The league as JSON
          </Button>
        </div>
      )}
      <Problem error={error} />
    </div>
  );
}
