// Firefox and WebKit, through their own drivers, since Playwright drives only its own builds of them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { findMiniBrowser } from "../../scripts/lib/browsers.js";
import { scratchFolder } from "./site.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Retries what fails until a page or a driver is ready. */
export async function patiently(action) {
  for (const deadline = Date.now() + 60_000; ; await setTimeout(100)) {
    try {
      return await action();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** @returns a function that posts a command to a new session, which ends with the test */
async function startSession(context, port, capabilities, processes) {
  let address = `http://127.0.0.1:${port}/session`;
  context.after(async () => {
    await fetch(address, { method: "DELETE" }).catch(() => {});
    for (const process of processes) process.kill();
  });
  async function send(path, body = {}) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(address + path, request)).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  }
  await patiently(() => fetch(`http://127.0.0.1:${port}/status`));
  const { sessionId } = await send("", { capabilities: { alwaysMatch: capabilities } });
  address += `/${sessionId}`;
  return send;
}

export async function startFirefox(context) {
  const port = await freePort();
  const options = ["--host", "127.0.0.1", "--port", `${port}`, "--websocket-port", "0"];
  const driver = spawn("geckodriver", options, { stdio: "ignore" });
  return startSession(context, port, { "moz:firefoxOptions": { args: ["-headless"] } }, [driver]);
}

export async function startWebKit(context) {
  const screen = spawn("Xvfb", ["-nolisten", "tcp", "-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { PATH: process.env.PATH, DISPLAY: `:${display}`.trim(), HOME: scratchFolder(), NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  return startSession(context, port, { "webkitgtk:browserOptions": options }, [driver, screen]);
}
