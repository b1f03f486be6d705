// What `statistics` takes, and whose balls it counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writeCsv } from "tenpin/files";
import { Lane } from "tenpin/lane";
import { statistics } from "tenpin/stats";

const refused = (message) => ({ code: "invalid-argument", message });
const MARKS = "X 8[7-10]1 9[10]/ F/ 9[10]- X X (8)/ 72 X9/";

test("a bowler is known by any spelling, and a game without a name is nobody else's", () => {
  const record = (bowler, score) => ({ bowler, date: null, rules: "traditional", notation: null, score });
  const games = [record("Émile", 100), record("E\u0301MILE", 200), record("Bo", 300), record(null, 50), 70];
  const averages = ["émile", "", "Cy", undefined].map((bowler) => statistics(games, { bowler }).average);
  assert.deepEqual(averages, [150, 60, null, 144]);
  assert.throws(() => statistics(games, { bowler: 1 }), refused(/the bowler must be a string/));
});

test("a row of a lane's state is read ball by ball, and a total alone as a total", () => {
  const rows = Lane.parse(`Ann: ${MARKS}\nBo: = 145\nCy: X ? 9`).state().bowlers;
  assert.deepEqual(statistics(rows), statistics([MARKS, 145, "X ? 9"]));
  assert.deepEqual(statistics(rows, { bowler: "Ann" }), statistics([MARKS]));
});

test("a side's row gives each ball to whoever bowled it, and a blind is nobody's game", () => {
  const lane = new Lane({
    bowlers: [
      { name: "Owls", lineup: ["Ann", "Bo"] },
      { name: "Cy", absent: true },
    ],
  });
  for (const pins of [10, 9, 0, 8, 2]) lane.roll(pins);
  const of = (bowler) => statistics(lane.state().bowlers, { bowler });
  assert.deepEqual([of("Ann").filled, of("Bo").pinsLost.total], [{ made: 2, chances: 2 }, 10]);
  assert.deepEqual([of("Cy"), of("Owls")], [statistics([]), statistics([])]);
});

test("frames are never ignored in silence", () => {
  const rows = Lane.parse("X 72", { rules: "current-frame" }).state().bowlers;
  assert.equal(statistics(rows, { rules: "current-frame" }).pinsLost.total, 8);
  assert.throws(() => statistics(rows), refused(/game 1: its frames are not those of a traditional game/));
  assert.throws(() => statistics([{ score: 39, frames: rows[0].frames }]), refused(/neither a game record nor a row/));
  assert.throws(() => writeCsv(rows), refused(/it has frames, where a game record has notation/));
});
