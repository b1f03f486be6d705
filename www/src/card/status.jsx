// Who is up and what they need, or the result.

import { Button } from "../ui/button.jsx";
import { bowlerAt, labelOf } from "./names.js";
import { needWords } from "./needs.js";
import { matchScoreWords, placeWords, resultWords } from "./sentences.js";

/** @typedef {{ state: import("./state.js").CardState }} Props */

/** @param {import("./state.js").Shown} props */
export function Headline({ state: { view, words, onDeck, editable }, controller }) {
  const { say } = words;
  if (!view.turn)
    return <strong class="result">{view.complete ? resultWords(words, view) : say("enterTotals")}</strong>;
  const { frame, ball, pinsStanding, correcting, canKeepRest } = view.turn;
  if (correcting) {
    return (
      <>
        <span class="correcting">
          <b>{say("correcting", { place: placeWords(words, view, view.turn) })}</b>{" "}
          <small>{say("ball", { ball })}</small>
        </span>
        <Button disabled={!canKeepRest} onClick={() => controller.endCorrection(true)}>
          {say(ball > 1 ? "keepRest" : "leaveEmpty")}
        </Button>
        <Button onClick={() => controller.endCorrection(false)}>{say("cancel")}</Button>
      </>
    );
  }
  const name = bowlerAt(words, view, view.turn);
  const [before, after] = say("isUp").split("{name}");
  const prompt = editable && onDeck ? "tapStanding" : editable && !view.started ? "tapCount" : "standing";
  return (
    <>
      <strong class="who" data-seat={view.turn.seat}>
        {name && <span>{before}</span>}
        <b>{name || say("frame", { frame })}</b>
        {name && <span>{after}</span>}
      </strong>
      <span class="hint">
        <span>{say(name ? "frameAndBall" : "ball", { frame, ball })} </span>
        <span>{say(prompt, { pins: words.pins(pinsStanding) })}</span>
      </span>
    </>
  );
}

/** @param {Props} props */
export function Needs({ state: { view, words } }) {
  if (view.needs.length === 0) return null;
  const lines = view.needs.map((need) => {
    const [goal, answer] = needWords(words, view, need);
    return (
      <li key={need.goal}>
        {goal}: <b>{answer}</b>
      </li>
    );
  });
  return <ul class="needs">{lines}</ul>;
}

/** @param {Props} props */
export function Teams({ state: { view, words, editable } }) {
  const { match } = view;
  // Two rows that are sides show their own pins, so they need more only for games or points.
  const sides = view.teams.length === 0 && match && match.on !== "pins" ? view.bowlers : view.teams;
  if (sides.length === 0) return null;
  const teams = sides.map((side, index) => {
    const { score, handicap, total, series, winner } = side.standing;
    // The other side may have withdrawn.
    const inMatch = sides.length > 1 ? match?.sides[index] : match?.sides.find(({ name }) => name === side.name);
    const hasWon = match?.complete ? inMatch?.winner : winner && view.contested;
    const figures = [
      // Beside a keypad, a series takes the handicap's room.
      handicap > 0 && !(editable && view.shown > 0) && `${score} + ${words.say("handicap")} ${handicap}`,
      view.shown > 0 && `${words.say("series")} ${series}`,
      match && inMatch && matchScoreWords(words, match, inMatch.score),
    ];
    return (
      <li key={index} part="team" class={hasWon ? "won" : undefined}>
        <span>{labelOf(words, { number: index + 1, ...side })}</span> <b>{total}</b>{" "}
        <small>{figures.map((figure) => figure && <span>{figure} </span>)}</small>
      </li>
    );
  });
  return <ul class="teams">{teams}</ul>;
}
