// One team's half of the grid in which a match is typed.

import { useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Input } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { isBlind, withBlinds, withoutSubstitute, withSubstitute } from "./lines.js";

/** @import { Line } from "./lines.js" */

/** The second half of a double tap on Sub lands on the button that takes its place. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/**
 * @param {object} props
 * @param {string} props.team
 * @param {Line[]} props.lines
 * @param {import("../../wasm/history.js").SideOutcome | undefined} props.outcome as it is typed so far
 * @param {boolean} props.hasHandicap
 * @param {(lines: Line[]) => void} props.onChange
 */
export function TeamGrid({ team, lines, outcome, hasHandicap, onChange }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const games = lines[0]?.cells.map((_, game) => game) ?? [];
  /** @param {string} selector of a field that may have yet to be drawn */
  const focus = (selector) =>
    setTimeout(() => /** @type {HTMLElement | null | undefined} */ (box.current?.querySelector(selector))?.focus());

  const rows = lines.map((line, index) => {
    const { name, cells, bowled, position } = line;
    if (cells.every((cell) => cell === null)) return null;
    const who = isolated(name) || `position ${position + 1} of ${isolated(team)}`;
    const isSubstitute = lines[index - 1]?.position === position;
    const hasGap = cells.some((cell) => cell === "" || isBlind(cell));
    const put = (/** @type {Line[]} */ ...changed) => onChange(lines.toSpliced(index, 1, ...changed));
    function substitute() {
      put(...withSubstitute(line));
      focus(`[data-line="${index + 1}"] input`);
    }
    return (
      <div key={index} class={isSubstitute ? "grid-line substitute" : "grid-line"} data-line={index}>
        <Input
          aria-label={`${isSubstitute ? "Substitute" : "Bowler"} ${position + 1} of ${isolated(team)}`}
          placeholder={isSubstitute ? "Substitute" : "Vacant"}
          list="league-names"
          readOnly={bowled.includes(true)}
          value={name}
          onType={(name) => put({ ...line, name })}
        />
        {cells.map((cell, game) =>
          cell === null ? (
            <span key={game} />
          ) : (
            <input
              key={game}
              class={isBlind(cell) ? "blind" : name || isSubstitute ? "score" : undefined}
              inputMode="numeric"
              enterKeyHint="next"
              autocomplete="off"
              aria-label={`Game ${game + 1} of ${who}`}
              readOnly={bowled[game]}
              value={cell}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => put({ ...line, cells: cells.with(game, currentTarget.value) })}
            />
          ),
        )}
        <Button aria-label={`Blind for ${who}`} disabled={!name || !hasGap} onClick={() => put(withBlinds(line))}>
          Blind
        </Button>
        {isSubstitute && !bowled.includes(true) ? (
          <Button
            aria-label={`Take out ${who}`}
            onMouseDown={keepFocus}
            onClick={() => onChange(withoutSubstitute(lines, index))}
          >
            ×
          </Button>
        ) : (
          <Button aria-label={`Sub for ${who}`} disabled={!name || !hasGap} onClick={substitute}>
            Sub
          </Button>
        )}
      </div>
    );
  });
  return (
    <section class="grid" aria-label={isolated(team)} ref={box}>
      <div class="grid-line grid-head">
        <h4>{isolated(team)}</h4>
        {games.map((game) => (
          <small key={game} aria-hidden="true">{`Game ${game + 1}`}</small>
        ))}
      </div>
      {rows}
      <div class="grid-line grid-totals">
        <small>{hasHandicap ? "With handicap" : "Team total"}</small>
        {games.map((game) => (
          <b key={game}>{outcome?.games[game] ?? "–"}</b>
        ))}
      </div>
    </section>
  );
}

/**
 * Enter goes on to the next score, and from the last to the button that saves them.
 * @param {import("preact").TargetedKeyboardEvent<HTMLFormElement>} event
 */
export function moveOn(event) {
  const { key, target, currentTarget: form } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const stops = /** @type {HTMLElement[]} */ ([...form.querySelectorAll('.score:not([readonly]), [type="submit"]')]);
  stops.find((stop) => target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING)?.focus();
}
