//! Checked conversions between JavaScript values and Rust's.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Rules};

/// The result of a call from JavaScript, whose `Err` is thrown.
pub type Thrown<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown: Self = js_sys::Error::new(&error.to_string()).into();
        set(&thrown, "code", error.code().as_str().into());
        if let Some(frame) = error.frame() {
            set(&thrown, "frame", frame.into());
        }
        if let Some(offset) = error.offset() {
            set(&thrown, "offset", (offset as u32).into());
        }
        thrown
    }
}

fn set(object: &JsValue, key: &str, value: JsValue) {
    // Setting a property of a fresh object cannot fail.
    let _ = Reflect::set(object, &key.into(), &value);
}

/// Recounts an error's offset into `text` as JavaScript indexes strings.
pub fn located(error: Error, text: &str) -> Error {
    match error.offset().and_then(|offset| text.get(..offset)) {
        Some(before) => error.at(before.chars().map(char::len_utf16).sum()),
        None => error,
    }
}

/// Plain data, with `null` for `None`.
pub fn plain<T: Serialize + ?Sized>(value: &T) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> String;
}

/// The error for a `value` that is not what was `expected`.
#[cold]
pub fn wrong(code: ErrorCode, expected: &str, value: &JsValue) -> Error {
    let found = if value.is_string() {
        format!("the text \"{}\"", stringify(value).chars().take(40).collect::<String>())
    } else if Array::is_array(value) {
        "an array".into()
    } else if value.is_object() {
        "an object".into()
    } else if value.as_f64().is_some() || value.is_null() || value.is_undefined() {
        stringify(value)
    } else {
        format!("a {}", stringify(&value.js_typeof()))
    };
    Error::new(code, format_args!("{expected}, not {found}"))
}

/// A whole number from `min` to `max`.
pub fn whole(value: &JsValue, min: i32, max: u32, code: ErrorCode, what: &str) -> Result<i64, Error> {
    // Cheaper than `as_f64`, which passes its answer through memory.
    match js_sys::Number::is_integer(value).then(|| value.unchecked_into_f64()) {
        Some(number) if number >= min.into() && number <= max.into() => Ok(number as i64),
        _ => Err(wrong(code, &format!("{what} must be a whole number from {min} to {max}"), value)),
    }
}

/// A string.
pub fn text(value: &JsValue, what: &str) -> Result<String, Error> {
    value.as_string().ok_or_else(|| wrong(ErrorCode::InvalidArgument, &format!("{what} must be a string"), value))
}

/// An array; `expected` says of what.
pub fn array<'a>(value: &'a JsValue, expected: &str) -> Result<&'a Array, Error> {
    value.dyn_ref().ok_or_else(|| wrong(ErrorCode::InvalidArgument, expected, value))
}

/// The values of the options called `names`, `undefined` where absent. Any other option is refused.
pub fn options<const N: usize>(value: &JsValue, names: [&str; N]) -> Thrown<[JsValue; N]> {
    let mut values = [JsValue::UNDEFINED; N];
    if value.is_undefined() {
        return Ok(values);
    }
    // A Map or an array keeps its contents out of sight, and they would be ignored in silence.
    if !value.is_object() || Reflect::has(value, &js_sys::Symbol::iterator())? {
        return Err(wrong(ErrorCode::InvalidArgument, "options must be a plain object", value).into());
    }
    for key in Object::keys(value.unchecked_ref::<Object>()).iter() {
        let key = stringify(&key);
        if !names.contains(&key.as_str()) {
            return Err(error!(InvalidArgument, "there is no option \"{key}\"; use {}", names.join(" or ")).into());
        }
    }
    for (slot, name) in values.iter_mut().zip(names) {
        *slot = Reflect::get(value, &name.into())?;
    }
    Ok(values)
}

/// Rules by name; traditional for `undefined`.
pub fn rules(value: &JsValue) -> Result<Rules, Error> {
    if value.is_undefined() { Ok(Rules::default()) } else { text(value, "rules")?.parse() }
}

/// The rules in `{ rules }`.
pub fn rules_option(value: &JsValue) -> Thrown<Rules> {
    if value.is_undefined() {
        return Ok(Rules::default());
    }
    let [name] = options(value, ["rules"])?;
    Ok(rules(&name)?)
}

/// A handicap, with the usual basis or percent for one that is `undefined`.
pub fn handicap(basis: &JsValue, percent: &JsValue) -> Result<Handicap, Error> {
    let read = |value: &JsValue, usual: u16, max: u16, what| {
        if value.is_undefined() {
            Ok(usual)
        } else {
            whole(value, 0, max.into(), ErrorCode::InvalidArgument, what).map(|number| number as u16)
        }
    };
    let usual = Handicap::default();
    Handicap::new(
        read(basis, usual.basis(), PERFECT_SCORE, "the basis")?,
        read(percent, usual.percent(), 100, "the percent")?,
    )
}
