// Runs the checks of `npm test`, says how each went as it ends, and adds them up.

import { stripVTControlCharacters } from "node:util";
import { launch } from "./shell.js";

/**
 * @typedef {{ passed: number, failed: number, skipped: number }} Counts
 * @typedef {{ group: string, name: string, command: string[], ready: Promise<unknown> }} Check
 * @typedef {Counts & { check: Check, start: number, end: number }} Result
 */

const QUIET_MS = 20_000;

/** How Node's tests and Rust's give their totals. */
const TOTALS = {
  passed: /^ℹ pass (\d+)$|^test result: .*?(\d+) passed/gm,
  failed: /^ℹ (?:fail|cancelled) (\d+)$|^test result: .*?(\d+) failed/gm,
  skipped: /^ℹ skipped (\d+)$|^test result: .*?(\d+) ignored/gm,
};

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {number} ms */
const seconds = (ms) => `${Math.round(ms / 1000)} s`;

/**
 * A command that gives no totals, as a linter or a compiler does, is one test.
 * @param {{ ok: boolean, printed: string }} outcome
 * @returns {Counts}
 */
export function countsOf({ ok, printed }) {
  const text = stripVTControlCharacters(printed);
  /** @param {RegExp} total */
  const count = (total) => sum(Array.from(text.matchAll(total), ([, node, rust]) => Number(node ?? rust)));
  const [passed, failed, skipped] = [count(TOTALS.passed), count(TOTALS.failed), count(TOTALS.skipped)];
  if (!ok) return { passed, failed: failed || 1, skipped };
  return { passed: text.match(TOTALS.passed) ? passed : 1, failed, skipped };
}

/** @param {Counts[]} results */
function tally(results) {
  /** @param {keyof Counts} kind */
  const all = (kind) => sum(results.map((result) => result[kind]));
  return `${all("passed")} passed, ${all("failed")} failed${all("skipped") > 0 ? `, ${all("skipped")} skipped` : ""}`;
}

/**
 * @param {{ checks: Check[], atOnce: number }[]} queues they run side by side, each in its own order
 * @returns {Promise<Result[]>}
 */
export async function runChecks(queues) {
  const total = sum(queues.map(({ checks }) => checks.length));
  /** @type {Result[]} */
  const results = [];
  /** @type {Set<Check>} */
  const running = new Set();
  const reminder = setInterval(() => {
    const names = Array.from(running, ({ name }) => name).join(", ");
    console.log(`after ${seconds(performance.now())}, still at: ${names || "setting up and building"}`);
  }, QUIET_MS);

  /** @param {Check} check */
  async function run(check) {
    await check.ready;
    running.add(check);
    const start = Date.now();
    const outcome = await launch(check.command);
    running.delete(check);
    const result = { ...countsOf(outcome), check, start, end: Date.now() };
    results.push(result);
    if (result.failed > 0) process.stdout.write(outcome.printed);
    console.log(`[${results.length}/${total}] ${check.name}: ${tally([result])} in ${seconds(result.end - start)}`);
    reminder.refresh();
  }

  const workers = queues.flatMap(({ checks, atOnce }) => {
    const waiting = checks.values();
    return Array.from({ length: atOnce }, async () => {
      for (const check of waiting) await run(check);
    });
  });
  await Promise.all(workers);
  clearInterval(reminder);
  return results;
}

/**
 * A line for each group, then for each check that failed, and last the totals.
 * @param {Result[]} results
 */
export function summary(results) {
  const groups = [...new Set(results.map(({ check }) => check.group))].sort();
  const lines = groups.map((group) => {
    const own = results.filter(({ check }) => check.group === group);
    const time = Math.max(...own.map(({ end }) => end)) - Math.min(...own.map(({ start }) => start));
    return `${group.padEnd(8)} ${seconds(time).padStart(6)}  ${tally(own)}`;
  });
  return [
    ...lines,
    `${"in all".padEnd(8)} ${seconds(performance.now()).padStart(6)}  with set-up; the groups overlap`,
    ...results.filter(({ failed }) => failed > 0).map(({ check }) => `FAILED: ${check.name}`),
    tally(results.map((result) => ({ ...result, skipped: 0 }))),
  ].join("\n");
}
