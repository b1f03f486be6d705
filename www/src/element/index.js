import { ScorecardElement } from "./scorecard-element.js";

if (globalThis.customElements && !customElements.get("tenpin-scorecard")) {
  customElements.define("tenpin-scorecard", ScorecardElement);
}
