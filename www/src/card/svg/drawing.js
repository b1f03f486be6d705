// The card as a picture: a row a bowler, as on paper, and then the teams.

import { isolated } from "../../ui/text.js";
import { matchScoreWords, matchWords } from "../sentences.js";
import { escaped, tag, widthOf } from "./markup.js";

/** @import { Frame } from "../../package/index.d.ts" */
/** @import { LaneState, Standing } from "../../package/lane.d.ts" */
/** @typedef {{ title: string, colours: typeof THEMES.light, words: import("../words/index.js").Words }} Style */

export const THEMES = {
  light: { ground: "#f3eee3", paper: "#fffdf8", ink: "#1b2638", muted: "#565e6a", line: "#a4a7ab", accent: "#b8321f" },
  dark: { ground: "#11151d", paper: "#1b212c", ink: "#f1ede4", muted: "#b9b8b4", line: "#5f6367", accent: "#ff9a76" },
};

const [MARGIN, HEAD, ROW, BY_LINE, TEAM_ROW, BOX, FRAME, TENTH, MIN_SCORE] = [16, 26, 64, 14, 44, 24, 56, 76, 132];
const FRAMES = 9 * FRAME + TENTH;

/**
 * @param {string | number} content
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Record<string, string | number>} [more]
 */
const text = (content, x, y, size, more) => tag("text", { x, y, "font-size": size, ...more }, escaped(content));
const CENTRED = { "text-anchor": "middle" };

/**
 * A long name is set smaller, so that it does not crowd out the frames.
 * @param {string} name
 */
const sizeOf = (name) => [17, 15, 13].find((size) => widthOf(name, size) <= 240) ?? 12;

/**
 * @param {LaneState} state
 * @param {Style} style
 */
export function drawSvg(state, style) {
  const { bowlers, teams } = state;
  const { title, colours, words } = style;
  const names = bowlers.map(
    ({ name }, seat) => name || (bowlers.length > 1 ? words.say("unnamed", { number: seat + 1 }) : ""),
  );
  const notes = bowlers.map((bowler) =>
    [bowler.team, winnerWord(state, bowler, style)].flatMap((note) => (note ? isolated(`${note}`) : [])).join(" · "),
  );
  const widths = [...names, ...teams.map((team) => team.name)].map((name) => widthOf(name, sizeOf(name)));
  const widest = Math.max(...widths, ...notes.map((note) => widthOf(note, 12)));
  const left = widest && Math.max(72, widest) + 22;
  const details = bowlers.map((bowler) => figuresOf(state, bowler, style).join(" · "));
  const scoreWidth = Math.max(MIN_SCORE, ...details.map((detail) => widthOf(detail, 11)));
  const [width, top] = [left + FRAMES + scoreWidth, MARGIN + (title ? 38 : 0)];
  const scoreCentre = width - scoreWidth / 2;
  const byFrame = bowlers.map(bowlersByFrame);
  const rowHeight = ROW + (byFrame.some((names) => names.length > 0) ? BY_LINE : 0);
  const result = matchWords(words, state.match);
  const teamsTop = HEAD + bowlers.length * rowHeight;
  const height = teamsTop + (teams.length + Number(result !== "")) * TEAM_ROW;
  /** @type {(y: number, ...content: (string | false)[]) => string} */
  const row = (y, ...content) =>
    tag("g", { transform: `translate(0 ${y})` }, tag("path", { d: `M0 0h${width}`, stroke: colours.ink }), ...content);

  const headings = tag(
    "g",
    { fill: colours.muted, ...CENTRED },
    left > 0 && text(words.say("bowler"), 12, 18, 13, { "text-anchor": "start" }),
    ...Array.from({ length: 10 }, (_, index) =>
      text(index + 1, left + index * FRAME + (index < 9 ? FRAME : TENTH) / 2, 18, 13),
    ),
    text(words.say("score"), scoreCentre, 18, 13),
  );
  const bowlerRows = bowlers.map((bowler, seat) =>
    row(
      HEAD + seat * rowHeight,
      text(names[seat] ?? "", 12, notes[seat] ? 30 : 38, sizeOf(names[seat] ?? "")),
      !!notes[seat] && text(notes[seat], 12, 48, 12, { fill: bowler.winner ? colours.accent : colours.muted }),
      rule(left, rowHeight, style),
      rule(left + FRAMES, rowHeight, style),
      bowler.frames
        ? bowler.frames
            .map((frame, index) => {
              const x = left + index * FRAME;
              return rule(x, rowHeight, style) + drawFrame(frame, byFrame[seat]?.[index], x, index === 9, state, style);
            })
            .join("")
        : text(words.say(bowler.absent ? "blind" : "totalOnly"), left + FRAMES / 2, 37, 14, {
            fill: colours.muted,
            ...CENTRED,
          }),
      text(bowler.total, scoreCentre, details[seat] ? 34 : 42, 28, CENTRED),
      text(details[seat] ?? "", scoreCentre, 53, 11, { fill: colours.muted, ...CENTRED }),
    ),
  );
  const teamRows = teams.map((team, place) => {
    const points = state.match && matchScoreWords(words, state.match, team.points);
    const figures = [winnerWord(state, team, style), ...figuresOf(state, team, style), points].filter(Boolean);
    return row(
      teamsTop + place * TEAM_ROW,
      text(team.name, 12, 28, sizeOf(team.name)),
      text(figures.join(" · "), left + FRAMES, 27, 14, {
        fill: team.winner ? colours.accent : colours.muted,
        "text-anchor": "end",
      }),
      text(team.total, scoreCentre, 31, 24, CENTRED),
    );
  });

  const titleSize = [22, 20, 18, 16].find((size) => widthOf(title, size) <= width) ?? 14;
  const size = { width: Math.max(width, widthOf(title, titleSize)) + 2 * MARGIN, height: top + height + MARGIN };
  const summary = bowlers.map(({ total }, seat) => `${names[seat]} ${total}`.trim()).join(", ");
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: "img",
      lang: words.lang,
      direction: "ltr",
      fill: colours.ink,
      "font-family": "system-ui, sans-serif",
      "font-weight": 600,
    },
    tag("title", {}, escaped(`${title || words.say("scorecard")}: ${summary}`)),
    tag("rect", { ...size, fill: colours.ground }),
    !!title && text(title, MARGIN + 2, MARGIN + 22, titleSize),
    tag(
      "g",
      { transform: `translate(${MARGIN} ${top})` },
      tag("rect", { width, height, rx: 10, fill: colours.paper, stroke: colours.ink, "stroke-width": 1.5 }),
      headings,
      ...bowlerRows,
      ...teamRows,
      result !== "" && row(height - TEAM_ROW, text(result, width / 2, 29, 18, { fill: colours.accent, ...CENTRED })),
    ),
  );
}

/**
 * @param {LaneState} state
 * @param {Standing} side
 * @param {Style} style
 */
function winnerWord({ bowlers, teams, match }, side, { words }) {
  // The last game's winner may have lost the match.
  if (match?.complete) return false;
  const hasRival = teams.length > 1 || (bowlers.length > 1 && bowlers.some((bowler) => !bowler.team));
  return side.winner && hasRival && words.say("winner");
}

/**
 * @param {LaneState} state
 * @param {Standing} side
 * @param {Style} style
 */
function figuresOf({ game }, { score, handicap, series }, { words }) {
  return [handicap > 0 && `${score}+${handicap}`, game > 1 && `${words.say("series")} ${series}`].filter(Boolean);
}

/**
 * Who bowled in each frame. It is empty if the row's own bowler bowled every ball.
 * @param {LaneState["bowlers"][0]} row
 */
function bowlersByFrame({ name, frames, by }) {
  if (!frames || !by?.some((bowler) => bowler !== name)) return [];
  const rest = [...by];
  return frames.map(({ rolls }) => [...new Set(rest.splice(0, rolls.length))].map(isolated).join("/"));
}

/**
 * @param {Frame} frame
 * @param {string | undefined} bowlers
 * @param {number} x
 * @param {boolean} isTenth
 * @param {LaneState} state
 * @param {Style} style
 */
function drawFrame({ rolls, total }, bowlers, x, isTenth, { rules }, style) {
  const { colours } = style;
  const [width, count] = isTenth ? [TENTH, rules === "current-frame" ? 2 : 3] : [FRAME, 2];
  const first = rolls[0]?.mark === "X" && count === 2 ? 1 : 0;
  const boxes = Array.from({ length: count }, (_, box) => {
    const [roll, left] = [rolls[box - first], x + width - (count - box) * BOX];
    const outline = tag("path", {
      d: `M${left} 0v${BOX}h${BOX}`,
      fill: "none",
      stroke: colours.line,
      "stroke-width": 0.6,
    });
    if (!roll) return outline;
    const [cx, fill] = [left + BOX / 2, "X/".includes(roll.mark) ? colours.accent : colours.ink];
    const ring = roll.split
      ? tag("circle", { cx, cy: BOX / 2, r: 9.5, fill: "none", stroke: colours.accent, "stroke-width": 1.5 })
      : "";
    return outline + ring + text(roll.mark, cx, 17.5, 15, { fill, ...CENTRED });
  });
  const by = bowlers
    ? text(fitted(bowlers, 11, width), x + width / 2, ROW + 6, 11, { fill: colours.muted, ...CENTRED })
    : "";
  return boxes.join("") + (total === null ? "" : text(total, x + width / 2, 52, 20, CENTRED)) + by;
}

/**
 * As much of a text as fits a width.
 * @param {string} whole
 * @param {number} size
 * @param {number} width
 */
function fitted(whole, size, width) {
  const letters = [...whole];
  while (widthOf(letters.join(""), size) > width) letters.splice(-2, 2, "…");
  return letters.join("");
}

/**
 * A line down a row, except where the card's own border is.
 * @param {number} x
 * @param {number} height
 * @param {Style} style
 */
function rule(x, height, { colours }) {
  return x > 0 ? tag("path", { d: `M${x} 0v${height}`, stroke: colours.line }) : "";
}
