// Seeded leagues, for the tests and the benchmark.

import { schedule } from "tenpin/league";
import { makeGames } from "./games.js";

const scores = makeGames(997).map(({ score }) => score);

/** A handicap league in which every team bowls each week, with now and then a blind or a substitute. */
export function makeLeague({ teams: count, aSide = 5, weeks: length }) {
  const teams = Array.from({ length: count }, (_, team) => `Lane Rangers ${team + 1}`);
  const peopleOf = (team) => Array.from({ length: aSide }, (_, at) => `Bowler ${at + 1} of ${team.slice(5)}`);
  let drawn = 0;
  const score = () => scores[drawn++ % scores.length];
  const linesOf = (name, team) => {
    const games = [score(), score(), score()];
    if (games[0] % 29 === 0) return [{ name, games: games.fill("absent") }];
    if (games[0] % 31 !== 0 || !name.startsWith("Bowler 1")) return [{ name, games }];
    return [
      { name, games: [games[0], null, null] },
      { name: `Reserve of ${team.slice(5)}`, games: games.with(0, null) },
    ];
  };
  const side = (team) => ({ team, bowlers: peopleOf(team).flatMap((name) => linesOf(name, team)) });
  const dateOf = (week) => new Date(Date.UTC(2026, 8, 1 + 7 * week)).toISOString().slice(0, 10);
  const weeks = schedule(teams, length).map((pairs, week) => ({ date: dateOf(week), pairs }));
  return {
    name: "Tuesday Mixed",
    handicap: {},
    bowlers: teams.flatMap(peopleOf).map((name) => ({ name, average: score() })),
    weeks,
    matches: weeks.flatMap(({ pairs }, index) => pairs.map((pair) => ({ week: index + 1, sides: pair.map(side) }))),
  };
}

export const totalsOf = ({ matches }) =>
  matches
    .flatMap(({ sides }) => sides.flatMap(({ bowlers }) => bowlers.flatMap(({ games }) => games)))
    .filter((game) => typeof game === "number");
