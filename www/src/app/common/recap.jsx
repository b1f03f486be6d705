// The end of a game: what is worth a cheer, and the night so far.

import { useEffect, useState } from "preact/hooks";
import { labelOf } from "../../card/names.js";
import { gameWords } from "../../card/sentences.js";
import { wordsFor } from "../../card/words/index.js";
import { counted } from "../../ui/text.js";
import { limits } from "../../wasm/lane.js";
import { headingOf, Night } from "./night.jsx";

/** @import { RowView } from "../../wasm/lane.js" */
/** @import { LaneView } from "../../wasm/lane.js" */

/** @typedef {{ app: import("../app.d.ts").App, lane: import("../../wasm/lane.js").LaneCore, view: LaneView, id: string }} Props `id` is the series' */

const words = wordsFor("en");
const PERFECT = "A perfect game!";
const CLEAN = "A clean game!";
const MARKS = /** @type {const} */ ([
  ["strikes", "Strikes"],
  ["spares", "Spares"],
  ["opens", "Open frames"],
]);

/** @param {Props} props */
export function Recap(props) {
  const { view } = props;
  const [bowler, another] = view.bowlers;
  const cheers = [PERFECT, CLEAN].flatMap((cheer) => {
    const names = view.bowlers.filter((it) => cheerFor(it) === cheer).map((it) => headingOf([it]));
    return names.length > 0 ? `${words.list(names)}: ${cheer.toLowerCase()}` : [];
  });
  return (
    <div class="recap">
      {bowler && !another && <Alone key={`${props.id} ${view.shown} ${bowler.name}`} {...props} bowler={bowler} />}
      {view.match?.complete && <p>{`Game ${view.shown + 1}: ${gameWords(words, view)}`}</p>}
      {view.match && <MatchScore match={view.match} />}
      {another && cheers.map((cheer) => <Cheer>{cheer}</Cheer>)}
      {view.shown > 0 || view.teams.length > 0 ? (
        <Night lane={props.lane} view={view} />
      ) : (
        another && <EveryonesMarks view={view} />
      )}
    </div>
  );
}

/** @param {{ match: import("../../wasm/lane.js").Match }} props */
function MatchScore({ match: { on, complete, sides } }) {
  // The table has the pins.
  if (on === "pins") return null;
  const heading = on === "games" ? "Games won" : complete ? "Final points" : words.say("pointsIfEnded");
  const scores = sides.map(
    ({ name, score }, seat) => `${score}\u00a0for\u00a0${labelOf(words, { name, number: seat + 1 })}`,
  );
  return (
    <p class="points">
      {heading}: <b>{scores.join(" · ")}</b>
    </p>
  );
}

/** @param {RowView} bowler */
function cheerFor({ whole, notation, standing, marks }) {
  if (!whole) return "";
  return standing.score === limits().perfectScore ? PERFECT : notation !== null && marks.opens === 0 ? CLEAN : "";
}

/**
 * One bowler's game against their earlier ones.
 * @param {Props & { bowler: RowView }} props
 */
function Alone({ app, view, id, bowler }) {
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
  const cheer = `${cheerFor(bowler)} ${isBest ? "A personal best!" : ""}`.trim();
  const average = isOwn ? (bowler.people[0]?.average ?? record?.average) : null;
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
      {whole && bowler.notation && <Marks marks={bowler.marks} />}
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

/**
 * After one game the card has the totals, so the recap says how they were made.
 * @param {{ view: LaneView }} props
 */
function EveryonesMarks({ view }) {
  const rows = view.bowlers.filter((row) => row.notation);
  if (rows.length === 0) return null;
  return (
    <table aria-label="Recap">
      <thead>
        <tr>
          <th scope="col">Bowler</th>
          {MARKS.map(([, name]) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.number}>
            <th scope="row">{headingOf([row])}</th>
            {MARKS.map(([kind]) => (
              <td>{row.marks[kind]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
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
