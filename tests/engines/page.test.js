// The page in the browsers that are not Chrome.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { hasFirefox, hasWebKit } from "../../scripts/lib/browsers.js";
import { GAME, GAME_TOTALS } from "../support/games.js";
import { scratchFolder, serve } from "../support/site.js";
import { patiently, startFirefox, startWebKit } from "../support/webdriver.js";

const CARD = 'document.getElementById("card").shadowRoot';

for (const [name, start, isInstalled] of [
  ["Firefox", startFirefox, hasFirefox()],
  ["WebKit", startWebKit, hasWebKit()],
]) {
  const skip = !isInstalled && `${name} is not installed`;
  test(`${name}: a game is played, reloaded, joined by an import, and there offline`, { skip }, async (context) => {
    const [send, site] = [await start(context), await serve()];
    const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
    const expect = (script, value) => patiently(async () => assert.deepEqual(await run(script), value));
    const element = (script) => patiently(async () => `/element/${Object.values(await run(script))[0]}`);
    async function click(root, text) {
      const buttons = `[...${root}.querySelectorAll("button:enabled")]`;
      await send(`${await element(`${buttons}.find((it) => it.textContent.startsWith("${text}"))`)}/click`);
      await setTimeout(100);
    }
    /** The driver's own refresh is a forced one in Firefox, which goes past the service worker. */
    async function reload() {
      await run("void ((window.isOld = true), location.reload())");
      await expect('"isOld" in window', false);
    }
    const showsTotals = () =>
      expect(`[...${CARD}.querySelectorAll(".total")].map((total) => Number(total.textContent))`, GAME_TOTALS);
    const says = (text) => expect(`document.querySelector("main").textContent.includes("${text}")`, true);

    await send("/url", { url: site.url });
    await element(`${CARD}.querySelector(".keypad")`);
    const marks = [...GAME.replaceAll(" ", "")];
    const keys = marks.slice(0, 8).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await send("/actions", { actions: [{ type: "key", id: "keyboard", actions: keys }] });
    for (const mark of marks.slice(8)) await click(CARD, mark);
    await showsTotals();
    await expect(`getComputedStyle(${CARD}.querySelector(".frame")).borderTopStyle`, "solid");
    await reload();
    await showsTotals();

    const file = join(scratchFolder(), "scores.csv");
    writeFileSync(file, "Bowler,Date,Score\nZoë,2020-01-07,213\n");
    await run('void (location.hash = "files")');
    await send(`${await element('document.querySelector("[type=file]")')}/value`, { text: file });
    await click("document", "Add 1");
    await says("Added");

    await expect("navigator.serviceWorker.controller?.state", "activated");
    site.stop();
    await run('void (location.hash = "history")');
    await reload();
    for (const text of ["Zoë", "213", "167"]) await says(text);
  });
}
