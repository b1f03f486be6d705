import axe from "axe-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe-core finds wrong with the page as it is now. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly, preload: false }), WCAG);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}
