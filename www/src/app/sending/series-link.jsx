// A series as a link, and its QR code.

import { attempt } from "../../ui/attempt.js";
import { Problem } from "../../ui/controls.jsx";
import { writeLink } from "../../wasm/history.js";
import { Copyable } from "./copyable.jsx";
import { QrCode } from "./qr.jsx";

/** @param {import("../app.d.ts").Stored} props */
export function SeriesLink({ id, text }) {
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
