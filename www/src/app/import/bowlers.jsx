// The bowlers that were found. The reader takes whatever stands in a name's place for one, so each can be put right.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Input } from "../../ui/controls.jsx";
import { counted, isolated } from "../../ui/text.js";

/** @import { GameRecord } from "../../package/files.d.ts" */

/** @typedef {Map<string, { spelling?: string, isLeftOut?: boolean }>} Changes by the name as it was read */

const FIRST_SHOWN = 8;
const MORE_SHOWN = 100;

/**
 * @param {GameRecord[]} games
 * @param {Changes} changes
 * @returns {GameRecord[]}
 */
export function withBowlersChanged(games, changes) {
  if (changes.size === 0) return games;
  const spelled = (/** @type {string} */ name) => changes.get(name)?.spelling?.trim() || name;
  return games
    .filter(({ bowler }) => bowler === null || !changes.get(bowler)?.isLeftOut)
    .map(({ by, ...game }) => {
      const names = by?.map(spelled) ?? [];
      // Two spellings may turn out to be one person, who then bowled it all.
      if (new Set(names).size === 1) return { ...game, bowler: names[0] ?? null };
      return { ...game, bowler: game.bowler && spelled(game.bowler), ...(by && { by: names }) };
    });
}

/** @param {{ games: GameRecord[], changes: Changes, onChange: (changes: Changes) => void }} props */
export function Bowlers({ games, changes, onChange }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const counts = useMemo(() => countGames(games), [games]);
  if (counts.length === 0) return null;
  /** @type {(name: string, change: { spelling?: string, isLeftOut?: boolean }) => void} */
  const change = (name, change) => onChange(new Map(changes).set(name, { ...changes.get(name), ...change }));
  return (
    <fieldset class="picks">
      <legend>{counted(counts.length, "bowler")}</legend>
      <small>Untick any that is not a bowler, or change a spelling.</small>
      {counts.slice(0, shown).map(([name, count]) => (
        <div key={name} class="bowler">
          <input
            type="checkbox"
            aria-label={`Games of ${isolated(name)}`}
            checked={!changes.get(name)?.isLeftOut}
            disabled={count === 0}
            onChange={(event) => change(name, { isLeftOut: !event.currentTarget.checked })}
          />
          <Input
            aria-label={`Spelling of ${isolated(name)}`}
            value={changes.get(name)?.spelling ?? name}
            placeholder={name}
            onType={(spelling) => change(name, { spelling })}
          />
          <small>{count === 0 ? "shared games" : counted(count, "game")}</small>
        </div>
      ))}
      {counts.length > shown && (
        <Button onClick={() => setShown(shown + MORE_SHOWN)}>
          {`Show more bowlers (${(counts.length - shown).toLocaleString("en")})`}
        </Button>
      )}
    </fieldset>
  );
}

/**
 * Each name, with how many games are its own.
 * @param {GameRecord[]} games
 */
function countGames(games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { bowler, by = [] } of games) {
    if (bowler !== null) counts.set(bowler, (counts.get(bowler) ?? 0) + 1);
    for (const name of by) counts.set(name, counts.get(name) ?? 0);
  }
  return [...counts];
}
