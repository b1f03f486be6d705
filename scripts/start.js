// `npm start`: builds the page, and serves it on this machine only, as soon as a game can be scored.

import { createServer } from "node:http";
import { join, posix } from "node:path";
import { buildAll } from "./lib/build.js";
import { fail, root } from "./lib/shell.js";

const HOST = "127.0.0.1";
const { scorer, parts, whole } = buildAll();
await scorer;

/** What must be built before a file is served. @param {string} url */
function buildOf(url) {
  const name = posix.basename(url.replace(/\?.*/, ""), ".js");
  return /^(embed|sw$|tenpin-element|NOTICES)/.test(name) ? whole : parts.get(name);
}

const { default: sirv } = await import("sirv");
const serve = sirv(join(root, "www"), { dev: true });
const server = createServer(async (request, response) => {
  await buildOf(request.url ?? "");
  serve(request, response);
});
let port = Number(process.env.PORT ?? 8080);

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) fail(`cannot serve on port ${port}: ${error.message}`);
  server.listen(++port, HOST);
});
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nOpen http://${HOST}:${address.port}/ in a browser. Ctrl+C stops the server.`);
});
server.listen(port, HOST);
