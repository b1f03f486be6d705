// Pieces that the page's views share.

import { useLayoutEffect, useRef } from "preact/hooks";
import { RULE_NAMES } from "./terms.js";
import { sentence } from "./text.js";

/** @import { ComponentChildren, ComponentProps } from "preact" */
/** @import { Rules } from "../package/index.d.ts" */

/**
 * A view's heading. It names the tab, and takes the focus to tell a screen reader where it is.
 * @param {{ children: string }} props
 */
export function Title({ children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    document.title = `${children} · tenpin`;
    heading.current?.focus({ preventScroll: true });
  }, [children]);
  return (
    <h2 id="title" tabIndex={-1} ref={heading}>
      {children}
    </h2>
  );
}

/** @param {{ label: string, children: ComponentChildren }} props */
export function Field({ label, children }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label>
      <span>{label}</span>
      {children}
    </label>
  );
}

/**
 * @template {string} Value
 * @param {{ options: [Value, string][], value: Value, onPick: (value: Value) => void, "aria-label"?: string, disabled?: boolean }} props
 */
export function Select({ options, value, onPick, ...attributes }) {
  return (
    <select
      {...attributes}
      value={value}
      onChange={(event) => onPick(/** @type {Value} */ (event.currentTarget.value))}
    >
      {options.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** @param {{ value: Rules, onPick: (rules: Rules) => void }} props */
export function RulesSelect(props) {
  return <Select {...props} options={/** @type {[Rules, string][]} */ (Object.entries(RULE_NAMES))} />;
}

/** @param {{ label: string, checked: boolean, onToggle: (checked: boolean) => void }} props */
export function Check({ label, checked, onToggle }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onToggle(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** @param {{ value: string, onType: (text: string) => void, numeric?: boolean, readOnly?: boolean, list?: string } & Pick<ComponentProps<"div">, "aria-label" | "id" | "onKeyDown"> & { placeholder?: string }} props */
export function Input({ onType, numeric, ...attributes }) {
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="words"
      inputMode={numeric ? "decimal" : undefined}
      {
        /** @type {{}} */ ...attributes
      }
      onInput={(event) => onType(event.currentTarget.value)}
    />
  );
}

/**
 * What went wrong, or nothing. It stays in the tree while it is empty, or its first words would go unspoken.
 * @param {{ error: unknown }} props
 */
export function Problem({ error }) {
  return (
    <p class="mistake" role="alert">
      {error ? sentence(error) : null}
    </p>
  );
}
