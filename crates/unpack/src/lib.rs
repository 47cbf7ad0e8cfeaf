//! The page's wasm is packed with LZMA, which makes it a fifth smaller than anything that every
//! browser can unpack by itself. This small wasm of its own unpacks it.

use lzma_rust2::LzmaReader;
use std::io::Read;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut whole = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_to_end(&mut whole).ok()?;
    Some(whole)
}
