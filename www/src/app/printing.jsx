// Printing gives every game of a series in place of the page.

import { render } from "preact";
import { Cards } from "./common/cards.jsx";

/** @import { App, Stored } from "./app.d.ts" */

/**
 * @param {() => App} getApp
 * @returns {App["print"]}
 */
export function setUpPrinting(getApp) {
  const printout = document.body.appendChild(Object.assign(document.createElement("div"), { id: "printout" }));
  /** @param {Stored} [series] */
  function fill(series) {
    const { viewed, current, controller } = getApp();
    render(<Cards {...(series ?? viewed ?? { id: current.id, text: controller.lane.save() })} />, printout);
  }
  // The browser's own Print, on a view such as Statistics, prints that view.
  addEventListener("beforeprint", () => (getApp().viewed || !location.hash) && fill());
  for (const type of ["afterprint", "hashchange"]) addEventListener(type, () => render(null, printout));
  return (series) => {
    fill(series);
    print();
  };
}
