// The whole picture, painted from the back to the front.

import { ALLEY, FULL_RACK } from "../physics.js";
import { share, UNTURNED } from "../space.js";
import { drawBall, drawUnderBall } from "./ball.js";
import { css } from "./colours.js";
import { drawPit, drawWall, LANE_PITCH, OPENING } from "./house.js";
import { DECK_START, drawApproach, drawLane, drawOil } from "./lane.js";
import { drawPin, drawUnderPin, pinCentre } from "./pin.js";

/** @typedef {import("./brush.js").Brush} Brush */
/** @typedef {import("../physics.js").Scene} Scene */
/** @typedef {import("../space.js").Vector} Vector */
/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {import("./colours.js").Colour} ballColour
 * @property {Scene[]} track where a ball has been
 * @property {Scene[]} aim where this one is meant to go
 * @property {{ x: number, y: number }[]} finger the swipe so far
 */

/**
 * These pins on their spots.
 * @param {number[]} standing
 * @param {Vector} moved
 * @returns {Scene["pins"]}
 */
export function rack(standing, [right, , up] = [0, 0, 0]) {
  return ALLEY.spots.map(([x, y], index) =>
    standing.includes(index + 1) ? { at: [x + right, y, up], turn: UNTURNED } : undefined,
  );
}

/** @type {(brush: Brush, picture: Picture) => void} */
export function drawPicture(brush, picture) {
  const { context, camera, colours } = brush;
  const beside = Math.floor(camera.xAt(camera.width, DECK_START) / LANE_PITCH + 0.5);
  const middles = Array.from({ length: 2 * beside + 1 }, (_, index) => (index - beside) * LANE_PITCH);
  const drawBodies = bodiesOf(brush, picture);

  context.fillStyle = css(colours.pit);
  context.fillRect(0, 0, camera.width, camera.height);
  // Each lane hides a part of the next one out.
  for (const middle of middles.filter(Boolean).sort((a, b) => Math.abs(b) - Math.abs(a))) drawIdleLane(brush, middle);
  drawPit(brush, 0);
  drawBodies(ALLEY.deckEnd + 2, Infinity);
  drawFloor(brush, picture);
  drawBodies(DECK_START, ALLEY.deckEnd + 2);
  drawWall(brush, middles);
  dimOtherLanes(brush);
  drawBodies(camera.eye[1] + 30, DECK_START);
  drawFinger(brush, picture.finger);
}

/** @type {(brush: Brush, picture: Picture) => (near: number, far: number) => void} draws those between two distances */
function bodiesOf(brush, { scene: { ball, pins }, ballColour }) {
  const bodies = pins
    .filter((pin) => pin !== undefined)
    .map((pose) => {
      const centre = pinCentre(pose);
      return { centre, draw: () => drawPin(brush, pose, brightnessAt(centre)) };
    });
  if (ball) bodies.push({ centre: ball.at, draw: () => drawBall(brush, ball, ballColour, brightnessAt(ball.at)) });
  bodies.sort((a, b) => b.centre[1] - a.centre[1]);
  return (near, far) => {
    for (const { centre, draw } of bodies) if (centre[1] > near && centre[1] <= far) draw();
  };
}

/** @type {(brush: Brush, middle: number) => void} */
function drawIdleLane(brush, middle) {
  drawPit(brush, middle);
  drawLane(brush, middle);
  for (const pin of rack(FULL_RACK, [middle, 0, 0]).reverse()) if (pin) drawPin(brush, pin, 1);
}

/** @type {(brush: Brush, picture: Picture) => void} the lane in play, and all that lies flat on it */
function drawFloor(brush, { scene: { ball, pins }, ballColour, track, aim }) {
  drawLane(brush, 0);
  drawOil(brush);
  drawApproach(brush);
  drawDusk(brush);
  drawTrack(brush, track);
  drawAim(brush, aim);
  if (ball && ball.at[1] < ALLEY.deckEnd - ALLEY.ballRadius) drawUnderBall(brush, ball, ballColour);
  for (const pin of pins) {
    if (pin && Math.abs(pin.at[0]) < ALLEY.halfWidth - 1 && pin.at[1] < ALLEY.deckEnd - 1) drawUnderPin(brush, pin);
  }
}

/** @param {Vector} centre */
const brightnessAt = ([, y, z]) => (1 - 0.75 * share(28, ALLEY.cushion, y)) * share(-ALLEY.pitDepth, -1.5, z);

/** @param {Brush} brush so that the eye stays on this one */
function dimOtherLanes(brush) {
  const { camera, colours } = brush;
  const [edge, near] = [camera.xAt(camera.width, 0), camera.nearest];
  const dim = css(colours.pit, 0, colours.shade.beside);
  for (const side of [-1, 1]) {
    const [inner, outer] = [(side * LANE_PITCH) / 2, side * Math.max(edge, LANE_PITCH)];
    brush.polygon(
      [
        [inner, near, 0],
        [inner, DECK_START, 0],
        [inner, DECK_START, OPENING],
        [outer, DECK_START, OPENING],
        [outer, near, 0],
      ],
      dim,
    );
  }
}

/** @param {Brush} brush the light is over the pins, and fades towards the bowler */
function drawDusk(brush) {
  const { camera, colours } = brush;
  const [edge, near] = [camera.xAt(camera.width, 0), camera.nearest];
  const dusk = [css(colours.pit, 0, colours.shade.near), css(colours.pit, 0, 0)];
  brush.strip([-edge, edge], [near, DECK_START], [0, 0], brush.fade([0, near, 0], [0, DECK_START, 0], dusk));
}

/**
 * A ribbon on the floor, in a colour for each of skid, hook and roll.
 * @param {Brush} brush
 * @param {Scene[]} track
 */
function drawTrack(brush, track) {
  for (const [name, colour] of Object.entries(brush.colours.track)) {
    const part = track.filter(({ phase }, index) => phase === name || track[index - 1]?.phase === name);
    const points = part.flatMap(({ ball }) => (ball && isOnFloor(brush, ball.at) ? [ball.at] : []));
    /** @type {(side: number) => Vector[]} */
    const edge = (side) => points.map(([x, y, z]) => [x + side * 0.4, y, z - ALLEY.ballRadius]);
    brush.polygon([...edge(-1), ...edge(1).reverse()], css(colour, 0, 0.6));
  }
}

/** @type {(brush: Brush, point: Vector) => boolean} */
const isOnFloor = ({ camera }, [, y]) => y > camera.nearest && y < ALLEY.deckEnd;

/** @type {(brush: Brush, aim: Scene[]) => void} */
function drawAim(brush, aim) {
  for (const [index, { ball }] of aim.entries()) {
    if (!ball || index % 8) continue;
    const [x, y, z] = ball.at;
    const opacity = 0.85 * share(1.05, 0.6, index / aim.length);
    brush.spot([x, y, z - ALLEY.ballRadius], 0.6, css(brush.colours.aim, 0, opacity));
  }
}

/** @type {(brush: Brush, finger: Picture["finger"]) => void} */
function drawFinger({ context, colours }, finger) {
  context.save();
  context.beginPath();
  for (const { x, y } of finger) context.lineTo(x, y);
  Object.assign(context, { lineWidth: 7, lineCap: "round", lineJoin: "round", strokeStyle: css(colours.aim, 0, 0.45) });
  context.stroke();
  context.restore();
}
