//! Puts the wasm, the scripts and the style into one HTML file.

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use noughts_app::{Language, Message, message};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each comes after the modules that it imports.
const MODULES: &str = "dom buttons picture board cues dialog effects graph home panel search storage thinking trail main";
const STYLES: [&str; 4] = ["style.css", "home.css", "game.css", "search.css"];

pub fn build(root: &Path) -> Result<PathBuf> {
    let (bindings, wasm) = bind(root, &compile(root)?)?;

    let read = |name: &str| {
        fs::read_to_string(root.join("crates/web/page").join(name)).context(name.to_owned())
    };
    let modules =
        MODULES.split(' ').map(|name| read(&format!("{name}.js"))).collect::<Result<String>>()?;
    let page = read("index.html")?
        .replace("{{script}}", &as_one_module(&modules))
        .replace("{{too-old}}", &in_every_language(&message!("browser-too-old")))
        .replace("{{no-script}}", &in_every_language(&message!("needs-javascript")))
        .replace("{{style}}", &STYLES.into_iter().map(read).collect::<Result<String>>()?)
        .replace("{{worker}}", &read("worker.js")?)
        .replace("{{bindings}}", &bindings)
        .replace("{{wasm}}", &BASE64_STANDARD.encode(compress_to_vec_zlib(&wasm, 9)));
    let path = root.join("target/noughts.html");
    fs::write(&path, page)?;
    Ok(path)
}

/// For what must be said when the wasm cannot run.
fn in_every_language(message: &Message) -> String {
    let said = |language: Language| {
        format!("<p lang=\"{}\">{}</p>", language.code(), language.say(message))
    };
    Language::all().map(said).collect()
}

/// A script that defines `wasm_bindgen`, and the wasm that goes with it.
fn bind(root: &Path, wasm: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).typescript(true).no_modules(true)?;
    // The page hands the wasm over itself, but the bindings are not valid without this.
    bindgen
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    crate::write_types(root, "wasm_bindgen.d.ts", bound.ts().context("no types were made")?)?;
    Ok((bound.js().into(), bound.wasm_mut().emit_wasm()))
}

/// Returns the path of the wasm.
fn compile(root: &Path) -> Result<PathBuf> {
    let library =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    ensure!(
        Path::new(String::from_utf8(library.stdout)?.trim()).exists(),
        "Rust's wasm target is missing. Add it with: rustup target add {TARGET}"
    );
    // Vector instructions double the speed of Ultimate's search. Panic messages would otherwise
    // carry the builder's home folder into the page.
    let home = std::env::home_dir().unwrap_or(root.into());
    let flags = format!("-Ctarget-feature=+simd128\x1f--remap-path-prefix={}=~", home.display());
    let status = Command::new("cargo")
        .args(["build", "--package", "noughts-web", "--profile", "web"])
        .args(["--target", TARGET, "--target-dir", "target"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the wasm did not build");
    Ok(root.join("target").join(TARGET).join("web/noughts_web.wasm"))
}

/// A page on `file://` cannot import, so the modules are laid end to end. Their imports and exports
/// are each on one line, and no two define the same name.
fn as_one_module(modules: &str) -> String {
    let lines = modules.lines().filter(|line| !line.starts_with("import "));
    lines.map(|line| format!("{}\n", line.trim_start_matches("export "))).collect()
}
