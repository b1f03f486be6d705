// "Add a file or a link".

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Title } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { EarlierImports } from "../merge/undo.jsx";
import { DropZone } from "../reading/drop-zone.jsx";
import { keptState } from "../store/settings.js";
import { Import } from "./import.jsx";

const pasted = keptState("sessionStorage", "pasted", { text: "" });

/** @type {import("../app.d.ts").View} */
export function Files({ app }) {
  // Each `turn` is another thing to import, about which nothing has been chosen yet.
  const [{ files, at, turn }, setChosen] = useState({ files: /** @type {File[]} */ ([]), at: 0, turn: 0 });
  const [addedTurn, setAddedTurn] = useState(/** @type {number | null} */ (null));
  const { text } = pasted.value;
  const [file, next] = files.slice(at);
  const given = file ?? (text.trim() && text);
  /** @param {File[]} files */
  function choose(files) {
    pasted.update({ text: "" });
    setChosen(({ turn }) => ({ files, at: 0, turn: turn + 1 }));
  }
  /** @type {(text: string, isReplaced: boolean) => void} */
  const type = (text, isReplaced) => {
    pasted.update({ text });
    if (file || isReplaced) setChosen({ files: [], at: 0, turn: turn + 1 });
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
          place={files.length > 1 ? `file ${at + 1} of ${files.length}` : ""}
          onAdded={(isAdded) => setAddedTurn(isAdded ? turn : null)}
        />
      )}
      {next && (
        <Button
          class={addedTurn === turn ? "next-file primary" : "next-file"}
          onClick={() => setChosen({ files, at: at + 1, turn: turn + 1 })}
        >
          {`${addedTurn === turn ? "Go on" : "Skip"} to ${isolated(next.name)}`}
        </Button>
      )}
      <EarlierImports app={app} />
      <p class="muted">
        To export your games, go to <a href="#backup">Back up</a>.
      </p>
    </>
  );
}
