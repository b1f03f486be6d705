//! Randomness from the system, for ids and seeds.

#[cfg(target_arch = "wasm32")]
pub(crate) fn bits() -> u64 {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        // Not through `window`, which workers and Node do not have.
        #[wasm_bindgen(thread_local_v2, js_name = crypto)]
        static CRYPTO: Option<web_sys::Crypto>;
    }

    let mut bytes = [0; 8];
    let filled = CRYPTO.with(|crypto| crypto.as_ref()?.get_random_values_with_u8_array(&mut bytes).ok());
    filled.expect_throw("tenpin needs crypto.getRandomValues");
    u64::from_le_bytes(bytes)
}

/// The standard library's one source of randomness is the keys of its hash maps.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn bits() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    RandomState::new().hash_one(())
}
