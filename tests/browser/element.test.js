// <tenpin-scorecard> on someone else's site.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { open, profile } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { scratchFolder, serve } from "../support/site.js";
import { cardValue, scores, sees, tap } from "../support/user.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";

async function host(body, policy = STRICT) {
  const folder = scratchFolder();
  copyFileSync(join(root, "dist", "tenpin-element.js"), join(folder, "card.js"));
  const script = '<script src="card.js"></script>';
  writeFileSync(join(folder, "index.html"), `<!doctype html><meta charset="utf-8">${script}${body}${script}`);
  return (await serve(folder, { "Content-Security-Policy": policy })).url;
}

test("under a strict policy, and loaded twice, it draws a read-only card", async () => {
  const page = await open(await host(`<tenpin-scorecard value="Ann: ${GAME}\nA: B: X 5"></tenpin-scorecard>`));
  assert.deepEqual(await scores(page), ["167", "20"]);
  assert.deepEqual(await page.getByRole("rowheader").allTextContents(), ["Ann", "A: B"]);
  assert.deepEqual(
    [await page.locator("[part=frame]").count(), await page.locator("[part=key]:visible").count()],
    [20, 0],
  );
});

test("a policy that forbids WebAssembly is named", async () => {
  const url = await host("<tenpin-scorecard></tenpin-scorecard>", "script-src 'self'");
  const context = await profile();
  context.removeAllListeners("console");
  await sees(await open(url, context), "'wasm-unsafe-eval'");
});

test("only the focused card takes keys, and fires change for them alone", async () => {
  const cards = ["a", "b"].map((id) => `<tenpin-scorecard id="${id}" editable></tenpin-scorecard>`);
  const page = await open(await host(`<input>${cards.join("")}`));
  await page.evaluate(() => {
    globalThis.changes = [];
    document.addEventListener("change", ({ target, composed }) => target.id && changes.push([target.value, composed]));
    document.getElementById("a").value = "81";
  });
  await page.keyboard.type("1");
  await page.locator("input").pressSequentially("2");
  await tap(page.locator("#b"), "X");
  await page.keyboard.type("7");
  assert.deepEqual([await cardValue(page, "#a"), await page.locator("input").inputValue()], ["81 ?", "2"]);
  assert.deepEqual(await page.evaluate(() => globalThis.changes), [
    ["X", true],
    ["X 7", true],
  ]);
});

test("it submits and resets with a form, and survives a move", async () => {
  const page = await open(
    await host(
      '<form><tenpin-scorecard id="card" name="game" editable rules="no-tap" value="X"></tenpin-scorecard></form>',
    ),
  );
  const submitted = () => page.evaluate(() => new FormData(document.forms[0]).get("game"));
  await tap(page, "7");
  await page
    .locator("#card")
    .evaluate((card) => document.forms[0].appendChild(document.createElement("p")).append(card));
  await tap(page, "/");
  await page.keyboard.type("9");
  assert.equal(await submitted(), "X 7/ X");
  await page.evaluate(() => document.forms[0].reset());
  assert.equal(await submitted(), "X");
});

test("a bad value shows what is wrong, is kept, and can be mended", async () => {
  const page = await open(await host('<form><tenpin-scorecard id="card" value="Ann: X 56"></tenpin-scorecard></form>'));
  const isValid = () => page.evaluate(() => document.forms[0].checkValidity());
  await sees(page, /frame 2: 6 pins fell/i);
  assert.deepEqual([await cardValue(page), await isValid()], ["Ann: X 56", false]);
  await page.locator("#card").evaluate((card) => card.setAttribute("value", "Ann: X 54"));
  assert.deepEqual([await scores(page), await isValid()], [["28"], true]);
});

test("it fits its container, and takes a site's colours", async () => {
  const page = await open(await host(`<tenpin-scorecard id="card" value="${GAME}"></tenpin-scorecard>`));
  await page.setViewportSize({ width: 1200, height: 600 });
  for (const width of [260, 340, 600, 1000]) {
    await page.locator("#card").evaluate((card, width) => card.style.setProperty("width", `${width}px`), width);
    assert.ok(await page.locator(".sheet").evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth), `${width}`);
  }
  await page.locator("#card").evaluate((card) => card.style.setProperty("--tenpin-paper", "rgb(1, 2, 3)"));
  assert.equal(
    await page.locator(".sheet").evaluate((sheet) => getComputedStyle(sheet).backgroundColor),
    "rgb(1, 2, 3)",
  );
});
