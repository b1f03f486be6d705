// How a file of scores is read, with the means to put that right.

import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { counted, isolated } from "../../ui/text.js";
import { Incoming } from "../../wasm/history.js";
import { recall, remember } from "../reading/answers.js";
import { DateOrderQuestion, Problems } from "../reading/doubts.jsx";
import { read } from "../reading/reading.js";
import { Gaps } from "./gaps.jsx";
import { Merge } from "./merge.jsx";
import { RowsTable } from "./table.jsx";

/** @import { Preview } from "../../wasm/files.js" */
/** @import { Reading } from "../reading/reading.js" */
/** @import { Answers } from "../reading/answers.js" */

/**
 * @typedef {object} Props
 * @property {import("../app.d.ts").App} app
 * @property {{ noun: "file" | "text", preview: import("./source.js").PreviewOf }} source
 * @property {string} name
 * @property {Answers} start
 */

/** @param {Props} props */
export function Scores(props) {
  const [picked, pick] = useState(/** @type {string | undefined} */ (undefined));
  const { value: recognised, error } = useMemo(
    () => attempt(() => props.source.preview({ sheet: picked })),
    [props.source, picked],
  );
  if (!recognised) return <Problem error={error} />;
  const { sheets, sheet, columns } = recognised;
  return (
    <>
      {sheet !== null && sheets.length > 1 && (
        <Field label={`Sheet (there are ${sheets.length}, and only this one is read)`}>
          <Select options={sheets.map((name) => [name, isolated(name)])} value={sheet} onPick={pick} />
        </Field>
      )}
      <Sheet key={[sheet, ...columns.map(({ heading }) => heading)].join("\t")} {...props} recognised={recognised} />
    </>
  );
}

/** @param {Props & { recognised: Preview }} props `recognised` is the sheet as it is read with no choices */
function Sheet({ app, source, name, start, recognised }) {
  const [recalled, setRecalled] = useState(() => recall(recognised.columns));
  const [choices, setChoices] = useState({ ...start, ...recalled });
  const { columns, rules, dateOrder, bowler = "", date = "" } = choices;
  // An edit of pasted text may move its lines from under their ticks, so it ticks them all again.
  const [ticked, setTicked] = useState({ source, skipLines: /** @type {number[] | undefined} */ (undefined) });
  const skipLines = ticked.source === source ? ticked.skipLines : undefined;
  /** @param {Answers} changes */
  function choose(changes) {
    setChoices({ ...choices, ...changes });
    remember(recognised.columns, { ...choices, ...changes });
  }
  function forget() {
    remember(recognised.columns, {});
    setChoices(start);
    setRecalled(undefined);
  }

  // The sheet is named, or a change could make another the one with the most games.
  const options = { sheet: recognised.sheet ?? undefined, columns, rules, skipLines };
  const { value: reading, error } = useMemo(
    () =>
      attempt(() => {
        const found = read(source.preview, options, dateOrder);
        return columns && found.columns.length === 0 ? { ...found, ...asTable(source, options) } : found;
      }),
    [source, columns, rules, skipLines, dateOrder],
  );
  const games = useMemo(() => attempt(() => incomingOf(reading, bowler, date)), [reading, bowler, date]);
  if (!reading) return <Problem error={error} />;

  const unit = reading.sheet === null && reading.columns.length === 0 ? "Line" : "Row";
  /** @type {import("./table.jsx").Ticks} */
  const ticks = {
    unit,
    unticked: skipLines ?? [],
    onTick(line, isTicked) {
      const others = ticks.unticked.filter((other) => other !== line);
      setTicked({ source, skipLines: isTicked ? others : [...others, line] });
    },
  };
  /** @type {(letter: string, role: import("../../wasm/files.js").Role) => void} */
  const chooseRole = (letter, role) => {
    const { [letter]: _before, ...others } = columns ?? {};
    choose({ columns: role === "balls" ? others : { ...others, [letter]: role } });
  };
  const readAsTable = () => chooseRole(asTable(source, options).columns.at(-1)?.letter ?? "A", "score");
  const { problems, dateDoubt } = reading;
  const isTable = reading.columns.length > 0;
  const isAsking = Boolean(dateDoubt && !dateOrder);
  return (
    <Merge
      app={app}
      incoming={games.value ?? null}
      noun={source.noun}
      name={name}
      waitsFor={isAsking ? "Say what the dates mean first." : ""}
    >
      {recalled && (
        <p class="aside-row">
          <span>This is read as you chose for the last file with these headings.</span>
          <Button onClick={forget}>Start afresh</Button>
        </p>
      )}
      {reading.rows.length > 0 && (isTable || source.noun === "file") && (
        <>
          <p class="muted">
            {isTable &&
              `Check what ${reading.columns.length > 1 ? `each of the ${reading.columns.length} columns` : "the column"} holds. `}
            {`Untick a ${unit.toLowerCase()} to leave it out.`}
          </p>
          <RowsTable reading={reading} recognised={recognised.columns} onRole={chooseRole} ticks={ticks} />
        </>
      )}
      <p class="found" role="status">
        {foundWords(reading)}
      </p>
      <Problems problems={problems} unit={unit} isPartial={reading.games.length > 0} />
      {!isTable && problems.length > 0 && reading.rows.length > 0 && (
        <Button onClick={readAsTable}>Choose the columns myself</Button>
      )}
      {dateDoubt && (
        <DateOrderQuestion doubt={dateDoubt} value={dateOrder} onPick={(dateOrder) => choose({ dateOrder })} />
      )}
      <Gaps reading={reading} choices={choices} onChoose={choose} isAsking={isAsking} />
      <Problem error={games.error} />
    </Merge>
  );
}

/**
 * Lines that the reader takes for no table, as one. It parts them into columns only while one is said to hold scores.
 * @param {Props["source"]} source
 * @param {import("../../wasm/files.js").PreviewOptions} options
 */
function asTable(source, { sheet, columns: chosen }) {
  const { columns, rows } = source.preview({ sheet, columns: { A: "score" } });
  return { rows, columns: columns.map((column) => ({ ...column, role: chosen?.[column.letter] ?? "ignore" })) };
}

/**
 * @param {Reading | undefined} reading
 * @param {string} bowler
 * @param {string} date
 */
function incomingOf(reading, bowler, date) {
  if (!reading?.games.length) return null;
  const [name, day] = [bowler.trim() || null, date || null];
  return Incoming.ofRecords(
    reading.games.map((game) => ({ ...game, bowler: game.bowler ?? name, date: game.date ?? day })),
  );
}

/** @param {Reading} reading */
function foundWords({ games, problems, columns }) {
  if (games.length === 0)
    return `Found no games.${columns.length > 0 ? " Choose Score over each column of scores." : ""}`;
  return `Found ${counted(games.length, "game")}${problems.length > 0 ? ` and ${counted(problems.length, "problem")}` : ""}.`;
}
