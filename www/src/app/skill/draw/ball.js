// The ball. Its marbling and finger holes turn with it, so that its spin can be seen.

import { ALLEY } from "../physics.js";
import { along, cross, dot, share, turned, unit } from "../space.js";
import { css } from "./colours.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("./colours.js").Colour} Colour */
/** @typedef {import("../space.js").Pose} Pose */
/** @typedef {import("../space.js").Vector} Vector */
/** @typedef {{ direction: Vector, size: number }} Mark a round patch, whose radius is a share of the ball's */

/** @type {Mark[]} */
const HOLES = [
  { direction: unit([-0.2, -0.75, 0.62]), size: 0.115 },
  { direction: unit([0.2, -0.75, 0.62]), size: 0.115 },
  { direction: unit([0, -1, 0]), size: 0.14 },
];

/** @type {Mark[]} a ribbon that winds from pole to pole, swelling and thinning */
const MARBLING = Array.from({ length: 150 }, (_, index) => {
  const [down, round] = [(Math.PI * index) / 149, index * 0.095];
  const direction = unit([
    Math.cos(down) + 0.3 * Math.sin(2 * round),
    Math.sin(down) * Math.cos(round),
    Math.sin(down) * Math.sin(round),
  ]);
  return { direction, size: 0.11 + 0.06 * Math.sin(index * 0.19) };
});

/**
 * @param {Brush} brush
 * @param {Pose} pose
 * @param {Colour} colour
 * @param {number} brightness 1 under the lights, and 0 deep in the pit
 */
export function drawBall({ context, camera }, pose, colour, brightness) {
  const towardsEye = unit(along(camera.eye, pose.at, -1));
  const right = unit(cross([0, 0, 1], towardsEye));
  const up = cross(towardsEye, right);
  const radius = ALLEY.ballRadius * camera.scale(pose.at[1]);

  /** @type {(marks: Mark[], paint: string) => void} */
  function paintMarks(marks, paint) {
    context.beginPath();
    for (const { direction, size } of marks) {
      const facing = turned(direction, pose.turn);
      const [x, y, near] = [dot(facing, right), -dot(facing, up), dot(facing, towardsEye)];
      if (near <= 0) continue;
      const outwards = Math.atan2(y, x);
      context.moveTo(x + size * near * Math.cos(outwards), y + size * near * Math.sin(outwards));
      context.ellipse(x, y, size * near, size, outwards, 0, 2 * Math.PI);
    }
    context.fillStyle = paint;
    context.fill();
  }

  context.save();
  context.translate(...camera.project(pose.at));
  context.scale(radius, radius);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.clip();
  context.fillStyle = css(colour);
  context.fill();
  paintMarks(MARBLING, css(colour, 24, 0.6));
  paintMarks(HOLES, "#0b0d14");
  const shine = context.createRadialGradient(-0.34, -0.46, 0, -0.12, -0.18, 1.24);
  for (const [offset, paint] of Object.entries({
    0: "#fffe",
    0.09: "#fff6",
    0.3: "#fff0",
    0.55: "#0002",
    1: "#000b",
  })) {
    shine.addColorStop(Number(offset), paint);
  }
  for (const paint of [shine, `rgb(8 11 17 / ${1 - brightness})`]) {
    context.fillStyle = paint;
    context.fillRect(-1, -1, 2, 2);
  }
  context.restore();
}

/**
 * Its shadow and its mirror image on the boards.
 * @param {Brush} brush
 * @param {Pose} pose
 * @param {Colour} colour
 */
export function drawUnderBall(brush, { at: [x, y, z] }, colour) {
  const { context, camera } = brush;
  const radius = ALLEY.ballRadius;
  const onBoards = share(ALLEY.halfWidth + 3, ALLEY.halfWidth, Math.abs(x));
  context.beginPath();
  context.arc(...camera.project([x, y, -z]), radius * camera.scale(y), 0, 2 * Math.PI);
  context.fillStyle = brush.fade([x, y, 0], [x, y, -2 * radius], [css(colour, -10, 0.4 * onBoards), css(colour, 0, 0)]);
  context.fill();
  for (const size of [1, 0.75, 0.5]) brush.spot([x, y, 0], size * radius, `rgb(30 14 0 / ${0.16 * onBoards})`);
}
