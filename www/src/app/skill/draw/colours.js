// The alley by day, and with the house lights down.

/** @typedef {[hue: number, saturation: number, lightness: number]} Colour */
/** @typedef {typeof DAY} Colours */

/** @type {(colour: Colour, lighter?: number, opacity?: number) => string} */
export const css = ([hue, saturation, lightness], lighter = 0, opacity = 1) =>
  `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${opacity})`;

/** @type {(...colour: Colour) => Colour} */
const hsl = (...colour) => colour;

export const DAY = {
  maple: hsl(38, 66, 76),
  pine: hsl(34, 62, 68),
  inlay: hsl(16, 55, 26),
  gutter: hsl(218, 14, 40),
  capping: hsl(218, 20, 26),
  kickback: hsl(218, 26, 19),
  pit: hsl(220, 35, 5),
  wall: hsl(217, 36, 20),
  stripes: [hsl(8, 71, 45), hsl(28, 85, 58), hsl(42, 70, 84)],
  /** How much is hidden in shadow: of the lanes on either side, and of the near end of this one. */
  shade: { beside: 0.22, near: 0 },
  track: { skid: hsl(208, 85, 42), hook: hsl(6, 80, 46), roll: hsl(150, 70, 27), gutter: hsl(218, 20, 82) },
  aim: hsl(218, 45, 16),
};

/** @type {Colours} */
export const NIGHT = {
  ...DAY,
  maple: hsl(35, 56, 66),
  pine: hsl(31, 52, 58),
  gutter: hsl(222, 20, 26),
  capping: hsl(222, 24, 16),
  kickback: hsl(222, 28, 14),
  wall: hsl(222, 32, 11),
  stripes: [hsl(8, 66, 42), hsl(16, 100, 73), hsl(40, 45, 76)],
  shade: { beside: 0.66, near: 0.42 },
  track: { ...DAY.track, skid: hsl(205, 95, 76), hook: hsl(4, 85, 42) },
  aim: hsl(42, 100, 97),
};

/** A ball for each of six bowlers. */
export const BALLS = [
  hsl(216, 72, 40),
  hsl(356, 70, 42),
  hsl(158, 70, 28),
  hsl(276, 52, 42),
  hsl(24, 92, 46),
  hsl(220, 12, 20),
];
