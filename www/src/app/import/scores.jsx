// A file or a text of scores, from its sheets to the games that are offered to the history.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Check, Problem } from "../../ui/controls.jsx";
import { counted, isolated } from "../../ui/text.js";
import { Incoming } from "../../wasm/history.js";
import { Merge } from "../merge/merge.jsx";
import { remember } from "../reading/answers.js";
import { Bowlers, withBowlersChanged } from "./bowlers.jsx";
import { useReadings } from "./readings.js";
import { Sheet } from "./sheet.jsx";
import { FileTag, withTag } from "./tag.jsx";

/** @import { PreviewSheet } from "../../wasm/files.js" */
/** @import { Answers } from "../reading/answers.js" */
/** @import { SheetName, SheetReading } from "./readings.js" */

/**
 * @param {object} props
 * @param {import("../app.d.ts").App} props.app
 * @param {import("../reading/source.js").Scores} props.source
 * @param {string} props.name
 * @param {Answers} props.start
 * @param {((isAdded: boolean) => void) | undefined} [props.onAdded]
 */
export function Scores({ app, source, name, start, onAdded }) {
  const { sheets: all, sheet: fullest } = source;
  const [wanted, setWanted] = useState(/** @type {SheetName[]} */ ([fullest ?? undefined]));
  const [answered, setAnswered] = useState(/** @type {Map<SheetName, Answers>} */ (new Map()));
  const [bowlers, setBowlers] = useState(/** @type {import("./bowlers.jsx").Changes} */ (new Map()));
  const [tag, setTag] = useState("");
  // An edit of pasted text may move its lines from under their ticks, so it ticks them all again.
  useLayoutEffect(() => {
    const ticked = [...answered].map(([name, { skipLines: _, ...answers }]) => /** @type {const} */ ([name, answers]));
    setAnswered(new Map(ticked));
  }, [source]);
  const { sheets, done, error } = useReadings(app, source, wanted, answered, start);
  const shown = wanted.flatMap((name) => {
    const sheet = sheets.get(name);
    return sheet ? [{ name, sheet, answers: answered.get(name) ?? sheet.answers }] : [];
  });
  const games = useMemo(
    () => shown.flatMap(({ sheet, answers }) => filledIn(sheet, answers)),
    [sheets, wanted, answered],
  );
  // A name that was typed in has its own field.
  const named = useMemo(() => shown.flatMap(({ sheet }) => sheet.reading.games), [sheets, wanted]);
  const isRead = done === null && !error;
  const incoming = useMemo(
    () =>
      attempt(() =>
        isRead && games.length > 0 ? Incoming.ofRecords(withTag(withBowlersChanged(games, bowlers), tag)) : null,
      ),
    [games, bowlers, tag, isRead],
  );
  /** @type {(name: SheetName, sheet: SheetReading, answers: Answers) => void} */
  function answer(name, { recognised }, answers) {
    setAnswered(new Map(answered).set(name, answers));
    remember(recognised, answers);
  }
  const isAsking = shown.some(({ sheet, answers }) => sheet.reading.dateDoubt && !answers.dateOrder);
  return (
    <>
      {all.length > 1 && <SheetPicks sheets={all} wanted={wanted} onPick={setWanted} />}
      <Merge
        app={app}
        incoming={incoming.value ?? null}
        noun={source.noun}
        name={name}
        onAdded={onAdded}
        waitsFor={isAsking ? "Say what the dates mean first." : ""}
      >
        {shown.map(({ name, sheet, answers }) => (
          <Sheet
            key={name}
            sheet={sheet}
            answers={answers}
            onAnswer={(changes) => answer(name, sheet, { ...answers, ...changes })}
            onForget={() => answer(name, sheet, start)}
            isFile={source.noun === "file"}
            isOneOfSeveral={wanted.length > 1}
          />
        ))}
        {done !== null && (
          <p role="status" class="working">
            {wanted.length > 1 ? `Reading sheet ${done + 1} of ${wanted.length}…` : "Reading…"}
          </p>
        )}
        {games.length > 0 && <FileTag app={app} value={tag} onType={setTag} />}
        <Bowlers games={named} changes={bowlers} onChange={setBowlers} />
        <Problem error={error ?? incoming.error} />
      </Merge>
    </>
  );
}

/** @param {{ sheets: PreviewSheet[], wanted: SheetName[], onPick: (wanted: SheetName[]) => void }} props */
function SheetPicks({ sheets, wanted, onPick }) {
  const pick = (/** @type {(sheet: PreviewSheet) => boolean} */ isWanted) =>
    onPick(sheets.filter(isWanted).map(({ name }) => name));
  const hasGames = (/** @type {PreviewSheet} */ { games, isHidden, repeats }) => games > 0 && !isHidden && !repeats;
  const count = sheets.filter(hasGames).length;
  return (
    <fieldset class="picks">
      <legend>Sheets to import</legend>
      {sheets.map((sheet) => (
        <Check
          key={sheet.name}
          label={sheetWords(sheet)}
          checked={wanted.includes(sheet.name)}
          onToggle={(isTicked) => pick((other) => (other === sheet ? isTicked : wanted.includes(other.name)))}
        />
      ))}
      {count > 2 && <Button onClick={() => pick(hasGames)}>{`Tick all ${count} with games of their own`}</Button>}
    </fieldset>
  );
}

/** @param {PreviewSheet} sheet */
function sheetWords({ name, games, isHidden, repeats }) {
  const facts = [
    isHidden && "hidden",
    games > 0 ? counted(games, "game") : "no games",
    repeats && `all in ${isolated(repeats)} too`,
  ];
  return `${isolated(name)} (${facts.filter(Boolean).join(", ")})`;
}

/**
 * A sheet's games, with the name and the date that were given for this sheet's games that have none.
 * @param {SheetReading} sheet
 * @param {Answers} answers
 */
function filledIn({ reading: { games } }, { bowler = "", date = "" }) {
  const [name, day] = [bowler.trim() || null, date || null];
  return name || day ? games.map((game) => ({ ...game, bowler: game.bowler ?? name, date: game.date ?? day })) : games;
}
