// Who plays the next game.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field, Input, Problem, Select } from "../../ui/controls.jsx";

/** @type {[string, string][]} */
const COUNTS = ["1", "2", "3", "4", "5", "6"].map((count) => [count, count]);

/** @param {{ game: import("./game.js").Game, close: () => void }} props */
export function Bowlers({ game, close }) {
  const [names, setNames] = useState(game.names);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  // On a phone it opens below the bottom of the screen.
  useLayoutEffect(() => void form.current?.scrollIntoView({ block: "nearest" }), [names.length, error]);

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    game.restart(names).then(close, setError);
  }

  /** @param {string} count */
  const seat = (count) => setNames(Array.from({ length: Number(count) }, (_, seat) => names[seat] ?? ""));

  return (
    <form ref={form} id="skill-bowlers" aria-label="New game" onSubmit={start}>
      <Field label="How many bowlers">
        <Select options={COUNTS} value={`${names.length}`} onPick={seat} />
      </Field>
      {names.map((name, seat) => (
        <Field key={seat} label={`Bowler ${seat + 1}`}>
          <Input value={name} placeholder="Name, if you like" onType={(text) => setNames(names.with(seat, text))} />
        </Field>
      ))}
      <Problem error={error} />
      <button type="submit" class="primary">
        Start
      </button>
      <Button onClick={close}>Cancel</Button>
    </form>
  );
}
