import { Select } from "../../ui/controls.jsx";
import { addressOf } from "../archive/league-address.js";
import { weekWords } from "./words.js";

/** @param {import("./league.jsx").LeagueProps & { part: "sheet" | "week" }} props */
export function WeekPicker({ id, league, week, part }) {
  return (
    <Select
      aria-label="Week"
      options={league.weeks.map((_, index) => [`${index + 1}`, weekWords(league, index + 1)])}
      value={`${week}`}
      onPick={(picked) => location.replace(addressOf({ league: id, part, week: Number(picked) }))}
    />
  );
}
