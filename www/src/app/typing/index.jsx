// "Type or paste a game".

import { useMemo } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Check, Field, Problem, RulesSelect, Title } from "../../ui/controls.jsx";
import { usePromised } from "../../ui/promised.js";
import { adoptStyles } from "../../ui/styles.js";
import { dateWords, termsWords } from "../../ui/terms.js";
import doubts from "../reading/doubts.css";
import { DateOrderQuestion, Problems } from "../reading/doubts.jsx";
import { read } from "../reading/reading.js";
import { useTyped } from "./kept.js";
import { meaningOf } from "./meaning.js";
import { FrameRef } from "./place.jsx";

/** @import { App } from "../app.d.ts" */

adoptStyles(doubts);

/** @type {import("../app.d.ts").View} */
function Typing({ app }) {
  const [kept, keep] = useTyped();
  const typed = kept.isUsed ? { text: "" } : kept;
  const { text, rules = app.controller.view.rules, dateOrder, areTotals = false } = typed;
  const hasText = text.trim() !== "";
  const reader = usePromised(() => (hasText ? app.load("reader") : null), [hasText]);
  const { value: found, error } = useMemo(
    () =>
      attempt(() => {
        const previewFile = reader.value?.previewFile;
        if (!previewFile || !hasText) return null;
        const reading = read((options) => previewFile(text, options), { rules }, dateOrder);
        return {
          ...meaningOf(app, { text, rules, areTotals }, reading),
          dateDoubt: reading.dateDoubt,
          games: reading.games,
        };
      }),
    [reader.value, text, rules, dateOrder, areTotals],
  );
  const { lane, isMany, date, dateDoubt, games = [], problems = [] } = found ?? {};
  const isAmiss = !isMany && problems.some(({ skipped }) => skipped);
  const isReady = lane && !isAmiss && !(dateDoubt && !dateOrder);
  function putOnCard() {
    if (!lane) return;
    keep({ ...typed, isUsed: true });
    app.begin(lane);
  }
  return (
    <>
      <Title>Type or paste a game</Title>
      <Field label="A line for each bowler, such as Ann: X 7/ 9-">
        <textarea
          rows={Math.max(4, Math.min(10, text.split("\n", 10).length))}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          aria-describedby="typed-mistake"
          aria-invalid={isAmiss}
          value={text}
          onInput={({ currentTarget: { value } }) => keep(value ? { ...typed, text: value } : { text: "", rules })}
        />
      </Field>
      {kept.isUsed && <Button onClick={() => keep({ ...kept, isUsed: false })}>Bring back the last text</Button>}
      <Problem error={reader.error ?? error} />
      {reader.error && <Button onClick={reader.retry}>Try again</Button>}
      <div id="typed-mistake" role="status">
        {hasText && !found && !reader.error && !error && <p class="muted">Reading…</p>}
        {!isMany && (
          <Problems
            problems={problems}
            isPartial={false}
            unit={text.trim().includes("\n") ? "Line" : null}
            quote={(problem) => <FrameRef app={app} text={text} rules={rules} problem={problem} />}
          />
        )}
      </div>
      {(!hasText || isAmiss) && (
        <p class="muted">
          X is a strike, / a spare, - a miss, F a foul and (8) a split. A list of balls works too, as in 10 7 3 9 0, and
          so do a date, a total such as Dana: 187, and text that tenpin shared.
        </p>
      )}
      {dateDoubt && !isMany && (
        <DateOrderQuestion doubt={dateDoubt} value={dateOrder} onPick={(dateOrder) => keep({ ...typed, dateOrder })} />
      )}
      {found?.mayBeTotals && (
        <Check
          label="These numbers are totals, not frames"
          checked={areTotals}
          onToggle={(areTotals) => keep({ ...typed, areTotals })}
        />
      )}
      {isMany ? (
        <ToHistory key={date} app={app} text={text} start={{ rules, dateOrder, date }}>
          <p>This is more than the one game that a card shows, so it can go to your history instead.</p>
        </ToHistory>
      ) : (
        <div class="row">
          <Field label="Rules">
            <RulesSelect value={rules} onPick={(rules) => keep({ ...typed, rules })} />
          </Field>
          <Button class="primary" disabled={!isReady} onClick={putOnCard}>
            Put it on the card
          </Button>
        </div>
      )}
      {lane && <Game app={app} lane={lane} games={games} text={text} start={{ rules, dateOrder }} />}
    </>
  );
}

/** @param {ToHistoryProps & { lane: import("../../wasm/lane.js").LaneCore, games: import("../../package/files.d.ts").GameRecord[] }} props */
function Game({ app, lane, games, text, start }) {
  const view = lane.view();
  const { value: isKnown } = usePromised(async () => {
    if (!view.complete || games.length === 0) return false;
    const dated = games.map((game) => ({ ...game, date: view.occasion.date }));
    return (await app.load("history")).hasGames(app, dated);
  }, [lane]);
  return (
    <>
      <h3>{[dateWords(view.occasion.date), ...termsWords(view)].join(" · ")}</h3>
      {view.bowlers.filter(({ name }) => !name).length > 1 && (
        <p class="muted">
          Each line is taken for another bowler. If they are one bowler’s games, put the name before each.
        </p>
      )}
      {isKnown && (
        <ToHistory app={app} text={text} start={{ ...start, date: view.occasion.date ?? "" }}>
          <p class="mistake">Your history seems to have this game already. On the card it would count twice.</p>
        </ToHistory>
      )}
      <app.Card lane={lane} />
    </>
  );
}

/** @typedef {{ app: App, text: string, start: import("../reading/answers.js").Answers }} ToHistoryProps */

/** @param {ToHistoryProps & { children: import("preact").ComponentChildren }} props `children` say why */
function ToHistory({ app, text, start, children }) {
  const { value: history, error, retry } = usePromised(() => app.load("history"), []);
  return (
    <>
      {children}
      <Problem error={error} />
      {error && <Button onClick={retry}>Try again</Button>}
      {history && <history.Import app={app} given={text} start={start} />}
    </>
  );
}

export const views = { type: Typing };
