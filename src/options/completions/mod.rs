//! Completion scripts.
//!
//! Each script reads the line as `Invocation::parse` does: it skips options and their values, and
//! of the words that remain, the first is the command and the second its operand. It offers the
//! options of that command wherever the command stands, and those of `play` until there is one.

mod bash;
mod fish;
mod words;
mod zsh;

pub use super::command::Shell;

pub fn script(shell: Shell) -> String {
    match shell {
        Shell::Bash => bash::script(),
        Shell::Zsh => zsh::script(),
        Shell::Fish => fish::script(),
    }
}
