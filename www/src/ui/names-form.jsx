import { Button } from "./button.jsx";
import { Input } from "./controls.jsx";
import { namesIn } from "./names.js";
import { isolated } from "./text.js";

/**
 * A field that adds one name or several.
 * @param {object} props
 * @param {string} [props.id]
 * @param {string} props.label
 * @param {string} props.placeholder
 * @param {string} props.value
 * @param {(text: string) => void} props.onType
 * @param {(names: string[]) => unknown} props.onAdd
 * @param {boolean} [props.addsOnLeaving] whether what is typed counts once the focus goes elsewhere
 */
export function NamesForm({ label, onAdd, addsOnLeaving, ...field }) {
  const names = namesIn(field.value);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onAdd(names);
  }
  /** @param {import("preact").TargetedFocusEvent<HTMLFormElement>} event */
  function leave({ currentTarget, relatedTarget }) {
    const isWithin = currentTarget.contains(/** @type {Node | null} */ (relatedTarget));
    if (addsOnLeaving && names.length > 0 && !isWithin && document.hasFocus()) onAdd(names);
  }
  /** Safari gives a button no focus, and the phone's keyboard is to stay for the next name. @param {Event} event */
  const keepFocus = (event) => event.preventDefault();
  return (
    <form class="names-form" onSubmit={submit} onFocusOut={leave}>
      <div class="pair">
        <Input aria-label={label} list="known-names" {...field} />
        <button type="submit" onMouseDown={keepFocus}>
          {names.length > 1 ? `Add ${names.length}` : "Add"}
        </button>
      </div>
      {names.length === 2 && !/[;\n]/.test(field.value) && (
        <Button class="link" onMouseDown={keepFocus} onClick={() => onAdd([field.value.trim()])}>
          {`Add “${isolated(field.value.trim())}” as one person`}
        </Button>
      )}
    </form>
  );
}
