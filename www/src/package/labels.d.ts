/** All of the card's words, each shown here in English. A name in braces is filled in. */
export interface Labels {
  // The sheet.
  /** Scorecard */
  scorecard: string;
  /** Game {game} */
  game: string;
  /** Bowler */
  bowler: string;
  /** Bowler {number} */
  unnamed: string;
  /** Score */
  score: string;
  /** Best possible */
  best: string;
  /** Max */
  bestShort: string;
  /** Handicap */
  handicap: string;
  /** Series */
  series: string;
  /** Winner */
  winner: string;
  /** Left */
  left: string;
  /** Absent: blind score */
  blind: string;
  /** Total only */
  totalOnly: string;
  /** Total of {name} */
  totalOf: string;
  /** {name}, bowl now */
  bowlNow: string;

  // Balls and frames.
  /** strike */
  strike: string;
  /** spare */
  spare: string;
  /** miss */
  miss: string;
  /** foul */
  foul: string;
  /** 1 pin */
  pin: string;
  /** {count} pins */
  pins: string;
  /** {ball}, a split */
  withSplit: string;
  /** Frame {frame} */
  frame: string;
  /** {name}, frame {frame} */
  frameOf: string;
  /** not bowled */
  notBowled: string;
  /** {balls}, total {total} */
  withTotal: string;
  /** Left {pins} */
  leftStanding: string;

  // The buttons.
  /** Keypad */
  keypad: string;
  /** Undo */
  undoKey: string;
  /** Redo */
  redoKey: string;
  /** Split */
  splitKey: string;
  /** Foul */
  foulKey: string;
  /** Miss */
  missKey: string;
  /** Pins */
  deckKey: string;
  /** Counts */
  countsKey: string;
  /** Enter */
  enterKey: string;
  /** Pin {pin} standing */
  pinKey: string;
  /** Correct */
  correct: string;
  /** Keep the rest */
  keepRest: string;
  /** Leave empty */
  leaveEmpty: string;
  /** Cancel */
  cancel: string;
  /** Close */
  close: string;
  /** Resume */
  resume: string;
  /** Bowl game {game} */
  nextGame: string;
  /** Lock */
  lock: string;
  /** Unlock */
  unlock: string;
  /** Unlock to correct */
  unlockToCorrect: string;

  // The status line, and what is announced.
  /** {name} is up */
  isUp: string;
  /** Ball {ball} */
  ball: string;
  /** Frame {frame}, ball {ball} */
  frameAndBall: string;
  /** tap how many pins fell */
  tapCount: string;
  /** tap the pins left standing */
  tapStanding: string;
  /** {pins} standing */
  standing: string;
  /** Correcting: {place} */
  correcting: string;
  /** The next ball goes here */
  goesHere: string;
  /** The next ball replaces it */
  replacesThis: string;
  /** {place} was {balls}. */
  replaced: string;
  /** Enter the missing totals */
  enterTotals: string;
  /** {place}: {ball}. Score {score}. */
  bowled: string;
  /** Next: {place}, ball {ball}. */
  next: string;
  /** Undone. */
  undone: string;
  /** Redone. */
  redone: string;

  // The end of a game.
  /** Final score {score} */
  finalScore: string;
  /** Game over */
  gameOver: string;
  /** {name} wins with {total} */
  wins: string;
  /** Won by {name}, {total} to {other} */
  teamWins: string;
  /** {names} tie on {total} */
  tie: string;
  /** Match won by {name}, {total} to {other} */
  matchWon: string;
  /** Match tied at {total} each */
  matchTied: string;
  /** Games */
  games: string;
  /** Points */
  points: string;
  /** Provisional points */
  provisionalPoints: string;

  // What a bowler or a team needs.
  /** To pass {rival} */
  toPass: string;
  /** To shut out the rest */
  toShutOut: string;
  /** To win */
  toWin: string;
  /** For {team} to pass {rival} */
  teamToPass: string;
  /** For {team} to be sure of winning */
  teamToShutOut: string;
  /** For {team} to win */
  teamToWin: string;
  /** For {team} to pass {rival} in this game */
  toPassInGame: string;
  /** For {team} to be sure of this game */
  toSecureGame: string;
  /** For {team} to win this game */
  toWinGame: string;
  /** For {team} to pass {rival} in the match */
  toPassInMatch: string;
  /** For {team} to be sure of the match */
  toSecureMatch: string;
  /** For {team} to win the match */
  toWinMatch: string;
  /** For a game of {target} */
  gameTarget: string;
  /** For a series of {target} */
  seriesTarget: string;
  /** {goal} with handicap */
  targetWithHandicap: string;
  /** already won */
  alreadyWon: string;
  /** already there */
  alreadyThere: string;
  /** can tie at best */
  tieAtBest: string;
  /** out of reach */
  outOfReach: string;
  /** {pins} between the bowlers still to finish */
  teamPins: string;
  /** {pins} more, with one game to come */
  pinsWithOneGame: string;
  /** {pins} more, with {games} games to come */
  pinsWithGames: string;
  /** a strike */
  aStrike: string;
  /** {count} strikes */
  strikes: string;
  /** a spare */
  aSpare: string;
  /** {count} spares */
  spares: string;
  /** {count}-spare */
  spareAfter: string;
  /** {count} on the next ball */
  onNextBall: string;
  /** {first}, then {rest} */
  andThen: string;
  /** {pins} in this frame */
  inThisFrame: string;
  /** {finish} in the tenth */
  inTheTenth: string;

  // Why a key was refused.
  /** {count} pins fell but only {standing} were standing. */
  tooManyPins: string;
  /** {count} pins fell but only 1 was standing. */
  onlyOnePin: string;
  /** Only a first ball can be a strike; use / for a spare. */
  noStrike: string;
  /** A spare needs a first ball before it. */
  noSpare: string;
  /** Only a first ball of 1 to 8 pins can be marked as a split. */
  noSplit: string;
  /** There is no ball left to bowl. */
  noBall: string;
  /** A total is a whole number from 0 to 300. */
  badTotal: string;
  /** Finish or cancel the correction first. */
  correctionOpen: string;
  /** The game changed, so the correction was cancelled. */
  correctionDropped: string;
  /** This game is finished; unlock it to change it. */
  isLocked: string;
  /** There is nothing to undo. */
  nothingToUndo: string;
  /** There is nothing to redo. */
  nothingToRedo: string;
  /** The last change was made in game {game}. Undo it there, or tap a frame here to correct it. */
  undoElsewhere: string;

  // What is wrong with a value, by the error's code. `{message}` is the error's own, in English.
  /** {message}. */
  tooManyPinsInValue: string;
  /** {message}. */
  invalidPinsInValue: string;
  /** {message}. */
  gameOverInValue: string;
  /** {message}. */
  invalidFrameInValue: string;
  /** {message}. */
  invalidNotationInValue: string;
  /** {message}. */
  ambiguousNotationInValue: string;
  /** {message}. */
  badValue: string;
  /** Enter a score. */
  valueMissing: string;
}
