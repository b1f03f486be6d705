// "Share this series": as a link, a QR code and text.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Problem, Title } from "../../ui/controls.jsx";
import { seriesText } from "../../wasm/history.js";
import { Copyable } from "../sending/copyable.jsx";
import { SeriesLink } from "../sending/series-link.jsx";
import { useArchive } from "../store/archive.js";

/** @import { App, Stored, View } from "../app.d.ts" */

/** @type {View} the fragment may give the id of a series in the history */
export function Share({ app, name }) {
  const id = new URLSearchParams(name).get("share");
  return (
    <>
      <Title>Share this series</Title>
      {id ? (
        <FromHistory app={app} id={id} />
      ) : (
        <>
          {app.viewed.value && <p class="muted">The one that you were just looking at.</p>}
          <Ways {...(app.viewed.value ?? { id: app.current.id, text: app.controller.lane.save() })} />
        </>
      )}
    </>
  );
}

/** @param {{ app: App, id: string }} props */
function FromHistory({ app, id }) {
  const archive = useArchive(app);
  const text = useMemo(() => archive?.history.shown(id), [archive]);
  useLayoutEffect(() => {
    app.viewed.value = text ? { id, text } : null;
  }, [text]);
  if (!archive) return <p role="status">Loading…</p>;
  return text ? (
    <Ways id={id} text={text} />
  ) : (
    <Problem error={archive.problem ?? "that series is not in your history"} />
  );
}

/** @param {Stored} series */
function Ways(series) {
  const { value: text, error } = attempt(() => seriesText(series.text));
  if (error) return <Problem error={error} />;
  if (!text) return <p>There is nothing to share yet. Bowl a ball first.</p>;
  return (
    <>
      <SeriesLink {...series} />
      <h3>As text</h3>
      <p class="muted">This has names, dates and marks, but no teams, handicaps or line-ups.</p>
      <Copyable label="The games as text" noun="text" value={text} rows={Math.min(10, text.split("\n").length + 1)} />
    </>
  );
}
