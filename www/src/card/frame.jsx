// One frame of the scoresheet.

import { Button } from "../ui/button.jsx";
import { PinSpots } from "../ui/pin-spots.jsx";

/** @import { Roll } from "../package/index.d.ts" */

/**
 * @typedef {object} FrameProps
 * @property {string} label all that the frame shows, in words
 * @property {number} number
 * @property {Roll[]} rolls
 * @property {number | null} total
 * @property {string[]} bowlers who bowled it, in a row that several share
 * @property {number} boxes how many balls it can hold
 * @property {boolean | undefined} hasLeaves whether any frame of its row has a leave to draw
 * @property {boolean} isCurrent
 * @property {boolean} isOpen
 * @property {boolean} isStop whether Tab stops at it
 * @property {boolean} isCheered whether its last ball is a strike or spare of just now
 */

/** @param {FrameProps & { onOpen: (() => void) | undefined }} props with no `onOpen`, it is no button */
export function FrameCell({ label, number, rolls, total, bowlers, boxes, onOpen, ...is }) {
  const cover = /** @type {const} */ ({ class: "cover", "aria-current": is.isCurrent ? "step" : undefined });
  return (
    <td part="frame" class="frame">
      {onOpen ? (
        <Button
          {...cover}
          tabIndex={is.isStop ? 0 : -1}
          aria-label={label}
          aria-expanded={is.isOpen}
          onClick={onOpen}
        />
      ) : (
        <span {...cover}>
          <span class="unseen">{label}</span>
        </span>
      )}
      {/* The marks lie over the cover, not in it: they are a picture of what its label says in words. */}
      <div aria-hidden="true">
        <span class="balls" data-number={number}>
          {ballBoxes(rolls, boxes)}
        </span>
        <span class="total">{total}</span>
        {is.hasLeaves && <span class="leaves">{leavesOf({ rolls }).map(leavePicture)}</span>}
        {bowlers.length > 0 && <span class="by">{bowlers.join("/")}</span>}
        {is.isCheered && <span key={rolls.length} class="flourish" data-mark={rolls.at(-1)?.mark} />}
      </div>
    </td>
  );
}

/**
 * What each ball at a full rack left, where that is known.
 * @param {{ rolls: Roll[] }} frame
 */
export function leavesOf({ rolls }) {
  return rolls.flatMap(({ pins, standing }, index) => {
    const isAtFullRack = index === 0 || /[X/]/.test(rolls[index - 1]?.mark ?? "");
    // A ball that felled nothing left nothing worth a picture.
    return isAtFullRack && pins > 0 && standing?.length ? [standing] : [];
  });
}

/** @param {number[]} standing */
function leavePicture(standing) {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the frame's label names the pins
    <svg part="leave" viewBox="0 0 40 36">
      <PinSpots standing={standing} />
    </svg>
  );
}

/**
 * @param {Roll[]} rolls
 * @param {number} count
 */
function ballBoxes(rolls, count) {
  // As on paper, a lone strike goes in the corner box.
  const first = rolls[0]?.mark === "X" && count === 2 ? 1 : 0;
  return Array.from({ length: count }, (_, box) => {
    const roll = rolls[box - first];
    return <span data-mark={roll?.mark}>{roll?.split ? <span class="split">{roll.mark}</span> : roll?.mark}</span>;
  });
}
