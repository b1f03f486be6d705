// The scoresheet: a table with a row a bowler.

import { marksWinners, Row } from "./row.jsx";
import { isLocked, turnOf } from "./state.js";
import { Still } from "./still.js";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {Record<string, [number, number]>} rows down and frames right */
const ARROWS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -9],
  End: [0, 9],
};

/** @param {import("./state.js").Shown} props */
export function Sheet({ state, controller }) {
  const { view, selected, latest, editable, live, words } = state;
  const [turn, locked] = [turnOf(state), isLocked(state)];
  const { bowlers } = view;
  const cheered = latest?.roll.mark === "X" || latest?.roll.mark === "/" ? latest : null;
  // Tab stops at one frame, and the arrow keys reach the rest.
  const stop = selected ?? turn ?? { seat: bowlers.findIndex((bowler) => bowler.notation !== null), frame: 1 };
  const shared = [editable, locked, view.rules, view.terms.handicap, view.shown, marksWinners(view), bowlers.length];
  const rows = bowlers.map((bowler, seat) => {
    const frameOf = (/** @type {typeof selected} */ place) => (place?.seat === seat ? place.frame : 0);
    const marked = {
      current: editable || view.started ? frameOf(turn) : 0,
      open: frameOf(selected),
      stop: frameOf(stop),
      cheered: frameOf(cheered),
    };
    return (
      <Still key={bowler.number} words={words} from={[bowler, seat, marked, shared]}>
        {() => <Row state={state} controller={controller} bowler={bowler} seat={seat} {...marked} />}
      </Still>
    );
  });
  // Or it would play again each time that the card came back into view.
  const forgetCheer = () => controller.forgetLatest();
  const headings = () =>
    [words.say("bowler"), ...NUMBERS, words.say("score")].map((text) => (
      <th key={text} scope="col">
        {text}
      </th>
    ));
  return (
    <div class="sheet-room">
      <div class="sheet" tabIndex={live && stop.seat < 0 ? 0 : undefined}>
        <table aria-label={words.say("scorecard")}>
          <thead part="header">
            <tr>
              <Still words={words} from={[]}>
                {headings}
              </Still>
            </tr>
          </thead>
          <tbody onKeyDown={moveFocus} onAnimationEnd={forgetCheer}>
            {rows}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const rows = Array.from(/** @type {Element} */ (event.currentTarget).children, (row) => [
    ...row.querySelectorAll(".frame button"),
  ]).filter((frames) => frames.length > 0);
  const from = /** @type {Element} */ (event.target);
  const [row, arrow] = [rows.findIndex((frames) => frames.includes(from)), ARROWS[event.key]];
  if (!arrow || row < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  const column = Math.max(0, Math.min(NUMBERS.length - 1, (rows[row]?.indexOf(from) ?? 0) + arrow[1]));
  /** @type {HTMLElement | undefined} */ (rows[row + arrow[0]]?.[column])?.focus();
}

/**
 * Scrolls the sheet, and never the page around it, to the row that matters now; or to its frame, if it is too tall.
 * @param {ShadowRoot} root
 */
export function reveal(root) {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector));
  const sheet = find(".sheet");
  const spot =
    find('[aria-expanded="true"]') ??
    find("[aria-current]") ??
    find(".total-alone :is(:focus, .awaited)") ??
    find(".winner");
  const row = spot?.closest("tr");
  if (!sheet || !spot || !row || sheet.scrollHeight <= sheet.clientHeight) return;
  const within = sheet.getBoundingClientRect();
  const head = find("thead")?.offsetHeight ?? 0;
  const box = (row.offsetHeight <= sheet.clientHeight - head ? row : spot).getBoundingClientRect();
  const above = box.top - within.top - head;
  // A winner goes to the top, so that no frames stand over them without their name.
  sheet.scrollTop +=
    above < 0 || spot.matches(".winner") ? above : Math.min(above, Math.max(0, box.bottom - within.bottom));
}
