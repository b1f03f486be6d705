// What can be done to a row or a person, each with what it will do to the score.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { Input } from "../../../ui/controls.jsx";
import { reveal } from "../../../ui/reveal.js";
import * as lanes from "../../../wasm/lane.js";
import { TagChips } from "./about.jsx";
import { lineupOf, putIn } from "./apply.js";
import { personKey, teamAt, usesTeams } from "./form.js";

/** @import { LaneCore, Presence } from "../../../wasm/lane.js" */

/** @typedef {import("./line-up.jsx").RowProps & { index: number | null, label: string, isRows: boolean, onDone: (nextOpen?: string) => void }} Props */
/** @typedef {{ name: string, effect: string, run: () => unknown }} Action */

/** @param {Props} props */
export function Actions(props) {
  const { row, index, form, isRows } = props;
  const [isTagging, setTagging] = useState(false);
  if (index !== null && isTagging) return <OwnTags {...props} index={index} />;
  if (form.substitute?.number === row.number && form.substitute.index === index) {
    return <SubstituteForm {...props} substitute={form.substitute} />;
  }
  const actions = [...(index === null ? [] : personActions(props, index)), ...(isRows ? rowActions(props) : [])];
  if (index !== null) {
    actions.push({
      name: "Tags",
      effect: "Such as the ball, for this game and later ones.",
      run: () => setTagging(true),
    });
  }
  return (
    <div class="aside actions" ref={reveal}>
      {actions.map(({ name, effect, run }) => (
        <Button key={name} onClick={run}>
          <b>{name}</b> <small>{effect}</small>
        </Button>
      ))}
    </div>
  );
}

/**
 * @param {Props} props
 * @param {number} index
 */
function substitutionWords({ row, label }, index) {
  const from = row.openFrame ?? 1;
  const isTheirs = (/** @type {number[]} */ balls, /** @type {number} */ at) => at + 1 >= from && balls.includes(index);
  const frame = row.by.length > 0 ? row.by.findIndex(isTheirs) + 1 : from;
  if (frame === 0) return `Somebody takes the place of ${label} from the next game.`;
  if (row.isSide) return `Somebody takes the frames of ${label}, from frame ${frame}. The score carries on.`;
  if (!row.hasBowled) return "Somebody else bowls this game and later ones. Earlier games stay as they are.";
  return `Somebody takes over in frame ${frame}. The score carries on, and counts in nobody's average.`;
}

/**
 * @param {Props} props
 * @param {number} index
 */
function personActions(props, index) {
  const { row, seat, update, act, onDone } = props;
  /** @type {Action[]} */
  const actions = [];
  if (row.openFrame !== null && row.lineup.includes(index)) {
    const substitute = { number: row.number, index, name: "", average: "" };
    actions.push({ name: "Substitute", effect: substitutionWords(props, index), run: () => update({ substitute }) });
  }
  if (row.isSide && !row.hasBowled) {
    const names = lineupOf(row);
    const others = names.toSpliced(index, 1);
    /** @type {(names: string[], nextOpen?: string) => () => unknown} */
    const order = (names, nextOpen) => () => act((draft) => lanes.setLineup(draft, seat, names)) && onDone(nextOpen);
    const movedUp = others.toSpliced(index - 1, 0, names[index] ?? "");
    // Their actions stay open, for a move of several places.
    const moveUp = order(movedUp, personKey(row, index - 1));
    if (index > 0) actions.push({ name: "Move up", effect: "Bowls one frame earlier.", run: moveUp });
    actions.push({ name: "Remove", effect: "Leaves the line-up.", run: order(others) });
  }
  return actions;
}

/** @param {Props} props */
function rowActions({ lane, view, row, seat, form, act, onDone }) {
  const { presence, hasBowled } = row;
  /** @type {Action[]} */
  const actions = [];
  /** @type {(name: string, change: (draft: LaneCore) => void, effect: (score: number) => string) => void} */
  function offer(name, change, effect) {
    const trial = lane.draft();
    change(trial);
    const score = trial.view().bowlers[seat]?.standing.score ?? 0;
    actions.push({ name, effect: effect(score), run: () => act(change) && onDone() });
  }
  /** @type {(presence: Presence) => (draft: LaneCore) => void} */
  const become = (presence) => (draft) => lanes.setPresence(draft, seat, presence);
  /** @type {(blind: boolean) => (draft: LaneCore) => void} */
  const withdraw = (blind) => (draft) => draft.withdraw(seat, { blind });
  /** @type {(change: (lane: LaneCore, seat: number) => void) => (draft: LaneCore) => void} */
  const here = (change) => (draft) => change(draft, seat);
  const later = usesTeams(form) && teamAt(form, view, seat) ? "Later games are blinds." : "Sits out later games.";

  if (row.withdrawal) offer("Return", become(presence), () => "Takes turns again.");
  if (row.best !== null && hasBowled) {
    offer("Withdraw", withdraw(false), (score) => `The score stays at ${score}. ${later}`);
    const effect = (/** @type {number} */ score) =>
      `Each frame left scores a tenth of the blind, making ${score}. ${later}`;
    if (form.isLeague) offer("Withdraw with a blind", withdraw(true), effect);
  }
  if (!hasBowled && presence !== "bowling") offer("Bowls", become("bowling"), () => "Takes turns, ball by ball.");
  if (!hasBowled && presence !== "absent" && !view.complete && form.isLeague) {
    offer("Absent", become("absent"), (score) => `Takes no turn, and scores a blind of ${score}.`);
  }
  if (row.next !== null && (row.openFrame ?? 0) < view.currentFrame) {
    const effect = `Starts at frame ${view.currentFrame}. The frames missed score nothing.`;
    const run = () => act(() => {}, { late: { ...form.late, [row.number]: true } }) && onDone();
    actions.push({ name: "Joins late", effect, run });
  }
  if (!hasBowled && presence !== "byTotal" && form.isLeague) {
    offer("Total only", become("byTotal"), () => "Takes no turn. Type the total on the card.");
  }
  if (seat > 0) offer("Move up", here(lanes.moveUp), () => "Bowls one place earlier, from this game on.");
  if (!hasBowled && view.bowlers.length > 1) {
    offer("Remove", here(lanes.removeRow), () => "Leaves this game and later ones, with no score.");
  } else if (!view.seriesStarted && (row.name || row.isSide)) {
    const startAfresh = (/** @type {LaneCore} */ draft) => {
      lanes.addRow(draft, "");
      lanes.removeRow(draft, seat);
    };
    offer("Remove", startAfresh, () => "Leaves the card empty.");
  }
  return actions;
}

/** @param {Props & { substitute: import("./form.js").Substitute }} props */
function SubstituteForm(props) {
  const { label, substitute, form, update, act, onDone } = props;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (act((draft) => putIn(draft, substitute))) onDone();
  }
  return (
    <form class="aside question" ref={focusField} onSubmit={submit}>
      <p>{substitutionWords(props, substitute.index)}</p>
      <div class="pair">
        <Input
          aria-label={`Substitute for ${label}`}
          placeholder="Substitute"
          list="known-names"
          value={substitute.name}
          onType={(name) => update({ substitute: { ...substitute, name } })}
        />
        {form.isLeague && (
          <Input
            aria-label="Substitute's average"
            placeholder="Avg."
            numeric
            value={substitute.average}
            onType={(average) => update({ substitute: { ...substitute, average } })}
          />
        )}
        <button type="submit">Put in</button>
      </div>
    </form>
  );
}

/** @param {Element | null} box */
const focusField = (box) => queueMicrotask(() => box?.querySelector("input")?.focus());

/** @param {Props & { index: number }} props */
function OwnTags({ row, index, label, form, update, knownTags }) {
  const key = personKey(row, index);
  return (
    <div class="aside question" ref={focusField}>
      <TagChips
        label={`New tag for ${label}`}
        placeholder="Ball"
        tags={form.ownTags[key] ?? { chosen: row.people[index]?.tags ?? [], typed: "" }}
        known={knownTags}
        onChange={(tags) => update({ ownTags: { ...form.ownTags, [key]: tags } })}
      />
    </div>
  );
}
