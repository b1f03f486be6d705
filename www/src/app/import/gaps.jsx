import { Button } from "../../ui/button.jsx";
import { Field, Input, RulesSelect } from "../../ui/controls.jsx";
import { dateWords } from "../../ui/terms.js";
import { counted, isolated } from "../../ui/text.js";
import { today } from "../../ui/today.js";

/** @import { Answers } from "../reading/answers.js" */
/** @import { Reading } from "../reading/reading.js" */

/**
 * Fields for what a sheet does not say. Its own name may say it.
 * @param {{ reading: Reading, answers: Answers, onAnswer: (changes: Answers) => void }} props
 */
export function Gaps({ reading: { games, causes, dateDoubt, sheets, sheet }, answers, onAnswer }) {
  if (games.length === 0 && causes.every(({ code }) => code === "unknown-format")) return null;
  const lacking = (/** @type {"bowler" | "date"} */ key) => games.filter((game) => game[key] === null).length;
  const [unnamed, undated] = [lacking("bowler"), dateDoubt && !answers.dateOrder ? 0 : lacking("date")];
  const whose = (/** @type {number} */ count) =>
    count === games.length ? "" : ` of ${counted(count, "game")} with none`;
  const now = today();
  const toCome = games.find(({ date }) => date !== null && date > now)?.date;
  const day = sheets.find(({ name }) => name === sheet)?.day;
  return (
    <div class="row gaps">
      {toCome && <p class="mistake">{`A game is dated ${dateWords(toCome)}, which is still to come.`}</p>}
      {unnamed > 0 && (
        <Field label={`Bowler’s name${whose(unnamed)}`}>
          <Input value={answers.bowler ?? ""} placeholder="No name" onType={(bowler) => onAnswer({ bowler })} />
        </Field>
      )}
      {unnamed > 0 && sheet && !day && (
        <Button aria-pressed={answers.bowler === sheet} onClick={() => onAnswer({ bowler: sheet })}>
          {`Bowled by ${isolated(sheet)}`}
        </Button>
      )}
      {undated > 0 && (
        <Field label={`Date${whose(undated)}`}>
          <input
            type="date"
            max="9999-12-31"
            value={answers.date ?? ""}
            onChange={(event) => onAnswer({ date: event.currentTarget.value })}
          />
        </Field>
      )}
      {undated > 0 && day && (
        <Button aria-pressed={answers.date === day} onClick={() => onAnswer({ date: day })}>
          {`Bowled on ${dateWords(day)}`}
        </Button>
      )}
      <Field label="Rules, if not stated">
        <RulesSelect value={answers.rules ?? "traditional"} onPick={(rules) => onAnswer({ rules })} />
      </Field>
    </div>
  );
}
