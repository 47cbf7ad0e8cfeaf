//! Compiles one of `noughts-web`'s features to wasm.

use crate::tools::{has_target, run};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    pub wasm: Vec<u8>,
    /// A script that defines `wasm_bindgen`.
    pub bindings: String,
}

/// The declarations of its types are written for the scripts in `user`.
pub fn build(root: &Path, feature: &str, user: &str) -> Result<Module> {
    ensure!(
        has_target(TARGET),
        "Rust's wasm target is missing. Add it with: rustup target add {TARGET}"
    );
    // Vector instructions double the speed of Ultimate's search. Panic messages would otherwise
    // carry the builder's home folder into the page.
    let home = std::env::home_dir().unwrap_or(root.into());
    let flags = format!("-Ctarget-feature=+simd128\x1f--remap-path-prefix={}=~", home.display());
    let profile = format!("web-{feature}");
    run(Command::new("cargo")
        .args(["build", "--package", "noughts-web", "--profile", &profile])
        .args(["--no-default-features", "--features", feature])
        .args(["--target", TARGET, "--target-dir", "target"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .current_dir(root))?;

    let mut bindgen = Bindgen::new();
    let compiled = root.join(format!("target/{TARGET}/{profile}/noughts_web.wasm"));
    bindgen.input_path(compiled).typescript(true).no_modules(true)?;
    // The page hands the wasm over itself, but the bindings are not valid without this.
    bindgen.omit_default_module_path(false);
    let mut bound =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    let types = bound.ts().context("no types were made")?;
    crate::write_types(root, &format!("{user}/wasm_bindgen.d.ts"), types)?;
    Ok(Module { bindings: bound.js().into(), wasm: bound.wasm_mut().emit_wasm() })
}
