// Changing a series' date, tags and note, and its totals where no balls are known.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Input, Problem } from "../../ui/controls.jsx";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { allTags, checkDate, DateField, NoteField, readTotal, TagsField } from "../forms/occasion.jsx";
import { change } from "../store/archive.js";
import { nameOf } from "./words.js";

/** @param {import("../../wasm/history.js").Summary} summary */
function formOf({ occasion, bowlers, games }) {
  const totals = bowlers.flatMap((line) =>
    games.flatMap((game, column) => {
      const cell = line.cells[column];
      if (!cell || cell.marks || cell.blind) return [];
      const label = bowlers.length > 1 ? `${nameOf(line, column)}, game ${game.index + 1}` : `Game ${game.index + 1}`;
      return [{ label, game: game.id, bowler: line.number, was: `${cell.score}`, text: `${cell.score}` }];
    }),
  );
  return { date: occasion.date ?? "", tags: { chosen: occasion.tags, typed: "" }, note: occasion.note, totals };
}

/** @param {import("./series.jsx").Props & { onClose: () => void }} props */
export function EditForm({ app, summary, knownTags, onClose }) {
  const [was] = useState(() => formOf(summary));
  const [form, setForm] = useState(was);
  const [attempt, error] = useAction();
  const element = useRef(/** @type {HTMLFormElement | null} */ (null));
  useLayoutEffect(() => element.current?.focus(), []);
  const { date, tags, note, totals } = form;
  /** @param {Partial<typeof form>} changes */
  const update = (changes) => setForm((form) => ({ ...form, ...changes }));

  async function save() {
    if (element.current) checkDate(element.current);
    // Only what was changed is sent, since the games may differ in the rest, and another tab may have changed it.
    /** @type {import("../../wasm/history.js").Edit} */
    const edit = {
      date: date === was.date ? null : date,
      tags: allTags(tags).join("\n") === was.tags.chosen.join("\n") ? null : allTags(tags),
      note: note === was.note ? null : note,
      totals: totals.filter((it) => it.text !== it.was).map((it) => [it.game, it.bowler, readTotal(it.text, it.label)]),
    };
    const { swaps } = await change(app, (history) => ({ swaps: history.editing(summary.id, edit) }));
    if (swaps.length > 0) offerUndo(app, "The changes are saved.", swaps);
    onClose();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    attempt(save);
  }

  const fields = totals.map((total, index) => (
    <Field key={`${total.game} ${total.bowler}`} label={total.label}>
      <Input numeric value={total.text} onType={(text) => update({ totals: totals.with(index, { ...total, text }) })} />
    </Field>
  ));
  return (
    <form class="series-form" aria-label="Edit the series" tabIndex={-1} noValidate ref={element} onSubmit={submit}>
      {fields.length > 0 && <div class="totals">{fields}</div>}
      <div class="row">
        <DateField label="Date" value={date} onPick={(date) => update({ date })} />
      </div>
      <TagsField tags={tags} known={knownTags} onChange={(tags) => update({ tags })} />
      <NoteField value={note} onType={(note) => update({ note })} />
      <p class="muted">To change a name or a ball, open the game on the card.</p>
      <Problem error={error} />
      <div class="row">
        <button type="submit" class="primary">
          Save
        </button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </form>
  );
}
