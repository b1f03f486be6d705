// Paints flat shapes that are placed in the alley's own space.

/** @typedef {import("../space.js").Vector} Vector */
/** @typedef {[number, number]} Span */
/** @typedef {string | CanvasGradient} Paint */

export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("../camera.js").Camera} camera
   * @param {import("./colours.js").Colours} colours
   */
  constructor(context, camera, colours) {
    this.context = context;
    this.camera = camera;
    this.colours = colours;
  }

  /** @param {Vector[]} points */
  trace(points) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.camera.project(point));
  }

  /**
   * @param {Vector[]} corners
   * @param {Paint} paint
   */
  polygon(corners, paint) {
    this.trace(corners);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  /**
   * A surface that runs down the lane, from one edge to the other, less whatever is behind the camera.
   * @param {Span} xs
   * @param {Span} ys
   * @param {Span} zs
   * @param {Paint} paint
   */
  strip([left, right], [start, far], [leftZ, rightZ], paint) {
    const near = Math.max(start, this.camera.nearest);
    if (near >= far) return;
    this.polygon(
      [
        [left, near, leftZ],
        [right, near, rightZ],
        [right, far, rightZ],
        [left, far, leftZ],
      ],
      paint,
    );
  }

  /**
   * An upright surface that faces the bowler.
   * @param {Span} xs
   * @param {number} y
   * @param {Span} zs
   * @param {Paint} paint
   */
  face([left, right], y, [bottom, top], paint) {
    const [[x, level], scale] = [this.camera.project([left, y, top]), this.camera.scale(y)];
    this.context.fillStyle = paint;
    this.context.fillRect(x, level, (right - left) * scale, (top - bottom) * scale);
  }

  /**
   * A round mark on the floor.
   * @param {Vector} centre
   * @param {number} radius
   * @param {Paint} paint
   */
  spot(centre, radius, paint) {
    const { context, camera } = this;
    if (centre[1] < camera.nearest) return;
    const across = radius * camera.scale(centre[1]);
    // The true slant would leave a mark at the far end too thin to see.
    const slant = Math.max(0.3, camera.eye[2] / (centre[1] - camera.eye[1]));
    context.beginPath();
    context.ellipse(...camera.project(centre), across, across * slant, 0, 0, 2 * Math.PI);
    context.fillStyle = paint;
    context.fill();
  }

  /**
   * Colours spread evenly from one point to another.
   * @param {Vector} from
   * @param {Vector} to
   * @param {string[]} colours
   */
  fade(from, to, colours) {
    const gradient = this.context.createLinearGradient(...this.camera.project(from), ...this.camera.project(to));
    for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
    return gradient;
  }
}
