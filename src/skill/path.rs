//! The ball by itself: it skids in the oil, hooks on the dry boards and rolls out, or drops in the gutter.

use std::f32::consts::TAU;

use rapier3d::math::{Pose, Rotation, Vector};

use super::Shot;
use super::alley::*;

/// Sliding friction on the oil down the middle, on the thinner oil by the gutters, and on dry boards.
const HEAVY_OIL: f32 = 0.03;
const LIGHT_OIL: f32 = 0.045;
const DRY: f32 = 0.2;
/// The oil thins out over this much of its end.
const BUFFED: f32 = 36.0;
/// How far, in degrees, a bowler's hand turns the axis of spin from a plain forward roll, and tilts it up.
const AXIS_ROTATION: f32 = 50.0;
const AXIS_TILT: f32 = 13.0;

/// What a ball is doing on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Sliding on the oil.
    Skid,
    /// Sliding on dry boards, where its spin turns it.
    Hook,
    /// No longer sliding, and so going straight.
    Roll,
    /// Off the lane for good.
    Gutter,
}

/// A moving ball.
#[derive(Clone, Copy, Debug)]
pub struct MovingBall {
    /// Where its centre is, and how it has turned.
    pub pose: Pose,
    /// Inches a second.
    pub velocity: Vector,
    /// Radians a second about each axis.
    pub spin: Vector,
    /// What it is doing.
    pub phase: Phase,
}

impl MovingBall {
    /// The ball at the foul line.
    pub fn new(shot: Shot) -> Self {
        let (right, ahead) = libm::sincosf(shot.angle.to_radians());
        let (sideways, forwards) = libm::sincosf(AXIS_ROTATION.to_radians());
        let (up, level) = libm::sincosf(AXIS_TILT.to_radians());
        let rate = shot.spin * TAU / 60.0;
        Self {
            pose: Pose::from_translation(Vector::new(x_of_board(shot.board), -LENGTH, BALL_RADIUS)),
            velocity: Vector::new(right, ahead, 0.0) * shot.speed * MPH,
            spin: Vector::new(-rate.abs() * forwards * level, rate * sideways * level, -rate * up),
            phase: Phase::Skid,
        }
    }

    /// Where its centre is.
    pub fn position(&self) -> Vector {
        self.pose.translation
    }

    /// Moves on by one step, as if there were no pins.
    pub fn advance(&mut self) {
        let Vector { x, y, .. } = self.position();
        if y > DECK_END {
            self.fall_in_pit();
        } else if self.phase == Phase::Gutter || x.abs() > HALF_WIDTH {
            self.follow_gutter();
        } else {
            self.grip_lane();
        }
        self.pose.translation += self.velocity * STEP;
        let turn = self.spin * STEP / 2.0;
        self.pose.rotation = (Rotation::from_xyzw(turn.x, turn.y, turn.z, 1.0) * self.pose.rotation).normalize();
    }

    /// How far to the right it would be on reaching `y`, on a lane with no gutters.
    pub(super) fn x_on_reaching(mut self, y: f32) -> f32 {
        while self.position().y < y {
            self.grip_lane();
            self.pose.translation += self.velocity * STEP;
        }
        self.position().x
    }

    /// Friction opposes the slip of the ball's lowest point, and so trades spin for a change of course.
    fn grip_lane(&mut self) {
        const SPIN_PER_PUSH: f32 = BALL_RADIUS / BALL_GYRATION;
        let slip = self.velocity - self.spin.cross(Vector::Z) * BALL_RADIUS;
        let push_to_roll = -slip / (1.0 + BALL_RADIUS * SPIN_PER_PUSH);
        let most = friction(self.position()) * GRAVITY * STEP;
        let push = push_to_roll.clamp_length_max(most);
        self.velocity += push;
        self.spin += push.cross(Vector::Z) * SPIN_PER_PUSH;
        self.phase = if push_to_roll.length() <= most {
            Phase::Roll
        } else if self.position().y + LENGTH < OIL_LENGTH {
            Phase::Skid
        } else {
            Phase::Hook
        };
    }

    /// The gutter fits the ball closely, so it acts as a damped spring towards its own middle.
    fn follow_gutter(&mut self) {
        const STIFFNESS: f32 = 300.0;
        const DAMPING: f32 = 28.0;
        let Vector { x, z, .. } = self.position();
        let middle = ((HALF_WIDTH + KICKBACK) / 2.0).copysign(x);
        self.velocity.x += (STIFFNESS * (middle - x) - DAMPING * self.velocity.x) * STEP;
        self.velocity.z += (STIFFNESS * (BALL_RADIUS - GUTTER_DEPTH - z) - DAMPING * self.velocity.z) * STEP;
        self.spin = Vector::new(-self.velocity.y / BALL_RADIUS, 0.0, 0.0);
        self.phase = Phase::Gutter;
    }

    fn fall_in_pit(&mut self) {
        let Vector { x, y, .. } = self.position();
        self.velocity.z -= GRAVITY * STEP;
        if y >= CUSHION - BALL_RADIUS || x.abs() >= KICKBACK - BALL_RADIUS {
            self.velocity *= Vector::Z;
        }
    }
}

/// A house pattern: most oil between the second arrows, so that a ball sent wide hooks back a little more.
fn friction(at: Vector) -> f32 {
    let blend = |from: f32, to: f32, share: f32| from + (to - from) * share.clamp(0.0, 1.0);
    let oil = blend(HEAVY_OIL, LIGHT_OIL, (at.x.abs() / BOARD - 8.0) / 6.0);
    blend(DRY, oil, (OIL_LENGTH - LENGTH - at.y) / BUFFED)
}
