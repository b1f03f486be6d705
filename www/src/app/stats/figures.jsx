// One bowler's figures with the change in each, and everyone's side by side.

import { Button } from "../../ui/button.jsx";
import { isolated } from "../../ui/text.js";
import { Table } from "./table.jsx";

/** @import { Rate } from "../../package/stats.d.ts" */
/** @import { Figures } from "../../wasm/history.js" */

const BOWLERS_SHOWN = 200;

/** @typedef {{ name: string, value: number | null, decimals?: number, unit?: string, note?: string }} Figure */

/** @param {Rate} rate */
const percent = ({ made, chances }) => (chances > 0 ? Math.round((100 * made) / chances) : null);

/**
 * @param {Figures} figures
 * @returns {Figure[]}
 */
function listed({ statistics, highSeries }) {
  /** @type {(name: string, rate: Rate) => Figure} */
  const rate = (name, rate) => ({ name, value: percent(rate), unit: "%", note: `${rate.made} of ${rate.chances}` });
  const { average, games, highGame, cleanGames, firstBallAverage, strikes } = statistics;
  return [
    { name: "Average", value: average },
    { name: "Games", value: games },
    { name: "High game", value: highGame },
    { name: "High series", value: highSeries, note: "3 games" },
    { name: "Clean games", value: strikes.chances > 0 ? cleanGames : null },
    // Rounded here, so that the change is that between the figures as they are shown.
    { name: "First-ball average", value: firstBallAverage && Number(firstBallAverage.toFixed(2)), decimals: 2 },
    rate("Strikes", strikes),
    rate("Spares", statistics.spares),
    rate("Single pins", statistics.singlePins),
    rate("Splits", statistics.splits),
  ];
}

/** @param {{ current: Figures, previous: Figures | null }} props */
export function Tiles({ current, previous }) {
  const before = previous ? listed(previous) : [];
  const tiles = listed(current).map(({ name, value, decimals = 0, unit = "", note }, index) => {
    const was = before[index]?.value ?? null;
    return (
      <div key={name}>
        <dt>{name}</dt>
        <dd>
          <b>{value === null ? "–" : `${value.toFixed(decimals)}${unit}`}</b>
          {value !== null && was !== null && <Change by={value - was} decimals={decimals} />}
          {note && <small> {note}</small>}
        </dd>
      </div>
    );
  });
  return <dl class="figures">{tiles}</dl>;
}

/** @param {{ by: number, decimals: number }} props */
function Change({ by, decimals }) {
  const [kind, sign] = by > 0 ? ["up", "+"] : by < 0 ? ["down", "−"] : ["level", "±"];
  return <span class={`change ${kind}`}>{` ${sign}${Math.abs(by).toFixed(decimals)}`}</span>;
}

/** @param {{ bowlers: Figures[], onPick: (name: string) => void }} props */
export function Everyone({ bowlers, onPick }) {
  const share = (/** @type {Rate} */ rate) => (rate.chances > 0 ? `${percent(rate)}%` : null);
  const rows = bowlers.slice(0, BOWLERS_SHOWN).map(({ name, statistics, highSeries }) => [
    <Button key={name} onClick={() => onPick(name)}>
      {isolated(name) || "No name"}
    </Button>,
    statistics.average,
    statistics.games,
    statistics.highGame,
    highSeries,
    share(statistics.strikes),
    share(statistics.spares),
  ]);
  return (
    <>
      <h3>All bowlers</h3>
      {bowlers.length > rows.length && (
        <p class="muted">
          The {rows.length} highest averages, of {bowlers.length.toLocaleString("en")}.
        </p>
      )}
      <Table
        label="All bowlers"
        headings={["Bowler", "Average", "Games", "High game", "High series", "Strikes", "Spares"]}
        rows={rows}
      />
    </>
  );
}
