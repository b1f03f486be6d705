// Someone else's site, with the element's script on it.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { open } from "./browser.js";
import { scratchFolder, serve } from "./site.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
export const SCRIPT = '<script src="card.js"></script>';

/** Serves a page as it is written, and returns its address. */
export async function host(markup, headers = {}) {
  const folder = scratchFolder();
  copyFileSync(join(root, "dist", "tenpin-element.js"), join(folder, "card.js"));
  writeFileSync(join(folder, "index.html"), markup);
  return (await serve(folder, headers)).url;
}

/** Opens a page with this body under a strict policy. An element with an id is a global there. */
export async function openSite(body) {
  return open(
    await host(`<!doctype html><meta charset="utf-8">${SCRIPT}${body}`, { "Content-Security-Policy": STRICT }),
  );
}
