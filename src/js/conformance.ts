// Fails to compile if what the entries export strays from what `src/types` promises.

export const index: typeof import("../types/index.d.ts") = await import("./index.js");
export const scorecard: typeof import("../types/scorecard.d.ts") = await import("./scorecard.js");
export const lane: typeof import("../types/lane.d.ts") = await import("./lane.js");
export const files: typeof import("../types/files.d.ts") = await import("./files.js");
export const stats: typeof import("../types/stats.d.ts") = await import("./stats.js");

// `stateOf` holds `LaneState` to Rust's view. tests/package/types.test.js checks the results that ts-rs does not describe.
type Same<A, B> = [A, B] extends [B, A] ? true : false;
export const rules: Same<import("../types/index.d.ts").Rules, import("../../target/types/Rules.ts").Rules> = true;
export const roles: Same<import("../types/files.d.ts").Role | "balls", import("../../target/types/Role.ts").Role> =
  true;
