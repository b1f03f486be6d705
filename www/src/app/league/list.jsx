// "Leagues": those that are kept here.

import { useMemo } from "preact/hooks";
import { counted, isolated } from "../../ui/text.js";
import { addressOf } from "../archive/league-address.js";
import { Loaded } from "../archive/loaded.jsx";

/** @type {import("../app.d.ts").View} */
export const Leagues = ({ app }) => <Loaded app={app} title="Leagues" Body={List} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function List({ archive }) {
  const leagues = useMemo(() => archive.history.leagues(), [archive]);
  return (
    <>
      {leagues.length === 0 && (
        <p>
          Run a whole season here. Type or paste each week’s scores, and get the standings, averages and handicaps on a
          sheet to print or send.
        </p>
      )}
      <ul class="league-list">
        {leagues.map(({ id, name, teams, weeks }) => (
          <li key={id}>
            <a href={addressOf({ league: id })}>
              <b>{isolated(name)}</b> <small>{`${counted(teams, "team")}, ${counted(weeks, "week")}`}</small>
            </a>
          </li>
        ))}
      </ul>
      <a class={leagues.length === 0 ? "button primary" : "button"} href="#new-league">
        Start a league
      </a>
    </>
  );
}
