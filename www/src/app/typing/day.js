import { today } from "../../ui/today.js";

const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const DAY_WORD = new RegExp(`^\\s*(today|tonight|yesterday|${WEEKDAYS.join("|")})\\b`, "gim");

/**
 * The latest day that fits a word such as "Yesterday" or "Monday" at the start of a line.
 * @param {string} text
 * @returns {string | null} null if there is no such word, and empty if there are several
 */
export function dayNamedIn(text) {
  const words = new Set(Array.from(text.matchAll(DAY_WORD), ([, word = ""]) => word.toLowerCase()));
  const [word] = words;
  if (!word) return null;
  if (words.size > 1) return "";
  const [day, weekday] = [new Date(), WEEKDAYS.indexOf(word)];
  const daysAgo = weekday >= 0 ? (day.getDay() - weekday + 7) % 7 : Number(word === "yesterday");
  day.setDate(day.getDate() - daysAgo);
  return today(day);
}
