// What an import did, and taking it back: at once, or on a later visit.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { counted } from "../../ui/text.js";
import { offerUndo, undoneWords } from "../archive/undo.js";
import { focusTitle, useAction } from "../forms/action.js";
import { change } from "../store/archive.js";
import { forgetting, isOld, storedImports, swapsOf } from "../store/imports.js";
import { useStored } from "../store/watch.js";
import { effectWords, restWords, timeWords } from "./words.js";

/** @import { App } from "../app.d.ts" */
/** @import { Import } from "../store/imports.js" */

/**
 * @param {App} app
 * @param {Import} made
 */
function undo(app, made) {
  return change(app, async (history) => {
    const swaps = await swapsOf(app.store, made);
    if (!swaps) throw new Error("that import has been undone already, or is no longer kept");
    return { ...history.reversal(swaps), state: forgetting([made]) };
  });
}

/** @param {{ app: App, made: Import, onUndone: () => void }} props */
export function Outcome({ app, made, onUndone }) {
  const [attempt, error] = useAction();
  const first = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    app.dismiss("undo");
    first.current?.focus();
  }, [made]);
  async function takeBack() {
    app.notify("undo", undoneWords("The import is undone", await undo(app, made)));
    focusTitle();
    onUndone();
  }
  return (
    <div class="merged">
      <p tabIndex={-1} ref={first}>
        {`${effectWords(made.effect, true)}. ${restWords(made.effect, true)}`.trim()}
      </p>
      {made.effect.setAside > 0 && (
        <p>
          {`${counted(made.effect.setAside, "other version")} went to `}
          <a href="#deleted">Recently deleted</a>.
        </p>
      )}
      <Problem error={error} />
      <div class="row">
        {made.effect.leagues > 0 && (
          <a class="button" href="#leagues">
            Leagues
          </a>
        )}
        <a class="button" href="#history">
          History
        </a>
        <a class="button" href="#stats">
          Statistics
        </a>
        <Button onClick={() => attempt(takeBack)}>Undo</Button>
      </div>
    </div>
  );
}

/** @param {{ app: App }} props */
export function EarlierImports({ app }) {
  const [attempt, error] = useAction();
  const { value: stored = [] } = useStored(app.store, () => app.store.inTurn(() => storedImports(app.store)));
  const imports = stored.filter((made) => !isOld(made));
  /** @param {Import} made */
  async function takeBack(made) {
    const reversal = await undo(app, made);
    offerUndo(app, undoneWords(`The import from ${made.name} is taken back`, reversal), reversal.swaps);
    focusTitle();
  }
  if (imports.length === 0) return null;
  return (
    <section class="earlier-imports">
      <h3>Recent imports</h3>
      <Problem error={error} />
      <ul>
        {imports.map((made, index) => (
          <li key={made.at} class="aside-row">
            <span>
              {`From ${made.name}: ${effectWords(made.effect, true).toLowerCase()}. `}
              <small class="muted">{timeWords(made.at)}</small>
            </span>
            {/* Its games may have gone on to another series, where this import's undo would not find them. */}
            {imports.slice(0, index).some(({ effect }) => effect.changed > 0) ? (
              <small class="muted">Undo the later update first.</small>
            ) : (
              <Button aria-label={`Undo the import from ${made.name}`} onClick={() => attempt(() => takeBack(made))}>
                Undo
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
