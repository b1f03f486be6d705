// The leagues in a backup. Each is taken whole, or left.

import { Check } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { timeWords } from "./words.js";

/** @import { Decisions, LeagueVersions } from "../../wasm/history.js" */

/** @param {{ leagues: LeagueVersions[], decisions: Decisions, onDecide: (decisions: Decisions) => void }} props */
export function Leagues({ leagues, decisions, onDecide }) {
  return leagues.map(({ number, name, mine, theirs, takes }) => (
    <Check
      key={number}
      label={
        mine === null
          ? `Add the league ${isolated(name)}`
          : `Take ${isolated(name)} as it was set up on ${timeWords(theirs)}. Yours, of ${timeWords(mine)}, goes to Recently deleted.`
      }
      checked={takes}
      onToggle={(takes) =>
        onDecide({ ...decisions, each: [...new Map(decisions.each).set(number, takes ? "theirs" : "mine")] })
      }
    />
  ));
}
