// What missed spares cost, in a sentence and then by kind of leave.

import { counted } from "../../ui/text.js";
import { costWords, grouped, leaveName, outOf, percent, tenths } from "./words.js";

/** @import { Cost, Figures } from "../../wasm/history.js" */

/** @param {{ figures: Figures }} props */
export function Answer({ figures }) {
  const { spares, singlePins, otherLeaves, splits } = figures.costs;
  return (
    <section class="answer" aria-label="Where the pins go">
      <div>
        <p class="headline" role="status">
          <Headline figures={figures} />
        </p>
        <p class="muted">{groundsWords(figures)}</p>
      </div>
      <ul class="kinds">
        <Kind name="Single pins" cost={singlePins} all={spares} none="No chances" />
        <Kind name="Other leaves" cost={otherLeaves} all={spares} none="No chances" />
        <Kind name="Splits" cost={splits} all={spares} none="No chances. A split counts here only if it is marked." />
      </ul>
    </section>
  );
}

/** @param {{ figures: Figures }} props */
function Headline({ figures: { costs, statistics } }) {
  const { spares, costliest, framesWithPins } = costs;
  if (spares.lost === 0) return <span>You have not missed a spare.</span>;
  if (spares.perGame === null) {
    return (
      <span>
        Missed spares have cost you <b>{counted(Math.round(spares.lost), "pin")}</b> so far.
      </span>
    );
  }
  const pins = spares.perGame < 10 ? tenths(spares.perGame) : Math.round(spares.perGame);
  return (
    <>
      <span>
        Missed spares cost you <b>{pins} pins a game</b>.
      </span>{" "}
      {costliest && (
        <span>
          {/* Those games may be better or worse than the rest, so this need not be a part of the first figure. */}
          {framesWithPins < statistics.filled.chances ? "Where pins were recorded, the" : "The"}{" "}
          {leaveName(costliest.pins)} costs <b>{costWords(costliest.cost)[0]}</b>.
        </span>
      )}
    </>
  );
}

/**
 * How many chances the headline rests on.
 * @param {Figures} figures
 */
function groundsWords({ costs: { spares, costliest, chancesWanted }, statistics: { filled } }) {
  const chances = `${counted(spares.rate.chances, "spare chance")} in ${counted(filled.chances, "frame")}`;
  if (spares.perGame === null) {
    return `From ${chances}, too few to say where your pins go. That takes ${Math.max(chancesWanted, 1)} more.`;
  }
  const atCostliest = costliest ? `, and ${grouped(costliest.cost.rate.chances)} at that leave` : "";
  return `From ${chances}${atCostliest}. A miss costs its pins, and the bonuses that they would have earned.`;
}

/** @param {{ name: string, cost: Cost, all: Cost, none: string }} props */
function Kind({ name, cost, all, none }) {
  const [figure, unit] = costWords(cost);
  const hasChances = cost.rate.chances > 0;
  return (
    <li>
      <span>{name}</span>{" "}
      {hasChances && (
        <span>
          <b>{figure}</b> <small>lost {unit}</small>
        </span>
      )}{" "}
      {hasChances && all.perGame !== null && all.lost > 0 && (
        <svg class="share" aria-hidden="true">
          <rect width={`${(100 * cost.lost) / all.lost}%`} height="100%" rx="3" />
        </svg>
      )}
      <small>{hasChances ? `Made ${outOf(cost.rate)} (${percent(cost.rate)}%)` : none}</small>
    </li>
  );
}
