/**
 * The highest total first. Those who tie share a place.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} totalOf
 */
export function ranked(items, totalOf) {
  const placeOf = (/** @type {Item} */ item) => 1 + items.filter((other) => totalOf(other) > totalOf(item)).length;
  return items.map((item, seat) => ({ item, seat, place: placeOf(item) })).sort((a, b) => a.place - b.place);
}
