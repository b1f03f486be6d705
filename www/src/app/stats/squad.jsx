// "All bowlers": everyone side by side, on the screen and as CSV.

import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { offerFiles } from "../../ui/offer.js";
import { today } from "../../ui/today.js";
import { useAction } from "../forms/action.js";
import { among, Chooser } from "../forms/filters.jsx";
import { keptState } from "../store/settings.js";
import { COLUMNS, Comparison } from "./compared.jsx";

/** @import { Report } from "../../wasm/history.js" */

const squad = keptState("localStorage", "squad", { team: /** @type {string | null} */ (null) });

/** @param {Report} report */
function teamsOf({ bowlers }) {
  const teams = [...new Set(bowlers.flatMap(({ teams }) => teams))];
  return { teams, team: among(teams, squad.value.team) };
}

/** @param {{ report: Report }} props */
export function SquadChooser({ report }) {
  const { teams, team } = teamsOf(report);
  if (teams.length === 0) return null;
  return (
    <Chooser label="Squad" any="Everyone" choices={teams} value={team} onPick={(team) => squad.update({ team })} />
  );
}

/** @param {{ report: Report, csvOf: (team: string | null) => string, onPick: (name: string) => void }} props */
export function Squad({ report, csvOf, onPick }) {
  const [attempt, error] = useAction();
  const { team } = teamsOf(report);
  const rows = report.bowlers.filter(({ teams }) => team === null || teams.includes(team));
  if (rows.length === 0) return <p>No games fit these filters.</p>;
  async function save() {
    await offerFiles([new File([csvOf(team)], `tenpin-bowlers-${today()}.csv`, { type: "text/csv" })]);
  }
  return (
    <>
      <Comparison
        label="All bowlers"
        noun="Bowler"
        columns={COLUMNS}
        rows={rows}
        enoughChances={report.enoughChances}
        onPick={onPick}
      />
      <p class="muted">
        Tap a heading to rank them. Pins a frame includes shared games: a frame, with its bonus, counts for whoever
        began it.
      </p>
      <Button onClick={() => attempt(save)}>Save as CSV</Button>
      <Problem error={error} />
    </>
  );
}
