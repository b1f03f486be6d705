//! A regulation pin, as a rigid body.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use rapier3d::prelude::*;

/// Heights above the base, each with the diameter there.
pub const PROFILE: [(f32, f32); 14] = [
    (0.0, 2.031),
    (0.75, 2.828),
    (2.25, 3.906),
    (3.375, 4.510),
    (4.5, 4.766),
    (5.875, 4.563),
    (7.25, 3.703),
    (8.625, 2.472),
    (9.375, 1.965),
    (10.0, 1.797),
    (10.875, 1.870),
    (11.75, 2.094),
    (12.625, 2.406),
    (13.5, 2.547),
];
pub const HEIGHT: f32 = 15.0;
pub const BELLY_RADIUS: f32 = PROFILE[4].1 / 2.0;

/// In pounds.
const WEIGHT: f32 = 3.5;
const CENTRE_OF_GRAVITY: f32 = 5.8;
/// The square of the radius of gyration, end over end and about the pin's own axis.
const GYRATION: Vector = Vector::new(13.9, 13.9, 1.9);

/// A base, a belly, a neck and a head. With a hull for its base too, a pin may rock until it falls by itself.
pub static PARTS: LazyLock<[(Pose, SharedShape); 4]> = LazyLock::new(|| {
    let at = |height: f32| Pose::from_translation(Vector::Z * height);
    let upright = Pose::from_rotation(Rotation::from_rotation_x(FRAC_PI_2));
    let head_radius = PROFILE[13].1 / 2.0;
    [
        (at(0.375) * upright, SharedShape::cylinder(0.375, PROFILE[0].1 / 2.0)),
        (at(0.0), belly()),
        (at(10.75), SharedShape::capsule_z(2.0, 0.95)),
        (at(HEIGHT - head_radius), SharedShape::ball(head_radius)),
    ]
});

fn belly() -> SharedShape {
    const SIDES: u16 = 32;
    let ring = |&(height, diameter): &(f32, f32)| {
        (0..SIDES).map(move |side| {
            let (sin, cos) = libm::sincosf(TAU * f32::from(side) / f32::from(SIDES));
            Vector::new(cos * diameter / 2.0, sin * diameter / 2.0, height)
        })
    };
    let corners: Vec<_> = PROFILE[1..8].iter().flat_map(ring).collect();
    SharedShape::convex_hull(&corners).expect("rings of points enclose a volume")
}

pub fn mass() -> MassProperties {
    MassProperties::new(Vector::Z * CENTRE_OF_GRAVITY, WEIGHT, GYRATION * WEIGHT)
}
