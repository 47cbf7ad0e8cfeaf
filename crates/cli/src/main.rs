fn main() -> std::process::ExitCode {
    noughts_cli::main()
}
