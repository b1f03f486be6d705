// Printing gives the view that is open, or in place of a card, every game of its series.

import { render } from "preact";
import { Cards } from "./cards/cards.jsx";

/** @import { App, Stored } from "./app.d.ts" */

const OF_THE_CARD = ["", "#share", "#board"];

/**
 * @param {() => App} getApp
 * @returns {App["print"]}
 */
export function setUpPrinting(getApp) {
  const printout = document.body.appendChild(Object.assign(document.createElement("div"), { id: "printout" }));
  /** @param {Stored} [series] */
  function fill(series) {
    const { viewed, current, controller } = getApp();
    render(<Cards {...(series ?? viewed.value ?? { id: current.id, text: controller.lane.save() })} />, printout);
  }
  const fillForCard = () => (getApp().viewed.value || OF_THE_CARD.includes(location.hash)) && fill();
  addEventListener("beforeprint", fillForCard);
  for (const type of ["afterprint", "hashchange"]) addEventListener(type, () => render(null, printout));
  return (series) => {
    if (series) fill(series);
    else fillForCard();
    print();
  };
}
