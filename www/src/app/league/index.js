// A league's season, from its start to its sheet.

import sheet from "../../card/league/sheet.css";
import { adoptStyles } from "../../ui/styles.js";
import styles from "./league.css";
import { LeagueView } from "./league.jsx";
import { Leagues } from "./list.jsx";
import { StartLeague } from "./start.jsx";

adoptStyles(sheet, styles);

export const views = { leagues: Leagues, league: LeagueView, "new-league": StartLeague };
