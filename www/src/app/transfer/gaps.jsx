import { Field, Input, RulesSelect } from "../../ui/controls.jsx";
import { dateWords } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { today } from "../../ui/today.js";

/** @import { Reading } from "../reading/reading.js" */
/** @import { Answers } from "../reading/answers.js" */

/**
 * Fields for what the file does not say.
 * @param {{ reading: Reading, choices: Answers, onChoose: (changes: Answers) => void, isAsking: boolean }} props
 */
export function Gaps({ reading: { games, problems }, choices, onChoose, isAsking }) {
  const lacking = (/** @type {"bowler" | "date"} */ key) => games.filter((game) => game[key] === null).length;
  const [unnamed, undated] = [lacking("bowler"), isAsking ? 0 : lacking("date")];
  const whose = (/** @type {number} */ count) =>
    count === games.length ? "" : ` of ${counted(count, "game")} with none`;
  if (games.length === 0 && problems.every(({ code }) => code === "unknown-format")) return null;
  const now = today();
  const toCome = games.find(({ date }) => date !== null && date > now)?.date;
  return (
    <div class="row gaps">
      {toCome && <p class="mistake">{`A game is dated ${dateWords(toCome)}, which is still to come.`}</p>}
      {unnamed > 0 && (
        <Field label={`Bowler’s name${whose(unnamed)}`}>
          <Input value={choices.bowler ?? ""} placeholder="No name" onType={(bowler) => onChoose({ bowler })} />
        </Field>
      )}
      {undated > 0 && (
        <Field label={`Date${whose(undated)}`}>
          <input
            type="date"
            max="9999-12-31"
            value={choices.date ?? ""}
            onChange={(event) => onChoose({ date: event.currentTarget.value })}
          />
        </Field>
      )}
      <Field label="Rules, if not stated">
        <RulesSelect value={choices.rules ?? "traditional"} onPick={(rules) => onChoose({ rules })} />
      </Field>
    </div>
  );
}
