//! A series in the fragment of a link, which `docs/formats.md` describes. Every version must stay readable.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::date::digits;
use crate::error::{Error, error};
use crate::series::{Series, stable_hash};

const VERSION: u16 = 4;
const MAX_BYTES: usize = 16 * 1024;
/// More than the longest series needs, and little enough that a crafted link costs nothing.
const MAX_UNPACKED_BYTES: usize = 1024 * 1024;

/// The fragment, without its `#`, for a series in its stored form.
pub fn write(id: &str, text: &str) -> Result<String, Error> {
    let series = Series::read(text, id)?;
    let id = if is_plain(id) { id.into() } else { format!("{:x}", stable_hash(id)) };
    pack(&format!("{id}\n{series}"))
}

/// The fragment that holds `payload`, whatever that is.
pub fn pack(payload: &str) -> Result<String, Error> {
    let packed = compress_to_vec_zlib(payload.as_bytes(), 9);
    let fragment = format!("s{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed));
    if fragment.len() > MAX_BYTES || payload.len() > MAX_UNPACKED_BYTES {
        return Err(error!(TooLarge, "this series is too long for a link; share it as text, or make a backup"));
    }
    Ok(fragment)
}

/// The id and the stored form of the series in a fragment.
pub fn read(fragment: &str) -> Result<(String, String), Error> {
    if fragment.len() > MAX_BYTES {
        return Err(error!(TooLarge, "this link is longer than any that tenpin makes"));
    }
    let damaged = || error!(InvalidArgument, "this link is damaged, or was cut short; ask for it again");
    let (version, packed) = fragment.strip_prefix('s').and_then(|rest| rest.split_once('.')).ok_or_else(damaged)?;
    match digits(version.as_bytes()) {
        Some(1..=VERSION) => {}
        Some(version) if version > VERSION => {
            return Err(error!(
                InvalidArgument,
                "this link was made by a newer version of tenpin; reload the page to update it"
            ));
        }
        _ => return Err(damaged()),
    }
    let unpack = || {
        String::from_utf8(
            decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, MAX_UNPACKED_BYTES).ok()?,
        )
        .ok()
    };
    let payload = unpack().ok_or_else(damaged)?;
    let (id, text) = payload.split_once('\n').filter(|(id, _)| is_plain(id)).ok_or_else(damaged)?;
    let series =
        Series::read(text, id).map_err(|error| error.within(format_args!("this link's series cannot be opened")))?;
    Ok((id.into(), series.to_string()))
}

fn is_plain(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
