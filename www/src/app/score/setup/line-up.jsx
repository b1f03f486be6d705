// Who is on the lane: a line for each person, under their side's name if they take turns.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Input, Select } from "../../../ui/controls.jsx";
import { NamesForm } from "../../../ui/names-form.jsx";
import { reveal } from "../../../ui/reveal.js";
import { isolated } from "../../../ui/text.js";
import { written } from "../../terms/form.js";
import { addBowlers, isVacant } from "../naming.js";
import { Actions } from "./actions.jsx";
import { addToSide } from "./apply.js";
import { labelOf, personKey, teamAt, teamNames, usesTeams } from "./form.js";

/** @import { LaneCore, LaneView, RowView } from "../../../wasm/lane.js" */
/** @import { Form, FormProps } from "./form.js" */

/** @typedef {(action: (draft: LaneCore) => unknown, typed?: Partial<Form>) => boolean} Act changes the draft, or shows why not */

/**
 * @typedef {FormProps & { lane: LaneCore, view: LaneView, before: LaneView, act: Act, knownTags: string[], isLeagues: boolean }} Props
 * `lane` and `view` are as the dialog stands, and `before` as the card does. `isLeagues` if a league sets the averages.
 */
/** @typedef {Props & { row: RowView, seat: number }} RowProps */
/** @typedef {{ open: string, setOpen: (key: string) => void }} Opening whose actions are showing */

/**
 * Whether a row is behind the lane and has only now come to take turns, so that it must be asked where it starts.
 * @param {RowView} row
 * @param {LaneView} view
 * @param {LaneView} before
 */
export function isJoining(row, view, before) {
  const wasBowling = before.bowlers.some((other) => other.number === row.number && other.next !== null);
  return !wasBowling && !before.complete && row.next !== null && (row.openFrame ?? 0) < view.currentFrame;
}

/** @param {Props} props */
export function LineUp(props) {
  const { view, form, update, act } = props;
  const [open, setOpen] = useState("");
  const rows = isVacant(view) && !form.isLeague && Object.keys(form.names).length === 0 ? [] : view.bowlers;
  const headings = form.isLeague ? ["Name", ...(usesTeams(form) ? ["Team"] : []), "Avg.", ""] : [];
  return (
    <>
      <div class={`line-up columns-${headings.length || 2}`}>
        {headings.map((heading) => (
          <small key={heading} aria-hidden="true">
            {heading}
          </small>
        ))}
        {rows.map((row, seat) => (
          <Row key={row.number} {...props} {...{ row, seat, open, setOpen }} />
        ))}
      </div>
      <NamesForm
        id="new-bowler"
        label="New bowler's name"
        placeholder="Add a bowler"
        value={form.adding}
        onType={(adding) => update({ adding })}
        onAdd={(names) => act((draft) => addBowlers(draft, names), { adding: "" })}
      />
    </>
  );
}

/** @param {RowProps & Opening} props */
function Row(props) {
  const { view, before, row, form, update, act } = props;
  const { number, isSide, people } = row;
  // A side that is being made has one person, with no name.
  const isEmptySide = isSide && people.length === 1 && !people[0]?.name && !(personKey(row, 0) in form.names);
  const next = form.joining[number] ?? "";
  const withNext = (/** @type {string} */ name) => ({ joining: { ...form.joining, [number]: name } });
  return (
    <>
      {isSide && <Line {...props} index={null} />}
      {!isEmptySide && people.map((_, index) => <Line key={index} {...props} index={index} />)}
      {isSide && !row.hasBowled && (
        <div class="aside">
          <NamesForm
            label={`Next in the line-up of ${isolated(labelOf(row))}`}
            placeholder={isEmptySide ? "Who bowls frame 1" : "Who bowls next"}
            value={next}
            onType={(name) => update(withNext(name))}
            onAdd={(names) => act((draft) => addToSide(draft, number, names), withNext(""))}
          />
        </div>
      )}
      <Status {...props} />
      {(isJoining(row, view, before) || number in form.late) && row.next !== null && <Start {...props} />}
    </>
  );
}

/** @param {RowProps & Opening & { index: number | null }} props `index` is a person's, or null for a side's own line */
function Line(props) {
  const { view, row, seat, index, form, update, open, setOpen } = props;
  const person = index === null ? undefined : row.people[index];
  const key = index === null ? `${row.number}` : personKey(row, index);
  const label = isolated(labelOf(person ? { number: row.number, name: person.name } : row));
  // The row's own controls are on the side's line, or else on that of whoever bowls it now.
  const isRows = row.isSide ? index === null : index === row.lineup[0];
  const names = person ? "names" : "sideNames";
  const ordinal = row.people.length > 1 || row.isSide ? `${seat + 1}.${(index ?? 0) + 1}` : `${seat + 1}`;
  /** @type {[string, string][]} */
  const teams = teamNames(form).map((team, index) => [`${index}`, team]);
  const team = isRows && (
    <Select
      aria-label={`Team of ${label}`}
      options={[...teams, ["", "None"]]}
      value={teamAt(form, view, seat)}
      onPick={(team) => update({ teamOf: { ...form.teamOf, [row.number]: team } })}
    />
  );
  const average = person && (
    <Input
      aria-label={`Average of ${label}`}
      numeric
      readOnly={props.isLeagues}
      value={form.averages[key] ?? written(person.average)}
      onType={(average) => update({ averages: { ...form.averages, [key]: average } })}
    />
  );
  return (
    <>
      <div class={row.isSide ? `who ${person ? "member" : "side"}` : "who"}>
        <Input
          aria-label={person ? `Name of bowler ${ordinal}` : `Name of side ${seat + 1}`}
          placeholder={labelOf({ ...row, name: "", isSide: !person })}
          list={person ? "known-names" : "known-teams"}
          value={form[names][key] ?? (person ?? row).name}
          onType={(name) => update({ [names]: { ...form[names], [key]: name } })}
        />
        {index !== null && !row.lineup.includes(index) && <small>replaced</small>}
      </div>
      {usesTeams(form) && (team || <span />)}
      {form.isLeague && (average || <span />)}
      <Button
        aria-label={`Change: ${label}`}
        aria-expanded={open === key}
        onClick={() => setOpen(open === key ? "" : key)}
      >
        {usesTeams(form) ? "⋯" : "Change"}
      </Button>
      {open === key && <Actions {...props} label={label} isRows={isRows} onDone={(next = "") => setOpen(next)} />}
    </>
  );
}

/**
 * Whatever about a row is not as usual.
 * @param {RowProps} props
 */
function Status({ view, row }) {
  const { presence, withdrawal, standing, people } = row;
  const needsAverages = view.terms.handicap && presence !== "absent";
  const lacking = people.filter(({ name, average }) => needsAverages && name && average === null);
  const tagged = people.filter(({ tags }) => tags.length > 0);
  const notes = [
    presence === "absent" && `Absent: scores a blind of ${standing.score}.`,
    presence === "byTotal" && "Total only: type it on the card.",
    withdrawal && `Withdrawn, with ${standing.score}.`,
    lacking.length > 0 && `No average, so no handicap: ${lacking.map(({ name }) => isolated(name)).join(", ")}.`,
    ...tagged.map(
      ({ name, tags }) => `${people.length > 1 ? isolated(name) : "Tags"}: ${tags.map(isolated).join(", ")}.`,
    ),
  ].filter(Boolean);
  return notes.length > 0 && <p class="aside muted">{notes.join(" ")}</p>;
}

/** @param {RowProps} props */
function Start({ view, row, form, update }) {
  const label = isolated(labelOf(row));
  /** @type {[boolean, string][]} */
  const choices = [
    [false, `${label} catches up, from frame ${row.openFrame}`],
    [true, `${label} starts at frame ${view.currentFrame}; the frames missed score nothing`],
  ];
  return (
    <div class="aside question" role="radiogroup" aria-label={`Where does ${label} start?`} ref={reveal}>
      {choices.map(([isLate, text]) => (
        <label key={text} class="check">
          <input
            type="radio"
            name={`start-${row.number}`}
            checked={isLate === (form.late[row.number] ?? false)}
            onChange={() => update({ late: { ...form.late, [row.number]: isLate } })}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
