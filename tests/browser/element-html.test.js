// A results page from `toHtml`: with no script, and when the element's script arrives.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { toHtml } from "tenpin/html";
import { Lane } from "tenpin/lane";
import { assertAccessible } from "../support/axe.js";
import { open, profile } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { host, SCRIPT } from "../support/host.js";
import { matchUnderWay, wholeMatch } from "../support/night.js";
import { scores, sees } from "../support/user.js";

const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">';
const pageOf = (...parts) => `${HEAD}<title>Results</title><main>${parts.join("")}</main>`;
const baker = new Lane({
  bowlers: [
    { name: "Reds", lineup: ["Ann", "Bo"] },
    { name: "Blues", lineup: ["Cy", "Di"] },
  ],
});
const MATCH = toHtml({ series: wholeMatch().save() });
const NIGHT = pageOf(
  MATCH,
  toHtml({ series: wholeMatch().save(), game: 1, lang: "de" }),
  toHtml({ series: matchUnderWay().save() }),
  toHtml({ series: baker.save() }),
  toHtml({ value: `Ann: ${GAME}\nBo: X X X X X X X X 8[7-10]1\nCy: = 145` }),
  toHtml({ value: "9", rules: "no-tap" }),
);
const addScript = (page) => page.addScriptTag({ url: "card.js" });

/** Where each part and each mark of every card is. */
const boxes = (page) =>
  page
    .locator("tenpin-scorecard, [part]:not([part='']):visible, .total:visible, [data-mark]:visible")
    .evaluateAll((all) => all.map((it) => Object.values(it.getBoundingClientRect().toJSON()).join()));

for (const width of [280, 360, 1280]) {
  test(`at ${width} px it is whole and accessible with no script, and nothing moves when one comes`, async () => {
    const [url, viewport] = [await host(NIGHT), { width, height: 3000 }];
    const scriptless = await open(url, await profile({ viewport, javaScriptEnabled: false }));
    assert.deepEqual((await scores(scriptless)).join(" "), "90 190 190 90 7 0 0 0 167 236 145 10");
    assert.equal(await scriptless.locator("button, [tabindex]").count(), 0);

    // axe-core is itself a script, so it gets the same page with scripts allowed and none loaded.
    const page = await open(url, await profile({ viewport }));
    await assertAccessible(page);
    assert.deepEqual(await boxes(page), await boxes(scriptless));
    await page.evaluate(() => {
      globalThis.shifts = [];
      new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
    });
    await addScript(page);
    await page.locator(".frame button").first().waitFor();
    assert.deepEqual(await boxes(page), await boxes(scriptless));
    assert.deepEqual(await page.evaluate("[shifts.length, document.getAnimations().length]"), [0, 0]);
    assert.equal((await page.locator("[aria-live]").allTextContents()).join(""), "");
    await assertAccessible(page);
  });
}

test("a screen reader gets each frame in words, once", async () => {
  const page = await open(await host(pageOf(toHtml({ value: "Ann: X 8[7-10]1" }))));
  for (const name of ["Ann, frame 1: strike, total 19", "Ann, frame 2: 8 pins, a split, 1 pin, total 28. Left 7-10"]) {
    assert.equal(await page.getByRole("cell", { name, exact: true }).count(), 1, name);
  }
});

test("the tabs work with no script, up to the most games, and the script keeps the one that was chosen", async () => {
  const lane = Lane.parse("= 1");
  assert.throws(() => {
    for (let game = 2; ; game++) {
      lane.nextGame();
      lane.setTotal(0, game);
    }
  }, /at most/);
  const page = await open(await host(pageOf(toHtml({ series: lane.save() }))));
  assert.deepEqual(await scores(page), [`${lane.state().games}`]);
  await page.getByLabel("Game 2", { exact: true }).check();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await scores(page), ["3"]);
  await addScript(page);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await scores(page), await page.locator(".card").count()], [["4"], 1]);
});

test("it is themed by the same properties and parts", async () => {
  const style = "<style>main { --tenpin-paper: rgb(1, 2, 3) } ::part(team) { color: rgb(4, 5, 6) }</style>";
  const page = await open(await host(pageOf(style, MATCH)));
  const look = (team) => [getComputedStyle(team).backgroundColor, getComputedStyle(team).color];
  assert.deepEqual(await page.locator("[part=team]:visible").last().evaluate(look), ["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
});

test("it is one card if the script came first, or while the card was being read", async () => {
  const card = toHtml({ value: "Ann: X" });
  for (const markup of [SCRIPT + card, card.replace("<style>", `${SCRIPT}<style>`)]) {
    const page = await open(await host(pageOf(markup)));
    assert.deepEqual([await scores(page), await page.locator(".frame button").count()], [["10"], 10]);
  }
});

for (const [order, parts] of Object.entries({ after: [MATCH, SCRIPT], before: [SCRIPT, MATCH] })) {
  test(`one hash allows the styles, and a script ${order} the card keeps it if WebAssembly is forbidden`, async () => {
    const hash = createHash("sha256")
      .update(toHtml({}).match(/<style>(.*)<\/style>/)[1])
      .digest("base64");
    const policy = `default-src 'none'; script-src 'self'; style-src 'sha256-${hash}'`;
    const context = await profile();
    context.removeAllListeners("console");
    const page = await open(await host(pageOf(...parts), { "Content-Security-Policy": policy }), context);
    assert.ok(await page.evaluate('Boolean(customElements.get("tenpin-scorecard"))'));
    await sees(page, "Match won by Owls");
    assert.deepEqual(await scores(page), ["90", "190"]);
    await page.getByLabel("Game 1", { exact: true }).check();
    assert.deepEqual(await scores(page), ["190", "90"]);

    // A card with no drawing to keep says what is wrong.
    await page.evaluate(() => document.body.append(document.createElement("tenpin-scorecard")));
    await sees(page, "'wasm-unsafe-eval'");
  });
}
