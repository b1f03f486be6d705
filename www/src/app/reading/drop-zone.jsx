// Where files are chosen or dropped, and text is pasted.

import { useEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../ui/controls.jsx";
import { isAllSelected } from "./reading.js";

/**
 * @param {object} props
 * @param {string} props.label of the box for text
 * @param {string} props.text
 * @param {boolean} props.isUsed whether something has been handed over
 * @param {boolean} [props.takesMany] files at once
 * @param {(text: string, isReplaced: boolean) => void} props.onType `isReplaced` if all the old text went
 * @param {(files: File[]) => void} props.onFiles
 */
export function DropZone({ label, text, isUsed, takesMany = false, onType, onFiles }) {
  const choose = (/** @type {FileList | null} */ list) => list?.length && onFiles([...list]);
  const isDragging = useDrops(choose);
  const isReplaced = useRef(false);
  return (
    <div class={isDragging ? "drop dragging" : "drop"}>
      <label class="chooser">
        <input
          type="file"
          multiple={takesMany}
          onChange={({ currentTarget: input }) => {
            choose(input.files);
            // Emptied, so that choosing the same file again reads it again.
            input.value = "";
          }}
        />
        <b class={isUsed ? "button" : "button primary"}>Choose a file</b>
        <small>{takesMany ? "or several, or drop them here" : "or drop one here"}</small>
      </label>
      <Field label={label}>
        <textarea
          rows={text ? 4 : 2}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onBeforeInput={({ currentTarget }) => {
            isReplaced.current = isAllSelected(currentTarget);
          }}
          onInput={({ currentTarget: { value } }) => onType(value, !value || isReplaced.current)}
        />
      </Field>
    </div>
  );
}

/**
 * Takes files that are dropped or pasted anywhere on the page, where a near miss would make the browser open them.
 * @param {(files: FileList) => void} onFiles
 * @returns {boolean} whether one is being dragged over it
 */
function useDrops(onFiles) {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      setDragging(false);
      if (!data?.files.length) return;
      event.preventDefault();
      onFiles(data.files);
    };
    /** @param {DragEvent} event */
    const hover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    // Cells copied from a spreadsheet come as text and as a picture.
    const paste = (/** @type {ClipboardEvent} */ event) =>
      event.clipboardData?.types.includes("text/plain") || take(event, event.clipboardData);
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", () => setDragging(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, []);
  return isDragging;
}
