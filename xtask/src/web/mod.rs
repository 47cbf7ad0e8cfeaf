//! The page, in two forms from one source: a single file, and a site that can be installed.

mod site;
mod wasm;

pub use wasm::TARGET;

use anyhow::{Context, Result};
use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use noughts_app::{Language, Message, message};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each comes after the modules that it imports.
const MODULES: &str = "dom parts buttons picture board best-lines moves cues dialog effects graph home installing panel search server storage \
    thinking trail updates main";
const STYLES: [&str; 5] = ["style.css", "home.css", "game.css", "analysis.css", "search.css"];

/// What `page/parts.js` loads, by name. They are compressed, since not every host does that.
type Parts = BTreeMap<&'static str, Vec<u8>>;

pub fn build(root: &Path) -> Result<PathBuf> {
    let session = wasm::build(root, "session", "page")?;
    let thinker = wasm::build(root, "thinker", "workers")?;
    let read = |name: &str| source(root, name);
    let modules =
        MODULES.split(' ').map(|name| read(&format!("{name}.js"))).collect::<Result<String>>()?;
    let page = read("index.html")?
        .replace("{{script}}", &as_one_module(&modules))
        .replace("{{too-old}}", &in_every_language(&message!("browser-too-old")))
        .replace("{{not-loaded}}", &in_every_language(&message!("cannot-load")))
        .replace("{{no-script}}", &in_every_language(&message!("needs-javascript")))
        .replace("{{style}}", &STYLES.into_iter().map(read).collect::<Result<String>>()?)
        .replace("{{thinker}}", &(thinker.bindings + &read("workers/thinker.js")?))
        .replace("{{bindings}}", &session.bindings);

    let mut parts = Parts::from([("session", session.wasm), ("thinker", thinker.wasm)]);
    for code in Language::all().filter(|&one| one != Language::ENGLISH).map(Language::code) {
        parts.insert(code, fs::read(root.join(format!("crates/app/locales/{code}.ftl")))?);
    }
    parts.values_mut().for_each(|part| *part = compress_to_vec_zlib(part, 10));
    site::write(root, &page, &parts)?;

    let inline = |(&name, part)| (name, format!("data:;base64,{}", BASE64_STANDARD.encode(part)));
    let addresses = serde_json::to_string(&BTreeMap::from_iter(parts.iter().map(inline)))?;
    let page = page.replace("{{host}}", "'none'").replace(" {{also-host}}", "");
    let path = root.join("target/noughts.html");
    fs::write(&path, page.replace("{{head}}", "").replace("{{parts}}", &addresses))?;
    Ok(path)
}

fn source(root: &Path, name: &str) -> Result<String> {
    fs::read_to_string(root.join("crates/web/page").join(name)).context(name.to_owned())
}

/// For what must be said when the wasm cannot run.
fn in_every_language(message: &Message) -> String {
    let said = |language: Language| {
        format!("<p lang=\"{}\">{}</p>", language.code(), language.say(message))
    };
    Language::all().map(said).collect()
}

/// A page on `file://` cannot import, so the modules are laid end to end. Their imports and exports
/// are each on one line, and no two define the same name.
fn as_one_module(modules: &str) -> String {
    let lines = modules.lines().filter(|line| !line.starts_with("import "));
    lines.map(|line| format!("{}\n", line.trim_start_matches("export "))).collect()
}
