// One bowler's row of the scoresheet.

import { Button } from "../ui/button.jsx";
import { classes } from "../ui/classes.js";
import { isolated } from "../ui/text.js";
import { FrameCell, leavesOf } from "./frame.jsx";
import { bowlersOf, labelOf, nameOf } from "./names.js";
import { frameWords, placeWords } from "./sentences.js";
import { isLocked } from "./state.js";
import { Still } from "./still.js";

/** @import { Frame } from "../package/index.d.ts" */

/**
 * @typedef {object} Props
 * @property {import("./state.js").CardState} state
 * @property {import("./controller.js").Controller} controller
 * @property {import("../wasm/lane.js").RowView} bowler
 * @property {number} seat
 */

/** @typedef {Record<"current" | "open" | "stop" | "cheered", number>} Marked each frame is 0 if it is in another row */

/** @param {Props & Marked} props */
export function Row({ current, open, stop, cheered, ...props }) {
  const { state, controller, bowler, seat } = props;
  const { lane, view, words, live } = state;
  const frames = bowler.notation === null ? null : lane.frames(seat);
  const name = nameOf(words, view, seat);
  const hasLeaves = frames?.some((frame) => leavesOf(frame).length > 0);
  const cell = (/** @type {Frame} */ frame) => {
    const { number, rolls, total } = frame;
    const bowlers = bowlersOf(bowler, number, rolls.length || 1);
    /** @type {Omit<import("./frame.jsx").FrameProps, "label">} */
    const drawn = {
      number,
      rolls,
      total,
      bowlers,
      boxes: number === 10 ? view.tenthBalls : 2,
      hasLeaves,
      isCurrent: number === current,
      isOpen: number === open,
      isStop: number === stop,
      isCheered: number === cheered,
    };
    const onOpen = live ? () => controller.select({ seat, frame: number }) : undefined;
    return (
      <Still key={number} words={words} from={[seat, name, bowler.people[0]?.name, drawn]}>
        {() => <FrameCell {...drawn} label={frameLabel(state, seat, frame, bowlers)} onOpen={onOpen} />}
      </Still>
    );
  };
  return (
    <tr
      part={current ? "row up" : "row"}
      class={classes({ up: current > 0, open: open > 0, framed: frames !== null })}
      data-seat={seat}
    >
      <Name {...props} />
      {frames?.map(cell) ?? <TotalAlone {...props} />}
      <Score {...props} />
    </tr>
  );
}

/**
 * @param {Props["state"]} state
 * @param {number} seat
 * @param {Frame} frame
 * @param {string[]} bowlers who bowled it, in a row that several share
 */
function frameLabel({ view, words }, seat, frame, bowlers) {
  const place = placeWords(words, view, { seat, frame: frame.number });
  const leaves = leavesOf(frame).map((pins) => `. ${words.say("leftStanding", { pins: pins.join("-") })}`);
  return `${[place, ...bowlers.slice(1)].join(", ")}: ${frameWords(words, frame)}${leaves.join("")}`;
}

/**
 * Whether there are balls still to bowl, and so a best score to show.
 * @param {Props["bowler"]} bowler
 * @returns {bowler is Props["bowler"] & { best: number }}
 */
const hasBest = (bowler) => bowler.best !== null && bowler.notation !== null;

/**
 * Once a match is over its result is the one that counts, and the last game's winner may have lost it.
 * @param {Props["state"]["view"]} view
 */
export const marksWinners = (view) => view.contested && !view.match?.complete;

/** @param {Props} props */
function Name({ state: { view, words, editable }, controller, bowler, seat }) {
  const name = nameOf(words, view, seat);
  // A narrow frame has no room to spell them out.
  const substitutes = bowler.isSide ? [] : bowler.people.slice(1);
  const text = (
    <span class="name">
      <span>
        <span part="name">{name || words.say("score")}</span>
        {substitutes.map((person) => ` / ${isolated(person.name)}`)}
      </span>
      {bowler.team && <small> {isolated(bowler.team)}</small>}
    </span>
  );
  const isCallable = editable && hasBest(bowler) && view.bowlers.length > 1;
  return (
    <th scope="row">
      {isCallable ? (
        <Button
          aria-label={words.say("bowlNow", { name: `${name} ${isolated(bowler.team)}`.trim() })}
          onClick={() => controller.call(seat)}
        >
          {text}
        </Button>
      ) : (
        text
      )}
      {bowler.withdrawal && <i>{words.say("left")}</i>}
      {bowler.standing.winner && marksWinners(view) && <i class="winner">{words.say("winner")}</i>}
    </th>
  );
}

/** @param {Props} props */
function TotalAlone({ state, controller, bowler, seat }) {
  const { words, editable } = state;
  const isAbsent = bowler.presence === "absent";
  /** @param {Event} event */
  function enter(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const root = /** @type {ShadowRoot} */ (field.getRootNode());
    const byEnterKey = root.activeElement === field;
    if (!controller.enterTotal(seat, field.value)) field.value = field.defaultValue;
    else if (byEnterKey) /** @type {HTMLElement | null} */ (root.querySelector(".awaited"))?.focus();
  }
  /** Leaving the field enters it, and a phone's number pad may have no key for that. @param {MouseEvent} event */
  const leave = (event) => /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input")?.blur();
  return (
    <td class="total-alone" colSpan={10}>
      {words.say(isAbsent ? "blind" : "totalOnly")}
      {editable && !isLocked(state) && !isAbsent && (
        <>
          <input
            key={bowler.totalAlone}
            class={bowler.best === null ? undefined : "awaited"}
            inputMode="numeric"
            autocomplete="off"
            aria-label={words.say("totalOf", { name: labelOf(words, bowler) })}
            defaultValue={`${bowler.totalAlone ?? ""}`}
            onInput={(event) => event.stopPropagation()}
            onChange={enter}
          />
          <Button tabIndex={-1} onClick={leave}>
            {words.say("enterKey")}
          </Button>
        </>
      )}
    </td>
  );
}

/**
 * The number that decides the game is the large one.
 * @param {Props} props
 */
function Score({ state: { view, words }, bowler }) {
  const { standing } = bowler;
  const hasHandicap = view.terms.handicap !== null;
  return (
    <td class="score">
      <small>
        {hasBest(bowler) && (
          // The part holds the number alone, and its label must hide with it.
          <em part="best" data-label={words.say(view.bowlers.length > 1 ? "bestShort" : "best")}>
            {bowler.best + standing.handicap}
          </em>
        )}
        {view.shown > 0 && (
          <span>
            {words.say("series")} <em>{standing.series}</em>
          </span>
        )}
        {hasHandicap && (
          <span>
            <em part="score">{standing.score}</em>
            <span class="unseen"> {words.say("handicap")} </span>+{standing.handicap}
          </span>
        )}
      </small>
      <b part={hasHandicap ? undefined : "score"}>{standing.total}</b>
    </td>
  );
}
