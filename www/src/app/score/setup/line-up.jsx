// Who is on the lane: a row a bowler, with more columns on a league night.

import { Fragment } from "preact";
import { Button } from "../../../ui/button.jsx";
import { Check, Input, Select } from "../../../ui/controls.jsx";
import { isolated } from "../../../ui/text.js";
import { isInDoubt, isVacant, labelOf, meaningOf, withAdded } from "./form.js";

/** @import { FormProps, Row, Status } from "./form.js" */

/** @param {FormProps & { view: import("../../../wasm/lane.js").LaneView, onProblem: (error: unknown) => void }} props */
export function LineUp({ view, form, update, onProblem }) {
  const { rows, isLeague, teams } = form;
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    try {
      update({ rows: withAdded(form), adding: "" });
      onProblem(null);
    } catch (error) {
      onProblem(error);
    }
  }
  const isUnderWay = view.bowlers.some((bowler) => bowler.notation?.includes(" ")) || (view.turn?.frame ?? 1) > 1;
  const lines = (isVacant(rows) && !isLeague ? [] : rows).map((row, seat) => {
    /** @param {Partial<Row>} change */
    const edit = (change) => update({ rows: rows.map((other) => (other === row ? { ...row, ...change } : other)) });
    const remove = rows.length > 1 ? () => update({ rows: rows.filter((other) => other !== row) }) : null;
    const above = rows[seat - 1];
    const moveUp = above ? () => update({ rows: rows.with(seat, above).with(seat - 1, row) }) : null;
    const label = isolated(labelOf(row));
    const isNew = !row.known || (isInDoubt(row) && row.meaning === "replace");
    return (
      <Fragment key={row.key}>
        <Input
          aria-label={`Name of bowler ${seat + 1}`}
          placeholder={labelOf({ ...row, name: "" })}
          list="known-names"
          value={row.name}
          onType={(name) => edit({ name })}
        />
        {teams.length > 0 && (
          <Select
            aria-label={`Team of ${label}`}
            options={[
              ...teams.map(
                (team, index) => /** @type {[string, string]} */ ([`${index}`, team || `Team ${index + 1}`]),
              ),
              ["", "None"],
            ]}
            value={row.team}
            onPick={(team) => edit({ team })}
          />
        )}
        {isLeague && (
          <Input
            aria-label={`Average of ${label}`}
            numeric
            value={row.average}
            onType={(average) => edit({ average })}
          />
        )}
        {isLeague ? (
          <StatusSelect {...{ row, label, edit, remove, moveUp }} />
        ) : (
          <>
            <Button aria-label={`Move up: ${label}`} disabled={!moveUp} onClick={() => moveUp?.()}>
              ↑
            </Button>
            <LeaveButton {...{ row, label, edit, remove }} />
          </>
        )}
        {isInDoubt(row) && <Meaning row={row} label={label} edit={edit} />}
        {isNew && isUnderWay && !view.complete && row.status === "bowling" && (
          <div class="aside">
            <Check
              label={`${label} starts at the current frame`}
              checked={row.late}
              onToggle={(late) => edit({ late })}
            />
          </div>
        )}
      </Fragment>
    );
  });
  const headings = ["Name", ...(teams.length > 0 ? ["Team"] : []), "Avg.", "Tonight"];
  return (
    <>
      <div class={`line-up columns-${isLeague ? headings.length : 2}`}>
        {isLeague &&
          headings.map((heading) => (
            <small key={heading} aria-hidden="true">
              {heading}
            </small>
          ))}
        {lines}
      </div>
      <form class="pair" onSubmit={add}>
        <Input
          id="new-bowler"
          aria-label="New bowler's name"
          placeholder="Add a bowler"
          list="known-names"
          value={form.adding}
          onType={(adding) => update({ adding })}
        />
        <button type="submit">Add</button>
      </form>
    </>
  );
}

/** @typedef {(() => void) | null} Action null if it cannot be done */
/** @typedef {{ row: Row, label: string, edit: (change: Partial<Row>) => void, remove?: Action, moveUp?: Action }} RowProps */

/** @param {RowProps} props */
function LeaveButton({ row, label, edit, remove }) {
  const hasLeft = row.status === "left";
  const verb = hasLeft ? "Return" : row.known?.hasBowled ? "Leave" : "Remove";
  const act = verb === "Remove" ? remove : () => edit({ status: hasLeft ? "bowling" : "left" });
  return (
    <Button aria-label={`${verb}: ${label}`} disabled={!remove && !hasLeft} onClick={() => act?.()}>
      {verb}
    </Button>
  );
}

/** @param {RowProps} props */
function StatusSelect({ row, label, edit, remove, moveUp }) {
  const hasBowled = row.known?.hasBowled ?? false;
  /** @type {[Status | "up" | "remove", string, boolean][]} */
  const choices = [
    ["bowling", "Bowls", true],
    ["absent", "Absent", !hasBowled],
    ["byTotal", "Total only", !row.known?.notation],
    ["left", "Left", hasBowled || row.status === "left"],
    ["up", "Move up", !!moveUp],
    ["remove", "Remove", !hasBowled && !!remove],
  ];
  return (
    <Select
      aria-label={`Tonight, ${label}`}
      options={choices.flatMap(([value, text, isOpen]) =>
        isOpen ? [/** @type {[typeof value, string]} */ ([value, text])] : [],
      )}
      value={row.status}
      onPick={(status) => (status === "remove" ? remove?.() : status === "up" ? moveUp?.() : edit({ status }))}
    />
  );
}

/** @param {RowProps} props */
function Meaning({ row, label, edit }) {
  const before = isolated(labelOf({ ...row, name: row.known?.name ?? "" }));
  /** @type {[Row["meaning"], string][]} */
  const choices = [
    ["correct", `The same person: ${before}'s games in this series are ${label}'s`],
    ["replace", `Somebody else: ${label} takes ${before}'s place from now`],
  ];
  return (
    <div class="aside question" role="radiogroup" aria-label={`Who is ${label}?`}>
      {choices.map(([meaning, text]) => (
        <label key={meaning} class="check">
          <input
            type="radio"
            name={`meaning-${row.key}`}
            checked={row.meaning === meaning}
            onChange={() => edit(meaningOf(row, meaning))}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
