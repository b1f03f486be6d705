// The question when results pair the teams otherwise than the league does.

import { Button } from "../../../ui/button.jsx";
import { Problem } from "../../../ui/controls.jsx";
import { counted } from "../../../ui/text.js";
import { offerUndo } from "../../archive/undo.js";
import { useAction } from "../../forms/action.js";
import { paired } from "../calendar.js";
import { changeLeague } from "../saving.js";
import { pairWords } from "../words.js";

/**
 * @param {object} props
 * @param {import("../../app.d.ts").App} props.app
 * @param {string} props.id the league's
 * @param {import("./pairs.js").WeekPairs[]} props.weeks one at least
 * @param {() => void} props.onKeep
 */
export function PairsQuestion({ app, id, weeks, onKeep }) {
  const [run, error] = useAction();
  const [first] = weeks;
  const blocked = weeks.find(({ obstacle }) => obstacle);
  const free = weeks.filter(({ obstacle }) => !obstacle);
  async function take() {
    const { swaps } = await changeLeague(app, id, (league) => {
      for (const { week, pairs } of free) {
        const stored = league.weeks[week - 1];
        if (stored) stored.matches = paired(stored.matches, pairs);
      }
    });
    offerUndo(app, `The pairs of ${counted(free.length, "week")} are changed.`, swaps);
  }
  const example = `${pairWords({ teams: first?.unscheduled[0] ?? [] })} in week ${first?.week}`;
  return (
    <div class="league-question open">
      <p>
        {`These results have other pairs than the league in ${counted(weeks.length, "week")}, such as ${example}.`}
        {blocked && ` Week ${blocked.week} cannot be changed: ${blocked.obstacle}.`}
        {" If you keep the league’s pairs, the scores count as shown below."}
      </p>
      <div class="row">
        {free.length > 0 && <Button onClick={() => run(take)}>Change the league’s pairs</Button>}
        <Button onClick={onKeep}>Keep the league’s pairs</Button>
      </div>
      <Problem error={error} />
    </div>
  );
}
