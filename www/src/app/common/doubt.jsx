// Asking whether a game that is coming in is one that the history has.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { dateWords } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { change } from "../store/archive.js";

/** @import { History, Incoming } from "../../wasm/history.js" */
/** @import { Choice } from "../../wasm/history.js" */
/** @import { Question } from "../../wasm/history.js" */

/**
 * Merges a few games, unless that raises questions and there is no `choice` yet.
 * @param {import("../app.d.ts").App} app
 * @param {(history: History) => Incoming} make
 * @param {Choice | null} choice
 */
export function mergeOrAsk(app, make, choice) {
  return change(app, (history) => {
    const incoming = make(history);
    try {
      const questions = choice ? [] : history.preview(incoming).questions;
      if (questions.length > 0) return { questions, swaps: [], added: 0, changed: 0, setAside: 0 };
      return { questions, ...history.merge(incoming, { all: choice, each: [] }) };
    } finally {
      incoming.free();
    }
  });
}

/** @param {{ lead: string, questions: Question[], answers: [Choice, string][], onAnswer: (choice: Choice) => void, onCancel: () => void }} props */
export function Doubt({ lead, questions, answers, onAnswer, onCancel }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => box.current?.focus(), []);
  const versions = questions.flatMap(({ mine }) => mine);
  const held = versions.map(({ bowlers, occasion }) => {
    const scores = bowlers.map(({ name, score }) => `${isolated(name)} ${score}`.trim());
    return `${scores.join(", ")} (${dateWords(occasion.date)})`;
  });
  const differences = [...new Set(questions.flatMap(({ differences }) => differences))];
  return (
    <div class="doubt" role="alertdialog" aria-label={lead} tabIndex={-1} ref={box}>
      <p>
        {lead}: {held.join("; ")}.{differences.length > 0 && ` What differs: ${differences.join(", ")}.`}
      </p>
      <div class="row">
        {answers.map(([choice, label]) => (
          <Button key={choice} onClick={() => onAnswer(choice)}>
            {label}
          </Button>
        ))}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </div>
  );
}
