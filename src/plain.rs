//! The core's types as plain data, the same for JavaScript and for JSON.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::{Ball, Date, FrameKind, Handicap, Hit, Leave, LuckyBall, NeededBall, Rules, ScoredFrame};

/// A string that serde-wasm-bindgen makes once and reuses, as it does for the names of variants.
fn name<S: Serializer>(name: &'static str, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_unit_variant("", 0, name)
}

macro_rules! as_name {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                name(self.as_str(), out)
            }
        }
    )+};
}
as_name!(Rules, FrameKind, Hit, Mark);
#[cfg(feature = "files")]
as_name!(crate::files::ProblemCode);

struct Mark(char);

impl Mark {
    fn as_str(&self) -> &'static str {
        let marks = "X/-F123456789";
        marks
            .bytes()
            .position(|mark| char::from(mark) == self.0)
            .and_then(|place| marks.get(place..place + 1))
            .unwrap_or("")
    }
}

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
as_object!(Ball, |ball| { pins: ball.pins(), mark: Mark(ball.mark()), foul: ball.is_foul(), split: ball.is_split(), standing: ball.standing() });
as_object!(ScoredFrame, |frame| { number: frame.number, kind: frame.kind, rolls: frame.balls(), bonus: frame.bonus(), score: frame.score, total: frame.total });
as_object!(NeededBall, |ball| { frame: ball.frame, pins: ball.pins, mark: ball.mark });
as_object!(LuckyBall, |ball| { pins: ball.pins, hit: ball.hit });

impl Serialize for Handicap {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_struct("Handicap", 2 + usize::from(self.max().is_some()))?;
        object.serialize_field("basis", &self.basis())?;
        object.serialize_field("percent", &self.percent())?;
        if let Some(max) = self.max() {
            object.serialize_field("max", &max)?;
        }
        object.end()
    }
}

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
