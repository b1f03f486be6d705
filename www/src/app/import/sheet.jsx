// How one sheet or text is read, with the means to put that right.

import { Button } from "../../ui/button.jsx";
import { counted, isolated } from "../../ui/text.js";
import { DateOrderQuestion, Problems, Questions } from "../reading/doubts.jsx";
import { isQuestion } from "../reading/reading.js";
import { Gaps } from "./gaps.jsx";
import { RowsTable } from "./table.jsx";

/** @import { Role } from "../../wasm/files.js" */
/** @import { Answers } from "../reading/answers.js" */
/** @import { Reading } from "../reading/reading.js" */

/**
 * @param {object} props
 * @param {import("./readings.js").SheetReading} props.sheet
 * @param {Answers} props.answers the latest, which its reading may have yet to follow
 * @param {(changes: Answers) => void} props.onAnswer
 * @param {() => void} props.onForget
 * @param {boolean} props.isFile
 * @param {boolean} props.isOneOfSeveral
 */
export function Sheet({
  sheet: { reading, recognised, isRecalled },
  answers,
  onAnswer,
  onForget,
  isFile,
  isOneOfSeveral,
}) {
  const { columns, rows, causes, dateDoubt, encoding } = reading;
  const unit = reading.sheet === null && columns.length === 0 ? "Line" : "Row";
  const { skipLines = [] } = answers;
  /** @type {import("./table.jsx").Ticks} */
  const ticks = {
    unit,
    unticked: skipLines,
    onTick: (line, isTicked) =>
      onAnswer({ skipLines: isTicked ? skipLines.filter((it) => it !== line) : [...skipLines, line] }),
  };
  /** @type {(letter: string, role: Role) => void} */
  function chooseRole(letter, role) {
    // With no headings, the reader knows only the roles that it is told.
    const told = rows.some(({ heading }) => heading) ? [] : columns.filter(({ role }) => role === "score");
    const shown = Object.fromEntries(told.map(({ letter }) => [letter, /** @type {const} */ ("score")]));
    const { [letter]: _before, ...others } = { ...shown, ...answers.columns };
    onAnswer({ columns: role === "balls" ? others : { ...others, [letter]: role } });
  }
  const details = (
    <>
      {isRecalled && (
        <p class="aside-row">
          <span>This is read as you chose for the last file with these headings.</span>
          <Button onClick={onForget}>Start afresh</Button>
        </p>
      )}
      {encoding && (
        <p class="muted">{`The text is taken to be in ${encoding}. If names look wrong, save it as UTF-8.`}</p>
      )}
      {rows.length > 0 && (columns.length > 0 || isFile) && (
        <>
          <p class="muted">
            {columns.length > 0 &&
              `Check what ${columns.length > 1 ? `each of the ${columns.length} columns` : "the column"} holds. `}
            {`Untick a ${unit.toLowerCase()} to leave it out.`}
          </p>
          <RowsTable
            reading={reading}
            recognised={recognised}
            onRole={chooseRole}
            ticks={ticks}
            answered={answers.doubts}
          />
        </>
      )}
    </>
  );
  return (
    <div class="file-sheet">
      {isOneOfSeveral ? (
        <details>
          <summary>{`${isolated(reading.sheet ?? "")}: ${foundWords(reading)}`}</summary>
          {details}
        </details>
      ) : (
        <>
          {details}
          <p class="found" role="status">
            {`Found ${foundWords(reading)}.`}
            {reading.games.length + reading.gamesInDoubt === 0 &&
              columns.length > 0 &&
              " Choose Score over each column of scores."}
          </p>
        </>
      )}
      <Questions causes={causes} unit={unit} answers={answers} onAnswer={onAnswer} />
      {dateDoubt && (
        <DateOrderQuestion
          doubt={dateDoubt}
          value={answers.dateOrder}
          onPick={(dateOrder) => onAnswer({ dateOrder })}
        />
      )}
      <Problems causes={causes} unit={unit} isPartial={reading.games.length > 0} />
      <Gaps reading={reading} answers={answers} onAnswer={onAnswer} />
    </div>
  );
}

/** @param {Reading} reading */
function foundWords({ games, gamesInDoubt, causes }) {
  const problems = causes.reduce((sum, cause) => sum + (isQuestion(cause) ? 0 : cause.count), 0);
  const doubted = `${games.length > 0 ? `${gamesInDoubt.toLocaleString("en")} more` : counted(gamesInDoubt, "game")} in doubt`;
  const parts = [
    games.length > 0 && counted(games.length, "game"),
    gamesInDoubt > 0 && doubted,
    problems > 0 && games.length + gamesInDoubt > 0 && counted(problems, "problem"),
  ];
  return new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false)) || "no games";
}
