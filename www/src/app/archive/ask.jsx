// Asking before a change to the history, such as whether a game that is coming in is one that it has.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { dateWords } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { change } from "../store/archive.js";

/** @import { Difference, History, Incoming, Keep, Question } from "../../wasm/history.js" */

/** @type {Partial<Record<Difference, string>>} those that do not go by their own names */
const DIFFERENCES = { play: "attendance", terms: "league terms" };

/** @param {Difference[]} differences */
export function differenceWords(differences) {
  return new Intl.ListFormat("en-GB").format(differences.map((difference) => DIFFERENCES[difference] ?? difference));
}

/**
 * Merges a few games, unless that raises questions and the user has yet to say what to `keep`.
 * @param {import("../app.d.ts").App} app
 * @param {(history: History) => Incoming} make
 * @param {Keep | null} keep
 */
export function mergeOrAsk(app, make, keep) {
  return change(app, (history) => {
    const [incoming, decisions] = [make(history), { all: keep, each: [] }];
    try {
      const { questions, effect } = history.preview(incoming, decisions);
      if (!keep && questions.length > 0) return { questions, effect, swaps: [] };
      return { questions: [], ...history.merge(incoming, decisions) };
    } finally {
      incoming.free();
    }
  });
}

/**
 * The history's games that the questions are about, and how they differ from the incoming ones.
 * @param {Question[]} questions
 */
export function myGamesWords(questions) {
  const differences = [...new Set(questions.flatMap(({ differences }) => differences))];
  // Two games with one total may differ in their balls.
  const marksOf = (/** @type {string | null} */ notation) => (differences.includes("score") && notation) || "";
  const games = questions.flatMap(({ mine }) =>
    mine.map(({ bowlers, occasion }) => {
      const scores = bowlers.map(({ name, score, notation }) =>
        [`${isolated(name)} ${score}`.trim(), marksOf(notation)].filter(Boolean).join(": "),
      );
      return `${scores.join(", ")} (${dateWords(occasion.date)})`;
    }),
  );
  return `${games.join("; ")}.${differences.length > 0 ? ` What differs: ${differenceWords(differences)}.` : ""}`;
}

/** @param {{ text: string, answers: [label: string, run: () => void][], onCancel: () => void }} props */
export function Ask({ text, answers, onCancel }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div class="ask" role="alertdialog" aria-label={text} tabIndex={-1} ref={box}>
      <p>{text}</p>
      <div class="row">
        {answers.map(([label, run]) => (
          <Button key={label} onClick={run}>
            {label}
          </Button>
        ))}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
