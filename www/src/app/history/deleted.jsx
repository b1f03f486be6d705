// "Recently deleted": thirty days in which to have a game back.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { dateWords } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { daysKept } from "../../wasm/history.js";
import { focusTitle, useAction } from "../common/action.js";
import { Doubt, mergeOrAsk } from "../common/doubt.jsx";
import { Loaded } from "../common/loaded.jsx";
import { change, offerUndo } from "../store/archive.js";
import { Scores } from "./scores.jsx";
import { nameOf } from "./words.js";

/** @import { Choice } from "../../wasm/history.js" */
/** @import { Question } from "../../wasm/history.js" */
/** @import { App, View } from "../app.d.ts" */

const PAGE_SIZE = 30;

/** @type {View} */
export const RecentlyDeleted = ({ app }) => <Loaded app={app} title="Recently deleted" Body={List} />;

/** @param {import("../common/loaded.jsx").BodyProps} props */
function List({ app, archive }) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const { count, items } = useMemo(() => archive.history.deleted(shown), [archive, shown]);
  const [attempt, error] = useAction();
  async function empty() {
    const { swaps } = await change(app, (history) => ({ swaps: history.emptying() }));
    offerUndo(app, "Emptied. Once you leave this page, they are gone for good.", swaps);
    focusTitle();
  }
  return (
    <>
      <p class="muted">
        {count === 0 && "Nothing is here. "}A game that is deleted from <a href="#history">History</a>, or gives way to
        another version, waits here for {daysKept()} days.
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
function Item({ app, item: { id, row, reason, daysLeft } }) {
  const [questions, setQuestions] = useState(/** @type {Question[]} */ ([]));
  const [attempt, error] = useAction();

  /** @param {import("../../wasm/history.js").History} history */
  function restoration(history) {
    const incoming = history.restoration(id);
    if (!incoming) throw new Error("it is no longer here");
    return incoming;
  }
  /** @param {Choice | null} choice */
  const restore = (choice) =>
    attempt(async () => {
      const { questions, swaps, added, changed, setAside } = await mergeOrAsk(app, restoration, choice);
      setQuestions(questions);
      if (questions.length > 0) return;
      const done = !row || added + changed > 0 ? "Restored to History." : "History already had all of it.";
      offerUndo(app, setAside > 0 ? `${done} The version that it replaced is here now.` : done, swaps);
      focusTitle();
    });

  const date = dateWords(row?.occasion.date ?? null);
  const which = row?.bowlers.map((line) => `${nameOf(line)} ${line.score}`).join(", ") ?? "";
  const differs = questions.some(({ differences }) => differences.length > 0);
  return (
    <div class="series removed">
      <div class="game-head">
        <h3>
          {date}{" "}
          <small>
            {reason === "deleted" ? "Deleted" : "Another version was kept"} · {counted(daysLeft, "day")} left
          </small>
        </h3>
        <Button aria-label={`Restore ${which}, ${date}`} onClick={() => restore(null)}>
          Restore
        </Button>
      </div>
      {row ? <Scores row={row} isPart /> : <p>This version of tenpin cannot read it.</p>}
      <Problem error={error} />
      {questions.length > 0 && (
        <Doubt
          lead={differs ? "History has another version" : "History has a game just like it"}
          questions={questions}
          answers={[
            ["theirs", differs ? "Replace that version" : "They are one game"],
            ["both", "Keep both"],
          ]}
          onAnswer={restore}
          onCancel={() => setQuestions([])}
        />
      )}
    </div>
  );
}
