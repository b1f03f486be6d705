// <tenpin-scorecard>'s words, parts, colours and width.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { host, openSite, SCRIPT } from "../support/host.js";
import { matchUnderWay, wholeMatch } from "../support/night.js";

const card = (attributes) => `<tenpin-scorecard id="card" ${attributes}></tenpin-scorecard>`;
const part = (page, name) => page.locator(`[part~=${name}]`);
const style = (locator, name) => locator.first().evaluate((it, name) => getComputedStyle(it)[name], name);

test("it follows the nearest lang, as that changes and through shadow roots", async () => {
  const page = await openSite(
    `<div id="around" lang="de-AT">${card('editable value="Ann:"')}</div><p id="other" lang="ES">`,
  );
  for (const [change, words] of [
    ["", "Ann ist dran"],
    ['around.lang = "es"', "Juega Ann"],
    ['card.lang = "fr"', "Ann is up"],
    ['card.removeAttribute("lang"); around.lang = "de"', "Ann ist dran"],
    ['other.attachShadow({ mode: "open" }).append(card)', "Juega Ann"],
    ['other.lang = "constructor"', "Ann is up"],
  ]) {
    await page.evaluate(change);
    await eventually(() => part(page, "status").locator("strong").textContent(), words);
  }
});

test("labels replace words, are text, and are checked", async () => {
  const page = await openSite(card('editable lang="de" value="$& {name}:"'));
  const [status, undo] = [part(page, "status").locator("strong"), page.locator(".tools button").first()];
  await page.evaluate('card.labels = { isUp: "<i>{name}</i>!" }');
  assert.deepEqual([await status.textContent(), await undo.textContent()], ["<i>$& {name}</i>!", "Zurück"]);
  for (const labels of ['{ undo: "Oops" }', "{ undoKey: 7 }", '"Oops"']) {
    await assert.rejects(page.evaluate(`card.labels = ${labels}`), /label/);
  }
  assert.deepEqual(await page.evaluate("card.labels"), { isUp: "<i>{name}</i>!" });
  await page.evaluate("card.labels = null");
  assert.equal(await status.textContent(), "$& {name} ist dran");
});

test("in each language, every key holds its word on a phone", async () => {
  const page = await openSite(card('editable value="Ann: X"'));
  for (const lang of ["en", "de", "es"]) {
    await page.evaluate(`card.lang = "${lang}"`);
    const spilling = (keys) => keys.filter((key) => key.scrollWidth > key.clientWidth).map((key) => key.textContent);
    assert.deepEqual(await part(page, "key").evaluateAll(spilling), []);
  }
});

test("a site can style each part, which holds what it is named for", async () => {
  const texts = {
    name: "Ann",
    score: "30",
    best: "280",
    status: /^Ann is up/,
    keypad: /^789.*Pins$/,
    key: "7",
    frame: "X20",
  };
  const rules = Object.keys(texts).map((name, index) => `#card::part(${name}) { z-index: ${index} }`);
  const page = await open(
    await host(`<!doctype html>${SCRIPT}<style>${rules.join("")}</style>${card('editable value="Ann: X 7/"')}`),
  );
  for (const [index, [name, text]] of Object.entries(texts).entries()) {
    assert.equal(await style(part(page, name), "zIndex"), `${index}`);
    assert[typeof text === "string" ? "equal" : "match"](await part(page, name).first().textContent(), text);
  }
});

test("it takes a site's colours and font on a page with no doctype", async () => {
  const colours = 'style="--tenpin-ink: rgb(1, 2, 3); --tenpin-paper: rgb(4, 5, 6); font-style: italic"';
  const page = await open(await host(SCRIPT + card(`value="Ann: X" ${colours}`)));
  assert.equal(await page.evaluate("document.compatMode"), "BackCompat");
  assert.equal(await style(part(page, "score"), "color"), "rgb(1, 2, 3)");
  assert.equal(await style(part(page, "name"), "fontStyle"), "italic");
  assert.equal(await style(page.locator(".sheet"), "backgroundColor"), "rgb(4, 5, 6)");
});

test("it fits its container", async () => {
  const page = await openSite(card(`editable value="Ann: ${GAME}\nBo: X"`));
  await page.setViewportSize({ width: 1200, height: 600 });
  for (const width of [200, 260, 340, 600, 1000]) {
    await page.evaluate(`card.style.width = "${width}px"`);
    const widths = await page
      .locator(".card")
      .evaluate((it) => [it.scrollWidth, it.querySelector(".sheet").offsetWidth]);
    assert.deepEqual(widths, [width, width]);
  }
});

test("it has a width where its container takes one from it, and never widens the page", async () => {
  const one = `<tenpin-scorecard value="${GAME}"></tenpin-scorecard>`;
  const places = [
    `<div style="display: flex">${one}</div>`,
    `<div style="display: flex"><div>${one}</div></div>`,
    `<div style="display: grid; place-items: center"><div>${one}</div></div>`,
    `<table><tr><td>${one}</td></tr></table>`,
    `<div style="display: inline-block">${one}</div>`,
  ];
  const page = await open(await host(`<!doctype html>${SCRIPT}${places.join("")}`));
  for (const [width, least] of [
    [360, 330],
    [1200, 700],
  ]) {
    await page.setViewportSize({ width, height: 640 });
    const widths = await page.locator(".sheet").evaluateAll((sheets) => sheets.map((sheet) => sheet.offsetWidth));
    assert.deepEqual(
      widths.map((found) => found >= least),
      places.map(() => true),
      `${widths}`,
    );
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
  }
});

test("fixed between two insets, it stays between them", async () => {
  const page = await open(await host(SCRIPT + card('value="X" style="position: fixed; left: 60px; right: 60px"')));
  const { x, width } = await page.locator(".sheet").boundingBox();
  assert.deepEqual([x, width], [60, 240]);
});

test("at twice the font size and width, it is the same card twice as large", async () => {
  const page = await openSite(card(`series="${wholeMatch().save()}"`));
  await page.setViewportSize({ width: 2000, height: 1200 });
  const measure = (all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight, getComputedStyle(it).fontSize]);
  for (const ems of [17, 22, 55]) {
    const sizes = [];
    for (const size of [16, 32]) {
      await page.evaluate(`Object.assign(card.style, { width: "${ems}em", fontSize: "${size}px" })`);
      const found = await page.locator(".room, [part]:not(svg), .total, .balls > *").evaluateAll(measure);
      sizes.push(found.map((length) => (Number.parseFloat(length) * 16) / size));
    }
    const strays = sizes[0].filter((length, index) => Math.abs(sizes[1][index] - length) > 2 + length / 50);
    assert.deepEqual(strays, [], `${ems} em`);
  }
});

test("a site can style the header, the row that is up and a team's totals, and hide the best with its label", async () => {
  const rules = ["header", "up", "team"].map((name) => `::part(${name}) { background: rgb(1, 2, 3) }`).join("");
  const styles = `<style>${rules} ::part(best) { display: none }</style>`;
  const page = await open(await host(SCRIPT + styles + card(`series="${matchUnderWay().save()}"`)));
  for (const name of ["header", "up", "team"]) {
    assert.equal(await style(part(page, name), "backgroundColor"), "rgb(1, 2, 3)");
  }
  assert.match(await part(page, "up").textContent(), /^Ann/);
  assert.doesNotMatch(await page.locator("table").ariaSnapshot(), /Max/);
  await page.locator("style").evaluate((it) => it.remove());
  assert.match(await page.locator("table").ariaSnapshot(), /Max 320/);
});

test("on a phone, a name has the room that the score leaves", async () => {
  const page = await openSite(card(`editable value="Ann Kowalczyk-Smith: ${GAME}\nBo: = 100"`));
  const isWhole = (name) => name.scrollWidth <= name.clientWidth;
  assert.ok(await part(page, "name").first().evaluate(isWhole));
});

test("a wide card draws the pins that each full rack left", async () => {
  const page = await openSite(card('value="8[7-10]1[10] 72 X X X X X X X 9[10]/7[1-2-4]"'));
  assert.equal(await part(page, "leave").first().isVisible(), false);
  await page.setViewportSize({ width: 800, height: 600 });
  const PINS = [7, 8, 9, 10, 4, 5, 6, 2, 3, 1];
  const stood = (leaves, pins) => leaves.map((it) => pins.filter((_, spot) => it.children[spot].matches(".standing")));
  assert.deepEqual(await page.locator("[part=leave]:visible").evaluateAll(stood, PINS), [[7, 10], [10], [4, 2, 1]]);
});
