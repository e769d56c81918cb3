//! The `action_rpg` command.

fn main() -> std::process::ExitCode {
    action_rpg::cli::main(action_rpg::kinds::Registry::default())
}
