// A pin at any angle, painted as a stack of slices from its far end to its near one.

import { ALLEY } from "../physics.js";
import { along, clamp, dot, mix, share, turned, unit } from "../space.js";
import { css } from "./colours.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("../space.js").Pose} Pose */
/** @typedef {import("../space.js").Vector} Vector */
/** @typedef {{ height: number, radius: number }} Ring */
/** @typedef {{ lower: Ring, upper: Ring, taper: number, isRed: boolean }} Slice `taper` is its side's slope, in radians */

/** The heights of the two red bands on its neck. */
const BANDS = [9.3, 9.85, 10.4, 10.95];
/** @type {Vector} towards the light, which hangs above and before the pins */
const LIGHT = unit([-0.25, -0.75, 0.6]);
const SLICES = { fine: slicesEvery(0.45), coarse: slicesEvery(1.4) };
/** @type {Map<number, CanvasGradient>} making these afresh for each slice would take most of a frame */
const shadings = new Map();

/** @param {number} height */
function radiusAt(height) {
  const profile = ALLEY.pinProfile;
  const above = profile.findIndex(([level]) => level > height);
  const [low = 0, lowWidth = 0] = profile.at(above < 0 ? -1 : above - 1) ?? [];
  // The crown is a dome.
  if (above < 0) return (lowWidth / 2) * Math.sqrt(1.001 - share(low, ALLEY.pinHeight, height) ** 2);
  const [high = 0, highWidth = 0] = profile[above] ?? [];
  return mix(lowWidth, highWidth, share(low, high, height)) / 2;
}

/**
 * @param {number} gap
 * @returns {Slice[]}
 */
function slicesEvery(gap) {
  const even = Array.from({ length: Math.ceil(ALLEY.pinHeight / gap) }, (_, index) => index * gap);
  const crown = [0.45, 0.15, 0].map((below) => ALLEY.pinHeight - below);
  const heights = [...even, ...BANDS, ...crown].sort((a, b) => a - b);
  return heights.slice(1).map((top, index) => {
    const bottom = heights[index] ?? 0;
    const middle = (bottom + top) / 2;
    return {
      lower: { height: bottom, radius: radiusAt(bottom) },
      upper: { height: top, radius: radiusAt(top) },
      taper: Math.atan(radiusAt(Math.max(0, middle - 0.5)) - radiusAt(middle + 0.5)),
      isRed: BANDS.filter((edge) => edge < middle).length % 2 === 1,
    };
  });
}

/** @param {Pose} pose */
export const pinCentre = ({ at, turn }) => along(at, turned([0, 0, 1], turn), 6);

/**
 * @param {Brush} brush
 * @param {Pose} pose
 * @param {number} brightness 1 under the lights, and 0 deep in the pit
 */
export function drawPin({ context, camera }, pose, brightness) {
  const axis = turned([0, 0, 1], pose.turn);
  const towardsEye = unit(along(camera.eye, pinCentre(pose), -1));
  const endOn = dot(axis, towardsEye);
  const [[footX, footY], [headX, headY]] = [camera.project(pose.at), camera.project(along(pose.at, axis, 1))];
  const lean = Math.atan2(headX - footX, footY - headY);
  const scale = camera.scale(pinCentre(pose)[1]);
  const slices = scale > 3.5 ? SLICES.fine : SLICES.coarse;
  if (Math.abs(footX - camera.width / 2) > camera.width / 2 + ALLEY.pinHeight * scale) return;
  // The directions that the pin's side faces: to the viewer's right of its axis, and at the viewer.
  const right = /** @type {Vector} */ ([Math.cos(lean), 0, -Math.sin(lean)]);
  const front = along(towardsEye, axis, -endOn);
  const lit = { right: dot(right, LIGHT), front: dot(front, LIGHT), axis: dot(axis, LIGHT) };

  const rise = Math.hypot(headX - footX, headY - footY) / scale;
  const slant = Math.max(Math.abs(endOn), 0.15);
  context.save();
  context.translate(footX, footY);
  context.rotate(lean);
  context.scale(scale, scale);
  for (const { lower, upper, taper, isRed } of endOn > 0 ? slices : slices.toReversed()) {
    // The outline of both rings, and of the cone between them.
    context.beginPath();
    context.ellipse(0, -lower.height * rise, lower.radius, lower.radius * slant, 0, 0, Math.PI);
    context.ellipse(0, -upper.height * rise, upper.radius, upper.radius * slant, 0, Math.PI, 2 * Math.PI);
    const [side, up] = [Math.cos(taper), Math.sin(taper)];
    context.fillStyle = shading(context, [lit.right * side, lit.front * side, lit.axis * up], isRed, brightness);
    const radius = Math.max(lower.radius, upper.radius);
    context.scale(radius, 1);
    context.fill();
    context.scale(1 / radius, 1);
  }
  if (endOn < 0) {
    const foot = 0.8 * radiusAt(0);
    context.beginPath();
    context.ellipse(0, 0, foot, foot * -endOn, 0, 0, 2 * Math.PI);
    context.fillStyle = css([30, 20, 38 * brightness]);
    context.fill();
  }
  context.restore();
}

/**
 * The colours across a slice, from -1 to 1.
 * @param {CanvasRenderingContext2D} context
 * @param {Vector} light what falls on its right edge, on its middle, and all over it
 * @param {boolean} isRed
 * @param {number} brightness
 */
function shading(context, [right, front, all], isRed, brightness) {
  const LEVELS = 48;
  const parts = [right, front, all, brightness];
  const key = parts.reduce((key, part) => key * 3 * LEVELS + Math.round((part + 1) * LEVELS), Number(isRed));
  const known = shadings.get(key);
  if (known) return known;
  const gradient = context.createLinearGradient(-1, 0, 1, 0);
  for (const across of [-1, -0.75, -0.25, 0.3, 0.75, 1]) {
    const light = 0.5 + 0.58 * (across * right + Math.sqrt(1 - across ** 2) * front + all);
    gradient.addColorStop((across + 1) / 2, enamel(isRed, clamp(light, 0.25, 1), brightness));
  }
  if (shadings.size > 20_000) shadings.clear();
  shadings.set(key, gradient);
  return gradient;
}

/** @type {(isRed: boolean, light: number, brightness: number) => string} */
function enamel(isRed, light, brightness) {
  const [red, green, blue] = isRed
    ? [mix(90, 226, light), mix(10, 40, light), mix(24, 40, light)]
    : [mix(92, 255, light), mix(96, 253, light), mix(116, 247, light)];
  return `rgb(${Math.round(red * brightness)},${Math.round(green * brightness)},${Math.round(blue * brightness)})`;
}

/** @type {(brush: Brush, pose: Pose) => void} */
export function drawUnderPin(brush, pose) {
  drawReflection(brush, pose);
  drawShadow(brush, pose);
}

/**
 * Its mirror image in the polished boards, which is too faint to need shading.
 * @param {Brush} brush
 * @param {Pose} pose
 */
function drawReflection({ context, camera }, pose) {
  const axis = turned([0, 0, 1], pose.turn);
  const scale = camera.scale(pose.at[1]);
  /** @param {number} height */
  const mirrored = (height) => {
    const [x, y, z] = along(pose.at, axis, height);
    return camera.project([x, y, -z]);
  };
  const gloss = context.createLinearGradient(...mirrored(0), ...mirrored(ALLEY.pinHeight));
  gloss.addColorStop(0, "#ffffff60");
  gloss.addColorStop(1, "#ffffff10");
  context.beginPath();
  for (const {
    upper: { height, radius },
  } of SLICES.coarse) {
    const [x, y] = mirrored(clamp(height, 1, 14));
    context.moveTo(x + radius * scale, y);
    context.arc(x, y, radius * scale, 0, 2 * Math.PI);
  }
  context.fillStyle = gloss;
  context.fill();
}

/** @type {(brush: Brush, pose: Pose) => void} */
function drawShadow(brush, pose) {
  const axis = turned([0, 0, 1], pose.turn);
  for (const height of [2, 4.5, 7, 10, 13]) {
    const [x, y, z] = along(pose.at, axis, height);
    brush.spot([x, y, 0], 1.15 * radiusAt(height), `rgb(40 20 0 / ${0.2 * share(12, 0, z)})`);
  }
}
