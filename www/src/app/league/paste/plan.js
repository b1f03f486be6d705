// What pasted results would do to a league, and what must be asked first.

import { attempt } from "../../../ui/attempt.js";
import { dateWords } from "../../../ui/terms.js";
import { counted, isolated, sentence } from "../../../ui/text.js";
import { sameName } from "../../../wasm/lane.js";
import { newMember } from "../roster.js";
import { finder, nightsOf, weekOn } from "./entries.js";
import { gamesHeld, placed } from "./placing.js";

/** @import { Grid, GridSide, History, Member, ScheduledMatch, StoredLeague } from "../../../wasm/history.js" */
/** @import { Entry, Night } from "./entries.js" */

/**
 * @typedef {object} Question
 * @property {string} id what its answer is kept under
 * @property {string} text
 * @property {[value: string, label: string][]} choices
 * @property {string} [likely] an answer that the results themselves suggest
 */

/** @typedef {{ week: number, scheduled: ScheduledMatch, before: Grid, grid: Grid }} PlannedMatch */
/** @typedef {Record<string, string>} Replies by a question's id */

const LEAVE_OUT = "out";
/** The id of the one reply that no question asks for. */
export const UNLISTED_ABSENT = "unlisted";

/** Works through the results in steps. A step that has a question leaves out whatever waits for the answer. */
export class Plan {
  /** @type {Question[]} */
  questions = [];
  /** @type {Set<string>} what is left out, and why */
  problems = new Set();
  /** @type {PlannedMatch[]} */
  matches = [];
  /** @type {Member[]} the league's, with those who join it and the names that they have come under */
  people;
  /** @type {import("./pairs.js").Meeting[]} one for each score that names an opponent */
  meetings;
  #league;
  #history;
  #replies;
  /** @type {Map<string, Grid>} */
  #grids = new Map();

  /**
   * @param {{ history: History, league: StoredLeague, week: number }} where `week` is for results that give none
   * @param {{ entries: Entry[], isTable: boolean }} found in a table, a gap is known to be one
   * @param {Replies} replies
   */
  constructor({ history, league, week }, { entries, isTable }, replies) {
    this.#league = league;
    this.#history = history;
    this.#replies = replies;
    this.people = structuredClone(league.people);
    const dated = entries.flatMap((entry) => this.#inWeek(entry, week));
    const owned = this.#withMembers(dated);
    this.meetings = owned.flatMap((it) =>
      it.opponent && it.score !== null ? { week: it.week, team: this.#teamOf(it), opponent: it.opponent } : [],
    );
    const nights = nightsOf(owned).flatMap((night) => this.#withinPlan(night));
    for (const { scheduled, week, sides } of this.#byMatch(nights)) {
      const before = this.#gridOf(scheduled);
      const grid = before.map((side) => this.#side(side, sides.get(side.team) ?? [], { week, before, sides, isTable }));
      this.matches.push({ week, scheduled, before, grid });
    }
  }

  get unanswered() {
    return this.questions.filter((question) => this.#replyTo(question) === undefined);
  }

  /** @param {Question} question */
  #replyTo({ id, choices }) {
    return choices.find(([value]) => value === this.#replies[id])?.[0];
  }

  /** @param {Question} question asked once, however often it comes up */
  #ask(question) {
    if (!this.questions.some(({ id }) => id === question.id)) this.questions.push(question);
    const reply = this.#replyTo(question);
    return reply === LEAVE_OUT ? undefined : reply;
  }

  /** @param {string} problem */
  #leaveOut(problem) {
    this.problems.add(problem);
    return [];
  }

  /**
   * @param {Entry} entry
   * @param {number} usual
   */
  #inWeek(entry, usual) {
    const { weeks } = this.#league;
    const week = entry.week ?? (entry.date ? (weekOn(this.#league, entry.date) ?? this.#askWeek(entry.date)) : usual);
    if (week === undefined) return [];
    return week >= 1 && week <= weeks.length ? [{ ...entry, week }] : this.#leaveOut(`The league has no week ${week}.`);
  }

  /** @param {string} date */
  #askWeek(date) {
    /** @type {Question["choices"]} */
    const weeks = this.#league.weeks.map((_, index) => [`${index + 1}`, `Week ${index + 1}`]);
    const text = `Which week are the scores of ${dateWords(date)} for?`;
    const reply = this.#ask({ id: `date ${date}`, text, choices: [...weeks, [LEAVE_OUT, "Leave them out"]] });
    return reply === undefined ? reply : Number(reply);
  }

  /** @param {(Entry & { week: number })[]} entries */
  #withMembers(entries) {
    const known = finder(this.people);
    /** @type {Entry[]} */
    const strangers = [];
    for (const entry of entries.filter(({ name, score }) => name && score !== null && !known(name))) {
      if (!strangers.some(({ name }) => sameName(name, entry.name))) strangers.push(entry);
    }
    for (const stranger of strangers) this.#askWho(stranger);
    const unnamed = entries.filter(({ name }) => !name).length;
    if (unnamed > 0) this.#leaveOut(`${counted(unnamed, "score")} came with no name, and cannot be placed.`);
    const find = finder(this.people);
    return entries.flatMap((entry) => {
      const member = find(entry.name);
      return member ? { ...entry, member } : [];
    });
  }

  /** @param {Entry} entry */
  #askWho({ name, team: given }) {
    const { teams, people } = this.#league;
    const team = teams.findIndex((team) => sameName(team, given ?? ""));
    /** @type {(kind: string, names: string[], words: string) => Question["choices"]} */
    const offer = (kind, names, words) => names.map((name, index) => [`${kind} ${index}`, `${words}${isolated(name)}`]);
    const reply = this.#ask({
      id: `name ${name}`,
      text: `Who is ${isolated(name)}?`,
      choices: [
        ...offer("substitute", teams, "A substitute for "),
        ...offer("newcomer", teams, "A newcomer to "),
        ...offer(
          "same",
          people.map((it) => it.name),
          "The same as ",
        ).sort(([, a], [, b]) => a.localeCompare(b)),
        [LEAVE_OUT, "Leave them out"],
      ],
      ...(team >= 0 && { likely: `${this.#isShort(teams[team]) ? "newcomer" : "substitute"} ${team}` }),
    });
    const [kind, index] = reply?.split(" ") ?? [];
    if (kind === "same") this.people[Number(index)]?.aliases.push(name);
    else if (kind) this.people.push(newMember(name, teams[Number(index)] ?? "", kind === "substitute"));
  }

  /** @param {string | undefined} team */
  #isShort(team) {
    return this.#league.people.filter((it) => it.team === team && !it.isSubstitute).length < this.#league.aSide;
  }

  /** @param {Night} night */
  #withinPlan(night) {
    const { planned } = this.#league.terms;
    if (night.scores.slice(planned).every((score) => score === null)) {
      return [{ ...night, scores: night.scores.slice(0, planned) }];
    }
    const listed = night.scores.map((score) => score ?? "–").join(" ");
    const reply = this.#ask({
      id: `extra ${night.scores.length}`,
      text: `Some have ${night.scores.length} scores in a week, and a match has ${counted(planned, "game")}. Which are the games? ${isolated(night.member.name)} has ${listed}.`,
      choices: [
        ["first", planned > 1 ? `The first ${planned}` : "The first"],
        ["last", planned > 1 ? `The last ${planned}` : "The last"],
        [LEAVE_OUT, "Leave those bowlers out"],
      ],
    });
    const [start, end] = reply === "last" ? [-planned] : [0, planned];
    return reply
      ? [{ ...night, scores: night.scores.slice(start, end), absences: night.absences.slice(start, end) }]
      : [];
  }

  /** @param {ScheduledMatch} scheduled */
  #gridOf({ id }) {
    return (this.#grids.has(id) ? this.#grids : this.#grids.set(id, this.#history.grid(id))).get(id) ?? [];
  }

  /**
   * The team that the results give, or that they have scores for in that week, or else their own.
   * @param {Pick<Night, "member" | "week" | "team">} night
   */
  #teamOf({ member, week, team }) {
    const { teams, weeks } = this.#league;
    const hasScore = (/** @type {GridSide} */ { positions }) =>
      positions.flat().some((cell) => cell.score !== null && cell.name === member.name);
    const bowledFor = () => weeks[week - 1]?.matches.flatMap((it) => this.#gridOf(it)).find(hasScore)?.team;
    return teams.find((it) => team !== null && sameName(it, team)) ?? bowledFor() ?? member.team;
  }

  /** @param {Night[]} nights */
  #byMatch(nights) {
    /** @type {Map<ScheduledMatch, { scheduled: ScheduledMatch, week: number, sides: Map<string, Night[]> }>} */
    const matches = new Map();
    for (const night of nights) {
      const [{ week }, team] = [night, this.#teamOf(night)];
      const scheduled = this.#league.weeks[week - 1]?.matches.find((it) => it.teams.includes(team));
      if (!scheduled || scheduled.forfeited === team) {
        const why = scheduled ? "forfeited that match" : "no match to bowl";
        if (!night.isAway) this.#leaveOut(`${isolated(team)} has scores for week ${week}, but ${why}.`);
        continue;
      }
      const match = matches.get(scheduled) ?? { scheduled, week, sides: new Map() };
      match.sides.set(team, [...(match.sides.get(team) ?? []), night]);
      matches.set(scheduled, match);
    }
    // The noughts of weeks still to come are no blinds.
    const isBowled = (/** @type {Map<string, Night[]>} */ sides) =>
      [...sides.values()].flat().some(({ isAway }) => !isAway);
    return [...matches.values()].filter(({ sides }) => isBowled(sides)).sort((a, b) => a.week - b.week);
  }

  /**
   * @param {GridSide} stored
   * @param {Night[]} nights
   * @param {{ week: number, before: Grid, sides: Map<string, Night[]>, isTable: boolean }} match
   */
  #side(stored, nights, { week, before, sides, isTable }) {
    if (nights.every(({ isAway }) => isAway) && !hasScores(stored)) return stored;
    const inGrid = before.flatMap(({ positions }) =>
      positions.map((cells) => cells.findLastIndex((it) => it.score !== null) + 1),
    );
    const reached = Math.max(...inGrid, ...[...sides.values()].flat().map(({ scores }) => scores.length));
    const isUnclear = (/** @type {Night} */ { scores, isAway }) =>
      !isTable && !isAway && scores.length < reached && !scores.includes(null);
    const clear = nights.flatMap((night) => (isUnclear(night) ? this.#askGames(night, stored, week) : night));
    const { value, error } = attempt(() => placed(stored, clear, this.#replies[UNLISTED_ABSENT] === "yes"));
    if (error) this.#leaveOut(`Week ${week}: ${sentence(error)} The team's scores are left out.`);
    if (value) this.#noteKeptBalls(value, clear, week);
    return value ?? stored;
  }

  /**
   * @param {Night} night
   * @param {GridSide} stored
   * @param {number} week
   * @returns {Night[]}
   */
  #askGames(night, stored, week) {
    const { planned } = this.#league.terms;
    const name = isolated(night.member.name);
    const label = (/** @type {number[]} */ games) =>
      `Game${games.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(games.map((game) => `${game + 1}`))}`;
    const ask = () =>
      this.#ask({
        id: `games ${week} ${name} ${night.scores}`,
        text: `In week ${week}, ${name} has only ${night.scores.join(" and ")}. Which did they bowl?`,
        choices: waysToPick(night.scores.length, planned).map((games) => [`${games}`, label(games)]),
      });
    const games = gamesHeld(stored, night) ?? ask()?.split(",").map(Number);
    if (!games) return [];
    const length = Math.max(...games) + 1;
    return [
      {
        ...night,
        scores: Array.from({ length }, (_, game) => night.scores[games.indexOf(game)] ?? null),
        absences: [],
      },
    ];
  }

  /**
   * @param {GridSide} side
   * @param {Night[]} nights
   * @param {number} week
   */
  #noteKeptBalls({ positions }, nights, week) {
    for (const [game, cell] of positions.flatMap((cells) => [...cells.entries()]).filter(([, it]) => it.isBowled)) {
      const given = nights.find(({ member }) => sameName(member.name, cell.name))?.scores[game] ?? cell.score;
      if (given === cell.score) continue;
      this.#leaveOut(
        `Week ${week}: game ${game + 1} of ${isolated(cell.name)} stays as it is on the card, not ${given}.`,
      );
    }
  }
}

/** @param {GridSide} side */
const hasScores = ({ positions }) => positions.flat().some(({ score }) => score !== null);

/** Past this many games a match, only games in a row are offered. */
const MOST_TO_COMBINE = 6;

/**
 * Each way to have bowled `count` of the games from `first` on.
 * @param {number} count
 * @param {number} planned
 * @returns {number[][]}
 */
function waysToPick(count, planned, first = 0) {
  if (count === 0) return [[]];
  const starts = Array.from({ length: planned - count - first + 1 }, (_, index) => first + index);
  return starts.flatMap((start) =>
    planned > MOST_TO_COMBINE
      ? [Array.from({ length: count }, (_, index) => start + index)]
      : waysToPick(count - 1, planned, start + 1).map((rest) => [start, ...rest]),
  );
}
