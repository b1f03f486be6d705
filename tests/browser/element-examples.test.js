// embed.html: each example works on that page, and the code that it shows works on another.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { violations } from "../support/axe.js";
import { eventually, open, profile, site } from "../support/browser.js";
import { inProject, project, write } from "../support/consumer.js";
import { host, SCRIPT } from "../support/host.js";
import { serve, www } from "../support/site.js";
import { button, click, scores, sees, tap } from "../support/user.js";

const ON_DISK = pathToFileURL(join(www, "embed.html")).href;

async function tryExamples(page) {
  assert.deepEqual(await scores(page.locator("tenpin-scorecard").first()), ["167", "180", "145"]);
  await tap(page.locator("#scorer"), "7");
  await sees(page, "Bo felled 7 in frame 2.");
  await sees(page, "Game 1: Bo is up.");
  await click(page, "Bowl a ball");
  await sees(page, "Game 1: Ann is up.");
  await tap(page.locator("#entry"), "9");
  await click(page, "Send");
  await sees(page, "Sent: X 7/ X");
  await page.getByLabel("Language").selectOption("es");
  await sees(page, "Deshacer");
  assert.equal(
    await page.locator(".club [part=best]").evaluate((it) => getComputedStyle(it).color),
    "rgb(255, 217, 94)",
  );
  await tap(page.locator("#match"), "X");
  await page.reload();
  await eventually(() => page.evaluate("match.state.teams.map((team) => team.total)"), [90, 205]);
}

test("every example works from disk, under the page's policy", async () => {
  const page = await open(ON_DISK);
  await tryExamples(page);
  await page.locator("#picture").evaluate((picture) => picture.decode());
  await page.frameLocator("#results").getByLabel("Game 1").check();
  await sees(page.frameLocator("#results"), /^Game \d: Won by/);
  assert.equal(await page.locator("#unbuilt:visible, #unsupported:visible").count(), 0);
});

test("the code that is shown can be copied, and works on another site", async () => {
  const page = await open(
    `${site.url}embed.html`,
    await profile({ permissions: ["clipboard-read", "clipboard-write"] }),
  );
  const [loading, ...listings] = await page.locator("pre:not(.program)").allTextContents();
  await button(page, "Copy the code").first().click();
  await sees(page, "Copied");
  assert.equal(await page.evaluate("navigator.clipboard.readText()"), loading);
  await tryExamples(await open(await host(`<!doctype html><meta charset="utf-8">${SCRIPT}${listings.join("")}`)));
});

test("the programs that are shown run as they stand in a project that has the package", async () => {
  const programs = await (await open(ON_DISK)).locator("pre.program").allTextContents();
  for (const program of programs) {
    write("program.mjs", program);
    inProject("node", "program.mjs");
  }
  const { url } = await serve(project);
  await sees(await open(`${url}results.html`, await profile({ javaScriptEnabled: false })), /^Match won by/);
  await sees(await open(`${url}final.svg`), "Club final");
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
]) {
  test(`it has no violation and does not scroll sideways: ${colorScheme}, ${width} px`, async () => {
    const page = await open(ON_DISK, await profile({ colorScheme, viewport: { width, height: 640 } }));
    assert.deepEqual(await violations(page), []);
  });
}
