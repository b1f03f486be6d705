// A link that belongs in one of the user's leagues.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { addressOf } from "../archive/league-address.js";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { change } from "../store/archive.js";

/** @import { Landing as Place } from "../../wasm/history.js" */

/** @param {Place} place */
const placeWords = ({ leagueName, week }) => `week ${week} of ${isolated(leagueName)}`;

/**
 * @param {object} props
 * @param {import("../app.d.ts").App} props.app
 * @param {import("../app.d.ts").Stored} props.series
 * @param {Place[]} props.places the likeliest first; just one if the series is that match's own
 */
export function Landing({ app, series, places }) {
  const [picked, pick] = useState("");
  const [run, error] = useAction();
  const place = places.find(({ match }) => match === picked) ?? places[0];
  if (!place) return null;
  const { league, week, match, isOwn, holds } = place;
  const address = addressOf({ league, part: "week", week });

  async function land() {
    const { swaps } = await change(app, (history) => ({ swaps: history.landing(match, series.id, series.text) }));
    await app.go(address);
    const rest = holds === "other" || holds === "more" ? " The result that it replaced is in Recently deleted." : "";
    offerUndo(app, `The match is in week ${week}.${rest}`, swaps);
  }

  if (holds === "same") {
    return (
      <p class="found">
        This match is in <a href={address}>{placeWords(place)}</a> already.
      </p>
    );
  }
  return (
    <section class="landing" aria-label="For your league">
      {isOwn ? (
        <p>{`This match belongs in ${placeWords(place)}.`}</p>
      ) : (
        <p>These teams meet in your league. Is this their match?</p>
      )}
      {!isOwn && (
        <Field label="The match of">
          <Select options={places.map((it) => [it.match, placeWords(it)])} value={match} onPick={pick} />
        </Field>
      )}
      {holds === "more" && <p class="mistake">The league has more of this match than the link does.</p>}
      {holds === "other" && <p class="mistake">The league has other scores for this match.</p>}
      <Problem error={error} />
      <div class="row">
        <Button class={holds === "part" ? "primary" : undefined} onClick={() => run(land)}>
          {holds === "part" ? `Put it in week ${week}` : "Replace the league’s result"}
        </Button>
        {holds !== "part" && <a href={address}>See that week</a>}
      </div>
    </section>
  );
}
