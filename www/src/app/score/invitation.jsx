// "Who's playing?", beside a card that has no name and no ball.

import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { NamesForm } from "../../ui/names-form.jsx";
import { adopt } from "../../wasm/lane.js";
import { addBowlers, isVacant } from "./naming.js";

/** @param {{ controller: import("../../card/controller.js").Controller }} props */
export function Invitation({ controller }) {
  const [typed, setTyped] = useState("");
  /** The lane that names were given to here. More can follow until its first ball. */
  const [named, setNamed] = useState(/** @type {unknown} */ (null));
  const vacant = useComputed(() => isVacant(controller.view)).value;
  const waiting = useComputed(() => !controller.view.seriesStarted && controller.lane).value;
  if (!vacant && waiting !== named) return null;

  /** @param {string[]} names */
  function add(names) {
    const isAdded = controller.act((lane) => {
      const draft = lane.draft();
      addBowlers(draft, names);
      adopt(lane, draft);
    });
    if (!isAdded) return;
    setNamed(waiting);
    setTyped("");
    // A whole list is likely to be everyone, and a phone's keyboard covers the keypad.
    if (names.length > 1)
      requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.activeElement)?.blur());
  }
  return (
    <NamesForm
      label="Who’s playing?"
      placeholder={vacant ? "Who’s playing? Mia, Leo, Emma" : "Anyone else?"}
      value={typed}
      onType={setTyped}
      onAdd={add}
      addsOnLeaving
    />
  );
}
