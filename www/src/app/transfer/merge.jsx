// What a file, a backup or a link would do to the history, and the button that does it.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { counted, sentence } from "../../ui/text.js";
import { change, useArchive } from "../store/archive.js";
import { Questions } from "./questions.jsx";
import { Outcome, standing } from "./undo.jsx";
import { GameList } from "./versions.jsx";

/** @import { Choices, Incoming } from "../../wasm/history.js" */
/** @import { MergePreview } from "../../wasm/history.js" */

/** @type {Choices} */
const NO_ANSWERS = { all: null, each: [] };

/**
 * @typedef {object} Progress what has been done with one `incoming`
 * @property {Incoming | null} incoming
 * @property {Choices} answers
 * @property {boolean} [isBusy]
 * @property {unknown} [error]
 * @property {import("./undo.jsx").Done} [done]
 */

/**
 * @param {object} props
 * @param {import("../app.d.ts").App} props.app
 * @param {Incoming | null} props.incoming
 * @param {string} props.noun what kind of thing it came in
 * @param {string} [props.name] of that thing
 * @param {boolean} [props.isOnShow] whether the view shows the games itself
 * @param {string} [props.waitsFor] what the user must do first
 * @param {import("preact").ComponentChildren} [props.children] what leads up to it, until it is done
 */
export function Merge({ app, incoming, noun, name = `the ${noun}`, isOnShow, waitsFor, children }) {
  const archive = useArchive(app);
  const [progress, setProgress] = useState(/** @type {Progress} */ ({ incoming, answers: NO_ANSWERS }));
  const { answers, isBusy, error, done } =
    progress.incoming === incoming ? progress : /** @type {Progress} */ ({ incoming, answers: NO_ANSWERS });
  const isOpen = !isBusy && !done;
  const preview = useMemo(
    () => (incoming && isOpen ? archive?.history.preview(incoming) : undefined),
    [archive, incoming, isOpen],
  );
  const userChange = useMemo(() => {
    if (!archive || !incoming || !preview) return "";
    const { fresh, changed, questionCount, unreadable } = preview;
    const certain = { added: fresh.count, changed: changed.count, setAside: 0 };
    return deedWords(questionCount > 0 ? archive.history.merge(incoming, answers) : certain, unreadable, false);
  }, [preview, answers]);

  async function merge() {
    if (!incoming || !preview) return;
    setProgress({ incoming, answers, isBusy: true });
    try {
      const merged = await change(app, (history) => history.merge(incoming, answers));
      const words = deedWords(merged, preview.unreadable, true);
      const done = words ? { ...merged, words, name } : undefined;
      if (done) standing.add(done);
      setProgress({ incoming, answers, done });
    } catch (error) {
      setProgress({ incoming, answers, error });
    }
  }

  if (done) return <Outcome app={app} done={done} onUndone={() => setProgress({ incoming, answers })} />;
  if (isBusy) return <progress aria-label="Adding the games" />;
  return (
    <div class="merge">
      {children}
      {preview && !waitsFor && (
        <>
          <Groups preview={preview} noun={noun} isOnShow={isOnShow} />
          <Questions
            preview={preview}
            noun={noun}
            answers={answers}
            onAnswer={(answers) => setProgress({ incoming, answers })}
          />
        </>
      )}
      <Problem error={error ?? (incoming && archive?.problem)} />
      {preview && !userChange && !waitsFor && <p class="found">{nothingWords(preview)}</p>}
      {preview && (userChange || waitsFor) && (
        <div class="row go">
          <Button class="primary" disabled={Boolean(waitsFor)} onClick={merge}>
            {isOnShow ? "Save to my history" : waitsFor ? "Add the games" : userChange}
          </Button>
          {waitsFor && <p class="muted">{waitsFor}</p>}
        </div>
      )}
    </div>
  );
}

/** @param {{ preview: MergePreview, noun: string, isOnShow: boolean | undefined }} props */
function Groups({ preview: { fresh, changed, same, questionCount, problems, problemCount }, noun, isOnShow }) {
  const figure = (/** @type {{ count: number }} */ { count }) => count.toLocaleString("en");
  const groups = [
    { group: fresh, words: counted(fresh.count, "new game"), isOpen: !isOnShow },
    { group: changed, words: `${figure(changed)} changed: the ${noun} says more`, isOpen: !isOnShow && !fresh.count },
    { group: same, words: `${figure(same)} already in your history`, isOpen: false },
  ];
  const isAllAlike = changed.count + questionCount === 0 && (fresh.count === 0 || same.count === 0);
  return (
    <>
      {problemCount > 0 && (
        <div class="mistake problems">
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{sentence(problem)}</li>
            ))}
            {problemCount > problems.length && (
              <li>{`And ${counted(problemCount - problems.length, "more problem")}.`}</li>
            )}
          </ul>
        </div>
      )}
      {groups.map(({ group, words, isOpen }, kind) => {
        const rest = group.count - group.games.flatMap(({ bowlers }) => bowlers).length;
        if (group.count === 0 || (isOnShow && isAllAlike)) return null;
        return (
          <details key={kind} open={isOpen}>
            <summary>{words}</summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
            <section class="listed" aria-label={words} tabIndex={0}>
              <GameList versions={group.games} />
              {rest > 0 && <p class="muted">{`And ${rest.toLocaleString("en")} more.`}</p>}
            </section>
          </details>
        );
      })}
    </>
  );
}

/** @param {MergePreview} preview */
function nothingWords({ same: { count } }) {
  if (count === 0) return "There are no games to add.";
  return `${count === 1 ? "It is" : "All of them are"} already in your history.`;
}

/**
 * What a merge does, or did; empty if nothing.
 * @param {{ added: number, changed: number, setAside: number }} counts
 * @param {number} unreadable
 * @param {boolean} isPast
 */
function deedWords({ added, changed, setAside }, unreadable, isPast) {
  const [add, update, keep] = isPast ? ["Added", "Updated", "Kept your"] : ["Add", "Update", "Keep my"];
  const also = changed > 0 ? ` and ${update.toLowerCase()} ${changed.toLocaleString("en")}` : "";
  if (added > 0) return `${add} ${counted(added, "game")}${also}`;
  if (changed > 0) return `${update} ${counted(changed, "game")}`;
  if (setAside > 0) return `${keep} version${setAside > 1 ? "s" : ""}`;
  return unreadable > 0 ? `${add} ${unreadable.toLocaleString("en")} series that cannot be shown` : "";
}
