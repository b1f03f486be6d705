// "History": every series, night by night.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { counted } from "../../ui/text.js";
import { focusTitle } from "../common/action.js";
import { among, Chooser, namesIn, useKept } from "../common/filters.jsx";
import { Loaded } from "../common/loaded.jsx";
import { Series } from "./series.jsx";
import { nightWords } from "./words.js";

/** @import { Filter } from "../../wasm/history.js" */
/** @import { Summary } from "../../wasm/history.js" */

const PAGE_SIZE = 20;

/** @type {import("../app.d.ts").View} */
export const HistoryView = ({ app }) => <Loaded app={app} title="History" Body={List} />;

/** @param {import("../common/loaded.jsx").BodyProps} props */
function List({ app, archive }) {
  const { history } = archive;
  const known = useMemo(() => history.suggestions(), [archive]);
  const deleted = useMemo(() => history.deleted(0).count, [archive]);
  const [kept, keep] = useKept("sessionStorage", "history", /** @type {Filter} */ ({ name: null, tag: null }));
  const [name, tag] = [among(namesIn(known), kept.name), among(known.tags, kept.tag)];
  const [wanted, setWanted] = useState(0);
  const { start, series, games, rows } = useMemo(
    () => pageAt(history, { name, tag }, wanted),
    [archive, name, tag, wanted],
  );

  /** @param {Partial<Filter>} changes */
  function filter(changes) {
    keep(changes);
    setWanted(0);
  }
  /** @param {number} pages */
  function turn(pages) {
    setWanted(start + pages * PAGE_SIZE);
    focusTitle();
    scrollTo(0, 0);
  }

  const [first, last, all] = [start + 1, start + rows.length, series].map((number) => number.toLocaleString("en"));
  const range = series > PAGE_SIZE ? `. Showing series ${first} to ${last} of ${all}` : "";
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
      {rows.flatMap((row, index) => [
        startsNight(row, rows[index - 1]) && (
          <h3 key={`night ${row.occasion.date}`} class="night">
            {nightWords(row.occasion.date)}
          </h3>
        ),
        <Series key={row.id} app={app} row={row} knownTags={known.tags} />,
      ])}
      <div class="log-foot">
        {start > 0 && <Button onClick={() => turn(-1)}>Newer</Button>}
        {start + PAGE_SIZE < series && <Button onClick={() => turn(1)}>Older</Button>}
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
 * @param {Summary} row
 * @param {Summary | undefined} above
 */
function startsNight(row, above) {
  return row.occasion.date !== above?.occasion.date;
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
  if (start === 0 || page.rows.length > 0) return { ...page, start };
  return pageAt(history, filter, Math.max(0, Math.ceil(page.series / PAGE_SIZE) - 1) * PAGE_SIZE);
}
