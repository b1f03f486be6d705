import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { describeFile, readGames, writeCsv } from "tenpin/files";
import { previewFile } from "../../www/src/wasm/files.js";

const workbook = readFileSync(new URL("../fixtures/files/season.xlsx", import.meta.url));
const scores = ({ games }) => games.map((game) => game.score);
const TABLE = "Name,Event,Pinfall made\nAnn,Tuesday league,145\nBo,,120\n";

test("a workbook's fullest sheet is read, or the one that is chosen", () => {
  const { sheets, sheet } = describeFile(workbook);
  assert.deepEqual([sheets, sheet], [["Fees", "Practice", "League"], "League"]);
  assert.deepEqual(scores(readGames(workbook)), [145, 167, 150, 171]);
  assert.deepEqual(scores(readGames(workbook, { sheet: "Practice" })), [99]);
});

test("columns take the roles that they are given, and tags go out and come back", () => {
  const options = { sheet: null, columns: { B: "tag", C: "score" } };
  assert.deepEqual(describeFile(TABLE, options).columns[2], {
    letter: "C",
    heading: "Pinfall made",
    role: "score",
    samples: ["145", "120"],
  });
  const { games } = readGames(TABLE, options);
  assert.deepEqual([games[0].tags, "tags" in games[1], "note" in games[0]], [["Tuesday league"], false, false]);
  games[1].note = "=new ball";
  assert.deepEqual(readGames(writeCsv(games)), { games, problems: [] });
});

test("what is in doubt is left out, unless it is asked for", () => {
  const file = "Date,Ann,Bo\n2026-11-17,145,120";
  const [strict, kept] = [readGames(file), readGames(file, { keepUnsure: true })];
  assert.deepEqual([scores(strict), scores(kept)], [[], [145, 120]]);
  assert.deepEqual([strict.problems[0].skipped, kept.problems[0].skipped], [true, false]);
  assert.match(strict.problems[0].message, /"Ann, Bo".*keepUnsure/);
});

test("who bowled each ball goes out and comes back", () => {
  const { games } = readGames("Frame,Bowler,Ball 1,Ball 2\n1,Ann,10,\n2,Bo,7,3");
  assert.deepEqual([games[0].bowler, games[0].by], [null, ["Ann", "Bo", "Bo"]]);
  assert.deepEqual(readGames(writeCsv(games)), { games, problems: [] });
});

test("a preview gives each game's line, and leaves out unticked rows", () => {
  const { games, preview } = previewFile(TABLE, { columns: { C: "score" }, skipLines: [2] });
  assert.deepEqual([scores({ games }), preview.gameLines], [[120], [3]]);
  assert.deepEqual(preview.rows[1], { line: 2, cells: ["Ann", "Tuesday league", "145"], heading: false });
});

test("a preview says where each game comes from and who was away, and readGames does not", () => {
  const file = "Week,Date,Team,Name,G1,G2\n3,2026-11-17,Reds,Ann,b140,167";
  const { provenance, absences } = previewFile(file).preview;
  const from = { line: 2, week: 3, team: "Reds", opponent: null };
  assert.deepEqual(provenance, [{ ...from, game: 2 }]);
  assert.deepEqual(absences, [{ bowler: "Ann", date: "2026-11-17", provenance: { ...from, game: 1 } }]);
  assert.deepEqual(Object.keys(readGames(file)), ["games", "problems"]);
});

test("wrong options and overlong remarks are refused", () => {
  const wrong = [{ sheet: "Nope" }, { columns: { A: "balls" } }, { columns: { 1: "score" } }, { columns: ["score"] }];
  for (const options of [...wrong, { skipLines: [1] }, { keepUnsure: 1 }]) {
    assert.throws(() => readGames(TABLE, options), { code: "invalid-argument" });
  }
  assert.throws(() => writeCsv([{ score: 145, tags: "league" }]), { code: "invalid-argument" });
  assert.throws(() => writeCsv([{ score: 145, note: "a".repeat(1001) }]), { code: "too-large" });
});

test("out of memory is too-large, and the reader works again", () => {
  const program = `
    import { readGames } from "tenpin/files";
    for (const lines of [2_000_000, 1, 2_000_000, 10_000]) {
      try {
        console.log(readGames("Ann: X X X X X X X X X XXX\\n".repeat(lines)).games.length);
      } catch (error) {
        console.log(error.code);
      }
    }`;
  const flags = ["--wasm-max-mem-pages=1000", "--input-type=module"];
  const output = execFileSync(process.execPath, [...flags, "-e", program], { encoding: "utf8" });
  assert.deepEqual(output.trim().split("\n"), ["too-large", "1", "too-large", "10000"]);
});
