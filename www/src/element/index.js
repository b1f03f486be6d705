// The `tenpin/element` entry.

import { TenpinScorecardElement } from "./scorecard-element.js";

TenpinScorecardElement.define();

export { TenpinScorecardElement };
