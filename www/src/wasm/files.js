import * as glue from "../../../target/glue/files/glue.js";
import packed from "../../../target/glue/files/packed.js";
import { start } from "./start.js";

start(glue.initSync, packed);

// For the types. The functions below take the place of those with the same names.
export * from "../../../target/glue/files/glue.js";

/**
 * Running out of memory stops WebAssembly halfway, with its memory still taken. It keeps nothing between calls,
 * so it can simply be started afresh.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} call
 * @returns {(...values: Arguments) => Result}
 */
function recovering(call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (cause) {
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      glue.__wbg_reset_state();
      const message = "this is too much for the memory here, or a damaged workbook; save it as smaller CSV files";
      throw Object.assign(new Error(message, { cause }), { code: "too-large" });
    }
  };
}

export const readGames = recovering(glue.readGames);
export const describeFile = recovering(glue.describeFile);
export const previewFile = recovering(glue.previewFile);
export const writeCsv = recovering(glue.writeCsv);
