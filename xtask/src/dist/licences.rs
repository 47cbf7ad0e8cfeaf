//! The licences of the crates that go into a program, which ask to be passed on with it.

use crate::tools::output;
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// How the names of their files start. The last three are fonts'.
const NAMES: [&str; 6] = ["LICEN", "COPY", "NOTICE", "OFL", "UFL", "HACK-REGULAR.TXT"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// Ours have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Each crate with its terms, and then each text once.
pub fn of(root: &Path, packages: &[&str], target: &str) -> Result<String> {
    let cargo =
        |arguments: &[&str]| output(Command::new("cargo").args(arguments).current_dir(root));
    let tree = ["tree", "--edges", "normal", "--prefix", "none", "--target", target];
    let named = Vec::from_iter(packages.iter().flat_map(|package| ["--package", package]));
    let used = cargo(&[&tree[..], &named].concat())?;
    let all = cargo(&["metadata", "--format-version", "1", "--filter-platform", target])?;

    let (mut list, mut users) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in serde_json::from_str::<Metadata>(&all)?.packages {
        let name = format!("{} v{}", package.name, package.version);
        if package.source.is_some() && used.lines().any(|line| line.starts_with(&name)) {
            list += &format!("{name}: {}\n", package.license.unwrap_or_default());
            for text in texts(&package.manifest_path) {
                users.entry(text).or_default().push(package.name.clone());
            }
        }
    }
    let texts = users.iter().map(|(text, users)| format!("\n==== {}\n\n{text}", users.join(", ")));
    Ok(format!("Noughts is built with these crates.\n\n{list}{}", String::from_iter(texts)))
}

fn texts(manifest: &Path) -> impl Iterator<Item = String> {
    let folders = ["", "fonts"].map(|folder| manifest.with_file_name(folder));
    let files = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let is_licence = |file: &fs::DirEntry| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        NAMES.iter().any(|start| name.starts_with(start)) || name.ends_with("-LICENSE.TXT")
    };
    files.filter(is_licence).flat_map(|file| fs::read_to_string(file.path()))
}
