// What stands around the pins: the pit, the kickbacks, and the wall that hides the pinsetters.

import { ALLEY } from "../physics.js";
import { css } from "./colours.js";
import { DECK_START } from "./lane.js";

/** @typedef {import("./brush.js").Brush} Brush */

const { kickback, cushion } = ALLEY;
/** From the middle of one lane to the middle of the next. */
export const LANE_PITCH = 2 * kickback + 6;
/** The height of the opening that the pins are seen through. */
export const OPENING = 25;

/** @type {(brush: Brush, middle: number) => void} */
export function drawPit(brush, middle) {
  const { kickback: colour, pit } = brush.colours;
  brush.face(
    [middle - LANE_PITCH / 2, middle + LANE_PITCH / 2],
    DECK_START,
    [-ALLEY.flatGutterDepth, OPENING],
    css(pit),
  );
  for (const x of [middle - kickback, middle + kickback]) {
    // Only a face that is turned towards the camera shows.
    if (Math.sign(x) !== Math.sign(x - middle)) continue;
    const lit = brush.fade(
      [x, DECK_START, brush.camera.eye[2]],
      [x, cushion, brush.camera.eye[2]],
      [css(colour, 12), css(colour), css(pit)],
    );
    brush.strip([x, x], [DECK_START, cushion], [-ALLEY.flatGutterDepth, OPENING + 10], lit);
  }
}

/** @type {(brush: Brush, middles: number[]) => void} */
export function drawWall(brush, middles) {
  const { camera, colours } = brush;
  const edge = camera.xAt(camera.width, DECK_START);
  const top = camera.eye[2] + camera.horizon / camera.scale(DECK_START);
  for (const middle of middles) {
    for (const side of [-1, 1]) {
      const xs = /** @type {[number, number]} */ ([middle + side * kickback, middle + (side * LANE_PITCH) / 1.98]);
      brush.face(xs, DECK_START, [-0.5, OPENING], css(colours.kickback, 3));
    }
  }
  const wash = brush.fade([0, DECK_START, OPENING], [0, DECK_START, 70], [css(colours.wall, 6), css(colours.wall, -4)]);
  brush.face([-edge, edge], DECK_START, [OPENING, Math.max(top, OPENING)], wash);
  for (const [index, colour] of colours.stripes.entries())
    drawStripe(brush, middles, OPENING + 2.3 + 2.1 * index, colour);
  brush.face([-edge, edge], DECK_START, [OPENING, OPENING + 0.6], css(colours.maple, 14));
}

/**
 * A band along the wall that rises to a peak over each lane.
 * @param {Brush} brush
 * @param {number[]} middles from left to right
 * @param {number} z
 * @param {import("./colours.js").Colour} colour
 */
function drawStripe(brush, middles, z, colour) {
  /** @type {(x: number, rise: number) => import("../space.js").Vector} */
  const point = (x, rise) => [x, DECK_START, z + rise];
  const half = LANE_PITCH / 2;
  brush.trace(
    middles.flatMap((x) => [point(x - half, 0), point(x - 9, 0), point(x, 6), point(x + 9, 0), point(x + half, 0)]),
  );
  brush.context.lineWidth = 1.3 * brush.camera.scale(DECK_START);
  brush.context.strokeStyle = css(colour);
  brush.context.stroke();
}
