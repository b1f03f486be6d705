//! Pin action: the ball and the pins as rigid bodies, between the kickbacks.

use std::f32::consts::TAU;

use rapier3d::prelude::*;

use super::alley::*;
use super::{Chance, MovingBall, Scene, pin};
use crate::Leave;

/// How a surface meets a pin or the ball.
#[derive(Clone, Copy)]
struct Surface {
    restitution: f32,
    friction: f32,
}

const PIN: Surface = Surface { restitution: 0.67, friction: 0.15 };
/// Slick with oil. More friction drags the headpin forwards, and thin hits then split as often as the nose.
const BALL: Surface = Surface { restitution: 0.67, friction: 0.09 };
const BOARDS: Surface = Surface { restitution: 0.3, friction: 0.25 };
const GUTTERS: Surface = Surface { restitution: 0.5, friction: 0.25 };
const KICKBACKS: Surface = Surface { restitution: 0.5, friction: 0.2 };
const PADDING: Surface = Surface { restitution: 0.05, friction: 0.8 };

/// In pounds.
const BALL_WEIGHT: f32 = 15.0;
/// The standard deviation of a pin's place.
const OFF_SPOT: f32 = 0.1;

/// The pin deck, with whatever is still on it.
pub struct Deck {
    world: PhysicsWorld,
    ball: Option<RigidBodyHandle>,
    pins: [Option<RigidBodyHandle>; 10],
}

impl Deck {
    /// Sets these pins. No pinsetter is exact: each is turned at random, and a little off its spot.
    pub fn new(standing: Leave, chance: &mut Chance) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Z * GRAVITY;
        world.integration_parameters = IntegrationParameters {
            dt: STEP,
            length_unit: 12.0,
            num_solver_iterations: 2,
            max_ccd_substeps: 0,
            // In feet: about as far as the ball moves in a step.
            normalized_prediction_distance: 0.05,
            // Recycled contacts go stale under a pin's narrow base, and can tip it over.
            contact_recycling: false,
            ..IntegrationParameters::default()
        };
        let mut deck = Self { world, ball: None, pins: [None; 10] };
        deck.build_walls();
        for number in standing.pins() {
            let off_spot = Vector::new(chance.normal(OFF_SPOT), chance.normal(OFF_SPOT), 0.0);
            let turn = Rotation::from_rotation_z(TAU * chance.fraction());
            deck.pins[usize::from(number - 1)] = Some(deck.set_pin(Pose::from_parts(spot(number) + off_spot, turn)));
        }
        deck
    }

    fn build_walls(&mut self) {
        /// Far enough to stand for any distance, and too thick for anything to pass through.
        const FAR: f32 = 200.0;
        let mut block = |from: [f32; 3], to: [f32; 3], surface: Surface| {
            let (from, to) = (Vector::from(from), Vector::from(to));
            let half = (to - from).abs() / 2.0;
            // The two rules make the wall's own figures the ones that count.
            let collider = ColliderBuilder::cuboid(half.x, half.y, half.z)
                .translation((from + to) / 2.0)
                .restitution(surface.restitution)
                .restitution_combine_rule(CoefficientCombineRule::Min)
                .friction(surface.friction)
                .friction_combine_rule(CoefficientCombineRule::Max);
            self.world.insert_collider(collider, None);
        };
        block([-HALF_WIDTH, -FAR, -FAR], [HALF_WIDTH, DECK_END, 0.0], BOARDS);
        block([-FAR, -FAR, -FAR], [FAR, DECK_END, -FLAT_GUTTER_DEPTH], GUTTERS);
        block([-FAR, CUSHION, -FAR], [FAR, FAR, FAR], PADDING);
        for side in [-1.0, 1.0] {
            block([side * KICKBACK, -FAR, -FAR], [side * FAR, FAR, FAR], KICKBACKS);
        }
    }

    fn set_pin(&mut self, pose: Pose) -> RigidBodyHandle {
        let body = RigidBodyBuilder::dynamic().pose(pose).additional_mass_properties(pin::mass());
        let handle = self.world.insert_body(body);
        for (place, shape) in pin::PARTS.iter() {
            let part = ColliderBuilder::new(shape.clone()).position(*place).density(0.0);
            self.world.insert_collider(part.restitution(PIN.restitution).friction(PIN.friction), Some(handle));
        }
        handle
    }

    /// Takes over a ball that is about to meet a pin.
    pub fn receive(&mut self, ball: &MovingBall) {
        let mass = MassProperties::new(Vector::ZERO, BALL_WEIGHT, Vector::splat(BALL_WEIGHT * BALL_GYRATION));
        let body = RigidBodyBuilder::dynamic().pose(ball.pose).linvel(ball.velocity).angvel(ball.spin);
        let shape = ColliderBuilder::ball(BALL_RADIUS)
            .mass_properties(mass)
            .restitution(BALL.restitution)
            .friction(BALL.friction)
            .friction_combine_rule(CoefficientCombineRule::Min);
        self.ball = Some(self.world.insert(body, shape).0);
    }

    /// Moves on by one step.
    pub fn advance(&mut self) {
        self.world.step();
        for slot in self.pins.iter_mut().chain([&mut self.ball]) {
            let in_pit = |handle: &mut RigidBodyHandle| {
                let centre = self.world.bodies[*handle].center_of_mass();
                centre.y > DECK_END && centre.z < -PIT_DEPTH
            };
            if let Some(handle) = slot.take_if(in_pit) {
                self.world.remove_body(handle);
            }
        }
    }

    /// Brings `ball` up to date with the one on the deck.
    pub(super) fn update(&self, ball: &mut MovingBall) {
        if let Some(body) = self.ball.map(|handle| &self.world.bodies[handle]) {
            (ball.pose, ball.velocity) = (*body.position(), body.linvel());
        }
    }

    /// Whether a pin moves faster than one that settles on its spot.
    pub(super) fn has_moving_pin(&self) -> bool {
        self.pins.iter().flatten().any(|&handle| self.world.bodies[handle].linvel().with_z(0.0).length() > 2.0)
    }

    /// Where everything is.
    pub fn scene(&self) -> Scene {
        let pose = |slot: Option<RigidBodyHandle>| slot.map(|handle| *self.world.bodies[handle].position());
        Scene { ball: pose(self.ball), phase: None, pins: self.pins.map(pose) }
    }

    /// The pins that are upright on the deck.
    pub fn standing(&self) -> Leave {
        let stands = |pose: Pose| (pose.rotation * Vector::Z).z > 0.95 && pose.translation.z.abs() < 1.0;
        let upright = (1..).zip(self.scene().pins).filter(|(_, pose)| pose.is_some_and(stands));
        Leave::from_pins(upright.map(|(number, _)| number)).expect("a deck has each pin once")
    }

    /// Whether nothing moves enough to fell another pin.
    pub fn is_still(&self) -> bool {
        self.pins.iter().chain([&self.ball]).flatten().all(|&handle| {
            let body = &self.world.bodies[handle];
            let in_gutter = body.center_of_mass().z < 0.0 && body.linvel().length() < 30.0;
            (in_gutter && body.angvel().length() < 8.0)
                || (body.linvel().length() < 1.0 && body.angvel().length() < 0.3)
        })
    }
}
