// "Play": games for fun, which are never stored.

import { Title } from "../../ui/controls.jsx";
import { adoptStyles } from "../../ui/styles.js";
import { Luck } from "./luck.jsx";
import styles from "./play.css";
import { Skill } from "./skill.jsx";

adoptStyles(styles);

function Play() {
  return (
    <>
      <Title>Play</Title>
      <p>These games stay out of your history.</p>
      <div class="games">
        <a class="button" href="#skill" aria-describedby="about-skill">
          Game of skill
        </a>
        <p id="about-skill">Bowl a ball with a swipe, and let physics decide. For one to six people.</p>
        <a class="button" href="#luck" aria-describedby="about-luck">
          Game of luck
        </a>
        <p id="about-luck">Coins decide each ball.</p>
      </div>
    </>
  );
}

export const views = { play: Play, luck: Luck, skill: Skill };
