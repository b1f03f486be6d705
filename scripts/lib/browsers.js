// Finds the browsers that the tests drive, and installs the missing ones where it may.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { condaInstall } from "./setup.js";
import { fail, say, tryQuietly, which } from "./shell.js";

// Liberation has the widths of Arial, which the layout tests measure.
const CHROME_PACKAGES = ["chromium", "chromium-driver", "chromium-headless-shell", "fonts-liberation"];
const WEBKIT_PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11", "libgl1-mesa-dri"];

/** The headless shell comes first: it opens a page in a third of the time. */
export function findChrome() {
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const named =
    process.env.CHROME_PATH ??
    which("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome");
  return named ?? (existsSync(mac) ? mac : undefined);
}

/** WebKitGTK's own browser, which Debian keeps in a folder named for the processor. */
export function findMiniBrowser() {
  const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  return folders.map((folder) => join("/usr/lib", folder, "webkit2gtk-4.1", "MiniBrowser")).find(existsSync);
}

export const hasFirefox = () => Boolean(which("firefox") && which("geckodriver"));
export const hasWebKit = () => Boolean(which("WebKitWebDriver") && which("Xvfb") && findMiniBrowser());

export async function setUpChrome() {
  if ((findChrome() && which("chromedriver")) || (await aptInstall(CHROME_PACKAGES))) return;
  fail(`the tests need Chrome or Chromium, and chromedriver on PATH. On Debian, run:
  sudo apt-get install ${CHROME_PACKAGES.join(" ")}
Elsewhere, install both, and set CHROME_PATH if the browser is not on PATH.`);
}

/** @returns {Promise<string[]>} the browsers that could not be had, whose checks are left out */
export async function setUpBrowsers() {
  await setUpChrome();
  if (!hasFirefox()) await condaInstall("firefox", ["firefox", "geckodriver"]);
  if (!hasFirefox()) {
    (process.env.CI ? fail : say)("the Firefox checks need firefox and geckodriver, or micromamba to fetch them.");
  }
  if (!hasWebKit() && !(await aptInstall(WEBKIT_PACKAGES))) {
    say(`the WebKit checks need these Debian packages: ${WEBKIT_PACKAGES.join(" ")}`);
  }
  return [...(hasFirefox() ? [] : ["Firefox"]), ...(hasWebKit() ? [] : ["WebKit"])];
}

/**
 * Only as root or in CI, since a developer's own system is theirs to change.
 * @param {string[]} packages
 */
async function aptInstall(packages) {
  const isRoot = process.getuid?.() === 0;
  if (!((isRoot || process.env.CI) && which("apt-get"))) return false;
  say(`installing ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  /** @param {...string} args */
  const aptGet = async (...args) => (await tryQuietly([...(isRoot ? [] : ["sudo"]), "apt-get", ...args], { env })).ok;
  return (await aptGet("update")) && aptGet("install", "-y", ...packages);
}
