// Results that are pasted or dropped: a chat message, or a spreadsheet of a week or a season.

import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../../ui/attempt.js";
import { Button } from "../../../ui/button.jsx";
import { Check, Field, Problem, Select } from "../../../ui/controls.jsx";
import { usePromised } from "../../../ui/promised.js";
import { counted, isolated } from "../../../ui/text.js";
import { addressOf } from "../../archive/league-address.js";
import { offerUndo } from "../../archive/undo.js";
import { useAction } from "../../forms/action.js";
import { DateOrderQuestion, Problems, Questions } from "../../reading/doubts.jsx";
import { DropZone } from "../../reading/drop-zone.jsx";
import { fragmentIn, isQuestion, read } from "../../reading/reading.js";
import { openSource } from "../../reading/source.js";
import { keptState } from "../../store/settings.js";
import { changeLeague } from "../saving.js";
import { withoutChatter } from "./chat.js";
import { entriesOf } from "./entries.js";
import { otherPairs } from "./pairs.js";
import { PairsQuestion } from "./pairs-question.jsx";
import { Plan, UNLISTED_ABSENT } from "./plan.js";
import { isNews, MatchPreview } from "./preview.jsx";

/** @import { Answers } from "../../reading/answers.js" */
/** @import { Reading } from "../../reading/reading.js" */
/** @import { LeagueProps } from "../league.jsx" */
/** @import { Replies } from "./plan.js" */

/** With more matches than this, each is folded up. */
const MOST_OPEN = 6;

const pasted = keptState("sessionStorage", "results", { text: "" });

/** @param {LeagueProps} props */
export function Paste(props) {
  const { app, week } = props;
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const { text } = pasted.value;
  const given = file ?? (text.trim() && withoutChatter(text));
  const opened = usePromised(() => (given ? openSource(app, given) : null), [given]);
  /** @param {string} text */
  function type(text) {
    const fragment = fragmentIn(text);
    if (fragment?.match(/^s\d/)) return location.assign(`#${fragment}`);
    setFile(undefined);
    pasted.update({ text });
  }
  const source = opened.value;
  return (
    <>
      <h3>Paste results</h3>
      <p class="muted">
        {`A line for each bowler, such as Ann 150 162 171, or a spreadsheet. Scores with no week or date are for week ${week}.`}
      </p>
      <DropZone
        label="Or paste the results"
        text={file ? "" : text}
        isUsed={Boolean(given)}
        onType={type}
        onFiles={([file]) => setFile(file)}
      />
      {file && <h3>{`In ${isolated(file.name)}`}</h3>}
      <Problem
        error={opened.error ?? (source && "incoming" in source && "that is a backup; restore it under Add scores")}
      />
      {opened.error instanceof Error && !("code" in opened.error) && <Button onClick={opened.retry}>Try again</Button>}
      {given && !source && !opened.error && <p role="status">Reading…</p>}
      {source && !("incoming" in source) && <Read {...props} source={source} />}
    </>
  );
}

/** @param {LeagueProps & { source: import("../../reading/source.js").Scores }} props */
function Read({ source, ...props }) {
  const [sheet, setSheet] = useState(source.sheet ?? undefined);
  const [answers, setAnswers] = useState(/** @type {Answers} */ ({}));
  const { value: reading, error } = useMemo(
    () => attempt(() => read(source.preview, { ...answers, rules: props.league.rules, typing: "totals" }, sheet)),
    [source, answers, sheet],
  );
  if (!reading) return <Problem error={error} />;
  const answer = (/** @type {Answers} */ changes) => setAnswers({ ...answers, ...changes });
  // Blinds are taken in, so they are no problem here.
  const causes = reading.causes.filter(({ code }) => code !== "not-bowled");
  const doubts = causes.filter((cause) => isQuestion(cause) && answers.doubts?.[cause.id] === undefined).length;
  const unit = reading.columns.length > 0 ? "Row" : "Line";
  /** @type {[string, string][]} */
  const sheets = source.sheets.map(({ name, games }) => [name, `${isolated(name)} (${counted(games, "game")})`]);
  return (
    <>
      {sheets.length > 1 && (
        <Field label="Sheet">
          <Select options={sheets} value={sheet ?? ""} onPick={setSheet} />
        </Field>
      )}
      <Questions causes={causes} unit={unit} answers={answers} onAnswer={answer} />
      {reading.dateDoubt && (
        <DateOrderQuestion
          doubt={reading.dateDoubt}
          value={answers.dateOrder}
          onPick={(dateOrder) => answer({ dateOrder })}
        />
      )}
      <Problems causes={causes} unit={unit} isPartial />
      {!(reading.dateDoubt && !answers.dateOrder) && <Planned {...props} reading={reading} doubts={doubts} />}
    </>
  );
}

/** @param {LeagueProps & { reading: Reading, doubts: number }} props `doubts` are the reader's open questions */
function Planned({ app, history, id, league, season, week, reading, doubts }) {
  const [replies, setReplies] = useState(/** @type {Replies} */ ({}));
  const [declinedPairs, setDeclinedPairs] = useState("");
  const [run, error] = useAction();
  const found = useMemo(
    () => ({ entries: entriesOf(reading), isTable: reading.rows.some(({ heading }) => heading) }),
    [reading],
  );
  const plan = useMemo(() => new Plan({ history, league, week }, found, replies), [found, replies, season]);
  const news = plan.matches.filter(isNews);
  const likely = plan.unanswered.filter((question) => question.likely);
  const reply = (/** @type {Replies} */ more) => setReplies({ ...replies, ...more });

  async function save() {
    const { swaps } = await changeLeague(app, id, (league, history) => {
      const now = new Plan({ history, league, week }, found, replies);
      if (JSON.stringify(now.matches) !== JSON.stringify(plan.matches))
        throw new Error("the league has just been changed in another tab; look again");
      league.people = now.people;
      return news.map(({ scheduled, grid }) => [scheduled.id, grid]);
    });
    pasted.update({ text: "" });
    await app.go(addressOf({ league: id, part: "week", week: news.at(-1)?.week ?? week }));
    offerUndo(app, `Saved the scores of ${matchesWords(news.length)}.`, swaps);
  }

  const weeks = useMemo(() => otherPairs(league, season, plan.meetings), [plan]);
  const asksForPairs = weeks.length > 0 && declinedPairs !== JSON.stringify(weeks);
  const waits = doubts + plan.unanswered.length + Number(asksForPairs);
  const same = plan.matches.length - news.length;
  const unfinished = reading.games.filter(({ complete }) => !complete).length;
  const problems = [
    ...plan.problems,
    ...(unfinished > 0 ? [`${counted(unfinished, "unfinished game")} cannot be counted.`] : []),
  ];
  return (
    <div class="league-form">
      {likely.length > 1 && (
        <Button onClick={() => reply(Object.fromEntries(likely.map((it) => [it.id, it.likely ?? ""])))}>
          {`Add all ${likely.length} new names to the teams that they are listed under`}
        </Button>
      )}
      {plan.questions.map((question) => (
        <div key={question.id} class={plan.unanswered.includes(question) ? "league-question open" : "league-question"}>
          <Field label={question.text}>
            <Select
              options={[["", "Choose…"], ...question.choices]}
              value={replies[question.id] ?? ""}
              onPick={(value) => reply({ [question.id]: value })}
            />
          </Field>
        </div>
      ))}
      {asksForPairs && (
        <PairsQuestion app={app} id={id} weeks={weeks} onKeep={() => setDeclinedPairs(JSON.stringify(weeks))} />
      )}
      {problems.length > 0 && (
        <ul class="mistake">
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
      {news.map((match) => (
        <MatchPreview
          key={match.scheduled.id}
          history={history}
          match={match}
          isOpen={news.length <= MOST_OPEN}
          // Each week's handicaps rest on the weeks before, which are not saved yet.
          showsPoints={waits === 0 && news.every((other) => other.week === match.week)}
        />
      ))}
      {(replies[UNLISTED_ABSENT] === "yes" || plan.matches.some(lacksSomebody)) && (
        <Check
          label="Whoever is not listed with their team was absent, and scores a blind"
          checked={replies[UNLISTED_ABSENT] === "yes"}
          onToggle={(isSo) => reply({ [UNLISTED_ABSENT]: isSo ? "yes" : "" })}
        />
      )}
      <div class="grid-foot">
        <Problem error={error} />
        <p role="status">
          {waits > 0 && `${counted(waits, "question")} still to answer. `}
          {waits === 0 &&
            problems.length === 0 &&
            same > 0 &&
            `${matchesWords(same)} ${same > 1 ? "have" : "has"} these scores already.`}
          {waits === 0 && plan.matches.length === 0 && "There are no scores to put in."}
        </p>
        {(news.length > 0 || waits > 0) && (
          <Button class="primary" disabled={waits > 0} onClick={() => run(save)}>
            {waits > 0 ? "Save" : `Save ${matchesWords(news.length)}`}
          </Button>
        )}
      </div>
    </div>
  );
}

/** @param {number} count */
const matchesWords = (count) => (count === 1 ? "1 match" : `${count} matches`);

/**
 * Whether a team has scores, but none of somebody in its line-up.
 * @param {import("./plan.js").PlannedMatch} match
 */
function lacksSomebody({ grid }) {
  return grid.some(({ positions }) => {
    const isAwaited = positions.some((cells) => cells.every((cell) => cell.score === null && !cell.isAbsent));
    return isAwaited && positions.flat().some((cell) => cell.score !== null);
  });
}
