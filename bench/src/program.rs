//! The `noughts` program itself, built as its users build it.

use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Instant;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

pub struct Run {
    pub seconds: f64,
    pub output: String,
    errors: String,
}

pub fn noughts() -> &'static str {
    static BUILT: OnceLock<String> = OnceLock::new();
    BUILT.get_or_init(|| built(&["-p", "noughts-cli", "-p", "noughts-check"], "noughts"))
}

pub fn server() -> String {
    built(&["-p", "noughts-server"], "noughts-server")
}

fn built(packages: &[&str], name: &str) -> String {
    let mut cargo = Command::new("cargo");
    let build =
        cargo.args(["build", "--quiet", "--release"]).args(packages).current_dir(ROOT).status();
    assert!(build.is_ok_and(|status| status.success()), "{name} does not build");
    format!("{ROOT}/target/release/{name}")
}

pub fn run(args: &[&str], input: &str) -> Result<Run> {
    finish(Command::new(noughts()).args(args), input)
}

pub fn run_other(program: &str, args: &[&str]) -> Result<Run> {
    finish(Command::new(program).args(args), "")
}

/// Also gives the peak memory in megabytes, which is read from GNU `time`.
pub fn run_with_memory(args: &[&str], input: &str) -> Result<(Run, f64)> {
    let run =
        finish(Command::new("/usr/bin/time").args(["-f", "%M", noughts()]).args(args), input)?;
    let kibibytes: f64 = run.errors.trim().parse()?;
    Ok((run, kibibytes * 1024.0 / 1e6))
}

fn finish(command: &mut Command, input: &str) -> Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    child.stdin.take().context("no input")?.write_all(input.as_bytes())?;
    let ended = child.wait_with_output()?;
    let seconds = start.elapsed().as_secs_f64();
    let (output, errors) = (String::from_utf8(ended.stdout)?, String::from_utf8(ended.stderr)?);
    ensure!(ended.status.success(), "{command:?} failed: {errors}");
    Ok(Run { seconds, output, errors })
}
