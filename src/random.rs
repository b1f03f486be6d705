//! Randomness from the system, for ids and seeds.

#[cfg(target_arch = "wasm32")]
pub(crate) fn bits() -> u64 {
    use js_sys::wasm_bindgen::{JsCast, UnwrapThrowExt};

    // Through the global object, since workers and Node have no `window`.
    let crypto = js_sys::Reflect::get(&js_sys::global(), &"crypto".into());
    let mut bytes = [0; 8];
    let filled =
        crypto.and_then(|it| it.unchecked_into::<web_sys::Crypto>().get_random_values_with_u8_array(&mut bytes));
    filled.ok().expect_throw("tenpin needs crypto.getRandomValues");
    u64::from_le_bytes(bytes)
}

/// The standard library's one source of randomness is the keys of its hash maps.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn bits() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    RandomState::new().hash_one(())
}
