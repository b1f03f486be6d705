// A canvas that keeps showing its last picture, sharply, as its size and the colour scheme change.

import { Camera } from "./camera.js";
import { Brush } from "./draw/brush.js";
import { DAY, NIGHT } from "./draw/colours.js";
import { drawPicture } from "./draw/picture.js";

/** A denser screen costs more to paint than it shows. */
const MOST_PIXELS_PER_PIXEL = 2;

export class Screen {
  canvas = document.createElement("canvas");
  size = { width: 0, height: 0 };
  #dark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {{ picture: import("./draw/picture.js").Picture, travel: number } | undefined} */
  #shown;

  constructor() {
    this.#dark.addEventListener("change", () => this.#paint());
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
  }

  /**
   * @param {import("./draw/picture.js").Picture} picture
   * @param {number} travel how far down the lane the camera is, from 0 to 1
   */
  show(picture, travel) {
    this.#shown = { picture, travel };
    this.#paint();
  }

  #resize() {
    const { canvas } = this;
    const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_PIXEL);
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    canvas.width = Math.round(this.size.width * density);
    canvas.height = Math.round(this.size.height * density);
    this.#paint();
  }

  #paint() {
    const { canvas, size } = this;
    const context = canvas.getContext("2d");
    if (!(context && this.#shown && size.width && size.height)) return;
    context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
    const brush = new Brush(context, new Camera(size, this.#shown.travel), this.#dark.matches ? NIGHT : DAY);
    drawPicture(brush, this.#shown.picture);
  }
}
