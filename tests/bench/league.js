// A season's standings, turn about with `statistics` on as many totals, so that both meet the same noise.

import assert from "node:assert/strict";
import { standings } from "tenpin/league";
import { statistics } from "tenpin/stats";
import { makeLeague, totalsOf } from "../support/league.js";
import { median, processorTime, report } from "./figures.js";

const ROUNDS = 60;
/** During these, other threads spend processor time on optimising. */
const WARM_UP = 20;

/** Milliseconds of processor time. */
function timed(work) {
  const start = processorTime();
  work();
  return (processorTime() - start) / 1000;
}

function measureOf(league) {
  const games = totalsOf(league).length;
  const gamesIn = ({ bowlers }) => bowlers.reduce((sum, bowler) => sum + bowler.games, 0);
  return () => assert.equal(gamesIn(standings(league)), games);
}

export function benchLeague() {
  const league = makeLeague({ teams: 24, weeks: 36 });
  const totals = totalsOf(league);
  const measures = {
    peer: () => assert.equal(statistics(totals).games, totals.length),
    season: measureOf(league),
    // No league has ten times the teams or the weeks, so each match is bowled ten times.
    tenfold: measureOf({ ...league, matches: league.matches.flatMap((match) => Array(10).fill(match)) }),
  };
  const round = () => Object.fromEntries(Object.entries(measures).map(([name, work]) => [name, timed(work)]));
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, round).slice(WARM_UP);
  const time = (name) => `${median(rounds.map((round) => round[name])).toFixed(1)} ms`;
  const ratio = (name, base) => median(rounds.map((round) => round[name] / round[base]));
  const [cost, growth] = [ratio("season", "peer"), ratio("tenfold", "season")];
  const figure = `${time("season")}, statistics ${time("peer")}: ${cost.toFixed(1)}×`;
  report("standings of 24 teams over 36 weeks", figure, "at most 5×", cost <= 5);
  report("  ten times the games", `${time("tenfold")}: ${growth.toFixed(1)}×`, "at most 12×", growth <= 12);
}
