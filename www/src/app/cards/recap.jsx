// The end of a game: who came where, what is worth a cheer, and the night so far.

import { useEffect, useState } from "preact/hooks";
import { labelOf } from "../../card/names.js";
import { gameWords } from "../../card/sentences.js";
import { wordsFor } from "../../card/words/index.js";
import { counted } from "../../ui/text.js";
import { headingOf, Night } from "./night.jsx";
import { praiseOf } from "./praise.js";
import { ranked } from "./ranking.js";

/** @import { RowView } from "../../wasm/lane.js" */
/** @import { LaneView } from "../../wasm/lane.js" */

/** @typedef {{ app: import("../app.d.ts").App, lane: import("../../wasm/lane.js").LaneCore, view: LaneView, id: string }} Props `id` is the series' */

const words = wordsFor("en");
const MARKS = /** @type {const} */ ([
  ["strikes", "Strikes"],
  ["spares", "Spares"],
  ["opens", "Open frames"],
]);

/** @param {Props} props */
export function Recap(props) {
  const { lane, view } = props;
  const [bowler, another] = view.bowlers;
  const isRanked = another && view.teams.length === 0 && !view.match;
  const cheers = view.bowlers.flatMap((row, seat) => {
    const cheer = cheerFor(lane, row, seat);
    return cheer && another && !isRanked ? `${headingOf([row])}: ${cheer.toLowerCase()}` : [];
  });
  return (
    <div class="recap">
      {bowler && !another && <Alone key={`${props.id} ${view.shown} ${bowler.name}`} {...props} bowler={bowler} />}
      {isRanked && <Ranking lane={lane} view={view} />}
      {view.match?.complete && <p>{`Game ${view.shown + 1}: ${gameWords(words, view)}`}</p>}
      {view.match && <MatchScore match={view.match} />}
      {cheers.map((cheer) => (
        <Cheer key={cheer}>{cheer}</Cheer>
      ))}
      {(view.shown > 0 || view.teams.length > 0 || view.match) && <Night lane={lane} view={view} />}
    </div>
  );
}

/** @param {{ match: import("../../wasm/lane.js").Match }} props */
export function MatchScore({ match: { on, complete, sides } }) {
  // The table has the pins.
  if (on === "pins") return null;
  const heading = on === "games" ? "Games won" : complete ? "Final points" : words.say("provisionalPoints");
  const scores = sides.map(
    ({ name, score }, seat) => `${score}\u00a0for\u00a0${labelOf(words, { name, number: seat + 1 })}`,
  );
  return (
    <p class="points">
      {heading}: <b>{scores.join(" · ")}</b>
    </p>
  );
}

/**
 * Praise that is worth a banner.
 * @param {Props["lane"]} lane
 * @param {RowView} row
 * @param {number} seat
 */
function cheerFor(lane, row, seat) {
  return row.whole && row.marks.opens === 0 ? praiseOf(row, lane.frames(seat)) : "";
}

/**
 * One bowler's game against their earlier ones.
 * @param {Props & { bowler: RowView }} props
 */
function Alone({ app, lane, view, id, bowler }) {
  const [record, setRecord] = useState(/** @type {{ average: number | null, best: number | null } | null} */ (null));
  useEffect(() => {
    const lookUp = async () =>
      setRecord(await (await app.load("history")).recordOf(app, bowler.name, { id, game: view.shown }));
    // Without the history, the recap only has less to say.
    app.current
      .settled()
      .then(lookUp)
      .catch(() => {});
  }, []);
  const { whole, shared, standing } = bowler;
  const isOwn = whole && !shared;
  const isBest = isOwn && record?.best != null && standing.score > record.best;
  const cheer = `${cheerFor(lane, bowler, 0)} ${isBest ? "A personal best!" : ""}`.trim();
  const given = view.terms.handicap && bowler.people[0]?.average;
  const average = isOwn ? (given ?? record?.average) : null;
  const over = standing.score - (average ?? 0);
  return (
    <>
      {cheer && <Cheer>{cheer}</Cheer>}
      {average != null && (
        <p class="against">
          {over === 0 ? "Right on" : `${counted(Math.abs(over), "pin")} ${over > 0 ? "over" : "under"}`} your average of{" "}
          {average}
        </p>
      )}
      {!cheer && <p>{praiseOf(bowler, lane.frames(0))}</p>}
      {whole && bowler.marks.strikes + bowler.marks.spares > 0 && <Marks marks={bowler.marks} />}
    </>
  );
}

/** @param {{ marks: RowView["marks"] }} props */
function Marks({ marks }) {
  return (
    <dl>
      {MARKS.map(([kind, name]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{marks[kind]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** @param {Pick<Props, "lane" | "view">} props */
function Ranking({ lane, view }) {
  const places = ranked(view.bowlers, ({ standing }) => standing.total).filter(({ item }) => item.hasScore);
  return (
    <ol class="ranking" aria-label="Ranking">
      {places.map(({ item: row, seat, place }) => (
        <li key={row.number} data-seat={seat} class={place === 1 ? "first" : undefined}>
          <span class="place">{place}</span>{" "}
          <span>
            <b>{headingOf([row])}</b> <small>{praiseOf(row, lane.frames(seat))}</small>
          </span>{" "}
          <b>{row.standing.total}</b>
        </li>
      ))}
    </ol>
  );
}

/** @param {{ children: string }} props */
function Cheer({ children }) {
  return (
    <p class="cheer">
      <span>{children}</span>
    </p>
  );
}
