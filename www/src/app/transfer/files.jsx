// "Add a file or a link".

import { useEffect, useRef, useState } from "preact/hooks";
import { Field, Title } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { isAllSelected } from "../reading/reading.js";
import { Import } from "./import.jsx";
import { EarlierImports } from "./undo.jsx";

/** @type {import("../app.d.ts").View} */
export function Files({ app }) {
  const [{ files, text, turn }, setGiven] = useState({ files: /** @type {File[]} */ ([]), text: "", turn: 0 });
  /** @param {FileList | null} list */
  function choose(list) {
    const files = [...(list ?? [])];
    if (files.length > 0) setGiven(({ turn }) => ({ files, text: "", turn: turn + 1 }));
  }
  const isDragging = useDrops(choose);
  const isReplaced = useRef(false);
  const [file] = files;
  const given = file ?? (text.trim() && text);
  return (
    <>
      <Title>Add a file or a link</Title>
      <p>
        Bring in a spreadsheet, notes, another app’s export, a tenpin backup or a link. You see what was found before
        anything is added.
      </p>
      <div class={isDragging ? "drop dragging" : "drop"}>
        <label class="chooser">
          <input
            type="file"
            onChange={({ currentTarget: input }) => {
              choose(input.files);
              // Emptied, so that choosing the same file again reads it again.
              input.value = "";
            }}
          />
          <b class={given ? "button" : "button primary"}>Choose a file</b>
          <small>or drop one here</small>
        </label>
        <Field label="Or paste scores or a link">
          <textarea
            rows={text ? 4 : 2}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onBeforeInput={({ currentTarget }) => {
              isReplaced.current = isAllSelected(currentTarget);
            }}
            onInput={({ currentTarget: { value } }) =>
              setGiven({ files: [], text: value, turn: file || !value || isReplaced.current ? turn + 1 : turn })
            }
          />
        </Field>
      </div>
      {files.length > 1 && (
        <p class="mistake">{`Files are read one at a time, so only ${isolated(file?.name ?? "")} is open.`}</p>
      )}
      {given && <Import key={turn} app={app} given={given} />}
      <EarlierImports app={app} />
      <p class="muted">
        To export your games, go to <a href="#backup">Back up</a>.
      </p>
    </>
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
