// The fields for a series' date, tags, note and totals.

import { useId } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Input } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { limits } from "../../wasm/history.js";

const { perfectScore } = limits();
const CHIPS = 6;
const SUGGESTIONS = 100;

/** @typedef {{ chosen: string[], typed: string }} Tags */

/**
 * A tag that is still in its field counts too.
 * @param {Tags} tags
 */
export function allTags({ chosen, typed }) {
  return [...new Set([...chosen, typed.trim()])].filter(Boolean);
}

/**
 * @param {string} text
 * @param {string} game what to call it
 */
export function readTotal(text, game) {
  const digits = text.normalize("NFKC").trim();
  if (/^\d+$/.test(digits) && Number(digits) <= perfectScore) return Number(digits);
  throw new Error(`${game} must be a whole number from 0 to ${perfectScore}${digits && `, not "${digits}"`}`);
}

/**
 * A browser gives a half-typed date as none.
 * @param {HTMLFormElement} form
 */
export function checkDate(form) {
  if (form.querySelector("[type=date]:invalid")) throw new Error("the date is not complete");
}

/** @param {{ label: string, value: string, onPick: (date: string) => void, required?: boolean }} props */
export function DateField({ label, onPick, ...attributes }) {
  return (
    <Field label={label}>
      <input type="date" max="9999-12-31" {...attributes} onInput={(event) => onPick(event.currentTarget.value)} />
    </Field>
  );
}

/** @param {{ label: string, known: string[], value: string, onType: (text: string) => void, placeholder?: string }} props */
export function SuggestingField({ label, known, ...attributes }) {
  const list = useId();
  return (
    <>
      <Field label={label}>
        <Input list={list} {...attributes} />
      </Field>
      <datalist id={list}>
        {known.slice(0, SUGGESTIONS).map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </>
  );
}

/** @param {{ tags: Tags, known: string[], onChange: (tags: Tags) => void }} props */
export function TagsField({ tags, known, onChange }) {
  const { chosen, typed } = tags;
  /** @param {string} tag */
  function toggle(tag) {
    onChange({ typed, chosen: chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag] });
  }
  const chips = [...new Set([...known.slice(0, CHIPS), ...chosen])].map((tag) => (
    <Button key={tag} aria-pressed={chosen.includes(tag)} onClick={() => toggle(tag)}>
      {isolated(tag)}
    </Button>
  ));
  return (
    <>
      <div class="row">
        <SuggestingField
          label="Tags"
          placeholder="League, centre or ball"
          known={known}
          value={typed}
          onType={(typed) => onChange({ chosen, typed })}
        />
        <Button onClick={() => onChange({ chosen: allTags(tags), typed: "" })}>Add tag</Button>
      </div>
      <div class="tag-chips">{chips}</div>
    </>
  );
}

/** @param {{ value: string, onType: (text: string) => void }} props */
export function NoteField({ value, onType }) {
  return (
    <Field label="Note">
      <textarea class="prose" rows={2} value={value} onInput={(event) => onType(event.currentTarget.value)} />
    </Field>
  );
}
