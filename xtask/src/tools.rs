//! Running other programs, and asking what this machine has.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().context(format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn has_program(name: &str) -> bool {
    Command::new(name).arg("--help").output().is_ok()
}

/// What `rustc --print` says.
pub fn rustc(arguments: &[&str]) -> Result<String> {
    Ok(output(Command::new("rustc").arg("--print").args(arguments))?.trim().into())
}

pub fn has_target(target: &str) -> bool {
    rustc(&["target-libdir", "--target", target]).is_ok_and(|folder| Path::new(&folder).exists())
}

pub fn empty_folder(path: PathBuf) -> Result<PathBuf> {
    if path.exists() {
        fs::remove_dir_all(&path)?;
    }
    fs::create_dir_all(&path)?;
    Ok(path)
}
