// Deleting a game or a series, even when storage has no room to keep it in Recently deleted.

import { useState } from "preact/hooks";
import { Problem } from "../../ui/controls.jsx";
import { Ask } from "../archive/ask.jsx";
import { offerUndo } from "../archive/undo.js";
import { focusTitle, useAction } from "../forms/action.js";
import { change, StorageFull } from "../store/archive.js";
import { forgetting, storedImports } from "../store/imports.js";

/** @import { GameColumn, Summary } from "../../wasm/history.js" */

/**
 * @param {import("../app.d.ts").App} app
 * @param {Summary} summary
 * @returns {[remove: (game?: GameColumn) => void, outcome: import("preact").ComponentChild]} `remove` takes all the
 *   games by default, and `outcome` shows whatever stopped it
 */
export function useDeleting(app, { id, games }) {
  const [attempt, error] = useAction();
  const [wanted, setWanted] = useState(/** @type {{ game: GameColumn | undefined } | null} */ (null));
  /** @param {GameColumn | undefined} game */
  const subject = (game) => (game || games.length === 1 ? "The game is" : `The ${games.length} games are`);

  /** @param {GameColumn} [game] */
  const remove = (game) =>
    attempt(async () => {
      try {
        const { swaps } = await change(app, (history) => ({ swaps: history.deletion(id, game?.id) }));
        if (swaps.length > 0) offerUndo(app, `${subject(game)} in Recently deleted.`, swaps);
        focusTitle();
      } catch (error) {
        if (!(error instanceof StorageFull)) throw error;
        setWanted({ game });
      }
    });

  /** @param {GameColumn | undefined} game */
  const erase = (game) =>
    attempt(async () => {
      setWanted(null);
      const { swaps } = await change(app, async (history) => ({
        swaps: history.deletion(id, game?.id).filter(({ to }) => !to?.removed),
        // They hold copies of games, which would keep the room taken.
        state: forgetting(await storedImports(app.store)),
      })).catch((error) => {
        const advice = "nothing was changed, because storage is too full to rewrite the series; delete a whole one";
        throw error instanceof StorageFull ? new Error(advice) : error;
      });
      if (swaps.length > 0) offerUndo(app, `${subject(game)} deleted for good.`, swaps);
      focusTitle();
    });

  const outcome = (
    <>
      <Problem error={error} />
      {wanted && (
        <Ask
          answers={[["Delete for good", () => erase(wanted.game)]]}
          onCancel={() => setWanted(null)}
          text={`Storage is full, so there is no room for ${wanted.game ? `game ${wanted.game.index + 1}` : "this"} in Recently deleted.`}
        />
      )}
    </>
  );
  return [remove, outcome];
}
