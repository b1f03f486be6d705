// "History": every series, night by night.

import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Select } from "../../ui/controls.jsx";
import { counted } from "../../ui/text.js";
import { Loaded } from "../archive/loaded.jsx";
import { focusTitle } from "../forms/action.js";
import { among, Chooser, namesIn } from "../forms/filters.jsx";
import { keptState } from "../store/settings.js";
import { usePlace } from "./place.js";
import { Series } from "./series.jsx";
import { monthWords, nightWords } from "./words.js";

/** @import { Filter } from "../../wasm/history.js" */
/** @import { Summary } from "../../wasm/history.js" */

const PAGE_SIZE = 20;
const filters = keptState("sessionStorage", "history", /** @type {Filter} */ ({ name: null, tag: null }));

/** @type {import("../app.d.ts").View} */
export const HistoryView = ({ app }) => <Loaded app={app} title="History" Body={List} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function List({ app, archive }) {
  const { history } = archive;
  const known = useMemo(() => history.suggestions(), [archive]);
  const deleted = useMemo(() => history.deleted(0).count, [archive]);
  const { value: kept, update: keep } = filters;
  const [name, tag] = [among(namesIn(known), kept.name), among(known.tags, kept.tag)];
  const [place, move] = usePlace();
  const { start, series, games, summaries, months } = useMemo(
    () => pageAt(history, { name, tag }, place.start),
    [archive, name, tag, place.start],
  );

  /** @param {Partial<Filter>} changes */
  function filter(changes) {
    keep(changes);
    move({ start: 0 });
  }
  /** @param {number} pages */
  function turn(pages) {
    move({ start: Math.max(0, start + pages * PAGE_SIZE) });
    focusTitle();
    scrollTo(0, 0);
  }
  /** @type {(id: string, isOpen: boolean) => void} */
  const toggle = (id, isOpen) =>
    move({ opened: [...place.opened.filter((other) => other !== id), ...(isOpen ? [id] : [])] });

  const [first, last, all] = [start + 1, start + summaries.length, series].map((number) => number.toLocaleString("en"));
  const range = summaries.length < series ? `. Showing series ${first} to ${last} of ${all}` : "";
  const isEmpty = series === 0 && name === null && tag === null;
  return (
    <>
      <div class="filters">
        {namesIn(known).length > 1 && (
          <Chooser
            label="Bowler"
            any="Everyone"
            choices={namesIn(known)}
            value={name}
            onPick={(name) => filter({ name })}
          />
        )}
        {known.tags.length > 0 && (
          <Chooser label="Tag" any="Any tag" choices={known.tags} value={tag} onPick={(tag) => filter({ tag })} />
        )}
        {months.length > 1 && (
          <Field label="Go to month">
            <Select
              options={months.map(([month, first]) => [`${first}`, monthWords(month)])}
              value={`${months.findLast(([, first]) => first <= start)?.[1]}`}
              onPick={(first) => move({ start: Number(first) })}
            />
          </Field>
        )}
      </div>
      <div class="log-head">
        <p class="muted" role="status">
          {isEmpty ? <Empty /> : `${counted(games, "game")}${range}.`}
        </p>
        <a class="button" href="#add">
          Add scores
        </a>
      </div>
      {/* One flat list, so that a series stays open when its date changes. */}
      {summaries.flatMap((summary, index) => [
        startsNight(summary, summaries[index - 1]) && (
          <h3 key={`night ${summary.occasion.date}`} class="night">
            {nightWords(summary.occasion.date)}
          </h3>
        ),
        <Series
          key={summary.id}
          app={app}
          summary={summary}
          knownTags={known.tags}
          isOpen={place.opened.includes(summary.id)}
          onToggle={(isOpen) => toggle(summary.id, isOpen)}
        />,
      ])}
      <div class="log-foot">
        {start > 0 && <Button onClick={() => turn(-1)}>Newer</Button>}
        {start + PAGE_SIZE < series && <Button onClick={() => turn(1)}>Older</Button>}
        {!isEmpty && <a href="#names">Rename a person or team</a>}
        <a href="#deleted">Recently deleted{deleted > 0 && ` (${deleted.toLocaleString("en")})`}</a>
      </div>
    </>
  );
}

function Empty() {
  return (
    <>
      No games yet. Each game you bowl is kept here, and you can <a href="#files">import older ones</a>.
    </>
  );
}

/**
 * @param {Summary} summary
 * @param {Summary | undefined} above
 */
function startsNight(summary, above) {
  return summary.occasion.date !== above?.occasion.date;
}

/**
 * The page that begins at `start`, or the last one if deleting has left none there.
 * @param {import("../../wasm/history.js").History} history
 * @param {Filter} filter
 * @param {number} start
 * @returns {import("../../wasm/history.js").Page & { start: number }}
 */
function pageAt(history, filter, start) {
  const page = history.page(filter, start, PAGE_SIZE);
  if (start === 0 || page.summaries.length > 0) return { ...page, start };
  return pageAt(history, filter, Math.max(0, Math.ceil(page.series / PAGE_SIZE) - 1) * PAGE_SIZE);
}
