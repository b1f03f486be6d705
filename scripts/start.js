// `npm start`: builds, then serves the page on this machine only.

import "./build.js";
import { createServer } from "node:http";
import { join } from "node:path";
import { fail, root } from "./lib/shell.js";

const HOST = "127.0.0.1";
const { default: sirv } = await import("sirv");
const server = createServer(sirv(join(root, "www"), { dev: true }));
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
