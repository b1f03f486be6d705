// Typing or pasting whole games in notation.

import { useState } from "preact/hooks";
import { Button } from "../shared/button.jsx";
import { Field, Problem, RulesSelect, Title } from "../shared/controls.jsx";

let kept = "";

/** @type {import("../page/app.d.ts").View} */
function Typing({ app }) {
  const [text, setText] = useState(kept);
  const [rules, setRules] = useState(app.controller.view.rules);
  kept = text;
  let [lane, error] = /** @type {[InstanceType<typeof app.Lane> | null, unknown]} */ ([null, null]);
  try {
    lane = text.trim() ? app.Lane.parse(text, { rules }) : null;
  } catch (thrown) {
    error = thrown;
  }
  return (
    <>
      <Title>Type or paste a game</Title>
      <Field label="A line for each bowler, such as Ann: X 7/ 9-">
        <textarea
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Problem error={error} />
      <div class="row">
        <Field label="Rules">
          <RulesSelect value={rules} onPick={setRules} />
        </Field>
        <Button class="primary" disabled={!lane} onClick={() => lane && app.begin(lane)}>
          Put it on the card
        </Button>
      </div>
      {lane && <app.Card lane={lane} />}
    </>
  );
}

export const views = { type: Typing };
