//! Checked conversions between JavaScript values and Rust's.
//!
//! Whatever can run a caller's getter or proxy goes through `catch`. An exception that passed through Rust would leave
//! the object borrowed for good, and leak stack.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Leave, Rules};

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
    fn stringify(primitive: &JsValue) -> String;
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    pub fn is_array(value: &JsValue) -> Thrown<bool>;
    #[wasm_bindgen(catch, js_namespace = Object)]
    pub fn keys(object: &JsValue) -> Thrown<JsValue>;
}

/// The error for a `value` that is not what was `expected`.
#[cold]
pub fn wrong(code: ErrorCode, expected: &str, value: &JsValue) -> Error {
    let found = if value.is_string() {
        format!("the text \"{}\"", stringify(value).chars().take(40).collect::<String>())
    } else if is_array(value).unwrap_or(false) {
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

/// False for `undefined`.
pub fn flag(value: &JsValue, expected: &str) -> Result<bool, Error> {
    let flag = if value.is_undefined() { Some(false) } else { value.as_bool() };
    flag.ok_or_else(|| wrong(ErrorCode::InvalidArgument, expected, value))
}

/// A whole number from `min` to `max`, or `None` for `undefined` and `null`.
pub fn optional_whole(value: &JsValue, min: u16, max: u16, what: &str) -> Result<Option<u16>, Error> {
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    Ok(Some(whole(value, min.into(), max.into(), ErrorCode::InvalidArgument, what)? as u16))
}

/// An average from 0 to 300, without its fraction.
pub fn average(value: &JsValue) -> Result<u16, Error> {
    let pins = value.as_f64().filter(|average| (0.0..=PERFECT_SCORE.into()).contains(average));
    pins.map(|pins| pins as u16)
        .ok_or_else(|| wrong(ErrorCode::InvalidArgument, "an average must be a number from 0 to 300", value))
}

/// The items of an array, each read when it is asked for; `expected` says of what.
pub fn items<'a>(
    value: &'a JsValue,
    expected: &str,
) -> Thrown<impl ExactSizeIterator<Item = Thrown<JsValue>> + use<'a>> {
    if !is_array(value)? {
        return Err(wrong(ErrorCode::InvalidArgument, expected, value).into());
    }
    let length = property(value, "length")?.as_f64().unwrap_or(0.0) as u32;
    Ok((0..length).map(|index| Reflect::get(value, &index.into())))
}

pub fn property(object: &JsValue, name: &str) -> Thrown<JsValue> {
    Reflect::get(object, &name.into())
}

/// The values of the options called `names`, `undefined` where absent. Any other option is refused.
pub fn options<const N: usize>(value: &JsValue, names: [&str; N]) -> Thrown<[JsValue; N]> {
    let mut values = [JsValue::UNDEFINED; N];
    read_options(value, &names, &mut values)?;
    Ok(values)
}

/// Apart from `options`, so that it is compiled once and not for each `N`.
pub fn read_options(value: &JsValue, names: &[&str], values: &mut [JsValue]) -> Thrown<()> {
    if value.is_undefined() {
        return Ok(());
    }
    // A Map or an array keeps its contents out of sight, and they would be ignored in silence.
    if !value.is_object() || Reflect::has(value, &js_sys::Symbol::iterator())? {
        return Err(wrong(ErrorCode::InvalidArgument, "options must be a plain object", value).into());
    }
    for key in items(&keys(value)?, "")? {
        let key = stringify(&key?);
        if !names.contains(&key.as_str()) {
            let mut known = String::new();
            names.iter().for_each(|name| known.extend([if known.is_empty() { "" } else { " or " }, name]));
            return Err(error!(InvalidArgument, "there is no option \"{key}\"; use {known}").into());
        }
    }
    for (slot, name) in values.iter_mut().zip(names) {
        *slot = property(value, name)?;
    }
    Ok(())
}

/// The count of a ball that is bowled in the frame at `index`.
pub fn pins(value: &JsValue, index: impl FnOnce() -> Option<usize>) -> Result<u8, Error> {
    whole(value, 0, 10, ErrorCode::InvalidPins, "pins").map(|pins| pins as u8).map_err(|error| in_frame(error, index()))
}

/// The pins left by a ball that is bowled in the frame at `index`.
pub fn leave(standing: &JsValue, index: Option<usize>) -> Thrown<Leave> {
    let expected = "the standing pins must be an array of their numbers";
    if !is_array(standing)? {
        return Err(in_frame(wrong(ErrorCode::InvalidArgument, expected, standing), index).into());
    }
    let mut leave = Leave::NONE;
    for pin in items(standing, expected)? {
        let pin = whole(&pin?, 1, 10, ErrorCode::InvalidPins, "a pin");
        leave = pin.and_then(|pin| leave.with(pin as u8)).map_err(|error| in_frame(error, index))?;
    }
    Ok(leave)
}

fn in_frame(error: Error, index: Option<usize>) -> Error {
    match index {
        Some(index) => error.in_frame(index),
        None => error,
    }
}

pub fn frame_number(value: &JsValue) -> Result<u8, Error> {
    Ok(whole(value, 1, 10, ErrorCode::InvalidFrame, "a frame's number")? as u8)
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

/// The handicap in `{ basis, percent, max }`, with the usual basis or percent for one that is left out.
pub fn handicap(value: &JsValue) -> Thrown<Handicap> {
    let [basis, percent, max] = options(value, ["basis", "percent", "max"])?;
    let read = |value: &JsValue, max: u16, what| {
        (!value.is_undefined())
            .then(|| Ok(whole(value, 0, max.into(), ErrorCode::InvalidArgument, what)? as u16))
            .transpose()
    };
    let usual = Handicap::default();
    let handicap = Handicap::new(
        read(&basis, PERFECT_SCORE, "the basis")?.unwrap_or(usual.basis()),
        read(&percent, 100, "the percent")?.unwrap_or(usual.percent()),
    )?;
    let max: Result<_, Error> = read(&max, PERFECT_SCORE, "a handicap's cap");
    Ok(max?.map_or(handicap, |max| handicap.with_max(max)))
}
