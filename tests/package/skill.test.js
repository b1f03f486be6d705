// The game of skill's WebAssembly, and what the page makes of a swipe and of a ball.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { Camera } from "../../www/src/app/skill/camera.js";
import { WOBBLE } from "../../www/src/app/skill/film.js";
import { ALLEY, bowl, FULL_RACK } from "../../www/src/app/skill/physics.js";
import { FIRST_SHOT } from "../../www/src/app/skill/shot.js";
import { Swipe } from "../../www/src/app/skill/swipe.js";
import { cheer, verdict } from "../../www/src/app/skill/words.js";

function outcomeOf(shot, standing = FULL_RACK, release = { wobble: 0, seed: 1 }) {
  const ball = bowl(shot, standing, release);
  for (;;) {
    const { done, value } = ball.next();
    if (done) return value;
  }
}

const carry = (...options) =>
  execFileSync("npm", ["run", "-s", "carry", "--", ...options], { cwd: root, encoding: "utf8", stdio: "pipe" })
    .trim()
    .split("\n");

test("a shot and a seed give the same ball natively and in WebAssembly, to the last bit", () => {
  const balls = carry("--seed", "7", "--balls", "40", "--each").map(JSON.parse);
  assert.equal(balls.length, 40);
  for (const [{ shot, wobble, seed }, native] of balls) {
    assert.deepEqual(outcomeOf(shot, FULL_RACK, { wobble, seed }), native);
  }
});

test("carry counts each leave once, commonest first", () => {
  const [heading, ...lines] = carry("--balls", "30");
  assert.equal(heading, "standing,count");
  const counts = lines.map((line) => Number(line.match(/^(?:\d+(?:-\d+)*)?,(\d+)$/)[1]));
  assert.deepEqual(
    counts,
    counts.toSorted((a, b) => b - a),
  );
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    30,
  );
});

const camera = new Camera({ width: 344, height: 414 });

/** A swipe from a board at the foul line towards a pin, which bows `bow` pixels to the right. */
function swipe({ x = 0, pin = 1, bow = 0, reach = 0.7, milliseconds = 150, before = [] }) {
  const [from, to] = [camera.project([x, -ALLEY.length, 0]), camera.project([ALLEY.spots[pin - 1][0], 0, 0])];
  const touches = Array.from({ length: 11 }, (_, step) => ({
    x: from[0] + ((to[0] - from[0]) * reach * step) / 10 + bow * Math.sin((Math.PI * step) / 10),
    y: from[1] + ((to[1] - from[1]) * reach * step) / 10,
    time: 1000 + (milliseconds * step) / 10,
  }));
  const [first, ...rest] = [...before.map((touch) => ({ y: from[1], ...touch })), ...touches];
  const gesture = new Swipe(first);
  for (const touch of rest) gesture.moveTo(touch);
  return gesture.shot(camera);
}

test("a swipe starts the ball under the finger, and sends it where it points", () => {
  for (const [x, board] of [
    [-16, 35],
    [0, 20],
    [16, 5],
  ]) {
    for (const pin of [1, 7, 10]) {
      const shot = swipe({ x, pin });
      assert.deepEqual([shot.board, Math.abs(shot.spin)], [board, 0]);
      assert.deepEqual(outcomeOf(shot, [pin]).leave, []);
    }
  }
});

test("a curved swipe hooks the way that it curves, and still ends where it points", () => {
  const [gentle, strong, mirrored] = [10, 22, -22].map((bow) => swipe({ bow }));
  assert.ok(strong.spin < gentle.spin && gentle.spin < 0 && strong.angle > gentle.angle && gentle.angle > 0);
  assert.deepEqual([mirrored.spin, mirrored.angle], [-strong.spin, -strong.angle]);
  assert.equal(outcomeOf(strong).arrival.contact, "nose");
});

test("a quicker swipe is a faster ball, and placing the ball first changes nothing", () => {
  const [slow, middling, fast] = [900, 250, 90].map((milliseconds) => swipe({ milliseconds }).speed);
  assert.ok(slow + 2 < middling && middling + 2 < fast);
  const before = [60, 100, 140, 172].map((x, index) => ({ x, time: 100 * index }));
  assert.deepEqual(swipe({ bow: 15, before }), swipe({ bow: 15 }));
});

test("a short or a downward swipe bowls nothing", () => {
  assert.deepEqual(
    [0, 0.1, -0.3].map((reach) => swipe({ reach })),
    [null, null, null],
  );
});

test("the shot that is set at first knocks pins down", () => {
  for (let seed = 0; seed < 15; seed++) {
    assert.ok(outcomeOf(FIRST_SHOT, FULL_RACK, { wobble: WOBBLE, seed }).leave.length <= 7);
  }
});

test("each ball gets a true word", () => {
  const straight = (board, angle = 0) => ({ board, angle, speed: 18, spin: 0 });
  for (const [shot, standing, isFirstBall, big, words] of [
    [straight(20, -3), FULL_RACK, true, "Gutter", /^In the left gutter: all ten stand\.$/],
    [straight(1), FULL_RACK, true, "1 pin", /^Missed the headpin on the right: the 1-2-3-4-5-6-7-8-9 stand\.$/],
    [straight(12), [10], false, "Miss", /^Passed left of the 10 pin: the 10 pin stands\.$/],
    [straight(3), [7, 10], false, "1 pin", /^Hit the 10 pin full: the 7 pin stands\.$/],
    [straight(17), [1], false, "Spare!", /^Hit the headpin on the right: spare\.$/],
  ]) {
    const [outcome, rack] = [outcomeOf(shot, standing), { standing, isFirstBall }];
    assert.match(verdict(outcome, rack), words);
    assert.equal(cheer(outcome, rack), big);
  }
});

test("only a first ball is a strike or leaves a split", () => {
  const words = (leave, contact, isFirstBall) =>
    verdict(
      { leave, split: leave.length > 0, arrival: { contact, pin: 1, offset: 0, angle: -3.6 } },
      { standing: FULL_RACK, isFirstBall },
    );
  assert.equal(words([], "flush", true), "Flush in the pocket, 4°: strike.");
  assert.equal(words([], "light", false), "Light in the pocket, 4°: spare.");
  assert.equal(words([4, 6], "nose", true), "On the nose, 4°: the 4-6 split stands.");
  assert.equal(words([4, 6], "nose", false), "On the nose, 4°: the 4-6 stand.");
});
