// "Add scores": one bowler's night, by its totals.

import { useMemo, useState } from "preact/hooks";
import { Field, Input, Problem } from "../../ui/controls.jsx";
import { dateWords } from "../../ui/terms.js";
import { counted, isolated } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { Incoming, limits } from "../../wasm/history.js";
import { Ask, mergeOrAsk, myGamesWords } from "../archive/ask.jsx";
import { Loaded } from "../archive/loaded.jsx";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { allTags, checkDate, DateField, NoteField, readTotal, SuggestingField, TagsField } from "../forms/occasion.jsx";
import { keptState, readSetting, writeSetting } from "../store/settings.js";

/** @import { Keep } from "../../wasm/history.js" */
/** @import { Question } from "../../wasm/history.js" */

const FIRST_FIELDS = 4;
const { maxGames } = limits();

/** With no name or date typed, they are the usual ones. */
const typed = keptState("sessionStorage", "totals", {
  name: /** @type {string | null} */ (null),
  date: /** @type {string | null} */ (null),
  totals: /** @type {string[]} */ (Array(FIRST_FIELDS).fill("")),
  tags: { chosen: /** @type {string[]} */ ([]), typed: "" },
  note: "",
});

/** @type {import("../app.d.ts").View} */
export const AddScores = ({ app }) => <Loaded app={app} title="Add scores" Body={Form} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function Form({ app, archive }) {
  const known = useMemo(() => archive.history.suggestions(), [archive]);
  const [questions, setQuestions] = useState(/** @type {Question[]} */ ([]));
  const [attempt, error] = useAction();
  const { totals, tags, note } = typed.value;
  const name = typed.value.name ?? `${readSetting("localStorage", "adding") ?? known.names[0] ?? ""}`;
  const date = typed.value.date ?? today();
  /** @param {Partial<typeof typed.value>} changes */
  function update(changes) {
    typed.update(changes);
    setQuestions([]);
  }

  /** @param {Keep | null} keep */
  async function add(keep) {
    const scores = totals.flatMap((text, index) => (text.trim() ? [readTotal(text, `game ${index + 1}`)] : []));
    if (scores.length === 0) throw new Error("type the total of at least one game");
    const incoming = () => Incoming.ofTotals(name, date, allTags(tags), note, Uint16Array.from(scores));
    const { questions, swaps, effect } = await mergeOrAsk(app, incoming, keep);
    if (questions.length > 0) return setQuestions(questions);
    writeSetting("localStorage", "adding", name.trim());
    update({ totals: Array(FIRST_FIELDS).fill(""), note: "" });
    const { added } = effect;
    const whose = `${name.trim() && ` for ${isolated(name.trim())}`} on ${dateWords(date)}`;
    const rest = added < scores.length ? ` History already had ${counted(scores.length - added, "game")}.` : "";
    offerUndo(app, `Added ${counted(added, "game")}${whose}.${rest}`, swaps);
  }

  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  function submit(event) {
    event.preventDefault();
    const fields = event.currentTarget;
    attempt(async () => {
      checkDate(fields);
      await add(null);
    });
  }

  /**
   * @param {number} index
   * @param {string} text
   */
  function setTotal(index, text) {
    const needsAnother = index === totals.length - 1 && totals.length < maxGames;
    update({ totals: [...totals.with(index, text), ...(needsAnother ? [""] : [])] });
  }

  return (
    <form class="series-form" noValidate onSubmit={submit}>
      <p class="muted">
        For games that you know only by their totals. They go straight into <a href="#history">History</a>.
      </p>
      <div class="row">
        <SuggestingField label="Bowler" known={known.names} value={name} onType={(name) => update({ name })} />
        <DateField label="Date" required value={date} onPick={(date) => update({ date })} />
      </div>
      {date > today() && <p class="mistake">That date is still to come.</p>}
      <div class="totals">
        {totals.map((text, index) => (
          <Field key={index} label={`Game ${index + 1}`}>
            <Input numeric value={text} onType={(text) => setTotal(index, text)} />
          </Field>
        ))}
      </div>
      <TagsField tags={tags} known={known.tags} onChange={(tags) => update({ tags })} />
      <NoteField value={note} onType={(note) => update({ note })} />
      <Problem error={error} />
      {questions.length > 0 ? (
        <Ask
          text={`History already has: ${myGamesWords(questions)}`}
          answers={[
            ["Add only what is new", () => attempt(() => add("mine"))],
            ["Add all as new games", () => attempt(() => add("both"))],
          ]}
          onCancel={() => update({})}
        />
      ) : (
        <div class="row">
          <button type="submit" class="primary">
            Add to History
          </button>
        </div>
      )}
    </form>
  );
}
