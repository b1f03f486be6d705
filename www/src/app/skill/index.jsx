// The game of skill, as a part of the page.

import { adoptStyles } from "../../ui/styles.js";
import { Game } from "./game.js";
import { listenForSwipes } from "./gestures.js";
import styles from "./skill.css";
import { GameView } from "./view.jsx";

adoptStyles(styles);

/** It outlives its view, so that a look at another one does not end it. */
const game = new Game();
listenForSwipes(game);

/** @param {{ app: import("../app.d.ts").App }} props */
export function SkillView({ app }) {
  return <GameView game={game} Card={app.Card} />;
}
