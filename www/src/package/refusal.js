/**
 * The error for a wrong argument, like those that come from Rust.
 * @param {string} message
 */
export function refusal(message) {
  return Object.assign(new Error(message), { code: "invalid-argument" });
}
