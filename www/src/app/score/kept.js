// What a new series has taken over from the last one, said before its first ball.

import { termsWords } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { adopt, setAverage } from "../../wasm/lane.js";

/** @import { LaneView } from "../../wasm/lane.js" */

const MEASURES = { pins: "total pins", games: "games won", points: "points" };

/**
 * Everyone who has an average that can count, and where they are.
 * @param {LaneView} view
 */
function withAverages({ bowlers, terms, teams }) {
  if (!terms.handicap && teams.length === 0) return [];
  return bowlers.flatMap(({ people }, seat) =>
    people.flatMap(({ name, average }, index) => (average === null ? [] : { name, average, seat, index })),
  );
}

/**
 * All that bears on a result. It is empty for a line-up of names alone.
 * @param {LaneView} view
 */
function keptWords(view) {
  const { teams, match, terms, bowlers, occasion } = view;
  const kept = [
    ...termsWords({ ...view, occasion: { ...occasion, tags: [] } }).map((term) => term.toLowerCase()),
    teams.length > 0 && "the teams",
    match && `a match of ${terms.planned} on ${MEASURES[match.on]}`,
    bowlers.some((row) => row.gameTarget || row.seriesTarget) && "targets",
    withAverages(view).length > 0 && "the averages",
  ].filter(Boolean);
  return kept.length > 0 ? `Kept from the last series: ${kept.join("; ")}.` : "";
}

/**
 * Says what the series on the card began with, and offers any averages that History has moved on since.
 * @param {import("../app.d.ts").App} app
 */
export async function tellWhatWasKept(app) {
  const { controller } = app;
  const { view } = controller;
  const [kept, people] = [keptWords(view), withAverages(view)];
  if (kept) app.notify("kept", kept);
  if (people.length === 0) return;

  const { enteringAverages } = await app.load("history");
  const series = { id: app.current.id, date: today(), tags: view.occasion.tags };
  const names = people.map(({ name }) => name);
  const found = await enteringAverages(app, names, series);
  const moved = people.flatMap((it, at) => {
    const average = found[at] ?? it.average;
    return average === it.average ? [] : { ...it, average, was: it.average };
  });
  if (moved.length === 0 || controller.view !== view) return;
  const run = () =>
    controller.act((lane) => {
      const draft = lane.draft();
      for (const { seat, index, average } of moved) setAverage(draft, seat, index, average);
      adopt(lane, draft);
    });
  const changes = moved.map(({ name, average, was }) => `${isolated(name)} ${average} (was ${was})`.trim());
  app.notify("kept", `${kept} History now gives ${changes.join(", ")}.`, { label: "Use those", run });
}
