// Where in a league the user is, as the address's fragment has it.

/**
 * @typedef {object} Place
 * @property {string} league its id
 * @property {"sheet" | "week" | "paste" | "settings"} [part]
 * @property {number} [week]
 * @property {string} [match] the id of its series
 */

/** @param {Place} place */
export function addressOf(place) {
  const given = Object.entries(place).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return `#${new URLSearchParams(given)}`;
}

/**
 * @param {string} fragment
 * @returns {Required<Place>} with 0 or an empty text for what it leaves out
 */
export function placeIn(fragment) {
  const given = new URLSearchParams(fragment);
  return {
    league: given.get("league") ?? "",
    part: /** @type {NonNullable<Place["part"]>} */ (given.get("part") ?? "sheet"),
    week: Math.max(0, Math.trunc(Number(given.get("week"))) || 0),
    match: given.get("match") ?? "",
  };
}
