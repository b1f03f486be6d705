use std::f32::consts::TAU;

/// Seeded random numbers that are the same on every platform.
#[derive(Clone, Debug)]
pub struct Chance(fastrand::Rng);

impl Chance {
    /// The numbers that follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A seed for other numbers.
    pub fn seed(&mut self) -> u32 {
        self.0.u32(..)
    }

    /// Evenly spread from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.0.f32()
    }

    /// Normally spread about 0, by the Box-Muller transform.
    pub fn normal(&mut self, deviation: f32) -> f32 {
        deviation * libm::sqrtf(-2.0 * libm::logf(1.0 - self.fraction())) * libm::cosf(TAU * self.fraction())
    }
}
