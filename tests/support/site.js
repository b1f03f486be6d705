// A static host for the tests, and scratch folders.

import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { root } from "../../scripts/lib/shell.js";

export const www = join(root, "www");
export const onDisk = (folder = www) => pathToFileURL(join(folder, "index.html")).href;

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tenpin-"));
  scratchFolders.push(folder);
  return folder;
}

/** Serves a folder under a sub-path, as GitHub Pages does. */
export async function serve(folder = www, headers = {}) {
  const path = "/club/scores";
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url.startsWith(`${path}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return {
    url: `http://127.0.0.1:${server.address().port}${path}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
