// "Share this series": as a link, a QR code and text.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Field, Problem, Title } from "../../ui/controls.jsx";
import { seriesText, writeLink } from "../../wasm/history.js";
import { useArchive } from "../store/archive.js";
import { QrCode } from "./qr.jsx";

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
  const text = useMemo(() => archive?.history.saved(id)?.text, [archive]);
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
      <Link {...series} />
      <h3>As text</h3>
      <p class="muted">This has names, dates and marks, but no teams, handicaps or line-ups.</p>
      <Copyable label="The games as text" noun="text" value={text} rows={Math.min(10, text.split("\n").length + 1)} />
    </>
  );
}

/** @param {Stored} props */
function Link({ id, text }) {
  if (location.protocol === "file:") {
    return (
      <p>
        This page was opened from a disk, so a link to it would not work for anyone else. Send the games as text; tenpin
        can import it.
      </p>
    );
  }
  const { value: url, error } = attempt(() => new URL(`#${writeLink(id, text)}`, location.href).href);
  if (!url) return <Problem error={error} />;
  return (
    <>
      <p>The link itself holds every game as it stands now. Nothing is uploaded.</p>
      <div class="share-link">
        <QrCode url={url} />
        <Copyable label="Link" noun="link" value={url} rows={1} />
      </div>
    </>
  );
}

/** @param {{ label: string, noun: "link" | "text", value: string, rows: number }} props */
function Copyable({ label, noun, value, rows }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [status, setStatus] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setStatus("Copied.");
    } catch {
      box.current?.select();
      setStatus("Selected. Copy it from the box.");
    }
  }
  /** @param {Error} error */
  const reportUnsent = ({ name }) => setStatus(name === "AbortError" ? "" : "It could not be sent. Copy it instead.");
  const send = () => navigator.share(noun === "link" ? { url: value } : { text: value }).catch(reportUnsent);
  return (
    <div class="copyable">
      <Field label={label}>
        <textarea readOnly rows={rows} value={value} ref={box} />
      </Field>
      <div class="row">
        <Button class={noun === "link" ? "primary" : undefined} onClick={copy}>{`Copy ${noun}`}</Button>
        {"share" in navigator && <Button onClick={send}>{`Send ${noun}`}</Button>}
        <p class="muted" role="status">
          {status}
        </p>
      </div>
    </div>
  );
}
