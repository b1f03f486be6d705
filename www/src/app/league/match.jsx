// One match: typed here, bowled on the card, or sent to a captain.

import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Field, Input, Problem, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { sameName } from "../../wasm/lane.js";
import { bowlMatch } from "../archive/bowl-match.js";
import { addressOf } from "../archive/league-address.js";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { SeriesLink } from "../sending/series-link.jsx";
import { keptState } from "../store/settings.js";
import { numberIn, written } from "../terms/form.js";
import { moveOn, TeamGrid } from "./grid.jsx";
import { carriedOver, linesOf, sideOf } from "./lines.js";
import { newMember } from "./roster.js";
import { changeLeague, matchIn } from "./saving.js";
import { hasScores, pairWords, pointsWords, statusWords, weekWords } from "./words.js";

/** @import { ScheduledMatch, Grid, Outcome, StoredLeague } from "../../wasm/history.js" */
/** @import { LeagueProps } from "./league.jsx" */
/** @import { Line } from "./lines.js" */

/** @typedef {LeagueProps & { scheduled: ScheduledMatch, outcome: Outcome }} Props */

/** By a match's id, what has been typed and not saved, and the stored grid that it began as. */
const drafts = keptState(
  "sessionStorage",
  "grids",
  /** @type {Record<string, { from: string, sides: Line[][] } | null>} */ ({}),
);

/** @param {LeagueProps} props */
export function MatchView(props) {
  const { app, history, league, season, week, match } = props;
  const index = league.weeks[week - 1]?.matches.findIndex(({ id }) => id === match) ?? -1;
  const [scheduled, outcome] = [league.weeks[week - 1]?.matches[index], season.weeks[week - 1]?.[index]];
  if (!scheduled || !outcome) return <Problem error="this match is no longer in the league's schedule" />;
  const text = history.shown(match) ?? "";
  const bowl = () => bowlMatch(app, history, { id: match, text });
  return (
    <>
      <h3>
        {pairWords(scheduled)} <small class="muted">{weekWords(league, week)}</small>
      </h3>
      {outcome.status === "deleted" && (
        <p class="mistake">
          Its result was deleted, and is not counted. Restore it from <a href="#deleted">Recently deleted</a>, or enter
          it again.
        </p>
      )}
      <Scores {...props} scheduled={scheduled} outcome={outcome} />
      <div class="row">
        <Button onClick={bowl}>{hasScores(outcome) ? "Open on the card" : "Bowl it on the card"}</Button>
      </div>
      <details>
        <summary>Send it to a captain</summary>
        <p class="muted">They open the link, bowl the match, and send a link back. Open that one here.</p>
        <SeriesLink id={match} text={text} />
      </details>
      <Rulings {...props} scheduled={scheduled} outcome={outcome} />
    </>
  );
}

/** @param {Props} props */
function Scores({ app, history, id, league, season, week, match, scheduled, outcome: saved }) {
  const [run, error] = useAction();
  const stored = useMemo(() => history.grid(match), [season]);
  const [from, draft] = [JSON.stringify(stored), drafts.value[match]];
  /** @type {Grid} another tab, or the card, may have changed the match since */
  const base = JSON.parse(draft?.from ?? from);
  const sides = stored.map((side, index) => {
    const [typed, was] = [draft?.sides[index], base[index]];
    return typed && was?.team === side.team ? carriedOver(typed, linesOf(was), linesOf(side)) : linesOf(side);
  });
  const gridOf = () => stored.map((side, index) => sideOf(side, sides[index] ?? []));
  const tried = useMemo(() => attempt(() => (draft ? history.tried(match, gridOf()) : saved)), [draft, season]);
  const outcome = tried.value;

  async function save() {
    const grid = gridOf();
    const { swaps } = await changeLeague(app, id, (league, history) => {
      if (JSON.stringify(history.grid(match)) !== from) throw new Error("this match has been changed in another tab");
      enrol(league, grid);
      return [[match, grid]];
    });
    drafts.update({ [match]: null });
    await app.go(addressOf({ league: id, part: "week", week }));
    if (swaps.length > 0) offerUndo(app, `${pairWords(scheduled)} is saved.`, swaps);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(save);
  }

  const isKnown = (/** @type {Line} */ { name }) => !name.trim() || league.people.some((it) => sameName(it.name, name));
  const strangers = sides.flat().filter((line) => !isKnown(line) && !line.bowled.includes(true));
  return (
    <form noValidate onSubmit={submit} onKeyDown={moveOn}>
      {stored.map(({ team }, index) => (
        <TeamGrid
          key={team}
          team={team}
          lines={sides[index] ?? []}
          outcome={outcome?.sides.find((side) => side.team === team)}
          hasHandicap={league.terms.handicap !== null}
          onChange={(lines) => drafts.update({ [match]: { from, sides: sides.with(index, lines) } })}
        />
      ))}
      <datalist id="league-names">
        {league.people.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {strangers.length > 0 && (
        <p class="muted">{`New to the league, as a substitute: ${strangers.map(({ name }) => isolated(name)).join(", ")}.`}</p>
      )}
      <div class="grid-foot">
        <Problem error={error ?? tried.error} />
        <p role="status">
          {outcome && hasScores(outcome) && <b>{`Points: ${pointsWords(outcome)} `}</b>}
          {outcome && <small>{statusWords(scheduled, outcome)}</small>}
        </p>
        <button type="submit" class="primary">
          Save
        </button>
      </div>
    </form>
  );
}

/**
 * Whoever is typed in and new to the league joins it as a substitute.
 * @param {StoredLeague} league
 * @param {Grid} grid
 */
function enrol({ people }, grid) {
  for (const { team, positions } of grid) {
    for (const { name, isBowled } of positions.flat()) {
      if (name && !isBowled && !people.some((it) => sameName(it.name, name))) people.push(newMember(name, team, true));
    }
  }
}

/** @param {Props} props */
function Rulings({ app, id, scheduled }) {
  const [run, error] = useAction();
  const [forfeited, setForfeited] = useState(scheduled.forfeited ?? "");
  const [points, setPoints] = useState(scheduled.awarded.map((points) => written(points || null)));
  /** @param {string} text */
  function signed(text) {
    const size = numberIn(text.replace(/^\s*[-−–+]/, ""), "the points") ?? 0;
    return /^\s*[-−–]/.test(text) ? -size : size;
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(async () => {
      const { swaps } = await changeLeague(app, id, (league) => {
        Object.assign(matchIn(league, scheduled.id), { forfeited: forfeited || null, awarded: points.map(signed) });
      });
      if (swaps.length > 0) offerUndo(app, "The ruling is saved.", swaps);
    });
  }
  /** @type {[string, string][]} */
  const teams = scheduled.teams.map((team) => [team, isolated(team)]);
  return (
    <details>
      <summary>Forfeit, award or dock points</summary>
      <form class="league-form" noValidate onSubmit={submit}>
        {teams.length > 1 && (
          <Field label="Forfeited by">
            <Select options={[["", "Nobody"], ...teams]} value={forfeited} onPick={setForfeited} />
          </Field>
        )}
        <div class="row">
          {teams.map(([team, shown], side) => (
            <Field key={team} label={`Extra points for ${shown}`}>
              <Input
                placeholder="1, or -1 to dock"
                value={points[side] ?? ""}
                onType={(text) => setPoints(points.with(side, text))}
              />
            </Field>
          ))}
        </div>
        <Problem error={error} />
        <button type="submit">Save the ruling</button>
      </form>
    </details>
  );
}
