//! The programs, for this machine's system and for any other that it has the tools for.

use crate::tools::{has_program, has_target, run, rustc};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;

pub const PACKAGES: [&str; 4] =
    ["noughts-cli", "noughts-check", "noughts-desktop", "noughts-server"];
const WINDOWS: &str = "x86_64-pc-windows-gnu";
/// That of RHEL 7, and the oldest that Rust runs on.
const GLIBC: &str = "2.17";

pub struct System {
    pub target: String,
}

impl System {
    pub fn within_reach() -> Result<Vec<System>> {
        let mut systems = vec![System { target: rustc(&["host-tuple"])? }];
        let has_source = Path::new(&rustc(&["sysroot"])?).join("lib/rustlib/src").exists();
        match has_program("x86_64-w64-mingw32-gcc") && (has_target(WINDOWS) || has_source) {
            _ if cfg!(windows) => {}
            true => systems.push(System { target: WINDOWS.into() }),
            false => {
                eprintln!("Nothing for Windows: it needs MinGW, and `rustup target add {WINDOWS}`.")
            }
        }
        Ok(systems)
    }

    pub fn is_windows(&self) -> bool {
        self.target.contains("windows")
    }

    pub fn is_linux(&self) -> bool {
        self.target.contains("linux")
    }

    /// Such as `linux-x86_64`.
    pub fn name(&self) -> String {
        let system = if self.is_windows() { "windows" } else { std::env::consts::OS };
        format!("{system}-{}", self.target.split('-').next().unwrap_or_default())
    }

    pub fn build_into(&self, root: &Path, folder: &Path) -> Result<()> {
        run(self
            .cargo()
            .args(["--release", "--locked", "--target-dir", "target"])
            .args(PACKAGES.map(|package| format!("--package={package}")))
            .env("CARGO_PROFILE_RELEASE_STRIP", "true")
            .current_dir(root))?;
        for package in PACKAGES {
            let extension = if self.is_windows() { ".exe" } else { "" };
            let name = format!("{}{extension}", package.trim_end_matches("-cli"));
            fs::copy(
                root.join("target").join(&self.target).join("release").join(&name),
                folder.join(name),
            )?;
        }
        Ok(())
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new("cargo");
        if self.is_linux() && has_program("cargo-zigbuild") {
            cargo.args(["zigbuild", "--target", &format!("{}.{GLIBC}", self.target)]);
            return cargo;
        }
        if self.is_linux() {
            eprintln!(
                "For this Linux and later only: older ones need `pip install cargo-zigbuild`."
            );
        }
        cargo.args(["build", "--target", &self.target]);
        if !has_target(&self.target) {
            cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
        }
        cargo
    }
}
