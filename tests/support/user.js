// What a user does on the page, and the phone that they do it on.

import { setTimeout } from "node:timers/promises";
import { Lane } from "tenpin/lane";
import { findChrome } from "../../scripts/lib/browsers.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "en-GB" };
export const launchOptions = () => ({ executablePath: findChrome() });

/** Longer than a double tap, the second half of which the page drops. */
const PAUSE_MS = 370;

/** In the page: moves the clock of its clicks on, as if the user had paused. */
function pause(ms) {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  globalThis.pausedFor = (globalThis.pausedFor ?? 0) + ms;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      return real.call(this) + (this.type === "click" ? globalThis.pausedFor : 0);
    },
  });
}

/** A control whose `click` is never the second half of a double tap. */
export function unhurried(locator) {
  const click = locator.click.bind(locator);
  for (const narrowing of ["first", "last", "nth"]) {
    const narrow = locator[narrowing].bind(locator);
    locator[narrowing] = (...args) => unhurried(narrow(...args));
  }
  locator.click = async (options) => {
    // It fails in a page that is being left, and the next one has had no tap.
    await Promise.allSettled([locator.page().evaluate(pause, PAUSE_MS)]);
    await click(options);
  };
  return locator;
}

export const button = (scope, name) => unhurried(scope.getByRole("button", { name, exact: typeof name === "string" }));
export const link = (scope, name) => unhurried(scope.getByRole("link", { name, exact: true }));

export async function click(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** Two taps on one spot, 150 ms apart by the page's clock however busy the machine is. */
export async function doubleTap(locator) {
  await setTimeout(PAUSE_MS);
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await locator.page().context().newCDPSession(locator.page());
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, timestamp, ...spot });
    await setTimeout(150);
  }
  await setTimeout(PAUSE_MS);
}

/** An element's value; or, for the page's own card, the same text for the last game of the tab's series. */
export async function cardValue(page, selector = "#card") {
  const read = (card) => card.value ?? { saved: JSON.parse(sessionStorage.getItem("tenpin.draft"))?.text };
  const found = await page.locator(selector).evaluate(read);
  return typeof found === "string" ? found : found.saved ? `${Lane.open(found.saved)}` : "";
}

export const scores = (scope) => scope.locator("[part=score]:visible").allTextContents();
export const sees = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Whether the element is on the screen, with nothing over its top or bottom. */
export async function inView(locator) {
  // This takes a third of the time of `evaluate`, but waits for nothing.
  const look = () =>
    locator.evaluateAll((all) =>
      all.map((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 3, bottom - 3].every((y) =>
          element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)),
        );
      }),
    );
  const found = await look();
  if (found.length === 1) return found[0];
  await locator.waitFor({ state: "attached" });
  return inView(locator);
}

const KEY_NAMES = { X: "strike", "/": "spare", "-": "miss", F: "Foul" };

export async function tap(scope, marks) {
  for (const mark of marks.replaceAll(" ", "")) await button(scope, KEY_NAMES[mark] ?? mark).click();
}

export async function addBowlers(page, ...names) {
  await button(page, "Bowlers").click();
  for (const name of names) {
    await page.getByLabel("New bowler's name").fill(name);
    await page.keyboard.press("Enter");
  }
  await button(page, "Done").click();
}

/** In the Bowlers dialog, opens what goes beyond names, and ticks these. */
export async function moreWays(page, ...labels) {
  const summary = page.locator("#setup summary", { hasText: "League, Baker and rules" });
  if (!(await summary.evaluate((it) => it.parentElement.open))) await unhurried(summary).click();
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
}

/** In the Bowlers dialog, does one of the actions of a row or a person. */
export async function changeRow(page, name, action) {
  await click(page, `Change: ${name}`);
  await unhurried(page.locator(`.actions button:has(b:text-is("${action}"))`)).click();
}

/** The entry of the menu, and then the tab, that lead to each view that is not listed by its title. */
const WAYS = {
  "Type or paste a game": ["Add scores", "Text"],
  "Add a file or a link": ["Add scores", "File or link"],
  "Share this series": ["Send a link"],
};

/** Opens the view with this title. */
export async function menu(page, name) {
  const [entry, tab] = WAYS[name] ?? [name];
  await button(page, "Menu").click();
  await link(page.locator("#menu"), entry).click();
  if (tab) await link(page.locator(".tabs"), tab).click();
  await page.locator("main").getByRole("heading", { name }).waitFor();
}

export async function typeGame(page, text) {
  await menu(page, "Type or paste a game");
  await page.getByRole("textbox").fill(text);
  await button(page, "Put it on the card").click();
  await page.locator("#card").waitFor();
}

export async function chooseFile(page, contents) {
  await menu(page, "Add a file or a link");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "scores", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function importFile(page, contents) {
  await chooseFile(page, contents);
  await button(page, /^Add /).click();
  await sees(page, /^Added /);
}
