// A lane's floor: boards, markings and gutters. Each function takes the x of the lane's middle.

import { ALLEY, xOfBoard } from "../physics.js";
import { css } from "./colours.js";

/** @typedef {import("./brush.js").Brush} Brush */

const { length, halfWidth, kickback, deckEnd } = ALLEY;
const FOUL_LINE = -length;
/** Where the round gutters give way to flat ones, between the kickbacks. */
export const DECK_START = -14;

/** @param {number} feet from the foul line */
const at = (feet) => FOUL_LINE + 12 * feet;

/** @type {(board: number, piece: number) => number} from -1 to 1, and the same in every picture */
const grain = (board, piece) => Math.sin(board * 127.1 + piece * 311.7) * Math.cos(board * board * 1.7 + piece);

/** @type {(brush: Brush, middle: number) => void} */
export function drawLane(brush, middle) {
  drawGutters(brush, middle);
  drawBoards(brush, middle);
  drawMarkings(brush, middle);
  drawDeckLight(brush, middle);
}

/** @type {(brush: Brush, middle: number) => void} */
function drawGutters(brush, middle) {
  const { gutter, capping, pit } = brush.colours;
  const FACETS = 10;
  /** @param {number} facet */
  const depth = (facet) => -ALLEY.gutterDepth * Math.sin((Math.PI * facet) / FACETS);
  for (const side of [-1, 1]) {
    /** @param {number} facet */
    const x = (facet) => middle + side * (halfWidth + ((kickback - halfWidth) * facet) / FACETS);
    const flat = -ALLEY.flatGutterDepth;
    brush.strip([x(-FACETS / 2), x(FACETS)], [DECK_START - 30, deckEnd], [flat, flat], css(gutter, -9));
    brush.strip([x(0), x(1.5)], [DECK_START, deckEnd], [flat, flat], css(pit, 0, 0.4));
    for (let facet = 0; facet < FACETS; facet++) {
      const light = -16 + 22 * Math.sin((Math.PI * facet ** 1.4) / FACETS ** 1.4);
      // Each reaches under the next, so that no seam shows.
      const next = Math.min(facet + 2, FACETS);
      brush.strip([x(facet), x(next)], [FOUL_LINE, DECK_START], [depth(facet), depth(next)], css(gutter, light));
    }
    brush.strip([x(FACETS), x(FACETS + 3.5)], [FOUL_LINE, DECK_START], [0, 0], css(capping));
    brush.strip([x(FACETS), x(FACETS + 0.4)], [FOUL_LINE, DECK_START], [0, 0], css(capping, 18));
  }
}

/** Hard maple takes the ball's landing and the pins' fall. It is dovetailed into softer pine between them. */
const PLANKS = Array.from({ length: 39 }, (_, index) => index + 1).flatMap((board) => {
  const dovetail = board % 2 ? 0.8 : -0.8;
  const feet = [0, 6 + 4 * grain(board, 9), 18 + dovetail, 38 + 9 * grain(board, 8), 56.5 + dovetail / 2];
  const joints = [...feet.map(at), deckEnd];
  return /** @type {const} */ (["maple", "maple", "pine", "pine", "maple"]).map((wood, piece) => ({
    x: xOfBoard(board),
    ends: joints.slice(piece, piece + 2),
    wood,
    lighter: Math.round(4.5 * grain(board, piece)),
  }));
});

/** @type {(brush: Brush, middle: number) => void} */
function drawBoards(brush, middle) {
  const { colours } = brush;
  brush.strip([middle - halfWidth, middle + halfWidth], [FOUL_LINE, deckEnd], [0, 0], css(colours.pine, -14));
  for (const { x, ends, wood, lighter } of PLANKS) plank(brush, middle + x, ends, css(colours[wood], lighter));
}

/** @type {(brush: Brush, x: number, ends: number[], paint: string) => void} */
function plank(brush, x, [near = 0, far = 0], paint) {
  const half = ALLEY.board * 0.49;
  brush.strip([x - half, x + half], [near, far], [0, 0], paint);
}

/** @type {(brush: Brush, middle: number) => void} */
function drawMarkings(brush, middle) {
  const inlay = css(brush.colours.inlay, 0, 0.85);
  /** @param {number} board */
  const x = (board) => middle + xOfBoard(board);
  for (const board of [3, 5, 8, 11, 14, 26, 29, 32, 35, 37]) brush.spot([x(board), at(7), 0], 0.36, inlay);
  for (let board = 5; board < 39; board += 5) {
    const tip = at(16.5 - Math.abs(board - 20) / 5);
    if (tip - 20 < brush.camera.nearest) continue;
    brush.polygon(
      [
        [x(board), tip, 0],
        [x(board - 0.75), tip - 20, 0],
        [x(board), tip - 15, 0],
        [x(board + 0.75), tip - 20, 0],
      ],
      inlay,
    );
  }
  const finder = css(brush.colours.inlay, 0, 0.55);
  for (const board of [15, 25]) plank(brush, x(board), [at(34), at(37)], finder);
  for (const board of [10, 30]) plank(brush, x(board), [at(40), at(43)], finder);
  for (const [across, y] of ALLEY.spots) brush.spot([middle + across, y, 0], 1.1, css(brush.colours.inlay, 0, 0.3));
}

/** @type {(brush: Brush, middle: number) => void} the deck is lit from the front, and dims towards the pit */
function drawDeckLight(brush, middle) {
  const { pit } = brush.colours;
  const light = brush.fade([0, -70, 0], [0, deckEnd, 0], ["#fff0", "#fff2", "#fff3", css(pit, 0, 0.3)]);
  brush.strip([middle - halfWidth, middle + halfWidth], [-70, deckEnd], [0, 0], light);
}

/** @type {(brush: Brush) => void} the gloss on the oil, which shows where the ball will start to hook */
export function drawOil(brush) {
  const [start, end] = [Math.max(FOUL_LINE, brush.camera.nearest), FOUL_LINE + ALLEY.oilLength];
  const gloss = brush.fade([0, start, 0], [0, end, 0], ["#fff0", "#ffffff08", "#ffffff14"]);
  for (const inset of [0, 6, 9, 12]) brush.strip([inset - halfWidth, halfWidth - inset], [start, end], [0, 0], gloss);
}

/** @type {(brush: Brush) => void} the floor that the bowler stands on, right across the picture */
export function drawApproach(brush) {
  const { camera, colours } = brush;
  if (camera.nearest > FOUL_LINE) return;
  const edge = camera.xAt(camera.width, FOUL_LINE);
  brush.strip([-edge, edge], [-Infinity, FOUL_LINE], [0, 0], css(colours.pine, -14));
  const boards = Math.ceil(edge / ALLEY.board);
  for (let board = 20 - boards; board <= 20 + boards; board++) {
    plank(brush, xOfBoard(board), [-Infinity, FOUL_LINE], css(colours.maple, 2 + 3 * grain(board, 7)));
  }
  brush.strip([-edge, edge], [FOUL_LINE - 3, FOUL_LINE], [0, 0], css(colours.inlay, -12));
  for (let board = 5; board < 39; board += 5) {
    brush.spot([xOfBoard(board), FOUL_LINE - 14, 0], board === 20 ? 0.6 : 0.42, css(colours.inlay));
  }
}
