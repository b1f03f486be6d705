//! Plain data for the card, as JSON that JavaScript parses.
//!
//! The card is sent a view at every tap, and each site that embeds it downloads this build. One string crosses the
//! boundary faster than hundreds of values, and a writer that cannot fail leaves no error paths in the derived code.

use std::fmt::{self, Write};

use serde::ser::{self, Impossible, Serialize, SerializeSeq, SerializeStruct, Serializer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, js_name = stringify)]
    fn write_float(number: f64) -> String;
}

/// Structs, lists, options, names, text and numbers, with `null` for `None`.
pub fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let mut json = Json::<true>(String::new());
    let Ok(()) = value.serialize(&mut json);
    parse(&json.0)
}

/// It is generic so that a method is compiled only if some type calls for it.
struct Json<const IS_USED: bool>(String);

impl<const IS_USED: bool> Json<IS_USED> {
    fn write(&mut self, text: &str) -> Written {
        self.0.push_str(text);
        Ok(())
    }

    /// Begins the next item of a list or an object.
    #[inline(never)]
    fn separate(&mut self) {
        if !self.0.ends_with(['[', '{']) {
            self.0.push(',');
        }
    }

    #[inline(never)]
    fn key(&mut self, key: &str) {
        self.separate();
        let Ok(()) = self.serialize_str(key);
        self.0.push(':');
    }
}

#[derive(Debug)]
enum Never {}

type Written = Result<(), Never>;

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl ser::StdError for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!()
    }
}

/// The shapes that no view has. A type with one of them fails the build.
macro_rules! unused {
    ($($method:ident$(<$T:ident>)?($($argument:ty),*) -> $ok:ty;)+) => {$(
        fn $method$(<$T: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$ok, Never> {
            const { assert!(!IS_USED, concat!("json.rs has no ", stringify!($method))) };
            unreachable!()
        }
    )+};
}

impl<const IS_USED: bool> Serializer for &mut Json<IS_USED> {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeStruct = Self;
    type SerializeMap = Impossible<(), Never>;
    type SerializeTuple = Impossible<(), Never>;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;

    fn serialize_bool(self, value: bool) -> Written {
        self.write(if value { "true" } else { "false" })
    }

    fn serialize_u8(self, value: u8) -> Written {
        self.serialize_u32(value.into())
    }

    fn serialize_u16(self, value: u16) -> Written {
        self.serialize_u32(value.into())
    }

    fn serialize_u32(self, value: u32) -> Written {
        if value >= 10 {
            self.serialize_u32(value / 10)?;
        }
        self.0.push(char::from(b'0' + (value % 10) as u8));
        Ok(())
    }

    fn serialize_f64(self, value: f64) -> Written {
        self.write(&write_float(value))
    }

    fn serialize_str(self, text: &str) -> Written {
        self.0.push('"');
        for letter in text.chars() {
            if matches!(letter, ..' ' | '"' | '\\') {
                let _ = write!(
                    self.0,
                    "\\u00{}{}",
                    letter as u8 / 16,
                    char::from(b"0123456789abcdef"[letter as usize % 16])
                );
            } else {
                self.0.push(letter);
            }
        }
        self.write("\"")
    }

    fn serialize_none(self) -> Written {
        self.write("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Written {
        self.serialize_str(name)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.write("[").map(|()| self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.write("{").map(|()| self)
    }

    unused! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_i64(i64) -> ();
        serialize_u64(u64) -> ();
        serialize_f32(f32) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&str) -> ();
        serialize_newtype_struct<T>(&str, &T) -> ();
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> ();
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple(usize) -> Self::SerializeTuple;
        serialize_tuple_struct(&str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&str, u32, &str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&str, u32, &str, usize) -> Self::SerializeStructVariant;
    }
}

impl<const IS_USED: bool> SerializeSeq for &mut Json<IS_USED> {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.separate();
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.write("]")
    }
}

impl<const IS_USED: bool> SerializeStruct for &mut Json<IS_USED> {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Written {
        self.key(key);
        value.serialize(&mut **self)
    }

    fn end(self) -> Written {
        self.write("}")
    }
}
