// What a file, a backup or a link would do to the history, and the button that does it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { counted, sentence } from "../../ui/text.js";
import { change, useArchive } from "../store/archive.js";
import { remembering } from "../store/imports.js";
import { Leagues } from "./leagues.jsx";
import { Questions } from "./questions.jsx";
import { Outcome } from "./undo.jsx";
import { GameList } from "./versions.jsx";
import { effectWords, restWords } from "./words.js";

/** @import { Decisions, Incoming } from "../../wasm/history.js" */
/** @import { MergePreview } from "../../wasm/history.js" */

/** @type {Decisions} */
const UNDECIDED = { all: null, each: [] };

/**
 * @typedef {object} Progress what has been done with one `incoming`
 * @property {Incoming | null} incoming
 * @property {Decisions} decisions
 * @property {boolean} [isBusy]
 * @property {unknown} [error]
 * @property {import("../store/imports.js").Import | undefined} [made]
 */

/**
 * @param {object} props
 * @param {import("../app.d.ts").App} props.app
 * @param {Incoming | null} props.incoming
 * @param {string} props.noun what kind of thing it came in
 * @param {string} [props.name] of that thing
 * @param {boolean} [props.isOnShow] whether the view shows the games itself
 * @param {string} [props.waitsFor] what the user must do first
 * @param {((isAdded: boolean) => void) | undefined} [props.onAdded] told again if it is undone
 * @param {import("preact").ComponentChildren} [props.children] what leads up to it, until it is done
 */
export function Merge({ app, incoming, noun, name = `the ${noun}`, isOnShow, waitsFor, onAdded, children }) {
  const archive = useArchive(app);
  const [progress, setProgress] = useState(/** @type {Progress} */ ({ incoming, decisions: UNDECIDED }));
  const { decisions, isBusy, error, made } =
    progress.incoming === incoming ? progress : /** @type {Progress} */ ({ incoming, decisions: UNDECIDED });
  useLayoutEffect(() => onAdded?.(Boolean(made)), [made]);
  const isOpen = !isBusy && !made;
  const preview = useMemo(
    () => (incoming && isOpen ? archive?.history.preview(incoming, decisions) : undefined),
    [archive, incoming, decisions, isOpen],
  );
  const action = preview && effectWords(preview.effect, false);
  const wait = waitsFor || (preview?.unanswered ? `${counted(preview.unanswered, "question")} still to answer.` : "");

  const decide = (/** @type {Decisions} */ decisions) => setProgress({ incoming, decisions });

  async function merge() {
    if (!incoming) return;
    setProgress({ incoming, decisions, isBusy: true });
    try {
      const { made } = await change(app, async (history) => {
        const { swaps, effect } = history.merge(incoming, decisions);
        // Another tab may have just done it.
        if (!effectWords(effect, true)) return { swaps: [], made: undefined };
        const made = { at: Date.now(), name, effect };
        return { swaps, made, state: await remembering(app.store, made, swaps) };
      });
      setProgress({ incoming, decisions, made });
    } catch (error) {
      setProgress({ incoming, decisions, error });
    }
  }

  if (made) return <Outcome app={app} made={made} onUndone={() => setProgress({ incoming, decisions })} />;
  if (isBusy) return <progress aria-label="Adding the games" />;
  return (
    <div class="merge">
      {children}
      {preview && !waitsFor && (
        <>
          <Groups preview={preview} noun={noun} isOnShow={isOnShow} />
          <Questions preview={preview} noun={noun} decisions={decisions} onDecide={decide} />
          <Leagues leagues={preview.leagues} decisions={decisions} onDecide={decide} />
        </>
      )}
      <Problem error={error ?? (incoming && archive?.problem)} />
      {preview && !action && !wait && <p class="found">{nothingWords(preview, noun)}</p>}
      {preview && (action || wait) && (
        <div class="row go">
          <Button class="primary" disabled={Boolean(wait)} onClick={merge}>
            {isOnShow ? "Save to my history" : wait ? "Add the games" : action}
          </Button>
          <p class="muted" role="status">
            {wait || (preview.questionCount > 0 && restWords(preview.effect, false))}
          </p>
        </div>
      )}
    </div>
  );
}

/** @param {{ preview: MergePreview, noun: string, isOnShow: boolean | undefined }} props */
function Groups({ preview, noun, isOnShow }) {
  const { fresh, changed, same, onlyMine, questionCount, problems, problemCount } = preview;
  const figure = (/** @type {{ count: number }} */ { count }) => count.toLocaleString("en");
  const groups = [
    { group: fresh, words: counted(fresh.count, "new game"), isOpen: !isOnShow },
    {
      group: changed,
      words: `${figure(changed)} to update with the ${noun}’s balls or lane`,
      isOpen: !isOnShow && !fresh.count,
    },
    { group: same, words: `${figure(same)} already in your history`, isOpen: false },
    {
      group: onlyMine,
      words: `${counted(onlyMine.count, "game")} that your copy has and the ${noun} lacks`,
      isOpen: Boolean(isOnShow),
      advice: `Nothing is deleted for a ${noun}. If a game should go, delete it in History.`,
    },
  ];
  const isAllAlike = changed.count + onlyMine.count + questionCount === 0 && (fresh.count === 0 || same.count === 0);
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
      {groups.map(({ group, words, isOpen, advice }, kind) => {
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
            {advice && <p class="muted">{advice}</p>}
          </details>
        );
      })}
    </>
  );
}

/**
 * @param {MergePreview} preview
 * @param {string} noun
 */
function nothingWords({ effect, onlyMine, questionCount, leagues }, noun) {
  if (questionCount + leagues.length > 0)
    return `With these answers, your history stays as it is. ${restWords(effect, false)}`;
  if (onlyMine.count > 0)
    return `The ${noun} has nothing new, and lacks ${counted(onlyMine.count, "game")} that you have.`;
  if (effect.same === 0) return "There are no games to add.";
  return `${effect.same === 1 ? "It is" : "All of them are"} already in your history.`;
}
