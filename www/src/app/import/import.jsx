// One import, from what was handed over to the games in the history.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem } from "../../ui/controls.jsx";
import { usePromised } from "../../ui/promised.js";
import { isolated } from "../../ui/text.js";
import { Merge } from "../merge/merge.jsx";
import { openSource } from "../reading/source.js";
import { Scores } from "./scores.jsx";

/**
 * @param {object} props
 * @param {import("../app.d.ts").App} props.app
 * @param {File | string} props.given
 * @param {import("../reading/answers.js").Answers} [props.start] what the user has chosen already
 * @param {string} [props.place] among several files, if it is one of them
 * @param {((isAdded: boolean) => void) | undefined} [props.onAdded]
 */
export function Import({ app, given, start = {}, place = "", onAdded }) {
  const { value, error, retry } = usePromised(() => openSource(app, given), [given]);
  // While text is being edited its last reading stays, and with it the user's choices.
  const last = useRef(value);
  if (value || error) last.current = value;
  const source = last.current;
  const name = typeof given === "string" ? `the ${source?.noun ?? "text"}` : isolated(given.name);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    if (typeof given === "string") return;
    heading.current?.focus({ preventScroll: true });
    // On a phone, what was found would be below the screen.
    const { top = 0 } = heading.current?.getBoundingClientRect() ?? {};
    if ((source || error) && (top < 0 || top > innerHeight / 3)) heading.current?.scrollIntoView();
  }, [source, error]);
  return (
    <section class="import" aria-label="Import" aria-busy={!value && !error}>
      <h3 tabIndex={-1} ref={heading}>{`In ${name}${place && ` (${place})`}`}</h3>
      <Problem error={error} />
      {error instanceof Error && !("code" in error) && <Button onClick={retry}>Try again</Button>}
      {!source && !error && (
        <p role="status" class="working">
          Reading…
        </p>
      )}
      {source &&
        ("incoming" in source ? (
          <Merge app={app} incoming={source.incoming} noun={source.noun} name={name} onAdded={onAdded} />
        ) : (
          <Scores key={source.headings} app={app} source={source} name={name} start={start} onAdded={onAdded} />
        ))}
    </section>
  );
}
