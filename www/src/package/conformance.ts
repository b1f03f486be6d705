// Fails to compile if what the entries export strays from what their declarations promise.

export const index: typeof import("./index.d.ts") = await import("./index.js");
export const scorecard: typeof import("./scorecard.d.ts") = await import("./scorecard.js");
export const lane: typeof import("./lane.d.ts") = await import("./lane.js");
export const files: typeof import("./files.d.ts") = await import("./files.js");
export const stats: typeof import("./stats.d.ts") = await import("./stats.js");
export const league: Omit<typeof import("./league.d.ts"), "toHtml"> = await import("../wasm/league.js");

// `stateOf` holds `LaneState` to Rust's view. tests/package/types.test.js checks what Rust really hands over.
type Same<A, B> = [A, B] extends [B, A] ? true : false;
export const roles: Same<import("./files.d.ts").Role | "balls", import("../wasm/files.js").Role> = true;
