// The frame of a view of the history.

import { useMemo } from "preact/hooks";
import { Problem, Title } from "../../ui/controls.jsx";
import { counted } from "../../ui/text.js";
import { useArchive } from "../store/archive.js";

/** @import { ComponentType } from "preact" */
/** @import { App } from "../app.d.ts" */
/** @import { Archive } from "../store/archive.js" */
/** @typedef {{ app: App, archive: Archive }} BodyProps */

/**
 * A title, word of whatever cannot be read, and then `Body` once the history has loaded.
 * @param {{ app: App, title: string, Body: ComponentType<BodyProps> }} props
 */
export function Loaded({ app, title, Body }) {
  const archive = useArchive(app);
  const unreadable = useMemo(() => archive && unreadableWords(archive), [archive]);
  return (
    <>
      <Title>{title}</Title>
      <Problem error={archive?.problem ?? unreadable} />
      {archive ? <Body app={app} archive={archive} /> : <p role="status">Loading…</p>}
    </>
  );
}

/** @param {Archive} archive */
function unreadableWords({ history }) {
  const reasons = history.unreadable().map(([, why]) => why);
  if (reasons.length === 0) return null;
  const why = [...new Set(reasons)].join(", or ");
  return `${counted(reasons.length, "saved record")} cannot be shown: ${why}. Nothing in them has been changed, and backups include them.`;
}
