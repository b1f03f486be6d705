// A game on the page in Firefox, through geckodriver, since Playwright drives only its own build.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import "../../scripts/lib/setup.js";
import { GAME, GAME_TOTALS } from "../support/games.js";
import { serve } from "../support/site.js";

async function startFirefox(context) {
  const options = ["--host", "127.0.0.1", "--port", "0", "--websocket-port", "0"];
  const driver = spawn("geckodriver", options, { stdio: ["ignore", "pipe", "ignore"] });
  let address;
  context.after(() => fetch(address, { method: "DELETE" }).finally(() => driver.kill()));
  const [greeting] = await once(createInterface(driver.stdout), "line");
  address = `http://127.0.0.1:${greeting.match(/\d+$/)[0]}/session`;
  async function send(path, body) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(address + path, request)).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  }
  const alwaysMatch = { "moz:firefoxOptions": { args: ["-headless"] }, timeouts: { implicit: 30_000 } };
  const { sessionId } = await send("", { capabilities: { alwaysMatch } });
  address += `/${sessionId}`;
  return send;
}

test("a game is typed and clicked, survives a reload, and reaches the statistics", async (context) => {
  const [send, site] = [await startFirefox(context), await serve()];
  const find = (value) => send("/element", { using: "css selector", value });
  const inCard = async (script) =>
    send("/execute/sync", {
      script: `const card = arguments[0].shadowRoot; return ${script}`,
      args: [await find("#lane:not([hidden]) #card")],
    });
  const totals = () => inCard('[...card.querySelectorAll(".total")].map((total) => Number(total.textContent))');

  await send("/url", { url: site.url });
  const marks = [...GAME.replaceAll(" ", "")];
  const keys = marks.slice(0, 8).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  await send("/actions", { actions: [{ type: "key", id: "keyboard", actions: keys }] });
  for (const mark of marks.slice(8)) {
    const key = await inCard(
      `[...card.querySelectorAll(".counts button")].find((key) => key.textContent === "${mark}")`,
    );
    await send(`/element/${Object.values(key)[0]}/click`, {});
  }
  assert.deepEqual(await totals(), GAME_TOTALS);
  await send("/refresh", {});
  assert.deepEqual(await totals(), GAME_TOTALS);

  await send("/url", { url: `${site.url}#stats` });
  const average = await find(".figures dd");
  assert.equal(await send("/execute/sync", { script: "return arguments[0].textContent", args: [average] }), "167");
});
