// The recipes of docs/results.md, run as they are written.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, open, profile } from "../support/browser.js";
import { inProject, project, write } from "../support/consumer.js";
import { blocksOf, pages } from "../support/docs.js";
import { matchUnderWay, wholeMatch } from "../support/night.js";
import { serve } from "../support/site.js";
import { scores, sees } from "../support/user.js";

for (const { name, code } of blocksOf(pages["docs/results.md"])) write(name, code);
const spoken = (page) => page.locator("[aria-live]").textContent();

test("last night's results", async () => {
  const night = [wholeMatch(), matchUnderWay()].map((lane, index) => ({ lane: index + 1, series: lane.save() }));
  write("night.json", JSON.stringify(night));
  inProject("node", "results.js");
  const page = await open(`${(await serve(project)).url}results.html`);
  assert.deepEqual(await scores(page), ["90", "190", "7", "0"]);
  await sees(page, "Match won by Owls, 3 to 2");
  await assertAccessible(page);
});

test("a club's standings", async () => {
  inProject("node", "standings.js");
  const page = await open(`${(await serve(project)).url}standings.html`);
  const teams = page.getByRole("table", { name: "Teams" }).getByRole("rowheader");
  assert.deepEqual(await teams.allTextContents(), ["Reds", "Blues"]);
  await sees(page, "Next: week 2");
  await assertAccessible(page);
});

test("spectators following live", async (t) => {
  const server = spawn("node", ["live.js"], { cwd: project, env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const url = `${(await once(server.stdout, "data"))[0]}`.trim();
  const early = await open(url);
  server.stdin.write("10\n");
  await eventually(() => spoken(early), "Ann, frame 1: strike. Score 10. Next: Bo, frame 1, ball 1.");
  server.stdin.write("11\n7\n");
  await eventually(() => scores(early), ["10", "7"]);
  assert.deepEqual(await scores(await open(url, await profile({ javaScriptEnabled: false }))), ["10", "7"]);
});

test("a replay, ball by ball", async () => {
  write("tenpin-element.js", readFileSync(join(project, "node_modules/tenpin/dist/tenpin-element.js")));
  const context = await profile();
  await context.clock.install({ time: 0 });
  const page = await open(`${(await serve(project)).url}replay.html`, context);
  await context.clock.pauseAt(3_600_000);
  await page.getByText("Replay").click();
  assert.deepEqual(await scores(page), ["0", "0"]);
  await context.clock.runFor(3 * 800);
  assert.deepEqual(await scores(page), ["24", "10"]);
  assert.match(await spoken(page), /^Ann, frame 2: 7 pins/);
  await context.clock.runFor(40 * 800);
  assert.deepEqual(await scores(page), ["167", "180"]);
});
