// A league's name, length, people and terms.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Input, Problem, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { change } from "../store/archive.js";
import { numberIn, written } from "../terms/form.js";
import { weeksOf } from "./calendar.js";
import { readPeople } from "./roster.js";
import { changeLeague } from "./saving.js";
import { SeasonFields, seasonFormOf, seasonTermsOf, wholeIn } from "./terms.jsx";

/** @import { Member, StoredLeague } from "../../wasm/history.js" */
/** @import { LeagueProps } from "./league.jsx" */
/** @typedef {Omit<Member, "average"> & { average: string }} TypedMember */

/** @param {Member} member */
const asTyped = (member) => ({ ...member, average: written(member.average) });

/** @param {StoredLeague} league */
function formOf(league) {
  const { name, weeks, people } = league;
  /** `adding` is by team. */
  const adding = /** @type {Record<string, string>} */ ({});
  return { ...seasonFormOf(league), name, weeks: written(weeks.length), people: people.map(asTyped), adding };
}

/**
 * What this view edits.
 * @param {StoredLeague} league
 */
const settingsOf = (league) => JSON.stringify([formOf(league), league.teams]);

/** @param {LeagueProps} props */
export function Settings(props) {
  // It starts afresh once what it edits has changed, here or in another tab.
  return <SettingsForm key={settingsOf(props.league)} {...props} />;
}

/** @param {LeagueProps} props */
function SettingsForm({ app, id, league }) {
  const [form, setForm] = useState(() => formOf(league));
  const [run, error] = useAction();
  /** @param {Partial<typeof form>} changes */
  const update = (changes) => setForm((form) => ({ ...form, ...changes }));

  async function save() {
    const added = league.teams.flatMap((team) => readPeople(form.adding[team] ?? "", team));
    const people = form.people.map((it) => {
      const average = numberIn(it.average, `the average of ${it.name}`);
      return { ...it, average: average === undefined ? null : Math.min(Math.trunc(average), 999) };
    });
    const { swaps } = await changeLeague(app, id, (stored) => {
      if (settingsOf(stored) !== settingsOf(league)) throw new Error("these settings have been changed in another tab");
      const weeks = weeksOf(stored, wholeIn(form.weeks, "the number of weeks") ?? stored.weeks.length);
      Object.assign(stored, seasonTermsOf(form, stored.aSide), {
        name: form.name.trim(),
        weeks,
        people: [...people, ...added],
      });
    });
    offerUndo(app, swaps.length > 0 ? "The settings are saved." : "Nothing has changed.", swaps);
  }

  async function remove() {
    const { swaps } = await change(app, (history) => ({ swaps: history.deletion(id) }));
    await app.go("#leagues");
    offerUndo(app, `${isolated(league.name)} is in Recently deleted. Its games stay in History.`, swaps);
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(save);
  }

  return (
    <form class="league-form" noValidate onSubmit={submit}>
      <div class="row">
        <Field label="Name">
          <Input value={form.name} onType={(name) => update({ name })} />
        </Field>
        <Field label="Weeks">
          <Input numeric value={form.weeks} onType={(weeks) => update({ weeks })} />
        </Field>
      </div>
      <h3>Teams</h3>
      <p class="muted">
        A team’s first regulars are its line-up for the matches to come. Results stay as they were bowled. To correct a
        name, or make two people one, <a href="#names">rename them</a>.
      </p>
      {league.teams.map((team) => (
        <details key={team}>
          <summary>{isolated(team)}</summary>
          <Roster team={team} teams={league.teams} people={form.people} onChange={(people) => update({ people })} />
          <Field label={`Add to ${isolated(team)}`}>
            <Input
              placeholder="A name, and any average"
              value={form.adding[team] ?? ""}
              onType={(text) => update({ adding: { ...form.adding, [team]: text } })}
            />
          </Field>
        </details>
      ))}
      <h3>Terms</h3>
      <p class="muted">They hold for the whole season, the weeks that are over included.</p>
      <SeasonFields form={form} update={update} usualSide={league.aSide} />
      <div class="grid-foot">
        <Problem error={error} />
        <button type="submit" class="primary">
          Save
        </button>
      </div>
      <Button class="quiet" onClick={() => run(remove)}>
        Delete the league
      </Button>
    </form>
  );
}

/** @param {{ team: string, teams: string[], people: TypedMember[], onChange: (people: TypedMember[]) => void }} props */
function Roster({ team, teams, people, onChange }) {
  /** @type {[string, string][]} */
  const places = [
    ["regular", "Regular"],
    ["substitute", "Substitute"],
    ...teams.flatMap((other, index) =>
      other === team ? [] : [/** @type {[string, string]} */ ([`${index}`, `Move to ${isolated(other)}`])],
    ),
  ];
  const lines = people.map((person, index) => {
    if (person.team !== team) return null;
    const name = isolated(person.name);
    const above = people.findLastIndex((other, at) => at < index && other.team === team);
    /** @param {string} place */
    function move(place) {
      const to = teams[Number(place)];
      if (to === undefined) onChange(people.with(index, { ...person, isSubstitute: place === "substitute" }));
      else onChange([...people.toSpliced(index, 1), { ...person, team: to }]);
    }
    return (
      <div key={person.name} class="member">
        <span>{name}</span>
        <Input
          aria-label={`Entering average of ${name}`}
          placeholder="Avg."
          numeric
          value={person.average}
          onType={(average) => onChange(people.with(index, { ...person, average }))}
        />
        <Select
          aria-label={`Place of ${name}`}
          options={places}
          value={person.isSubstitute ? "substitute" : "regular"}
          onPick={move}
        />
        <Button
          aria-label={`Move ${name} up`}
          disabled={above < 0}
          onClick={() => onChange(people.toSpliced(index, 1).toSpliced(above, 0, person))}
        >
          ↑
        </Button>
      </div>
    );
  });
  return lines;
}
