// A series that came by a link. It opens beside the game in progress, never in its place.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Problem, Title } from "../../ui/controls.jsx";
import { Incoming, readLink } from "../../wasm/history.js";
import { Merge } from "../merge/merge.jsx";

/** @type {import("../app.d.ts").View} */
export function Link({ app, name }) {
  const { value, error } = useMemo(() => attempt(() => open(name)), [name]);
  useLayoutEffect(() => {
    app.viewed.value = value?.series ?? null;
  }, [value]);
  return (
    <>
      <Title>Shared series</Title>
      {value ? (
        <>
          <Merge app={app} incoming={value.incoming} noun="link" isOnShow />
          <app.Cards {...value.series} />
        </>
      ) : (
        <>
          <Problem error={error} />
          <p>Your own game is as you left it.</p>
        </>
      )}
    </>
  );
}

/** @param {string} fragment */
function open(fragment) {
  const [id, text] = readLink(fragment);
  return { series: { id, text }, incoming: Incoming.ofLink(fragment) };
}
