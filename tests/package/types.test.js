// The declarations, in projects set up in different ways, and against what Rust really hands over.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LuckyBowler, ScoringGame } from "tenpin";
import { describeFile, readGames } from "tenpin/files";
import { Lane } from "tenpin/lane";
import { standings } from "tenpin/league";
import { calculateScorecard, createScorecard, scoreFrame } from "tenpin/scorecard";
import { statistics } from "tenpin/stats";
import { alsoInstall, typeCheck, write } from "../support/consumer.js";
import { makeLeague } from "../support/league.js";

const PROGRAM = `import { ScoringGame } from "tenpin";
  import { TenpinScorecardElement } from "tenpin/element";
  import { toHtml } from "tenpin/html";
  import { readGames } from "tenpin/files";
  import { Lane } from "tenpin/lane";
  import { type League, schedule, standings, toHtml as toSheet } from "tenpin/league";
  import { createScorecard } from "tenpin/scorecard";
  import { statistics } from "tenpin/stats";
  import { toSvg } from "tenpin/svg";

  const game = new ScoringGame();
  const total: number | null = game.frames()[0].total;
  const card = document.createElement("tenpin-scorecard");
  const picture: string = toSvg(card.state ?? new Lane({ bowlers: ["Ann", { name: "Bo", average: 150 }] }).state());
  card.addEventListener("change", (event): number | undefined => event.detail?.roll.pins);
  card.labels = { undoKey: "Oops" };
  const html: string = toHtml({ series: new Lane().save(), game: new Lane().state(1).games });
  TenpinScorecardElement.define("club-card");
  const league: League = {
    weeks: schedule(["Reds"], 1).map((pairs) => ({ pairs })),
    matches: [{ week: 1, sides: [{ team: "Reds", bowlers: [{ name: "Ann", games: [150, "absent", null] }] }] }],
  };
  const sheet: string = toSheet(standings(league, { week: 1 }));
  game.free();
  // @ts-expect-error
  standings({ matches: [{ week: 1 }] });
  // @ts-expect-error
  game.roll("7");
  // @ts-expect-error
  new ScoringGame({ rules: "candlepin" });
  // @ts-expect-error
  const average: number = statistics(readGames("").games).average;
  // @ts-expect-error
  card.labels = { undo: "Oops" };
  // @ts-expect-error
  card.state.game;
  // @ts-expect-error
  toSvg(createScorecard());`;

for (const name of ["typed.mts", "typed.cts"]) write(name, PROGRAM);

test("they are exact, with an old lib and with neither React nor Vue", () => {
  typeCheck("--lib", "es5,dom", "--module", "nodenext", "typed.mts", "typed.cts");
  typeCheck("--lib", "es2022,dom", "--module", "preserve", "typed.mts");
});

test("they need no types for React where React is installed without them", () => {
  alsoInstall("react", "vue");
  typeCheck("--lib", "es2022,dom", "--module", "nodenext", "typed.mts");
});

test("`using` takes a game, and Symbol.dispose agrees with the newest lib and with Node's types", () => {
  alsoInstall("@types/node");
  write("using.mts", 'import { ScoringGame } from "tenpin"; { using game = new ScoringGame(); game.roll(1); }');
  for (const lib of ["esnext", "es2020"])
    typeCheck("--lib", lib, "--types", "node", "--module", "nodenext", "using.mts");
});

/** A program in which a field that is missing, extra or of another type is an error. */
const asTyped = (values) =>
  Object.entries(values).map(
    ([type, value], index) => `export const value${index}: ${type} = ${JSON.stringify(value)};`,
  );

test("each kind of result has just the fields that are declared", () => {
  const game = ScoringGame.parse("X 8[7-10]/ F9 ? 5");
  const file = "Name,Date,Notation,Tags,Note\nAnn,2026-01-02,X 8[7-10]/,league,dry\nBo,,X 56,,";
  const bowlers = [{ name: "Ann", team: "A", average: 150 }, { name: "Bo", team: "B", absent: true }, "Cy"];
  const results = {
    'import("tenpin").Frame[]': [...game.frames(), ...Lane.parse(`${game}`).state().bowlers[0].frames],
    'import("tenpin").NeededBall[]': game.needs(100),
    'import("tenpin").LuckyBall[]': Array.from({ length: 20 }, (_, seed) => new LuckyBowler(seed).next(10)),
    'ReturnType<import("tenpin").ScoringGame["toJSON"]>': game,
    'import("tenpin/scorecard").CalculatedScorecard': calculateScorecard(scoreFrame(createScorecard(), 0, [7, 2])),
    'import("tenpin/lane").LaneState': new Lane({ bowlers, handicap: {} }).state(),
    'import("tenpin/league").Standings[]': [
      standings({ matches: [] }),
      standings(makeLeague({ teams: 3, weeks: 2 }), { week: 1 }),
    ],
    'import("tenpin/files").Reading[]': [readGames(file), readGames("Ann: 145")],
    'import("tenpin/files").FileDescription': describeFile(file),
    'import("tenpin/stats").Statistics[]': [statistics([]), statistics(["X 8[7-10]/", 145])],
  };
  write("results.mts", asTyped(results).join("\n"));
  typeCheck("--lib", "es2022", "--module", "nodenext", "results.mts");
});

test("each list of codes is Rust's", () => {
  const codes = (path, name) => {
    const source = readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");
    const arms = source.match(new RegExp(`^impl ${name} \\{.*?^\\}`, "ms"))[0].matchAll(/=> "(.+)",/g);
    return Object.fromEntries(Array.from(arms, ([, code]) => [code, true]));
  };
  const errors = codes("error.rs", "ErrorCode");
  assert.ok(errors["game-over"]);
  const lists = {
    'Record<import("tenpin").ErrorCode, true>': errors,
    'Record<import("tenpin").Rules, true>': codes("game/rules.rs", "Rules"),
    'Record<import("tenpin").Frame["kind"], true>': codes("game/frame.rs", "FrameKind"),
    'Record<import("tenpin").LuckyBall["hit"], true>': codes("luck.rs", "Hit"),
    'Record<import("tenpin/files").Problem["code"], true>': { ...errors, ...codes("files/reading.rs", "ProblemCode") },
  };
  write("codes.mts", asTyped(lists).join("\n"));
  typeCheck("--lib", "es2022", "--module", "nodenext", "codes.mts");
});
