//! The `mine-hint` program.

fn main() -> std::process::ExitCode {
    mine_hint::run_program()
}
