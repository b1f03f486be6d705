// "Share this series": as a link, a QR code and text.

import { useRef, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Field, Problem, Title } from "../../ui/controls.jsx";
import { seriesText, writeLink } from "../../wasm/history.js";
import { QrCode } from "./qr.jsx";

/** @type {import("../app.d.ts").View} */
export function Share({ app }) {
  const series = app.viewed ?? { id: app.current.id, text: app.controller.lane.save() };
  const text = seriesText(series.text);
  return (
    <>
      <Title>Share this series</Title>
      {app.viewed && <p class="muted">The one that you were just looking at.</p>}
      {text ? (
        <>
          <Link {...series} />
          <h3>As text</h3>
          <Copyable
            label="The games as text"
            noun="text"
            value={text}
            rows={Math.min(10, text.split("\n").length + 1)}
          />
        </>
      ) : (
        <p>There is nothing to share yet. Bowl a ball first.</p>
      )}
    </>
  );
}

/** @param {import("../app.d.ts").Stored} props */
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
