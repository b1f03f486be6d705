// Stored series in format 2, written without tenpin.

let serial = 0;

/**
 * `games` has for each game a list of bowlers: `{ name, score, average, team, absent }`, where a score is marks or a
 * total. `handicap` is a basis and a percent, and `points` are for a game and for the series.
 */
export function seriesEntry(date, games, { tags = [], note = "", rules = "traditional", ...terms } = {}) {
  const { handicap = ["", ""], points = [0, 0] } = terms;
  const bowler = ({ name = "", score, average, team, absent }, seat) => {
    const [marks, total] = typeof score === "number" ? ["", score] : [score, ""];
    return ["bowler", seat + 1, name, marks, total, average, team, "", "", "", absent ? "absent" : "", ""];
  };
  const lines = games.flatMap((bowlers, index) => {
    const [id, halves] = [(++serial).toString(16), points.map((each) => each * 2)];
    const game = ["game", rules, date, ...handicap, "", "", id, index + 1, "", 10, 120, ...halves, 0, 3, note, ...tags];
    return [game, ...bowlers.map(bowler)];
  });
  const text = [["tenpin", 2], ...lines, ["end"]].map((fields) => `${fields.join("\t")}\n`).join("");
  return { id: `s${serial}`, added: serial, text };
}

/** One bowler's series. */
export function soloEntry(name, date, scores, options = {}) {
  const games = scores.map((score) => [{ name, score }]);
  return seriesEntry(date, games, options);
}

/** Ann's games in series of three, one a week from January 2000, and on the same days again after twenty years. */
export function weeklyEntries(games) {
  return Array.from({ length: Math.ceil(games.length / 3) }, (_, week) => {
    const date = new Date(Date.UTC(2000, 0, 4 + 7 * (week % 1040))).toISOString().slice(0, 10);
    const marks = games.slice(week * 3, week * 3 + 3).map(({ notation }) => notation);
    return soloEntry("Ann", date, marks);
  });
}

/** Puts entries straight into the database of a page that has started. */
export function fillHistory(page, entries) {
  return page.evaluate(async (json) => {
    const opening = indexedDB.open("tenpin");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("series", "readwrite");
    for (const entry of JSON.parse(json)) transaction.objectStore("series").put(entry);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
  }, JSON.stringify(entries));
}
