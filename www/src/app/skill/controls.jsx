// The shot, for those who do not swipe.

import { ALLEY } from "./physics.js";
import { limited, STEPS } from "./shot.js";
import { PARTS } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Shot } from "./physics.js" */

/** @param {{ game: Game }} props */
export function Controls({ game }) {
  const parts = /** @type {(keyof Shot)[]} */ (Object.keys(PARTS));
  return (
    <fieldset id="skill-controls" aria-label="The shot" hidden={!game.showsControls}>
      {parts.map((part) => (
        <Slider key={part} game={game} part={part} />
      ))}
    </fieldset>
  );
}

/** @param {{ game: Game, part: keyof Shot }} props */
function Slider({ game, part }) {
  const { label, describe } = PARTS[part];
  const [least, most, value] = [ALLEY.least[part], ALLEY.most[part], game.shot[part]];
  // Boards count from the right, and the slider has to move as the ball does.
  const placed = (/** @type {number} */ value) => (part === "board" ? least + most - value : value);
  return (
    <div>
      <label for={`skill-${part}`}>{label}</label>
      <span aria-hidden="true">{describe(value)}</span>
      <input
        id={`skill-${part}`}
        type="range"
        min={least}
        max={most}
        step={STEPS[part]}
        value={placed(value)}
        aria-valuetext={describe(value)}
        onInput={({ currentTarget }) => game.adjust({ [part]: limited(part, placed(currentTarget.valueAsNumber)) })}
        onKeyDown={({ key, repeat }) => key === "Enter" && !repeat && game.bowlOrSkip()}
      />
    </div>
  );
}
