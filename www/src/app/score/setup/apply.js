// Puts what the Bowlers dialog holds into a lane. Each function throws for anything that would otherwise be dropped.

import { namesIn } from "../../../ui/names.js";
import * as lanes from "../../../wasm/lane.js";
import { numberIn, optionsOf, written } from "../../terms/form.js";
import { addBowlers, isVacant } from "../naming.js";
import { allTags, isMatch, labelOf, personKey, teamAt, teamNames, usesTeams } from "./form.js";

/** @import { LaneCore, RowView } from "../../../wasm/lane.js" */
/** @import { Form } from "./form.js" */

/**
 * A copy of the draft, with what has been typed over its people and sides.
 * @param {Form} form
 */
export function edited({ draft, names, averages, ownTags, sideNames }) {
  const lane = draft.draft();
  const rows = draft.view().bowlers;
  const everyone = rows.flatMap((row) => row.people.map((it, index) => names[personKey(row, index)] ?? it.name));
  lanes.respell(lane, everyone);
  rows.forEach((row, seat) => {
    const sideName = sideNames[row.number];
    if (sideName !== undefined) lanes.nameSide(lane, seat, sideName);
    row.people.forEach((person, index) => {
      const key = personKey(row, index);
      const [name, average, tags] = [names[key], averages[key], ownTags[key]];
      const label = labelOf({ number: row.number, name: name ?? person.name });
      if (average !== undefined) lanes.setAverage(lane, seat, index, numberIn(average, `the average of ${label}`));
      if (tags) lanes.setTags(lane, seat, index, allTags(tags));
    });
  });
  return lane;
}

/** @param {LaneCore} lane */
export function addSide(lane) {
  if (!isVacant(lane.view())) lanes.addRow(lane, "");
  lanes.setLineup(lane, lane.view().bowlers.length - 1, []);
}

/**
 * The names of those who take a side's frames now.
 * @param {RowView} row
 */
export const lineupOf = ({ lineup, people }) => lineup.flatMap((index) => people[index]?.name || []);

/**
 * @param {LaneCore} lane
 * @param {number} number of a side's row
 * @param {string[]} names
 */
export function addToSide(lane, number, names) {
  lane.view().bowlers.forEach((row, seat) => {
    if (row.number === number && names.length > 0) lanes.setLineup(lane, seat, [...lineupOf(row), ...names]);
  });
}

/**
 * @param {LaneCore} lane
 * @param {import("./form.js").Substitute} substitute
 */
export function putIn(lane, { number, index, name, average }) {
  const seat = lane.view().bowlers.findIndex((row) => row.number === number);
  lanes.substituteFor(lane, seat, index, { name, average: numberIn(average, `the average of ${name}`) });
}

/**
 * A name that is still in its field counts too.
 * @param {LaneCore} lane
 * @param {Form} form
 */
export function addTyped(lane, { substitute, joining, adding }) {
  if (substitute?.name.trim()) putIn(lane, substitute);
  for (const [number, text] of Object.entries(joining)) addToSide(lane, Number(number), namesIn(text));
  addBowlers(lane, namesIn(adding));
}

/**
 * Applies all the rest. Only what is on show is saved.
 * @param {LaneCore} lane
 * @param {Form} form
 */
export function finish(lane, form) {
  const { bowlers } = lane.view();
  setTeams(lane, form);
  setTerms(lane, form);
  lane.setRules(form.rules);
  bowlers.forEach((row, seat) => {
    const label = labelOf(row);
    if (row.isSide && lineupOf(row).length < Math.max(2, row.lineup.length)) {
      throw new Error(`${label} needs two to ten people to take turns, each with a name`);
    }
    if (row.isSide && !row.name) lanes.nameSide(lane, seat, label);
    if (form.isLeague) setTargets(lane, form, row, seat);
    else leaveLeague(lane, row, seat);
    if (form.late[row.number] && row.next !== null) lanes.joinLate(lane, seat);
  });
}

/**
 * @param {LaneCore} lane
 * @param {Form} form
 * @param {RowView} row
 * @param {number} seat
 */
function setTargets(lane, { gameTargets, seriesTargets }, row, seat) {
  const game = numberIn(gameTargets[row.number] ?? written(row.gameTarget), `the game target of ${labelOf(row)}`);
  const series = seriesTargets[row.number] ?? written(row.seriesTarget);
  lanes.setTargets(lane, seat, game, numberIn(series, `the series target of ${labelOf(row)}`));
}

/**
 * Takes from a row all that belongs to league night. Averages stay, since they count for nothing without it.
 * @param {LaneCore} lane
 * @param {RowView} row
 * @param {number} seat
 */
function leaveLeague(lane, { presence, withdrawal, hasBowled }, seat) {
  lanes.setTargets(lane, seat, undefined, undefined);
  if (presence !== "bowling" && !hasBowled) {
    lanes.setPresence(lane, seat, "bowling");
  } else if (withdrawal === "blind") {
    lanes.setPresence(lane, seat, presence);
    lane.withdraw(seat);
  }
}

/**
 * @param {LaneCore} lane
 * @param {Form} form
 */
function setTeams(lane, form) {
  const view = lane.view();
  const teams = usesTeams(form) ? teamNames(form) : form.teams.map(() => "");
  const seated = view.bowlers.map((_, seat) => teams[Number.parseInt(teamAt(form, view, seat), 10)] ?? "");
  teams.forEach((team, index) => {
    if (team && teams.slice(0, index).some((other) => lanes.sameName(other, team))) {
      throw new Error(`two teams are called ${team}`);
    }
    // Later in a series, a team may have left.
    const isExpected = team && form.teams[index]?.trim() && (index >= form.teamsBefore.length || !view.seriesStarted);
    if (isExpected && !seated.includes(team))
      throw new Error(`${team} has nobody in it; add a bowler, or clear the name`);
  });
  lanes.renameTeams(lane, form.teamsBefore, teams);
  lane.view().bowlers.forEach((row, seat) => {
    if (row.team !== seated[seat]) lanes.setTeam(lane, seat, seated[seat] ?? "");
  });
}

/**
 * @param {LaneCore} lane
 * @param {Form} form
 */
export function setTerms(lane, form) {
  const shown = { isLeague: form.isLeague, isMatch: isMatch(form, lane.view()), hasPositions: usesTeams(form) };
  lanes.setTerms(lane, optionsOf(form, shown), form.date, allTags(form.tags), form.note);
}
