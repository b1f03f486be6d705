// "Share a picture": the card as a PNG. This is a part of the page.

import { drawSvg, THEMES } from "../../card/svg/drawing.js";
import { wordsFor } from "../../card/words/index.js";
import { offerFiles } from "../../ui/offer.js";

export { THEMES };

/** Twice the SVG's size stays sharp on a phone. */
const SCALE = 2;
const SIGNATURE = { height: 18, inset: 18, size: 14 };

/**
 * @param {import("../../package/lane.d.ts").LaneState} state
 * @param {string} title
 * @param {string} name of the file, without its ending
 */
export function sharePicture(state, title, name) {
  const colours = matchMedia("(prefers-color-scheme: dark)").matches ? THEMES.dark : THEMES.light;
  return shareDrawing(drawSvg(state, { title, colours, words: wordsFor("en") }), colours, name);
}

/**
 * Offers a drawing as a PNG, with tenpin's name under it.
 * @param {string} svg
 * @param {typeof THEMES.light} colours
 * @param {string} name of the file, without its ending
 */
export async function shareDrawing(svg, colours, name) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width, image.height + SIGNATURE.height];
  const canvas = Object.assign(document.createElement("canvas"), { width: width * SCALE, height: height * SCALE });
  const brush = canvas.getContext("2d");
  if (brush) {
    brush.scale(SCALE, SCALE);
    brush.fillStyle = colours.ground;
    brush.fillRect(0, 0, width, height);
    brush.drawImage(image, 0, 0);
    Object.assign(brush, {
      fillStyle: colours.accent,
      font: `800 ${SIGNATURE.size}px system-ui, sans-serif`,
      textAlign: "right",
    });
    brush.fillText("tenpin", width - SIGNATURE.inset, height - SIGNATURE.size + 2);
  }
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("this browser could not make the picture");
  await offerFiles([new File([png], `${name}.png`, { type: png.type })], true);
}
