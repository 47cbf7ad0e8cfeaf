//! The real program: `cargo test --workspace --test start`.

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_noughts-desktop"));
    let output = program.env_clear().env("NOUGHTS_STATE_DIR", folder.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains("no display") && message.contains("`noughts`") && !message.contains(".rs")
    );
    assert_eq!(output.status.code(), Some(1));
}
