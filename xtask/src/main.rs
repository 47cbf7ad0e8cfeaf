//! The builds that take more than `cargo build`.

mod dist;
mod tools;
#[cfg(feature = "types")]
mod types;
mod web;

use clap::{CommandFactory, Parser};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the one-file page, target/noughts.html, and the site, target/site/
    Web,
    /// Write the man pages to target/man/
    Man,
    /// Build as much of a release as this machine can, into target/dist/
    Dist,
    /// Build the site if need be, and serve it with live games
    Serve {
        /// Serve the local network, and not only this computer
        #[arg(long)]
        lan: bool,
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
    /// Describe the view for the page's type checker
    #[cfg(feature = "types")]
    Types,
}

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".."));
    let built = match Task::parse() {
        Task::Web => web::build(root)?,
        Task::Man => man_pages(root.join("target/man"))?,
        Task::Serve { lan, port } => return serve(root, lan, port),
        Task::Dist => dist::build(root)?,
        #[cfg(feature = "types")]
        Task::Types => types::write(root)?,
    };
    println!("Built {}", built.display());
    Ok(())
}

/// With no wasm target, a site that is already there will do.
fn serve(root: &Path, lan: bool, port: Option<u16>) -> anyhow::Result<()> {
    if tools::has_target(web::TARGET) || !root.join("target/site/service.js").exists() {
        web::build(root)?;
    }
    tools::run(
        Command::new("cargo")
            .args([
                "run",
                "--release",
                "--package",
                "noughts-server",
                "--",
                "--site",
                "target/site",
            ])
            .args(lan.then_some("--lan"))
            .args(port.map(|port| format!("--port={port}")))
            .current_dir(root),
    )
}

fn man_pages(folder: PathBuf) -> anyhow::Result<PathBuf> {
    std::fs::create_dir_all(&folder)?;
    clap_mangen::generate_to(noughts_cli::Cli::command(), &folder)?;
    Ok(folder)
}

/// The page's `tsconfig.json` files read this folder.
fn write_types(root: &Path, name: &str, declarations: &str) -> anyhow::Result<PathBuf> {
    let path = root.join("target/page-types").join(name);
    path.parent().map(std::fs::create_dir_all).transpose()?;
    std::fs::write(&path, declarations)?;
    Ok(path)
}
