// Every leave as a pin deck, with its rate and its cost.

import { PinSpots } from "../../ui/pin-spots.jsx";
import { counted } from "../../ui/text.js";
import { costWords, leaveName, outOf, percent } from "./words.js";

/** @import { Figures, LeaveCost } from "../../wasm/history.js" */

const SHOWN_AT_FIRST = 12;

/** @param {{ figures: Figures, enoughChances: number }} props */
export function Leaves({ figures: { costs, statistics }, enoughChances }) {
  if (costs.leaves.length === 0) return <Invitation />;
  const isFew = (/** @type {LeaveCost} */ { cost }) => cost.rate.chances < enoughChances;
  const notes = [
    costs.framesWithPins < statistics.filled.chances &&
      `From the ${counted(costs.framesWithPins, "frame")} in which pins were being recorded.`,
    costs.leaves.some(isFew) &&
      `The dashed ones come last: fewer than ${enoughChances} chances are too few to judge by.`,
  ];
  const leaves = costs.leaves.toSorted((a, b) => Number(isFew(a)) - Number(isFew(b)));
  const items = leaves.map((leave) => <Leave key={leave.pins.join()} {...leave} isFew={isFew(leave)} />);
  const rest = items.slice(SHOWN_AT_FIRST);
  return (
    <>
      <h3>Leaves, costliest first</h3>
      <p class="muted">{["How many pins each one costs.", ...notes].filter(Boolean).join(" ")}</p>
      <ol class="leaves">{items.slice(0, SHOWN_AT_FIRST)}</ol>
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, "more leave")}</summary>
          <ol class="leaves" start={SHOWN_AT_FIRST + 1}>
            {rest}
          </ol>
        </details>
      )}
    </>
  );
}

/** @param {LeaveCost & { isFew: boolean }} props */
function Leave({ pins, cost, isFew }) {
  return (
    <li class={isFew ? "few" : undefined}>
      <Deck pins={pins} />
      <b>{leaveName(pins)}</b> <span class="cost">{cost.lost > 0 ? costWords(cost).join(" ") : "none lost"}</span>{" "}
      <small>made {outOf(cost.rate)}</small>{" "}
      {isFew ? <span class="spoken">too few</span> : <small>{percent(cost.rate)}%</small>}
    </li>
  );
}

function Invitation() {
  return (
    <div class="invitation">
      <Deck pins={[6, 10]} />
      <p>
        <b>Which leave costs the most?</b> Tap Pins on the keypad and enter each ball by the pins that it leaves
        standing. Every leave will be drawn here, with its cost.
      </p>
    </div>
  );
}

/** @param {{ pins: number[] }} props */
function Deck({ pins }) {
  return (
    <svg viewBox="0 0 40 36" class="pins" aria-hidden="true">
      <PinSpots standing={pins} />
    </svg>
  );
}
