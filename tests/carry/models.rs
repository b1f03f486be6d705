//! The two ways in which pin action is measured: by a model bowler, and by a machine.

use serde::Serialize;
use tenpin::Leave;
use tenpin::skill::alley::{BALL_RADIUS, MPH, x_of_board};
use tenpin::skill::{Chance, MovingBall, Outcome, Shot, Throw};

/// These three were fitted to real first balls.
const TARGET_BOARD: f32 = 17.7;
const BAD_RELEASES: f32 = 0.15;
const WOBBLES: (f32, f32) = (1.05, 2.6);

/// All that decides a first ball.
#[derive(Serialize)]
pub struct Delivery {
    shot: Shot,
    wobble: f32,
    seed: u32,
}

impl Delivery {
    pub fn bowl(&self) -> Outcome {
        Throw::new(self.shot, self.wobble, Leave::ALL, self.seed.into()).finish()
    }
}

/// A ball from one of a field of right-handers, who aim at the pocket and now and then release badly.
pub fn college_ball(chance: &mut Chance) -> Delivery {
    let power = chance.fraction();
    let (board, speed, spin) = (17.0 + 9.0 * power, 17.5 + 2.0 * power, -280.0 - 160.0 * power);
    let shot = Shot::new(board, 0.0, speed, spin).expect("the field's shots are within the limits");
    let (usual, bad) = WOBBLES;
    let wobble = if chance.fraction() < BAD_RELEASES { bad } else { usual };
    Delivery { shot: shot.aimed_at(TARGET_BOARD), wobble, seed: chance.seed() }
}

/// Rolls a ball at about 15 mph into a full rack, within a quarter of a board of `board`, heading `angle` degrees left.
pub fn enter(board: f32, angle: f32, seed: u32) -> Outcome {
    let chance = &mut Chance::new(seed.into());
    let (left, ahead) = libm::sincosf(angle.to_radians());
    let speed = (15.0 + chance.normal(0.7)) * MPH;
    let mut ball = MovingBall::new(Shot::LEAST);
    // Four inches short of the headpin.
    ball.pose.translation.x = x_of_board(board + (chance.fraction() - 0.5) / 2.0) + 4.0 * left;
    ball.pose.translation.y = -10.0;
    ball.velocity = [-left * speed, ahead * speed, 0.0].into();
    ball.spin = [-ahead * speed / BALL_RADIUS, -left * speed / BALL_RADIUS, 0.0].into();
    Throw::of_ball(ball, Leave::ALL, chance).finish()
}
