// One bowler's row of the scoresheet.

import { Button } from "../ui/button.jsx";
import { classes } from "../ui/classes.js";
import { isolated } from "../ui/text.js";
import { bowlersOf, labelOf, nameOf } from "./names.js";
import { frameWords, placeWords } from "./sentences.js";
import { Still } from "./still.js";

/** @import { Frame } from "../package/index.d.ts" */

/**
 * @typedef {object} Props
 * @property {import("./controller.js").Controller} controller
 * @property {import("../wasm/lane.js").RowView} bowler
 * @property {number} seat
 */

/** @param {Props & { current: number, open: number, stop: number }} props each frame is 0 if it is in another row */
export function Row({ current, open, stop, ...props }) {
  const { controller, bowler, seat } = props;
  const { view, words } = controller;
  const cell = (/** @type {Frame} */ frame) => {
    const { number, rolls, total } = frame;
    const bowlers = bowlersOf(bowler, number, rolls.length || 1);
    const place = placeWords(words, view, { seat, frame: number });
    const label = `${[place, ...bowlers.slice(1)].join(", ")}: ${frameWords(words, frame)}`;
    const boxes = number === 10 ? view.tenthBalls : 2;
    return (
      <Still
        key={number}
        words={words}
        from={[label, bowlers, seat, boxes, number === current, number === open, number === stop]}
      >
        {() => (
          <td part="frame" class="frame">
            <Button
              tabIndex={number === stop ? 0 : -1}
              data-number={number}
              aria-label={label}
              aria-current={number === current ? "step" : undefined}
              aria-expanded={number === open}
              onClick={() => controller.select({ seat, frame: number })}
            />
            {/* The marks lie over the button, not in it: they are a picture of what its label says in words. */}
            <div aria-hidden="true">
              <span class="balls">{ballBoxes(rolls, boxes)}</span>
              <span class="total">{total}</span>
              {bowlers.length > 0 && <span class="by">{bowlers.join("/")}</span>}
            </div>
          </td>
        )}
      </Still>
    );
  };
  // A class, since asking the style sheet with :has() slows every tap.
  const isCrowded = hasBest(bowler) && view.shown > 0 && view.terms.handicap !== null;
  return (
    <tr class={classes({ up: current > 0, crowded: isCrowded })}>
      <Name {...props} />
      {bowler.notation === null ? <TotalAlone {...props} /> : controller.lane.frames(seat).map(cell)}
      <Score {...props} />
    </tr>
  );
}

/**
 * Whether there are balls still to bowl, and so a best score to show.
 * @param {Props["bowler"]} bowler
 * @returns {bowler is Props["bowler"] & { best: number }}
 */
const hasBest = (bowler) => bowler.best !== null && bowler.notation !== null;

/**
 * @param {Frame["rolls"]} rolls
 * @param {number} count
 */
function ballBoxes(rolls, count) {
  // As on paper, a lone strike goes in the corner box.
  const first = rolls[0]?.mark === "X" && count === 2 ? 1 : 0;
  return Array.from({ length: count }, (_, box) => {
    const roll = rolls[box - first];
    return <span data-mark={roll?.mark}>{roll?.split ? <span class="split">{roll.mark}</span> : roll?.mark}</span>;
  });
}

/** @param {Props} props */
function Name({ controller, bowler, seat }) {
  const { view, words, editable } = controller;
  const name = nameOf(words, view, seat);
  const text = (
    <span class="name">
      <span part="name">{name || words.say("score")}</span>
      {bowler.team && <small> {isolated(bowler.team)}</small>}
    </span>
  );
  const isCallable = editable && hasBest(bowler) && view.bowlers.length > 1;
  return (
    <th scope="row">
      {isCallable ? (
        <Button
          aria-label={words.say("bowlNow", { name: `${name} ${isolated(bowler.team)}`.trim() })}
          onClick={() => controller.act((lane) => lane.call(seat))}
        >
          {text}
        </Button>
      ) : (
        text
      )}
      {bowler.withdrawal && <i>{words.say("left")}</i>}
      {bowler.standing.winner && view.contested && <i class="winner">{words.say("winner")}</i>}
    </th>
  );
}

/** @param {Props} props */
function TotalAlone({ controller, bowler, seat }) {
  const { words, editable, locked } = controller;
  const isAbsent = bowler.presence === "absent";
  /** @param {Event} event */
  function enter(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const root = /** @type {ShadowRoot} */ (field.getRootNode());
    const byEnterKey = root.activeElement === field;
    if (controller.enterTotal(seat, field.value) && byEnterKey)
      /** @type {HTMLElement | null} */ (root.querySelector(".awaited"))?.focus();
  }
  /** Leaving the field enters it, and a phone's number pad may have no key for that. @param {MouseEvent} event */
  const leave = (event) => /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input")?.blur();
  return (
    <td class="total-alone" colSpan={10}>
      {words.say(isAbsent ? "blind" : "totalOnly")}
      {editable && !locked && !isAbsent && (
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
function Score({ controller: { view, words }, bowler }) {
  const { standing } = bowler;
  const hasHandicap = view.terms.handicap !== null;
  return (
    <td class="score">
      <small>
        {hasBest(bowler) && (
          <span>
            {words.say(view.bowlers.length > 1 ? "bestShort" : "best")}{" "}
            <em part="best">{bowler.best + standing.handicap}</em>
          </span>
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
