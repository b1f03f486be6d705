/**
 * The error for a wrong argument, like those that come from Rust.
 * @param {string} message
 */
export function refusal(message) {
  return Object.assign(new Error(message), { code: "invalid-argument" });
}

/**
 * The index of a series' game, from its number.
 * @param {number} game
 * @param {number} games how many there are
 */
export function gameIndex(game, games) {
  if (Number.isInteger(game) && game >= 1 && game <= games) return game - 1;
  const found = typeof game === "number" ? game : `of type ${game === null ? "null" : typeof game}`;
  throw refusal(`a game of this series must be a whole number from 1 to ${games}, not ${found}`);
}

/**
 * Refuses options that are no plain object, or among which one is unknown or of the wrong type.
 * @param {unknown} options
 * @param {Record<string, "string" | "number">} types by name
 */
export function checkOptions(options, types) {
  // Another realm's plain object has a prototype of its own, but like ours that has none.
  const prototype = typeof options === "object" && options && Object.getPrototypeOf(options);
  if (prototype === false || !options || (prototype && Object.getPrototypeOf(prototype)))
    throw refusal("options must be a plain object");
  const names = Object.keys(types);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw refusal(`there is no option "${name}"; use ${names.join(" or ")}`);
    if (typeof value !== types[name] && value !== undefined) throw refusal(`${name} must be a ${types[name]}`);
  }
}
