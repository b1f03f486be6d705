//! Nested plain data, read quickly and refused by its place.
//!
//! A season has thousands of small objects and arrays. To make a key's string anew for each, as `convert` does, would
//! take longer than all the arithmetic.

use std::fmt::Arguments;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorCode};
use crate::name;
use crate::wasm::convert::{Thrown, is_array, keys, options, property, text, wrong};

#[wasm_bindgen]
extern "C" {
    type Items;
    #[wasm_bindgen(method, getter, catch)]
    fn length(this: &Items) -> Thrown<u32>;
    #[wasm_bindgen(method, indexing_getter, catch)]
    fn get(this: &Items, index: u32) -> Thrown<JsValue>;
}

/// A kind of object, which can have no fields but these.
pub struct Shape<const N: usize> {
    what: &'static str,
    names: [&'static str; N],
    keys: [JsValue; N],
}

impl<const N: usize> Shape<N> {
    pub fn new(what: &'static str, names: [&'static str; N]) -> Self {
        Self { what, names, keys: names.map(JsValue::from) }
    }

    /// The fields, `undefined` where absent.
    pub fn read(&self, value: &JsValue) -> Thrown<[JsValue; N]> {
        if !value.is_object() || is_array(value)? {
            return Err(wrong(ErrorCode::InvalidArgument, &format!("{} must be an object", self.what), value).into());
        }
        let (mut fields, mut count) = ([JsValue::UNDEFINED; N], 0);
        for (field, key) in fields.iter_mut().zip(&self.keys) {
            *field = Reflect::get(value, key)?;
            count += u32::from(!field.is_undefined());
        }
        let has_no_others = count > 0 && keys(value)?.unchecked_ref::<Items>().length()? == count;
        if has_no_others { Ok(fields) } else { options(value, self.names) }
    }

    /// The same for item `number` of a list, whose first field is its name. A refusal begins with that.
    pub fn read_named(&self, value: &JsValue, kind: &str, number: usize) -> Thrown<(String, [JsValue; N])> {
        let read = || {
            let fields = self.read(value)?;
            Ok((name_of(&fields[0], self.names[0])?, fields))
        };
        read().map_err(|thrown| {
            let name = Reflect::get(value, &self.keys[0]).and_then(|name| name_of(&name, ""));
            named(thrown, &name.unwrap_or_default(), kind, number)
        })
    }
}

pub struct List<'a> {
    items: &'a Items,
    pub length: usize,
}

impl<'a> List<'a> {
    pub fn of(value: &'a JsValue, what: &str) -> Thrown<Self> {
        if !is_array(value)? {
            return Err(wrong(ErrorCode::InvalidArgument, &format!("{what} must be an array"), value).into());
        }
        let items: &Items = value.unchecked_ref();
        Ok(Self { items, length: items.length()? as usize })
    }

    /// `read` is given each item, and its number from 1.
    pub fn read<T>(&self, read: impl Fn(&JsValue, usize) -> Thrown<T>) -> Thrown<Vec<T>> {
        let mut all = Vec::new();
        for index in 0..self.length {
            all.push(read(&self.items.get(index as u32)?, index + 1)?);
        }
        Ok(all)
    }
}

pub fn name_of(value: &JsValue, what: &str) -> Thrown<String> {
    let name = text(value, what)?;
    name::checked(&name)?;
    Ok(name)
}

pub fn given(value: &JsValue) -> Option<&JsValue> {
    (!value.is_null_or_undefined()).then_some(value)
}

pub fn or_default<T: Default>(value: &JsValue, read: impl FnOnce(&JsValue) -> Thrown<T>) -> Thrown<T> {
    given(value).map_or_else(|| Ok(T::default()), read)
}

/// Puts a name before a refusal, or for want of one a `kind` and its number.
pub fn named(thrown: JsValue, name: &str, kind: &str, number: usize) -> JsValue {
    match name.trim() {
        "" => within(thrown, format_args!("{kind} {number}")),
        name => within(thrown, format_args!("{name}")),
    }
}

/// Puts a place before a refusal's message. What a caller's getter threw is passed on as it is.
#[cold]
pub fn within(thrown: JsValue, place: Arguments) -> JsValue {
    let field = |name| property(&thrown, name).ok()?.as_string();
    let is_its = |code: &ErrorCode| field("code").is_some_and(|its| its == code.as_str());
    match [ErrorCode::InvalidArgument, ErrorCode::TooLarge].into_iter().find(is_its).zip(field("message")) {
        Some((code, message)) => Error::new(code, format_args!("{place}: {message}")).into(),
        None => thrown,
    }
}
