// Tells of results that have changed although their own scores have not, as after a correction to an earlier week.

import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { keptState } from "../store/settings.js";
import { pointsWords } from "./words.js";

/** @import { Outcome, Season, StoredLeague } from "../../wasm/history.js" */

/** @typedef {Record<string, { scores: string, points: number[] }>} Seen each complete match, by its series' id */

/** By a league's id, its results as the user last saw them. */
const seen = keptState("localStorage", "results-seen", /** @type {Record<string, Seen>} */ ({}));

/** @param {Outcome} outcome */
const noteOf = ({ scores, sides }) => ({ scores, points: sides.map((side) => side.points) });

/** @param {{ id: string, league: StoredLeague, season: Season }} props */
export function KnockOn({ id, league, season }) {
  const matches = league.weeks.flatMap(({ matches }, index) =>
    matches.flatMap((scheduled, at) => {
      const [outcome, was] = [season.weeks[index]?.[at], seen.value[id]?.[scheduled.id]];
      if (outcome?.status !== "complete") return [];
      const isChanged = was?.scores === outcome.scores && `${was.points}` !== `${noteOf(outcome).points}`;
      return { id: scheduled.id, week: index + 1, outcome, was: isChanged ? was : undefined };
    }),
  );
  /** @param {boolean} isTold */
  function note(isTold) {
    const notes = matches.map((it) => [it.id, (!isTold && it.was) || noteOf(it.outcome)]);
    seen.update({ [id]: Object.fromEntries(notes) });
  }
  useEffect(() => note(false), [season]);
  const changed = matches.filter(({ was }) => was);
  return (
    <div role="status">
      {changed.length > 0 && (
        <div class="knock-on">
          <p>{`New averages or terms have changed ${changed.length > 1 ? "these results" : "this result"}:`}</p>
          <ul>
            {changed.map(({ id, week, outcome, was }) => (
              <li key={id}>{`Week ${week}: ${pointsWords(outcome)}. It was ${was?.points.join(" to ")}.`}</li>
            ))}
          </ul>
          <Button onClick={() => note(true)}>Noted</Button>
        </div>
      )}
    </div>
  );
}
