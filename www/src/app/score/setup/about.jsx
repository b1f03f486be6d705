// A series' date, tags and note. They change no score, so a finished game need not be unlocked for them.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Field, Input } from "../../../ui/controls.jsx";
import { isolated } from "../../../ui/text.js";
import { sameName } from "../../../wasm/lane.js";

const SUGGESTED = 4;

/** @param {import("./form.js").FormProps & { knownTags: string[] }} props */
export function About({ form: { date, tags, tagging, note }, update, knownTags }) {
  const [startsOpen] = useState(tags.length > 0 || note !== "");
  const isNew = (/** @type {string} */ tag) => tag !== "" && !tags.some((other) => sameName(other, tag));
  /** @param {Event} event */
  function addTag(event) {
    event.preventDefault();
    update({ tags: [...tags, ...[tagging.trim()].filter(isNew)], tagging: "" });
  }
  const chips = [...tags, ...knownTags.filter(isNew).slice(0, SUGGESTED)].map((tag) => (
    <Button
      key={tag}
      aria-pressed={!isNew(tag)}
      onClick={() => update({ tags: isNew(tag) ? [...tags, tag] : tags.filter((other) => other !== tag) })}
    >
      {isolated(tag)}
    </Button>
  ));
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
      <form class="pair" onSubmit={addTag}>
        <Input
          aria-label="New tag"
          placeholder="League, centre or ball"
          list="known-tags"
          value={tagging}
          onType={(tagging) => update({ tagging })}
        />
        <button type="submit">Add tag</button>
      </form>
      <div class="row chips">{chips}</div>
      <Field label="Note">
        <textarea rows={2} value={note} onInput={(event) => update({ note: event.currentTarget.value })} />
      </Field>
    </details>
  );
}
