// A series that came by a link. It opens beside the game in progress, never in its place.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Problem, Title } from "../../ui/controls.jsx";
import { Incoming, readLink } from "../../wasm/history.js";
import { LaneCore } from "../../wasm/lane.js";
import { bowlMatch } from "../archive/bowl-match.js";
import { Merge } from "../merge/merge.jsx";
import { useArchive } from "../store/archive.js";
import { MATCH_PREFIX } from "../store/copies.js";
import { Landing } from "./landing.jsx";

/** @type {import("../app.d.ts").View} */
export function Link({ app, name }) {
  const { value, error } = useMemo(() => attempt(() => open(name)), [name]);
  const archive = useArchive(app);
  const places = useMemo(
    () => value && archive?.history.landings(value.series.id, value.series.text),
    [archive, value],
  );
  const own = places?.find(({ isOwn }) => isOwn);
  const series = useMemo(() => {
    const text = value && own && archive?.history.leagueMatch(own.match, value.series.text)?.text;
    return value && { ...value.series, text: text || value.series.text };
  }, [places, value]);
  useLayoutEffect(() => {
    app.viewed.value = series ?? null;
  }, [series]);
  if (!value || !series) {
    return (
      <>
        <Title>Shared series</Title>
        <Problem error={error} />
        <p>Your own game is as you left it.</p>
      </>
    );
  }
  const bowl = () => archive && bowlMatch(app, archive.history, series);
  return (
    <>
      <Title>{value.isToBowl ? "A match to bowl" : "Shared series"}</Title>
      {value.isToBowl ? (
        <>
          <p>The line-ups, averages and terms are filled in. When it is over, send the result back as a link.</p>
          <p>
            <Button class="primary" disabled={!archive} onClick={bowl}>
              Bowl this match
            </Button>
          </p>
        </>
      ) : (
        <>
          {places && <Landing app={app} series={value.series} places={places} />}
          {!own && <Merge app={app} incoming={value.incoming} noun="link" isOnShow />}
        </>
      )}
      <app.Cards {...series} />
    </>
  );
}

/** @param {string} fragment */
function open(fragment) {
  const [id, text] = readLink(fragment);
  const isToBowl = id.startsWith(MATCH_PREFIX) && !LaneCore.open(text).view().seriesStarted;
  return { series: { id, text }, isToBowl, incoming: Incoming.ofLink(fragment) };
}
