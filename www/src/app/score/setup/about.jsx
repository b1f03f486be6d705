// A series' date, tags and note. They change no score, so a finished game need not be unlocked for them.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Field, Input } from "../../../ui/controls.jsx";
import { isolated } from "../../../ui/text.js";
import { sameName } from "../../../wasm/lane.js";

/** @import { Tags } from "./form.js" */

const SUGGESTED = 4;

/** @param {import("./form.js").FormProps & { knownTags: string[] }} props */
export function About({ form: { date, tags, note }, update, knownTags }) {
  const [startsOpen] = useState(tags.chosen.length > 0 || note !== "");
  return (
    <details open={startsOpen}>
      <summary>Date, tags and note</summary>
      <Field label="Date">
        <input
          type="date"
          id="series-date"
          value={date}
          onInput={(event) => update({ date: event.currentTarget.value })}
        />
      </Field>
      <TagChips
        label="New tag"
        placeholder="League, centre or pattern"
        tags={tags}
        known={knownTags}
        onChange={(tags) => update({ tags })}
      />
      <Field label="Note">
        <textarea rows={2} value={note} onInput={(event) => update({ note: event.currentTarget.value })} />
      </Field>
    </details>
  );
}

/** @param {{ label: string, placeholder: string, tags: Tags, known: string[], onChange: (tags: Tags) => void }} props */
export function TagChips({ label, placeholder, tags: { chosen, typed }, known, onChange }) {
  const isNew = (/** @type {string} */ tag) => tag !== "" && !chosen.some((other) => sameName(other, tag));
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    onChange({ chosen: [...chosen, ...[typed.trim()].filter(isNew)], typed: "" });
  }
  const toggled = (/** @type {string} */ tag) =>
    isNew(tag) ? [...chosen, tag] : chosen.filter((other) => other !== tag);
  const chips = [...chosen, ...known.filter(isNew).slice(0, SUGGESTED)].map((tag) => (
    <Button key={tag} aria-pressed={!isNew(tag)} onClick={() => onChange({ chosen: toggled(tag), typed })}>
      {isolated(tag)}
    </Button>
  ));
  return (
    <>
      <form class="pair" onSubmit={add}>
        <Input
          aria-label={label}
          placeholder={placeholder}
          list="known-tags"
          value={typed}
          onType={(typed) => onChange({ chosen, typed })}
        />
        <button type="submit">Add tag</button>
      </form>
      <div class="row chips">{chips}</div>
    </>
  );
}
