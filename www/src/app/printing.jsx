// Printing gives every game of a series in place of the page.

import { render } from "preact";
import { Cards } from "./common/cards.jsx";

/**
 * @param {import("./app.d.ts").App} app
 * @returns {() => void} prints the scoresheet, whatever view is open
 */
export function setUpPrinting(app) {
  const printout = document.body.appendChild(Object.assign(document.createElement("div"), { id: "printout" }));
  const fill = () =>
    render(<Cards {...(app.viewed ?? { id: app.current.id, text: app.controller.lane.save() })} />, printout);
  // The browser's own Print, on a view such as Statistics, prints that view.
  addEventListener("beforeprint", () => (app.viewed || !location.hash) && fill());
  for (const type of ["afterprint", "hashchange"]) addEventListener(type, () => render(null, printout));
  return () => {
    fill();
    print();
  };
}
