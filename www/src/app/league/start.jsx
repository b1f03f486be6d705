// "Start a league".

import { attempt } from "../../ui/attempt.js";
import { Field, Input, Problem, Title } from "../../ui/controls.jsx";
import { counted, isolated } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { addressOf } from "../archive/league-address.js";
import { useAction } from "../forms/action.js";
import { checkDate, DateField } from "../forms/occasion.jsx";
import { change } from "../store/archive.js";
import { newId } from "../store/copies.js";
import { keptState } from "../store/settings.js";
import { weeksOf } from "./calendar.js";
import { checkTeams, readTeams, usualSize } from "./roster.js";
import { SeasonFields, seasonTermsOf, usualForm, wholeIn } from "./terms.jsx";

const blankForm = () => ({ name: "", date: today(), weeks: "", teams: "", ...usualForm() });
const typed = keptState("sessionStorage", "new-league", blankForm());

/** @type {import("../app.d.ts").View} */
export function StartLeague({ app }) {
  const { value: form, update } = typed;
  const [run, error] = useAction();
  const { value: lines = [], error: mistake } = attempt(() => readTeams(form.teams));
  // Everyone meets everyone twice.
  const usualWeeks = lines.length > 1 ? Math.min(104, 2 * (lines.length - 1 + (lines.length % 2))) : null;

  /** @param {HTMLFormElement} fields */
  async function start(fields) {
    checkDate(fields);
    checkTeams(readTeams(form.teams));
    const teams = lines.map(({ team }) => team);
    const count = wholeIn(form.weeks, "the number of weeks") ?? usualWeeks ?? 0;
    const league = {
      name: form.name.trim(),
      changed: 0,
      ...seasonTermsOf(form, usualSize(lines)),
      secondHalf: null,
      teams,
      people: lines.flatMap(({ people }) => people),
      weeks: weeksOf({ teams, weeks: [] }, count, form.date),
    };
    const id = `league-${newId()}`;
    await change(app, (history) => ({ swaps: history.savingLeague(id, league, []) }));
    update(blankForm());
    location.replace(addressOf({ league: id, part: "week" }));
  }

  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  function submit(event) {
    event.preventDefault();
    const fields = event.currentTarget;
    run(() => start(fields));
  }

  return (
    <form class="league-form" noValidate onSubmit={submit}>
      <Title>Start a league</Title>
      <Field label="Name">
        <Input value={form.name} onType={(name) => update({ name })} />
      </Field>
      <div class="row">
        <DateField label="First date" value={form.date} onPick={(date) => update({ date })} />
        <Field label="Weeks">
          <Input numeric placeholder={`${usualWeeks ?? ""}`} value={form.weeks} onType={(weeks) => update({ weeks })} />
        </Field>
      </div>
      <Field label="Teams, a line each, with any entering averages">
        <textarea
          class="prose"
          rows={Math.max(4, Math.min(14, lines.length + 1))}
          spellcheck={false}
          placeholder={"Reds: Ann 150, Bo 171, Cy\nBlues: Di 160, Ed 145, Flo 180"}
          value={form.teams}
          onInput={({ currentTarget }) => update({ teams: currentTarget.value })}
        />
      </Field>
      <Problem error={mistake} />
      {lines.length > 0 && <Understood lines={lines} />}
      <SeasonFields form={form} update={update} usualSide={usualSize(lines)} />
      <Problem error={error} />
      <div class="row">
        <button type="submit" class="primary">
          Start the league
        </button>
      </div>
    </form>
  );
}

/** @param {{ lines: ReturnType<typeof readTeams> }} props */
function Understood({ lines }) {
  const people = lines.flatMap((line) => line.people);
  const lacking = people.filter(({ average }) => average === null).map(({ name }) => isolated(name));
  const names = lacking.length > 6 ? counted(lacking.length, "bowler") : lacking.join(", ");
  return (
    <p class="muted" role="status">
      {`${counted(lines.length, "team")}: ${lines.map(({ team, people }) => `${isolated(team)} (${people.length})`).join(", ")}. `}
      {lacking.length > 0 && `With no entering average, the first night sets it for ${names}.`}
    </p>
  );
}
