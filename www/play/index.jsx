// "Play": games for fun, which are never stored.

import { Title } from "../shared/controls.jsx";
import { adoptStyles } from "../shared/styles.js";
import { Luck } from "./luck.jsx";
import styles from "./play.css";

adoptStyles(styles);

function Play() {
  return (
    <>
      <Title>Play</Title>
      <p>These games stay out of your history.</p>
      <a class="button" href="#luck">
        Game of luck
      </a>
    </>
  );
}

export const views = { play: Play, luck: Luck };
