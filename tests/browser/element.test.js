// <tenpin-scorecard> on someone else's site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open, profile } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { host, openSite, SCRIPT } from "../support/host.js";
import { cardValue, scores, sees, tap } from "../support/user.js";

test("under a strict policy, and loaded twice, it draws a read-only card", async () => {
  const page = await openSite(`<tenpin-scorecard value="Ann: ${GAME}\nA: B: X 5"></tenpin-scorecard>${SCRIPT}`);
  assert.deepEqual(await scores(page), ["167", "20"]);
  assert.deepEqual(await page.getByRole("rowheader").allTextContents(), ["Ann", "A: B"]);
  assert.deepEqual(
    [await page.locator("[part=frame]").count(), await page.locator("[part=key]:visible").count()],
    [20, 0],
  );
});

test("a policy that forbids WebAssembly is named", async () => {
  const url = await host(`${SCRIPT}<tenpin-scorecard></tenpin-scorecard>`, {
    "Content-Security-Policy": "script-src 'self'",
  });
  const context = await profile();
  context.removeAllListeners("console");
  await sees(await open(url, context), "'wasm-unsafe-eval'");
});

test("only the focused card takes keys, and fires change for them alone", async () => {
  const cards = ["a", "b"].map((id) => `<tenpin-scorecard id="${id}" editable></tenpin-scorecard>`);
  const page = await openSite(`<input>${cards.join("")}`);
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
  const page = await openSite(
    '<form><tenpin-scorecard id="card" name="game" editable rules="no-tap" value="X"></tenpin-scorecard></form>',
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
  const page = await openSite('<form><tenpin-scorecard id="card" value="Ann: X 56"></tenpin-scorecard></form>');
  const isValid = () => page.evaluate(() => document.forms[0].checkValidity());
  await sees(page, /frame 2: 6 pins fell/i);
  assert.deepEqual([await cardValue(page), await isValid()], ["Ann: X 56", false]);
  await page.locator("#card").evaluate((card) => card.setAttribute("value", "Ann: X 54"));
  assert.deepEqual([await scores(page), await isValid()], [["28"], true]);
});

test("it has an input's form properties", async () => {
  const page = await openSite(
    '<form id="entry"></form><tenpin-scorecard id="card" form="entry" editable></tenpin-scorecard>',
  );
  const look = (change) =>
    page.evaluate(`${change}; [card.form === entry, [...new FormData(entry)], card.validity.badInput,
      card.checkValidity(), card.reportValidity(), card.matches(":disabled")]`);
  assert.deepEqual(await look('card.name = "game"; card.roll(10)'), [true, [["game", "X"]], false, true, true, false]);
  assert.deepEqual(await look('card.value = "56"'), [true, [["game", "56"]], true, false, false, false]);
  assert.deepEqual(await look("card.disabled = true"), [true, [], true, true, true, true]);
  await look('card.disabled = false; card.value = ""');
  await tap(page, "7");
  assert.equal(await cardValue(page), "7 ?");
});

test("coming back to a form brings back a value, or a whole series", async () => {
  const cards = ["plain", "match"].map((id) => `<tenpin-scorecard id="${id}" name="${id}"></tenpin-scorecard>`);
  const url = await host(`<!doctype html>${SCRIPT}<form>${cards.join("")}</form>`, { "Cache-Control": "no-store" });
  const page = await open(url);
  const series = await page.evaluate(`globalThis.isFirstVisit = true; plain.value = "Ann: X";
    match.start({ bowlers: [{ name: "Bo", average: 120 }], handicap: {} }); match.roll(7); match.series`);
  await page.goto(`${url}?elsewhere`);
  await page.goBack();
  await eventually(
    () => page.evaluate("[globalThis.isFirstVisit, plain.value, match.series]"),
    [undefined, "Ann: X", series],
  );
});

test("properties set before it is defined outrank its attributes", async () => {
  const early = '<script>Object.assign(card, { value: "9", rules: "no-tap", labels: { score: "Mine" } })</script>';
  const page = await open(await host(`<tenpin-scorecard id="card" value="72"></tenpin-scorecard>${early}${SCRIPT}`));
  assert.equal(await cardValue(page), "X");
  assert.deepEqual(await page.getByRole("rowheader").allTextContents(), ["Mine"]);
});

test("a required card needs a ball or a total, and says so", async () => {
  const page = await openSite('<tenpin-scorecard id="card" required editable value="Ann:"></tenpin-scorecard>');
  const look = (change) =>
    page.evaluate(`${change}; [card.reportValidity(), card.validity.valueMissing, card.validationMessage]`);
  assert.deepEqual(await look(""), [false, true, "Enter a score."]);
  assert.deepEqual(await look("card.setTotal(0, 0)"), [true, false, ""]);
  assert.deepEqual(await look('card.undo(); card.lang = "de"'), [false, true, "Ein Ergebnis eintragen."]);
  assert.deepEqual(await look("card.required = false"), [true, false, ""]);
  assert.deepEqual(await look('card.value = "56"'), [false, false, "Hier fallen mehr Pins, als stehen."]);
});

test("moved into an iframe, a popup and back, it draws and tells of every ball", async () => {
  const value = "X ".repeat(9);
  const body = `<tenpin-scorecard id="card" editable value="${value}"></tenpin-scorecard><iframe id="frame"></iframe>`;
  const page = await open(await host(`<!doctype html>${SCRIPT}${body}`));
  const seen = await page.evaluate(() => {
    const [moved, seen] = [card, []];
    moved.addEventListener("change", () => seen.push(moved.shadowRoot.querySelector("[part=score]").textContent));
    for (const place of [frame.contentDocument, window.open().document, document]) {
      place.body.append(moved);
      moved.shadowRoot.querySelector("[aria-label=strike]").click();
      seen.push(place.defaultView.getComputedStyle(moved).display);
    }
    return seen;
  });
  assert.deepEqual(seen, ["270", "flex", "290", "flex", "300", "flex"]);
  await sees(page, "Final score 300");
});

test("its class takes another tag", async () => {
  const page = await openSite('<club-card value="X"></club-card><own-card value="72 ?"></own-card>');
  await page.evaluate(() => {
    const Card = Object.getPrototypeOf(customElements.get("tenpin-scorecard"));
    Card.define("club-card");
    customElements.define("own-card", Card);
  });
  assert.deepEqual(await scores(page), ["10", "9"]);
});
