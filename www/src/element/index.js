// The `tenpin/element` entry.

// gzip does better with the WebAssembly first, and the code all together.
import "../wasm/lane.js";
import { TenpinScorecardElement } from "./scorecard-element.js";

TenpinScorecardElement.define();

export { TenpinScorecardElement };
