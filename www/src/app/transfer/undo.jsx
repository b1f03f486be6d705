// What an import did, and taking it back: at once, or later in this visit.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { counted } from "../../ui/text.js";
import { change, offerUndo } from "../store/archive.js";

/** @import { App } from "../app.d.ts" */

/** @typedef {import("../../wasm/history.js").Merged & { words: string, name: string }} Done */

/** @type {Set<Done>} the imports that have not been undone, oldest first */
export const standing = new Set();
/** @type {Done | null} the one whose outcome is in view */
let inView = null;
let redrawEarlier = () => {};

/**
 * @param {App} app
 * @param {Done} done
 * @returns {Promise<Done["swaps"]>} the changes that took it back
 */
async function undo(app, done) {
  const reversal = await change(app, (history) => ({ swaps: standing.has(done) ? history.reversal(done.swaps) : [] }));
  standing.delete(done);
  return reversal.swaps;
}

/** @param {{ app: App, done: Done, onUndone: () => void }} props */
export function Outcome({ app, done, onUndone }) {
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const first = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    inView = done;
    app.dismiss("undo");
    first.current?.focus();
    return () => {
      inView = null;
      redrawEarlier();
    };
  }, [done]);
  function sayUndone() {
    app.notify("undo", "The import is undone.");
    // The button that had the focus is about to go.
    document.getElementById("title")?.focus({ preventScroll: true });
    onUndone();
  }
  return (
    <div class="merged">
      <p tabIndex={-1} ref={first}>{`${done.words}.`}</p>
      {done.setAside > 0 && (
        <p>
          {`${counted(done.setAside, "other version")} went to `}
          <a href="#deleted">Recently deleted</a>.
        </p>
      )}
      <Problem error={error} />
      <div class="row">
        <a class="button" href="#history">
          History
        </a>
        <a class="button" href="#stats">
          Statistics
        </a>
        <Button onClick={() => undo(app, done).then(sayUndone, setError)}>Undo</Button>
      </div>
    </div>
  );
}

/** @param {{ app: App }} props */
export function EarlierImports({ app }) {
  const [{ error }, setOutcome] = useState(/** @type {{ error?: unknown }} */ ({}));
  redrawEarlier = () => setOutcome({});
  const earlier = [...standing].filter((done) => done !== inView);
  /** @param {Done} done */
  async function undoEarlier(done) {
    try {
      offerUndo(app, `The import from ${done.name} is taken back.`, await undo(app, done));
      setOutcome({});
    } catch (error) {
      setOutcome({ error });
    }
  }
  if (earlier.length === 0) return null;
  return (
    <section class="earlier-imports">
      <h3>Imported just now</h3>
      <Problem error={error} />
      <ul>
        {earlier.map((done, index) => (
          <li key={index} class="aside-row">
            <span>{`From ${done.name}: ${done.words.toLowerCase()}.`}</span>
            <Button aria-label={`Undo the import from ${done.name}`} onClick={() => undoEarlier(done)}>
              Undo
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
