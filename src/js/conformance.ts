// Fails to compile if what the entries export strays from what `src/types` promises.

export const index: typeof import("../types/index.d.ts") = await import("./index.js");
export const scorecard: typeof import("../types/scorecard.d.ts") = await import("./scorecard.js");
export const lane: typeof import("../types/lane.d.ts") = await import("./lane.js");
export const files: typeof import("../types/files.d.ts") = await import("./files.js");
export const stats: typeof import("../types/stats.d.ts") = await import("./stats.js");
