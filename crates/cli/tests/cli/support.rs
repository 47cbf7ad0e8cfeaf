use std::path::Path;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_noughts");

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs the program in `folder`, which is also its state folder. Arguments are split as a shell would.
pub fn run_in(folder: &Path, args: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let output = assert_cmd::Command::new(PROGRAM)
        .args(shlex::split(args).unwrap())
        .current_dir(folder)
        .env("NOUGHTS_STATE_DIR", folder)
        .env("LANGUAGE", "en")
        .write_stdin(input)
        .timeout(std::time::Duration::from_secs(600))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// The output of a run that must succeed.
pub fn out(args: &str, input: impl Into<Vec<u8>>) -> String {
    let outcome = run(args, input);
    assert_eq!(outcome.status, 0, "{args}: {}", outcome.err);
    outcome.out
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_fails(args: &str, status: i32, message: &str) {
    let outcome = run(args, "");
    assert_has(&outcome.err, message);
    assert_eq!(outcome.status, status, "{args}");
}
