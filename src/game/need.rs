//! The least that still reaches a score.

use super::ScoringGame;

/// One ball of the answer of [`ScoringGame::needs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NeededBall {
    /// The frame it falls in, from 1.
    pub frame: u8,
    /// The pins it must fell. Under no-tap rules, 9 is enough for a strike.
    pub pins: u8,
    /// Its mark on the scoresheet.
    pub mark: char,
}

impl ScoringGame {
    /// The least that reaches `target`: the smallest next ball that keeps it in reach, then the
    /// smallest after that, until it is reached. Empty if it is reached already; `None` if it cannot be.
    ///
    /// ```
    /// let game: tenpin::ScoringGame = "9- 9- 9- 9- 9- 9- 9- 9- 9-".parse()?;
    /// let marks: String = game.needs(105).unwrap().iter().map(|ball| ball.mark).collect();
    /// assert_eq!(marks, "XX4");
    /// assert_eq!(game.needs(112), None);
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn needs(&self, target: u16) -> Option<Vec<NeededBall>> {
        let mut game = self.without_history();
        let mut balls = Vec::new();
        while game.score() < target {
            let index = game.current_index()?;
            let pins = (0..11).find(|&pins| {
                let mut trial = game.clone();
                trial.roll(pins).is_ok() && trial.max_score() >= target
            })?;
            game.roll(pins).ok()?;
            balls.push(NeededBall { frame: index as u8 + 1, pins, mark: game.frames[index].balls().last()?.mark() });
        }
        Some(balls)
    }
}
