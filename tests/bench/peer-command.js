// What `tenpin read --csv` does to a game a line, as a Node script around the peer.

import { readFileSync } from "node:fs";
import bowling from "bowling";

const lines = readFileSync(process.argv[2], "utf8").trimEnd().split("\n");
const rows = lines.map((line) => {
  const [name, notation] = line.split(": ");
  return `${name},,traditional,|${notation}|,${bowling(notation.split(" "))[9].cumulative}\r\n`;
});
process.stdout.write(`\ufeffBowler,Date,Rules,Notation,Score\r\n${rows.join("")}`);
