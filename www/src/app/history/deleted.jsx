// "Recently deleted": where a game can be had back.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { dateWords } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { deletedLimits } from "../../wasm/history.js";
import { Ask, mergeOrAsk, myGamesWords } from "../archive/ask.jsx";
import { Loaded } from "../archive/loaded.jsx";
import { offerUndo } from "../archive/undo.js";
import { focusTitle, useAction } from "../forms/action.js";
import { change } from "../store/archive.js";
import { forgetting, storedImports } from "../store/imports.js";
import { Scores } from "./scores.jsx";
import { nameOf } from "./words.js";

/** @import { Keep } from "../../wasm/history.js" */
/** @import { Question } from "../../wasm/history.js" */
/** @import { App, View } from "../app.d.ts" */

const PAGE_SIZE = 30;
const [DAYS_KEPT, ALWAYS_KEPT] = deletedLimits();

/** @type {View} */
export const RecentlyDeleted = ({ app }) => <Loaded app={app} title="Recently deleted" Body={List} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function List({ app, archive }) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const { count, items } = useMemo(() => archive.history.deleted(shown), [archive, shown]);
  const [attempt, error] = useAction();
  async function empty() {
    const { swaps } = await change(app, async (history) => ({
      swaps: history.emptying(),
      // They hold copies of the games.
      state: forgetting(await storedImports(app.store)),
    }));
    offerUndo(app, "Emptied. Once you leave this page, they are gone for good.", swaps);
    focusTitle();
  }
  return (
    <>
      <p class="muted">
        {count === 0 && "Nothing is here. "}A game that is deleted from <a href="#history">History</a>, or gives way to
        another version, waits here. The latest {ALWAYS_KEPT} entries stay, and any others go after {DAYS_KEPT} days.
      </p>
      {items.map((item) => (
        <Item key={item.id} app={app} item={item} />
      ))}
      <Problem error={error} />
      <div class="log-foot">
        {count > shown && <Button onClick={() => setShown(shown + PAGE_SIZE)}>Show more</Button>}
        {count > 0 && (
          <Button class="quiet" onClick={() => attempt(empty)}>
            Empty now
          </Button>
        )}
      </div>
    </>
  );
}

/** @param {{ app: App, item: import("../../wasm/history.js").DeletedItem }} props */
function Item({ app, item: { id, summary, league, reason, at } }) {
  const [questions, setQuestions] = useState(/** @type {Question[]} */ ([]));
  const [attempt, error] = useAction();

  /** @param {Keep | null} keep */
  const restore = (keep) =>
    attempt(async () => {
      const { questions, swaps, effect } = await mergeOrAsk(app, (history) => restoration(history, id), keep);
      const { added, changed, setAside } = effect;
      setQuestions(questions);
      if (questions.length > 0) return;
      const done = league
        ? "Restored to Leagues."
        : !summary || added + changed > 0
          ? "Restored to History."
          : "History already had all of it.";
      offerUndo(app, setAside > 0 ? `${done} The version that it replaced is here now.` : done, swaps);
      focusTitle();
    });

  const date = league ? isolated(league) : dateWords(summary?.occasion.date ?? null);
  const which = summary?.bowlers.map((line) => `${nameOf(line)} ${line.score}`).join(", ") ?? "the league";
  const differs = questions.some(({ differences }) => differences.length > 0);
  return (
    <div class="series removed">
      <div class="game-head">
        <h3>
          {date}{" "}
          <small>
            {reason === "deleted" ? "Deleted" : "Replaced or undone"} on{" "}
            {new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" })}
          </small>
        </h3>
        <Button aria-label={`Restore ${which}, ${date}`} onClick={() => restore(null)}>
          Restore
        </Button>
      </div>
      {summary ? (
        <Scores summary={summary} isPart />
      ) : (
        <p>{league ? "A league. Its games are in History." : "This version of tenpin cannot read it."}</p>
      )}
      <Problem error={error} />
      {questions.length > 0 && (
        <Ask
          text={`History has ${differs ? "another version" : "a game just like it"}: ${myGamesWords(questions)}`}
          answers={[
            [differs ? "Replace that version" : "They are one game", () => restore("theirs")],
            ["Keep both", () => restore("both")],
          ]}
          onCancel={() => setQuestions([])}
        />
      )}
    </div>
  );
}

/**
 * @param {import("../../wasm/history.js").History} history
 * @param {string | undefined} id
 */
function restoration(history, id) {
  const incoming = id && history.restoration(id);
  if (!incoming) throw new Error("it is not in Recently deleted");
  return incoming;
}

/**
 * Restores what was last deleted from a series, and puts the series on the card.
 * @param {App} app
 * @param {string} id
 */
export async function bringBack(app, id) {
  /** @param {import("../../wasm/history.js").History} history */
  const latest = (history) =>
    history.deleted(ALWAYS_KEPT).items.find((it) => it.from === id && it.reason === "deleted");
  const { questions } = await mergeOrAsk(app, (history) => restoration(history, latest(history)?.id), null);
  if (questions.length > 0) location.assign("#deleted");
  else await app.reopen(id);
}
