fn main() -> std::process::ExitCode {
    // The shells of Windows leave `*` to the program.
    noughts_cli::main(wild::args_os())
}
