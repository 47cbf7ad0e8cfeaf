fn main() -> std::process::ExitCode {
    noughts_cli::main(std::env::args_os())
}
