// "Add a file or a link".

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Title } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { EarlierImports } from "../merge/undo.jsx";
import { DropZone } from "../reading/drop-zone.jsx";
import { keptState } from "../store/settings.js";
import { Import } from "./import.jsx";

const pasted = keptState("sessionStorage", "pasted", { text: "" });
/** Each `turn` is another thing to import, about which nothing has been chosen yet. */
const chosen = signal({ files: /** @type {File[]} */ ([]), at: 0, turn: 0, isAdded: false });

/** @param {Partial<typeof chosen.value>} changes */
function nextTurn(changes) {
  const now = chosen.peek();
  chosen.value = { ...now, at: 0, turn: now.turn + 1, isAdded: false, ...changes };
}

/** The files that are still to be added wait for the user to come back. */
function leave() {
  const { at, isAdded } = chosen.peek();
  if (isAdded) nextTurn({ at: at + 1 });
}

/** @type {import("../app.d.ts").View} */
export function Files({ app }) {
  const { files, at, turn, isAdded } = chosen.value;
  useEffect(() => leave, []);
  const { text } = pasted.value;
  const [file, next] = files.slice(at);
  const given = file ?? (text.trim() && text);
  /** @param {File[]} files */
  function choose(files) {
    pasted.update({ text: "" });
    nextTurn({ files });
  }
  /** @type {(text: string, isReplaced: boolean) => void} */
  const type = (text, isReplaced) => {
    pasted.update({ text });
    if (file || isReplaced) nextTurn({ files: [] });
  };
  return (
    <>
      <Title>Add a file or a link</Title>
      <p>
        Bring in a spreadsheet, notes, another app’s export, a tenpin backup or a link. You see what was found before
        anything is added.
      </p>
      <DropZone
        label="Or paste scores or a link"
        text={text}
        isUsed={Boolean(given)}
        takesMany
        onType={type}
        onFiles={choose}
      />
      {given && (
        <Import
          key={turn}
          app={app}
          given={given}
          place={file && files.length > 1 ? `file ${at + 1} of ${files.length}` : ""}
          onAdded={(isAdded) => {
            chosen.value = { ...chosen.peek(), isAdded };
          }}
        />
      )}
      {next && (
        <Button class={isAdded ? "next-file primary" : "next-file"} onClick={() => nextTurn({ at: at + 1 })}>
          {`${isAdded ? "Go on" : "Skip"} to ${isolated(next.name)}`}
        </Button>
      )}
      <EarlierImports app={app} />
      <p class="muted">
        To export your games, go to <a href="#backup">Back up</a>.
      </p>
    </>
  );
}
