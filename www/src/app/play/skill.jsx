// Fetches the game of skill, which is many times the size of the rest of the page.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Problem, Title } from "../../ui/controls.jsx";

/** @type {import("../app.d.ts").View} */
export function Skill({ app }) {
  const [{ Loaded, error }, setOutcome] = useState(
    /** @type {{ Loaded?: typeof import("../skill/index.jsx").SkillView, error?: unknown }} */ ({}),
  );
  const [progress, setProgress] = useState(/** @type {number | undefined} */ (undefined));
  function load() {
    setOutcome({});
    app.load("skill", setProgress).then(
      ({ SkillView }) => setOutcome({ Loaded: SkillView }),
      (error) => setOutcome({ error }),
    );
  }
  useEffect(load, []);
  return (
    <>
      <Title>Game of skill</Title>
      {Loaded && <Loaded app={app} />}
      {!(Loaded || error) && (
        <label class="loading">
          Oiling the lane…
          <progress value={progress} />
        </label>
      )}
      {!Loaded && <Problem error={error} />}
      {Boolean(error) && <Button onClick={load}>Try again</Button>}
    </>
  );
}
