// The game of skill, played as people play it.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { open, openLane, profile, site, stored } from "../support/browser.js";
import { onDisk, scratchFolder, serve, www } from "../support/site.js";
import { button, doubleTap, inView, menu, scores, sees } from "../support/user.js";

const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false };
const STILL = { reducedMotion: "reduce" };
const WITH_WORKER = { ...STILL, serviceWorkers: "allow" };
const VERDICT = /: (strike|spare|.* stands?)\./;

const status = (page) => page.locator(".skill p[role=status]");
const verdict = (page) => status(page).filter({ hasText: VERDICT }).textContent();
const isOver = (page) => button(page, "Play again").isVisible();
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function openGame(options, url = site.url) {
  const context = await profile(options);
  // The hand's wobble is random, and can put a ball that was aimed at the pins in the gutter.
  await context.addInitScript(() => {
    Math.random = () => 0.5;
  });
  const page = await open(`${url}#skill`, context);
  await sees(page, "Swipe the ball");
  return page;
}

/** A finger goes up the lane from `across` pixels right of its middle, bowing `bow` pixels to the right. */
async function swipe(page, { across = 0, drift = 0, bow = 0 } = {}) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, step, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 40 });
  for (let step = 0; step <= 6; step++) {
    const sideways = across + (drift * step) / 6 + bow * Math.sin((Math.PI * step) / 6);
    await send(step ? "touchMove" : "touchStart", step, [
      { x: x + width / 2 + sideways, y: y + height * (0.85 - step / 12) },
    ]);
  }
  await send("touchEnd", 6, []);
  await session.detach();
}

function copyOfSite() {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true });
  return folder;
}

test("a whole game by touch is scored on the card, survives a tap too many, and is never stored", async () => {
  const page = await openGame(STILL);
  await swipe(page);
  assert.doesNotMatch(await verdict(page), /gutter|all ten/);
  for (let balls = 1; !(await isOver(page)); balls++) {
    assert.ok(balls < 21);
    await swipe(page, { drift: 6, bow: 20 });
    await verdict(page);
  }
  const [score] = await scores(page.locator(".skill"));
  await swipe(page);
  await page.locator("canvas").tap();
  await button(page, "Bowl").tap({ force: true });
  assert.match(await status(page).textContent(), new RegExp(`Final score ${score}\\.$`));
  assert.deepEqual(await stored(page), []);
  await button(page, "Play again").tap();
  await sees(page, "Frame 1");
});

test("a swipe sets the controls, and the second ball meets what the first left", async () => {
  const page = await openGame(STILL);
  await button(page, "Controls").tap();
  await swipe(page, { across: 70, drift: 75 });
  assert.equal(await verdict(page), "In the right gutter: all ten stand.");
  assert.match(await page.getByLabel("Direction").getAttribute("aria-valuetext"), /° right$/);
  assert.match(await page.getByLabel("Start").getAttribute("aria-valuetext"), /^board [2-5]/);
  await swipe(page, { across: -85, drift: -90 });
  assert.equal(await verdict(page), "In the left gutter: all ten stand.");
  await swipe(page, { across: 60, drift: -30 });
  const left = (await verdict(page)).split(": ")[1].match(/\d+/g);
  assert.equal(
    await page.getByRole("img", { name: /^The lane/ }).getAttribute("aria-label"),
    `The lane. Standing: ${left.join(", ")}.`,
  );
});

test("two people play a whole game from the keyboard, each with their own shot", async () => {
  const page = await openGame({ ...DESKTOP, ...STILL });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Enter", "Tab", "2", "Tab");
  await page.keyboard.type("<b>Ann");
  await press("Tab", "B", "o", "Enter");
  await sees(page, "<b>Ann, frame 1");
  await press("Tab", "Tab", "Tab", "Tab", "End");
  const direction = () => page.getByLabel("Direction").getAttribute("aria-valuetext");
  assert.equal(await direction(), "5.00° right");
  for (const words of [/all ten stand\.$/, /Bo is up\.$/]) {
    await press("Enter");
    assert.match(await verdict(page), words);
  }
  assert.notEqual(await direction(), "5.00° right");
  for (let balls = 2; !(await isOver(page)); balls++) {
    assert.ok(balls < 42);
    await press("Enter");
    await verdict(page);
  }
  const [ann, bo] = await scores(page.locator(".skill"));
  assert.equal(ann, "0");
  assert.match(await status(page).textContent(), new RegExp(`Bo wins with ${bo}\\.$`));
  assert.equal(await page.locator(".skill-cheer strong").textContent(), `Bo wins with ${bo}.`);
  await button(page, "Bowlers").click();
  await page.getByLabel("How many bowlers").waitFor();
});

test("a ball is watched until a tap skips it, and counts even if its view is left", async () => {
  const page = await openGame();
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await swipe(page, { across: 110, drift: 90 });
  await page.clock.runFor(100);
  const early = await picture();
  await page.clock.runFor(200);
  assert.notEqual(await picture(), early);
  assert.equal(await status(page).textContent(), "");
  await page.locator("canvas").tap();
  await page.clock.runFor(300);
  assert.match(await status(page).textContent(), VERDICT);

  await page.clock.resume();
  await button(page, "Bowl").tap();
  await menu(page, "Play");
  await page.goBack();
  await sees(page, "Frame 2");
});

test("the page's other tasks run while a ball is worked out", async () => {
  const page = await openGame(STILL);
  const turns = await button(page, "Bowl").evaluate(async (bowl) => {
    // Each scene takes a millisecond, whatever the machine.
    let now = 0;
    performance.now = () => now++;
    bowl.click();
    let turns = 0;
    for (; !document.querySelector(".skill-cheer"); turns++) await new Promise((resolve) => setTimeout(resolve));
    return turns;
  });
  assert.ok(turns > 20, `${turns} turns`);
});

test("a double tap on Bowl is one ball", async () => {
  const page = await openGame(STILL);
  await button(page, "Controls").click();
  await page.getByLabel("Direction").press("End");
  await doubleTap(button(page, "Bowl"));
  assert.equal(await verdict(page), "In the right gutter: all ten stand.");
  assert.ok(await page.getByText("Frame 1", { exact: true }).isVisible());
});

test("on a small phone, either way up, what a button opens is in view, and then the lane is", async () => {
  const page = await openGame(STILL);
  const lane = page.locator("canvas");
  await button(page, "Controls").click();
  assert.deepEqual([await inView(lane), await inView(page.getByLabel("Hook"))], [true, true]);
  await button(page, "Bowlers").click();
  await page.getByLabel("How many bowlers").selectOption("6");
  assert.ok(await inView(button(page, "Start")));
  for (const seat of [1, 2]) await page.getByRole("textbox", { name: `Bowler ${seat}` }).fill("Ann");
  await button(page, "Start").click();
  await sees(page.getByRole("alert"), "Ann");
  await page.getByRole("textbox", { name: "Bowler 2" }).fill("Bo");
  await button(page, "Start").click();
  await sees(page, "Ann, frame 1");
  assert.ok(await inView(lane));
  await page.setViewportSize({ width: 568, height: 320 });
  assert.deepEqual([await inView(lane), await inView(button(page, "Bowl"))], [true, true]);
});

test("it is fetched only when opened, once, with progress, and then works with the host gone", async () => {
  const host = await serve();
  const context = await profile(WITH_WORKER);
  const asked = [];
  context.on("response", (response) => response.fromServiceWorker() || asked.push(response.url()));
  const page = await openLane(host.url, context);
  await isControlled(page);
  await menu(page, "Play");
  assert.equal(await page.evaluate(() => caches.match("build/skill.js").then(Boolean)), false);
  assert.deepEqual(
    asked.filter((url) => url.includes("skill.js")),
    [],
  );

  await page.evaluate(() => {
    const note = () => globalThis.shares.push(document.querySelector("progress")?.value);
    globalThis.shares = [];
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await page.getByRole("link", { name: "Game of skill" }).click();
  await sees(page, "Swipe the ball");
  assert.ok((await page.evaluate(() => globalThis.shares)).includes(1));
  assert.equal(asked.filter((url) => url.includes("skill.js")).length, 1);
  host.stop();
  await page.reload();
  await button(page, "Bowl").tap();
  await verdict(page);
});

test("once opened, it goes on working offline after an update", async () => {
  const folder = copyOfSite();
  const host = await serve(folder);
  const page = await openGame(WITH_WORKER, host.url);
  await isControlled(page);
  const [version] = (await page.evaluate(() => caches.keys()))[0].match(/\w+$/);
  writeFileSync(join(folder, "sw.js"), readFileSync(join(folder, "sw.js"), "utf8").replaceAll(version, "next"));
  const isKept = await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await changed;
    const cacheName = (await caches.keys()).find((name) => name.endsWith("next"));
    return Boolean(await caches.match("build/skill.js", { cacheName }));
  });
  assert.ok(isKept);
  host.stop();
});

test("a missing or a mismatched script says so, and can be tried again", async () => {
  const folder = copyOfSite();
  const script = join(folder, "build", "skill.js");
  renameSync(script, `${script}.good`);
  const host = await serve(folder);
  const page = await open(`${host.url}#skill`, await profile({ serviceWorkers: "allow" }));
  await sees(page, "could not be loaded");
  appendFileSync(script, "// another version");
  await button(page, "Try again").press("Enter");
  await sees(page, "does not match the page");
  renameSync(`${script}.good`, script);
  await button(page, "Try again").press("Enter");
  await sees(page, "Swipe the ball");
  host.stop();
});

test("it works from disk", async () => {
  const page = await openGame(STILL, onDisk());
  await button(page, "Bowl").tap();
  await verdict(page);
});

for (const [name, options] of Object.entries({
  "a light phone": {},
  "a dark desktop": { ...DESKTOP, colorScheme: "dark" },
})) {
  test(`it meets WCAG and fits on ${name}`, async () => {
    const page = await openGame({ ...options, ...STILL });
    await button(page, "Bowl").click();
    await verdict(page);
    if (!(await page.getByLabel("Speed").isVisible())) await button(page, "Controls").click();
    await button(page, "New game").click();
    await page.getByLabel("How many bowlers").selectOption("6");
    assert.deepEqual(await violations(page), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("on a phone the frames are in view with the lane, and a finger beside the lane scrolls the page", async () => {
  const page = await openGame(STILL);
  for (const part of [".skill-frames", ".skill-actions"]) assert.ok(await inView(page.locator(part)), part);
  await swipe(page, { across: 160 });
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.locator(".skill [data-mark]").count(), 0);
});

test("a tap that comes just too late for Skip bowls no ball", async () => {
  const page = await openGame();
  await button(page, "Bowl").tap();
  const { x, y, width, height } = await button(page, "Skip").boundingBox();
  await button(page, "Skip").waitFor({ state: "detached" });
  await page.locator(".skill-alley:not(.rolling)").waitFor();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.equal(await page.locator(".skill-alley.rolling").count(), 0);
});
