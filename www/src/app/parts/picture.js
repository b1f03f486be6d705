// "Share a picture": the card as a PNG. This is a part of the page.

import { drawSvg, THEMES } from "../../card/svg/drawing.js";
import { wordsFor } from "../../card/words/index.js";
import { offerFiles } from "../../ui/offer.js";

/** Twice the SVG's size stays sharp on a phone. */
const SCALE = 2;

/**
 * @param {import("../../package/lane.d.ts").LaneState} state
 * @param {string} title
 * @param {string} name of the file, without its ending
 */
export async function sharePicture(state, title, name) {
  const colours = matchMedia("(prefers-color-scheme: dark)").matches ? THEMES.dark : THEMES.light;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawSvg(state, { title, colours, words: wordsFor("en") }))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * SCALE,
    height: image.height * SCALE,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("this browser could not make the picture");
  await offerFiles([new File([png], `${name}.png`, { type: png.type })], true);
}
