// Choosing a bowler or a tag to look at.

import { Field, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";

/** @import { Suggestions } from "../../wasm/history.js" */

/**
 * The names to choose from. The empty one is for games that have none.
 * @param {Suggestions} known
 */
export function namesIn({ names, unnamed }) {
  return unnamed ? [...names, ""] : names;
}

/**
 * A kept choice, unless its last game has gone.
 * @param {string[]} choices
 * @param {string | null} kept
 */
export function among(choices, kept) {
  return choices.find((choice) => choice === kept) ?? null;
}

/**
 * `any` is what to call no choice, if that is allowed.
 * @param {{ label: string, any?: string, choices: string[], value: string | null, onPick: (value: string | null) => void }} props
 */
export function Chooser({ label, any, choices, value, onPick }) {
  const sorted = choices.toSorted(new Intl.Collator().compare);
  /** @type {[string, string][]} */
  const options = sorted.map((choice) => [`=${choice}`, isolated(choice) || "No name"]);
  return (
    <Field label={label}>
      <Select
        options={any ? [["", any], ...options] : options}
        value={value === null ? "" : `=${value}`}
        onPick={(picked) => onPick(picked ? picked.slice(1) : null)}
      />
    </Field>
  );
}

/**
 * Several tags at once: a chooser for each, and one more while there are tags left.
 * @param {{ choices: string[], tags: string[], onPick: (tags: string[]) => void }} props
 */
export function TagChoosers({ choices, tags, onPick }) {
  const values = tags.length < choices.length ? [...tags, null] : tags;
  return values.map((value, index) => (
    <Chooser
      key={index}
      label={index === 0 ? "Tag" : "And tag"}
      any="Any tag"
      choices={choices.filter((choice) => choice === value || !tags.includes(choice))}
      value={value}
      onPick={(tag) => onPick(tags.toSpliced(index, 1, ...(tag === null ? [] : [tag])))}
    />
  ));
}
