// Sending a series to someone, and opening one that was sent.

import { encode } from "uqr";
import { Import, readLink, writeLink } from "../../src/js/records.js";
import { button, fill, h, sentence } from "../element/dom.js";
import { field, title } from "../page/form.js";
import { svg } from "../page/svg.js";
import { examine, store } from "./archive.js";

/** @import { App } from "../page/main.js" */

/** Past this, a QR code on a phone's screen is too fine for another phone to scan. */
const LONGEST_QR = 850;

/** @param {App} app */
export function shareView(app) {
  const { lane, view } = app.controller;
  const heading = title("Share this series");
  if (!view.started && view.games === 1)
    return [heading, h("p", {}, "There is nothing to share yet. Bowl a ball first.")];
  const saved = lane.save();
  const asText = copyable("The games as text", app.seriesText(saved), 6);
  if (location.protocol === "file:") {
    return [
      heading,
      h(
        "p",
        {},
        "This page was opened from a disk, so a link to it would not work for anyone else. Send the games as text; tenpin can import it.",
      ),
      ...asText,
    ];
  }
  try {
    const url = new URL(`#${writeLink(app.keeper.id, saved)}`, location.href).href;
    const send = "share" in navigator && button("Send", () => navigator.share({ url }).catch(() => {}));
    const code =
      url.length <= LONGEST_QR
        ? qrCode(url)
        : h("p", {}, "This series is too long for a QR code. Send the link instead.");
    return [
      heading,
      h("p", {}, "The link itself holds every game as it stands now. Nothing is uploaded."),
      code,
      ...copyable("Link", url, 2, send),
      ...asText,
    ];
  } catch (error) {
    return [heading, h("p", { class: "mistake" }, sentence(error)), ...asText];
  }
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} rows
 * @param {HTMLElement | false} [extra] another button
 */
function copyable(label, text, rows, extra) {
  const area = h("textarea", { readonly: true, rows });
  area.value = text;
  const status = h("p", { class: "muted", role: "status" });
  async function copy() {
    area.select();
    try {
      await navigator.clipboard.writeText(text);
      fill(status, "Copied.");
    } catch {
      fill(status, "Selected. Copy it from the box.");
    }
  }
  return [
    field(label, area),
    h("div", { class: "row" }, button(`Copy ${label === "Link" ? "link" : "text"}`, copy), extra, status),
  ];
}

/** @param {string} url */
function qrCode(url) {
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const d = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = {
    viewBox: `0 0 ${size} ${size}`,
    class: "qr",
    role: "img",
    "aria-label": "QR code of the link",
    "shape-rendering": "crispEdges",
  };
  return svg(
    "svg",
    attributes,
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d, fill: "#000" }),
  );
}

/**
 * Shows a linked series beside the game in progress, never in its place.
 * @param {string} fragment
 * @param {App} app
 */
export function sharedView(fragment, app) {
  const heading = title("Shared series");
  const outcome = h("p", { role: "status" });
  async function keep() {
    try {
      const job = Import.ofLink(fragment);
      await examine(job, () => true);
      await store(job, app);
      fill(
        outcome,
        job.writeCount() > 0 ? "Saved in your " : "It is already in your ",
        h("a", { href: "#history" }, "history"),
        ".",
      );
    } catch (error) {
      fill(outcome, sentence(error));
    }
  }
  try {
    const cards = app.previews(readLink(fragment));
    return [
      heading,
      h("div", { class: "row" }, button("Save to my history", keep, { class: "primary" }), outcome),
      ...cards,
    ];
  } catch (error) {
    return [
      heading,
      h("p", { class: "mistake", role: "alert" }, sentence(error)),
      h("p", {}, "Your own game is as you left it."),
    ];
  }
}
