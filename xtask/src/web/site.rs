//! The installable site. All addresses in it are relative, and all but two files have a hash in their names.

use super::{Parts, source};
use crate::tools::empty_folder;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::Path;

const ICONS: [&str; 4] = ["icon-192", "icon-512", "icon-maskable", "icon-apple"];

pub fn write(root: &Path, page: &str, parts: &Parts) -> Result<()> {
    let folder = empty_folder(root.join("target/site"))?;
    let add = |name: &str, extension: &str, bytes: &[u8]| {
        let file = format!("{name}-{}.{extension}", hash(bytes));
        fs::write(folder.join(&file), bytes).map(|()| file)
    };
    let mut files = BTreeMap::new();
    for (&name, part) in parts {
        files.insert(name, add(name, "bin", part)?);
    }
    let mut manifest = source(root, "manifest.json")?;
    for name in ICONS {
        let file = add(name, "png", &fs::read(root.join(format!("assets/{name}.png")))?)?;
        manifest = manifest.replace(&format!("{{{{{name}}}}}"), &file);
        files.insert(name, file);
    }
    let from_here = String::from_iter(manifest.lines().filter(|line| !line.contains("start_url")));
    for (name, text) in [("manifest", manifest), ("manifest-from-here", from_here)] {
        files.insert(name, add(name, "json", text.as_bytes())?);
    }

    let service = source(root, "workers/service.js")?;
    let build = hash((page, &files, &service));
    let head = format!(
        "<meta name=\"build\" content=\"{build}\">\n\
         <link rel=\"preload\" as=\"fetch\" href=\"{}\" crossorigin>\n\
         <link rel=\"apple-touch-icon\" href=\"{}\">",
        files["session"], files["icon-apple"]
    );
    let page = (page.replace("{{host}}", "'self'").replace("{{also-host}}", "'self'"))
        .replace("{{head}}", &head)
        .replace("{{parts}}", &serde_json::to_string(&files)?);
    let names = Vec::from_iter(files.into_values()).join(" ");
    fs::write(folder.join("index.html"), page)?;
    let service = service.replace("{{build}}", &build).replace("{{files}}", &names);
    Ok(fs::write(folder.join("service.js"), service)?)
}

fn hash(content: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(content))
}
