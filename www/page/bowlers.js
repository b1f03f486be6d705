// The Bowlers dialog: who is on the lane, and the terms of this game.

import { button, fill, h, sentence } from "../element/dom.js";
import { field, rulesSelect, select } from "./form.js";

/** @import { Lane } from "../../src/js/engine.js" */
/** @import { BowlerView, Setting } from "../element/lane.d.ts" */

/**
 * @param {HTMLDialogElement} dialog
 * @param {import("../element/controller.js").Controller} controller
 * @param {(name: string) => Promise<number | null>} averageFromHistory
 */
export function createBowlersDialog(dialog, controller, averageFromHistory) {
  const problem = h("p", { class: "mistake", role: "alert" });
  const [lock, names, terms, league] = [h("div"), h("div"), h("fieldset"), h("fieldset")];
  const newName = h("input", {
    "aria-label": "New bowler's name",
    placeholder: "Add a bowler",
    autocomplete: "off",
    autocapitalize: "words",
  });
  const adding = h(
    "form",
    { class: "pair", onsubmit: (event) => [event.preventDefault(), add()] },
    newName,
    h("button", {}, "Add"),
  );
  const more = h("details", {}, h("summary", {}, "Handicap, teams and targets"), league);
  const done = button("Done", () => add() && dialog.close(), { class: "primary" });
  fill(
    dialog,
    h("div", { class: "top" }, h("h2", { id: "bowlers-title" }, "Bowlers"), done, problem),
    lock,
    names,
    adding,
    terms,
    more,
  );

  let typing = false;
  controller.listeners.add(() => dialog.open && !typing && draw());
  dialog.addEventListener("close", () => controller.select(null));

  /** @param {(lane: Lane) => void} change */
  function apply(change) {
    const applied = controller.act(change);
    problem.textContent = controller.problem;
    return applied;
  }

  /**
   * Applies what was typed without redrawing, which would swallow the tap that left the field.
   * @param {HTMLInputElement} input
   * @param {(lane: Lane) => void} change
   */
  function onEdit(input, change) {
    input.addEventListener("change", () => {
      typing = true;
      if (apply(change)) input.defaultValue = input.value;
      else input.value = input.defaultValue;
      typing = false;
      if (!league.contains(input)) drawLeague();
    });
    return input;
  }

  /** Adds whoever is named in the field. The first name goes to the bowler who has none and no balls. */
  function add() {
    const name = newName.value.trim();
    const { bowlers, started } = controller.view;
    const vacant = bowlers.length === 1 && !bowlers[0]?.name && !started;
    if (name && !apply((lane) => (vacant ? lane.rename(0, name) : lane.join(name)))) return false;
    newName.value = "";
    return true;
  }

  function draw() {
    const { view } = controller;
    const focused = document.activeElement?.id;
    const unlock = button("Unlock", () => apply((lane) => lane.setLocked(false)));
    const next = button("Next game", () => apply((lane) => lane.nextGame()));
    fill(
      lock,
      view.locked &&
        h(
          "div",
          { class: "row" },
          h("p", {}, "This game is finished. Add bowlers to the next one, or unlock it."),
          next,
          unlock,
        ),
    );
    terms.disabled = league.disabled = view.locked;
    adding.hidden = view.locked;
    const vacant = view.bowlers.length === 1 && !view.bowlers[0]?.name && !view.started;
    fill(names, ...(vacant ? [] : view.bowlers.map(nameRow)));

    const rules = rulesSelect(view.rules, { id: "rules", onchange: () => apply((lane) => lane.setRules(rules.value)) });
    const end = () => apply((lane) => lane.setEnded(true)) && dialog.close();
    fill(
      terms,
      h(
        "div",
        { class: "row" },
        field("Rules for this game", rules),
        view.started && !view.finished && button("End game early", end),
      ),
    );
    drawLeague();
    if (dialog.open && !dialog.contains(document.activeElement))
      (document.getElementById(focused ?? "") ?? done).focus();
  }

  /**
   * @param {BowlerView} bowler
   * @param {number} seat
   */
  function nameRow({ name, label, left, notation }, seat) {
    const input = h("input", {
      value: name,
      placeholder: label,
      "aria-label": `Name of bowler ${seat + 1}`,
      autocomplete: "off",
    });
    const verb = left ? "Return" : notation ? "Leave" : "Remove";
    const leave = button(verb, () => apply((lane) => lane.setLeft(seat, !left)), {
      id: `leave-${seat}`,
      "aria-label": `${verb}: ${label}`,
    });
    return h(
      "div",
      { class: "pair" },
      onEdit(input, (lane) => lane.rename(seat, input.value)),
      controller.view.bowlers.length > 1 && leave,
    );
  }

  function drawLeague() {
    const { handicap, bowlers } = controller.view;
    const toggle = () => apply((lane) => (handicap ? lane.clearHandicap() : lane.setHandicap()));
    const [basis, percent] = [numberInput(handicap?.basis), numberInput(handicap?.percent)];
    for (const input of [basis, percent])
      onEdit(input, (lane) => lane.setHandicap(typed(basis) ?? undefined, typed(percent) ?? undefined));
    fill(
      league,
      h(
        "label",
        { class: "check" },
        h("input", { type: "checkbox", id: "handicap", checked: !!handicap, onchange: toggle }),
        "Bowl with handicap",
      ),
      handicap && h("div", { class: "row" }, field("Basis", basis), field("Percent", percent)),
      ...bowlers.map(settingsOf),
    );
  }

  /**
   * @param {BowlerView} bowler
   * @param {number} seat
   */
  function settingsOf(bowler, seat) {
    /** @param {Setting} setting */
    const number = (setting) => {
      const input = numberInput(bowler[setting]);
      return onEdit(input, (lane) => lane.set(seat, setting, typed(input)));
    };
    const teams = select(
      [
        ["", "None"],
        ["1", "1"],
        ["2", "2"],
      ],
      `${bowler.team ?? ""}`,
      { id: `team-${seat}` },
    );
    teams.addEventListener("change", () => apply((lane) => lane.set(seat, "team", typed(teams))));
    const fromHistory = async () => {
      try {
        const average = await averageFromHistory(bowler.name);
        if (average === null)
          problem.textContent = `History has no earlier traditional game by ${bowler.label}. Type an average instead.`;
        else apply((lane) => lane.set(seat, "average", average));
      } catch (error) {
        problem.textContent = sentence(error);
      }
    };
    return h(
      "fieldset",
      {},
      h("legend", {}, bowler.label),
      controller.view.handicap &&
        h(
          "div",
          { class: "row" },
          field("Average", number("average")),
          button("From history", fromHistory, { id: `average-${seat}` }),
        ),
      h(
        "div",
        { class: "row thirds" },
        field("Team", teams),
        field("Game target", number("gameTarget")),
        field("Series target", number("seriesTarget")),
      ),
    );
  }

  return function open() {
    problem.textContent = "";
    more.open ||= controller.view.handicap !== null;
    draw();
    dialog.showModal();
    if (!controller.view.started) newName.focus();
  };
}

/** @param {number | null | undefined} value */
function numberInput(value) {
  return h("input", { inputmode: "numeric", value, autocomplete: "off" });
}

/**
 * The number in a field, for the lane to check; null if it is empty.
 * @param {{ value: string }} field
 */
function typed({ value }) {
  return value.trim() === "" ? null : Number(value);
}
