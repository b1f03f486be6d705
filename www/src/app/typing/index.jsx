// "Type or paste a game".

import { useMemo, useRef } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Check, Field, Problem, RulesSelect, Title } from "../../ui/controls.jsx";
import { usePromised } from "../../ui/promised.js";
import { adoptStyles } from "../../ui/styles.js";
import { dateWords, termsWords } from "../../ui/terms.js";
import { today } from "../../ui/today.js";
import doubts from "../reading/doubts.css";
import { DateOrderQuestion, Problems, Questions } from "../reading/doubts.jsx";
import { fragmentIn, isAllSelected, isQuestion, read } from "../reading/reading.js";
import { keptState } from "../store/settings.js";
import { laneOf } from "./lane.js";
import { WrongMark } from "./wrong-mark.jsx";

/** @import { Answers } from "../reading/answers.js" */
/** @import { App } from "../app.d.ts" */

adoptStyles(doubts);

/** `answers` are about this text and no other. One that `isUsed` went to the card, and can still be had back. */
const typed = keptState("sessionStorage", "typed", { text: "", answers: /** @type {Answers} */ ({}), isUsed: false });

/** @type {import("../app.d.ts").View} */
function Typing({ app }) {
  const kept = typed.value;
  const keep = (/** @type {Partial<typeof kept>} */ changes) => typed.update({ isUsed: false, ...changes });
  const { text, answers = {} } = kept.isUsed ? { text: "", answers: undefined } : kept;
  const { rules = "traditional", typing = "frames", dateOrder } = answers;
  const hasText = text.trim() !== "";
  const reader = usePromised(() => (hasText ? app.load("reader") : null), [hasText]);
  const { value: found, error } = useMemo(
    () => attempt(() => (reader.value && hasText ? readTyped(reader.value, text, { ...answers, typing }) : null)),
    [reader.value, kept],
  );
  const { lane, date, dateDoubt, games = [], causes = [] } = found ?? {};
  const isMany = !lane && games.length > 0;
  const isAmiss = !isMany && causes.some((cause) => cause.skipped && !isQuestion(cause));
  const isAsking =
    (dateDoubt && !dateOrder) || causes.some((it) => isQuestion(it) && !(it.id in (answers.doubts ?? {})));
  const answer = (/** @type {Answers} */ changes) => keep({ text, answers: { ...answers, ...changes } });
  const isReplaced = useRef(false);
  /** @param {string} value */
  function edit(value) {
    const fragment = fragmentIn(value);
    if (fragment?.match(/^s\d/)) location.hash = fragment;
    else keep({ text: value, answers: value && !isReplaced.current ? answers : {} });
  }
  function putOnCard() {
    if (!lane) return;
    keep({ text, answers, isUsed: true });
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
          onBeforeInput={({ currentTarget }) => {
            isReplaced.current = isAllSelected(currentTarget);
          }}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
        />
      </Field>
      {kept.isUsed && (
        <div class="row">
          <Button onClick={() => keep({})}>Bring back the last text</Button>
        </div>
      )}
      <Problem error={reader.error ?? error} />
      {reader.error && <Button onClick={reader.retry}>Try again</Button>}
      <div id="typed-mistake" role="status">
        {hasText && !found && !reader.error && !error && <p class="muted">Reading…</p>}
        {!isMany && (
          <Problems
            causes={causes}
            isPartial={false}
            unit={text.trim().includes("\n") ? "Line" : null}
            quote={(cause) => <WrongMark text={text} rules={rules} cause={cause} />}
          />
        )}
      </div>
      {(!hasText || isAmiss) && (
        <p class="muted">
          X is a strike, / a spare, - a miss, F a foul and (8) a split. A list of balls works too, as in 10 7 3 9 0, and
          so do a date, a total such as Dana: 187, and text that tenpin shared.
        </p>
      )}
      {!isMany && <Questions causes={causes} unit="Line" answers={answers} onAnswer={answer} />}
      {dateDoubt && !isMany && (
        <DateOrderQuestion doubt={dateDoubt} value={dateOrder} onPick={(dateOrder) => answer({ dateOrder })} />
      )}
      {found?.mayBeTotals && (
        <Check
          label="These numbers are totals, not frames"
          checked={typing === "totals"}
          onToggle={(areTotals) => answer({ typing: areTotals ? "totals" : "frames" })}
        />
      )}
      {isMany ? (
        <ToHistory key={`${date} ${typing} ${rules}`} app={app} text={text} start={{ ...answers, typing, date }}>
          <p>This is more than the one game that a card shows, so it can go to your history instead.</p>
        </ToHistory>
      ) : (
        <div class="row">
          <Field label="Rules">
            <RulesSelect value={rules} onPick={(rules) => answer({ rules })} />
          </Field>
          <Button class="primary" disabled={!lane || isAmiss || Boolean(isAsking)} onClick={putOnCard}>
            Put it on the card
          </Button>
        </div>
      )}
      {lane && <Game app={app} lane={lane} games={games} text={text} start={{ ...answers, typing }} />}
    </>
  );
}

/**
 * What the reader makes of a text, and the card that shows it if it is one game.
 * @param {import("../parts/load.js").Parts["reader"]} reader
 * @param {string} text
 * @param {Answers} answers
 */
function readTyped({ previewFile }, text, answers) {
  const reading = read((options) => previewFile(text, options), answers);
  // A date that could not be used was still not today's.
  const date = reading.hasDates ? "" : today();
  return { ...reading, date, lane: reading.isOneGame ? laneOf(reading.games, date) : null };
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
