// What a finger or a mouse does on the picture: a swipe bowls, and a tap skips the ball that is rolling.

import { Camera } from "./camera.js";
import { Swipe } from "./swipe.js";

/** @param {import("./game.js").Game} game */
export function listenForSwipes(game) {
  const { stage } = game;
  const { canvas } = stage.screen;
  const camera = () => new Camera(stage.screen.size);
  /** @type {{ swipe: Swipe, pointerId: number } | null} */
  let held = null;

  /** @param {{ clientX: number, clientY: number, timeStamp?: number }} event */
  function touchOf({ clientX, clientY, timeStamp = 0 }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, time: timeStamp };
  }

  /**
   * A finger that comes down beside the lane is scrolling the page. Far up, the lane is narrower than a finger can aim.
   * @param {{ clientX: number, clientY: number }} touch
   */
  function isOnLane(touch) {
    const [{ x, y }, view] = [touchOf(touch), camera()];
    return Math.abs(x - view.width / 2) <= Math.max(view.halfLaneAt(y), view.width / 4);
  }

  canvas.addEventListener("touchstart", (event) => [...event.changedTouches].some(isOnLane) && event.preventDefault(), {
    passive: false,
  });

  /** @param {Swipe} swipe */
  function follow(swipe) {
    if (!game.canBowl) return;
    const board = swipe.board(camera());
    if (board !== game.shot.board) game.adjust({ board });
    stage.wait(swipe.trail);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || (event.pointerType === "touch" && !isOnLane(event))) return;
    canvas.setPointerCapture(event.pointerId);
    // The touch that skips one ball may go on to bowl the next.
    if (game.isRolling) stage.skip();
    held = { swipe: new Swipe(touchOf(event)), pointerId: event.pointerId };
  });

  canvas.addEventListener("pointermove", (event) => {
    if (held?.pointerId !== event.pointerId) return;
    held.swipe.moveTo(touchOf(event));
    follow(held.swipe);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (held?.pointerId !== event.pointerId) return;
      const shot = type === "pointerup" && game.canBowl && held.swipe.shot(camera());
      held = null;
      if (!shot) return stage.wait();
      game.adjust(shot);
      game.bowl();
    });
  }
}
