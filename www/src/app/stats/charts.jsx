// The statistics' pictures, each with the same facts as text.

import { dateWords } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { limits } from "../../wasm/history.js";
import { Table } from "./table.jsx";

/** @import { ComponentChildren, ComponentProps } from "preact" */
/** @import { Report } from "../../wasm/history.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 180, 30, 334, 14, 158];

/** @param {{ about: string, summary: string, children: ComponentChildren } & ComponentProps<typeof Table>} props */
function Chart({ about, summary, children, ...table }) {
  return (
    <div>
      <h3>{table.label}</h3>
      <p class="muted">{about}</p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} class="chart" role="img" aria-label={summary}>
        {children}
      </svg>
      <details>
        <summary>As a table</summary>
        <Table {...table} />
      </details>
    </div>
  );
}

/** @param {{ x: number, y: number, anchor?: "start" | "middle" | "end", children: ComponentChildren }} props */
function Label({ anchor = "middle", ...attributes }) {
  return <text text-anchor={anchor} {...attributes} />;
}

/** @param {{ points: Report["trend"] }} props */
export function Trend({ points }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const scores = points.map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const step = most - least > 100 ? 50 : most - least > 30 ? 20 : 10;
  const low = Math.floor(Math.min(least, 299) / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  const x = (/** @type {number} */ index) => LEFT + ((index + 0.5) / points.length) * (RIGHT - LEFT);
  const y = (/** @type {number} */ score) => BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP);
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);

  const size = first.last;
  const rows = points.map(({ first, last, date, score, rolling }) => [
    first === last ? first : `${first}–${last}`,
    dateWords(date),
    score,
    rolling,
  ]);
  return (
    <Chart
      label="Scores over time"
      about={`Each dot is ${size > 1 ? `the average of ${size} games` : "a game"}. The line is the average of the last ${10 * size}.`}
      summary={`${counted(last.last, "game")}. The rolling average goes from ${first.rolling} to ${last.rolling}.`}
      headings={["Game", "Date", "Score", "Rolling average"]}
      rows={rows}
    >
      {levels.map((score) => (
        <g key={score}>
          <path class="grid" d={`M${LEFT} ${y(score)}H${RIGHT}`} />
          <Label x={LEFT - 5} y={y(score) + 4} anchor="end">
            {score}
          </Label>
        </g>
      ))}
      {points.map(({ first, score }, index) => (
        <circle key={first} cx={x(index)} cy={y(score)} r={points.length > 40 ? 2 : 3} />
      ))}
      <polyline points={points.map(({ rolling }, index) => `${x(index)},${y(rolling)}`).join(" ")} />
      <Label x={LEFT} y={HEIGHT - 4} anchor="start">
        {first.date ? dateWords(first.date) : "First game"}
      </Label>
      <Label x={RIGHT} y={HEIGHT - 4} anchor="end">
        {last.date ? dateWords(last.date) : "Latest"}
      </Label>
    </Chart>
  );
}

/** @param {{ bands: Report["spread"] }} props */
export function Spread({ bands }) {
  const most = Math.max(...bands.map(({ games }) => games));
  const commonest = bands.find(({ games }) => games === most);
  if (!commonest) return null;
  const width = Math.min(60, (WIDTH - 12) / bands.length);
  const left = (WIDTH - width * bands.length) / 2;
  const bars = bands.map(({ from, games }, index) => {
    const [x, height] = [left + index * width, (games / most) * (BOTTOM - TOP - 4)];
    return (
      <g key={from}>
        <rect x={x + 1.5} y={BOTTOM - height} width={width - 3} height={height} rx={2} />
        <Label x={x + width / 2} y={BOTTOM - height - 4}>
          {games}
        </Label>
        <Label x={x + width / 2} y={HEIGHT - 4}>
          {width > 34 && from < limits().perfectScore ? `${from}+` : (width > 24 || index % 2 === 0) && from}
        </Label>
      </g>
    );
  });
  return (
    <Chart
      label="Spread of scores"
      about="How many games fall in each band of 20 pins."
      summary={`The commonest scores are ${commonest.from} to ${commonest.to}, with ${counted(most, "game")}.`}
      headings={["Score", "Games"]}
      rows={bands.map(({ from, to, games }) => [`${from}–${to}`, games])}
    >
      {bars}
      <path class="grid" d={`M0 ${BOTTOM}H${WIDTH}`} />
    </Chart>
  );
}
