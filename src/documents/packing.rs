//! Text deflated, in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub enum Fault {
    Damaged,
    TooLarge,
}

pub fn deflate(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9))
}

pub fn inflate(packed: &str, most_bytes: usize) -> Result<String, Fault> {
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Fault::Damaged)?;
    let bytes = decompress_to_vec_with_limit(&deflated, most_bytes).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => Fault::TooLarge,
        _ => Fault::Damaged,
    })?;
    String::from_utf8(bytes).map_err(|_| Fault::Damaged)
}
