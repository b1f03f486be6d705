// A league night, for the cards that show one.

import { Lane } from "tenpin/lane";

export const MATCH = {
  bowlers: [
    { name: "Ann Kowalczyk", average: 170, team: "Owls" },
    { name: "Cy", average: 190, team: "Foxes" },
  ],
  handicap: { basis: 200, percent: 100 },
  points: { game: 2, series: 1 },
  planned: 2,
};

/** Bowls until the game is over. Each first ball leaves the 10 pin, and only `maker` picks it up. */
export function finish(lane, maker) {
  for (let turn = lane.state().turn; turn; turn = lane.state().turn) {
    lane.rollLeaving(turn.pinsStanding === 1 && turn.seat === maker ? [] : [10]);
  }
  return lane;
}

/** Owls win game 1 by 220 to 100, lose game 2 by 120 to 200, and take the match by 3 points to 2. */
export function wholeMatch() {
  const lane = finish(new Lane(MATCH), 0);
  lane.nextGame();
  return finish(lane, 1);
}

/** The same with one ball of game 2 bowled: Ann's 7. */
export function matchUnderWay() {
  const lane = finish(new Lane(MATCH), 0);
  lane.nextGame();
  lane.roll(7);
  return lane;
}
