// One tag for all of a file's games, such as the event that they were bowled at.

import { useMemo } from "preact/hooks";
import { SuggestingField } from "../forms/occasion.jsx";
import { useArchive } from "../store/archive.js";

/** @import { GameRecord } from "../../package/files.d.ts" */

/**
 * @param {GameRecord[]} games
 * @param {string} tag
 * @returns {GameRecord[]}
 */
export function withTag(games, tag) {
  return tag.trim() ? games.map((game) => ({ ...game, tags: [...(game.tags ?? []), tag] })) : games;
}

/** @param {{ app: import("../app.d.ts").App, value: string, onType: (tag: string) => void }} props */
export function FileTag({ app, ...field }) {
  const archive = useArchive(app);
  const known = useMemo(() => archive?.history.suggestions().tags ?? [], [archive]);
  return (
    <div class="row">
      <SuggestingField
        label="Tag for all the new games"
        placeholder="Event, league or pattern"
        known={known}
        {...field}
      />
    </div>
  );
}
