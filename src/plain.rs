//! The core's types as plain data, the same for JavaScript and for JSON.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::files::ProblemCode;
use crate::{Ball, Date, FrameKind, Handicap, Hit, Leave, LuckyBall, NeededBall, Rules, ScoredFrame};

macro_rules! as_name {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.as_str())
            }
        }
    )+};
}
as_name!(Rules, FrameKind, Hit, ProblemCode);

/// Stands in for `derive`, which would make the core depend on serde.
macro_rules! as_object {
    ($type:ty, |$it:ident| { $($key:ident: $value:expr),+ }) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                let mut object = out.serialize_struct(stringify!($type), [$(stringify!($key)),+].len())?;
                $(object.serialize_field(stringify!($key), &$value)?;)+
                object.end()
            }
        }
    };
}
as_object!(Ball, |ball| { pins: ball.pins(), mark: ball.mark(), foul: ball.is_foul(), split: ball.is_split(), standing: ball.standing() });
as_object!(ScoredFrame, |frame| { number: frame.number, kind: frame.kind, rolls: frame.balls(), bonus: frame.bonus(), score: frame.score, total: frame.total });
as_object!(NeededBall, |ball| { frame: ball.frame, pins: ball.pins, mark: ball.mark });
as_object!(Handicap, |handicap| { basis: handicap.basis(), percent: handicap.percent() });
as_object!(LuckyBall, |ball| { pins: ball.pins, hit: ball.hit });

impl Serialize for Leave {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.pins())
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
