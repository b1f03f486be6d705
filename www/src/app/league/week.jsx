// A week's matches, and the changes that can be made to it.

import { Button } from "../../ui/button.jsx";
import { Check, Problem, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { addressOf } from "../archive/league-address.js";
import { useAction } from "../forms/action.js";
import { DateField } from "../forms/occasion.jsx";
import { inTwos, isOpen, paired } from "./calendar.js";
import { changeLeague } from "./saving.js";
import { WeekPicker } from "./week-picker.jsx";
import { hasScores, pairWords, pointsWords, statusWords } from "./words.js";

/** @import { History, LeagueWeek, StoredLeague } from "../../wasm/history.js" */
/** @import { LeagueProps } from "./league.jsx" */

/** @param {LeagueProps} props */
export function WeekView(props) {
  const { id, league, season, week } = props;
  const outcomes = season.weeks[week - 1] ?? [];
  const matches = league.weeks[week - 1]?.matches.map((scheduled, index) => {
    const outcome = outcomes[index];
    return (
      <li key={scheduled.id} data-status={outcome?.status}>
        <a href={addressOf({ league: id, week, match: scheduled.id })}>
          <b>{outcome && hasScores(outcome) ? pointsWords(outcome) : pairWords(scheduled)}</b>{" "}
          <small>
            {outcome && (statusWords(scheduled, outcome) || outcome.sides.map(({ total }) => total).join(" to "))}
          </small>
        </a>
      </li>
    );
  });
  const isAllIn = outcomes.every(({ status }) => status === "complete");
  return (
    <>
      <div class="league-tools">
        <WeekPicker {...props} part="week" />
      </div>
      <ul class="league-list">{matches}</ul>
      <div class="row">
        <a class={isAllIn ? "button" : "button primary"} href={addressOf({ league: id, part: "paste", week })}>
          Paste results
        </a>
        <a class={isAllIn ? "button primary" : "button"} href={addressOf({ league: id, week })}>
          See the sheet
        </a>
      </div>
      <WeekChanges {...props} />
    </>
  );
}

/** @param {LeagueProps} props */
function WeekChanges({ app, id, league, season, week }) {
  const [, error, inTurn] = useAction();
  const { date = null, matches = [] } = league.weeks[week - 1] ?? {};
  /** @param {(week: LeagueWeek, league: StoredLeague, history: History) => void} edit */
  const change = (edit) =>
    inTurn(() =>
      changeLeague(app, id, (league, history) => {
        const changed = league.weeks[week - 1];
        if (!changed) throw new Error("this week has been taken out in another tab");
        edit(changed, league, history);
      }),
    );
  /** @type {(one: string, other: string) => unknown} */
  const swap = (one, other) =>
    change((it) => {
      const swapped = (/** @type {string} */ team) => (team === one ? other : team === other ? one : team);
      it.matches = paired(
        it.matches,
        it.matches.map(({ teams }) => teams.map(swapped)),
      );
    });
  const byStandings = () =>
    change((it, { teams, secondHalf }, history) => {
      const from = secondHalf !== null && secondHalf < week ? secondHalf : 1;
      const ranked = history.standings(id, week - 1, from).teams.map(({ name }) => name);
      it.matches = paired(it.matches, inTwos(ranked.filter((team) => teams.includes(team))));
    });

  const open = matches.filter((it, index) => isOpen(it, season.weeks[week - 1]?.[index]));
  /** @type {[string, string][]} */
  const options = open.flatMap(({ teams }) => teams).map((team) => [team, isolated(team)]);
  return (
    <details class="league-form">
      <summary>Change this week</summary>
      <div class="row">
        <DateField
          label="Date"
          value={date ?? ""}
          // A date that is being typed passes through the years 2, 20 and 202.
          onPick={(date) => date >= "1900" && change((it) => Object.assign(it, { date }))}
        />
      </div>
      {open.length > 1 && (
        <fieldset>
          <legend>Pairs. A team changes places with the one that you choose.</legend>
          {open.map(({ teams }, match) => (
            <div key={match} class="pair">
              {teams.map((team, side) => (
                <Select
                  key={side}
                  aria-label={`Match ${match + 1}, team ${side + 1}`}
                  options={options}
                  value={team}
                  onPick={(other) => swap(team, other)}
                />
              ))}
            </div>
          ))}
          {open.length === matches.length && week > 1 && <Button onClick={byStandings}>Pair by the standings</Button>}
        </fieldset>
      )}
      {week > 1 && (
        <Check
          label="The second half starts with this week"
          checked={league.secondHalf === week}
          onToggle={(starts) => change((_, league) => Object.assign(league, { secondHalf: starts ? week : null }))}
        />
      )}
      <Problem error={error} />
    </details>
  );
}
