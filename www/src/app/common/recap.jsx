// The end of a game: what is worth a cheer, and the night so far.

import { useEffect, useState } from "preact/hooks";
import { labelOf } from "../../card/names.js";
import { hasPoints } from "../../card/status.jsx";
import { wordsFor } from "../../card/words/index.js";
import { counted, isolated } from "../../ui/text.js";

/** @import { BowlerView } from "../../wasm/lane.js" */
/** @import { LaneView } from "../../wasm/lane.js" */
/** @import { Standing } from "../../wasm/lane.js" */

/** @typedef {{ app: import("../app.d.ts").App, view: LaneView, id: string }} Props `id` is the series' */

const words = wordsFor("en");
const PERFECT = "A perfect game!";
const CLEAN = "A clean game!";

/** @param {Props} props */
export function Recap(props) {
  const { view } = props;
  const [bowler, another] = view.bowlers;
  const cheers = [PERFECT, CLEAN].flatMap((cheer) => {
    const names = view.bowlers.filter((it) => cheerFor(it) === cheer).map((it) => labelOf(words, it));
    return names.length > 0 ? `${words.list(names)}: ${cheer.toLowerCase()}` : [];
  });
  return (
    <div class="recap">
      {bowler && !another && <Alone key={`${props.id} ${view.shown} ${bowler.name}`} {...props} bowler={bowler} />}
      {hasPoints(view) && <Points view={view} />}
      {another && cheers.map((cheer) => <p class="cheer">{cheer}</p>)}
      {(another || view.shown > 0) && <Night view={view} />}
    </div>
  );
}

/** @param {{ view: LaneView }} props */
function Points({ view: { teams, terms, shown } }) {
  const isFinal = shown + 1 >= terms.planned;
  return (
    <p class="points">
      {isFinal ? "Final points" : "Points so far"}:{" "}
      <b>{teams.map(({ name, points }) => `${points}\u00a0for\u00a0${isolated(name)}`).join(" · ")}</b>
      {!isFinal && terms.points.series > 0 && <small> The series counts for whoever leads it now.</small>}
    </p>
  );
}

/** @param {BowlerView} bowler */
function cheerFor({ hasBowled, standing, clean }) {
  return hasBowled && standing.score === 300 ? PERFECT : clean ? CLEAN : "";
}

/**
 * One bowler's game against their earlier ones.
 * @param {Props & { bowler: BowlerView }} props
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
  const { totalAlone, hasBowled, left, missed, standing } = bowler;
  const isWhole = totalAlone !== null || (hasBowled && !left && missed === 0 && !view.endedEarly);
  const isBest = isWhole && record?.best != null && standing.score > record.best;
  const cheer = `${cheerFor(bowler)} ${isBest ? "A personal best!" : ""}`.trim();
  const average = isWhole ? (bowler.average ?? record?.average) : null;
  const over = standing.score - (average ?? 0);
  return (
    <>
      {cheer && <p class="cheer">{cheer}</p>}
      {average != null && (
        <p class="against">
          {over === 0 ? "Right on" : `${counted(Math.abs(over), "pin")} ${over > 0 ? "over" : "under"}`} your average of{" "}
          {average}
        </p>
      )}
      {isWhole && bowler.notation && <Marks notation={bowler.notation} />}
    </>
  );
}

/** @param {{ notation: string }} props */
function Marks({ notation }) {
  const counts = {
    Strikes: notation.split("X").length - 1,
    Spares: notation.split("/").length - 1,
    "Open frames": notation.split(" ").filter((frame) => !/[X/]/.test(frame)).length,
  };
  return (
    <dl>
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

/** @param {{ view: LaneView }} props */
function Night({ view }) {
  const [hasSeries, hasHandicap] = [view.shown > 0, view.terms.handicap !== null];
  /** @type {(score: number | null, total: number | null | undefined) => import("preact").VNode} */
  const figure = (score, total) => (
    <td>
      {hasHandicap && <small>{score} </small>}
      <b>{total ?? "–"}</b>
    </td>
  );
  /** @type {(name: string, standing: Standing, kind?: string) => import("preact").VNode} */
  const row = (name, { scores, totals, seriesScore, series }, kind) => (
    <tr class={kind}>
      <th scope="row">{name}</th>
      {scores.map((score, game) => figure(score, totals[game]))}
      {hasSeries && figure(seriesScore, series)}
    </tr>
  );
  const members = (/** @type {string} */ team) =>
    view.bowlers.filter((bowler) => bowler.team === team).map((bowler) => row(labelOf(words, bowler), bowler.standing));
  return (
    <table aria-label="Recap">
      {hasHandicap && <caption>Scratch, and in bold with handicap</caption>}
      <thead>
        <tr>
          <th scope="col">Bowler</th>
          {Array.from({ length: view.shown + 1 }, (_, game) => (
            <th scope="col">Game {game + 1}</th>
          ))}
          {hasSeries && <th scope="col">Series</th>}
        </tr>
      </thead>
      <tbody>
        {view.teams.map(({ name, standing }) => [row(isolated(name), standing, "team"), members(name)])}
        {members("")}
      </tbody>
    </table>
  );
}
