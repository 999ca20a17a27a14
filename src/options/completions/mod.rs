//! Completion scripts.
//!
//! Each script reads the line as `Invocation::parse` does: it skips options and their values, and
//! of the words that remain, the first is the command and the second its operand. It offers the
//! options of that command wherever the command stands, and those of `play` until there is one.

mod bash;
mod fish;
mod zsh;

use super::Command;
pub use super::command::Shell;
use super::spec::Spec;
use super::table::SPECS;
use super::value::{Completion, Value};
use crate::game::Named;

pub fn script(shell: Shell) -> String {
    match shell {
        Shell::Bash => bash::script(),
        Shell::Zsh => zsh::script(),
        Shell::Fish => fish::script(),
    }
}

/// Each option that takes a value, as it is typed, with that value.
fn option_values() -> impl Iterator<Item = (String, Value)> {
    SPECS.iter().filter_map(|spec| Some((format!("--{}", spec.name), spec.value?)))
}

/// The options that take a value, joined by a separator.
fn options_with_values(separator: &str) -> String {
    option_values().map(|(option, _)| option).collect::<Vec<_>>().join(separator)
}

/// Each command that takes an operand, with that operand.
fn operands() -> impl Iterator<Item = (String, Value)> {
    Command::all().filter_map(|command| Some((command.name().to_owned(), command.operand()?)))
}

/// The arms of a `case` in bash or zsh, which complete the value of each option and the operand of
/// each command. `function` names the shell function that is given the value's words.
fn value_arms(function: fn(Completion) -> &'static str) -> String {
    let arm = |(owner, value): (String, Value)| {
        format!("        {owner}) {} {} ;;\n", function(value.completion), words(value))
    };
    option_values().chain(operands()).map(arm).collect()
}

fn words(value: Value) -> String {
    (value.words)().join(" ")
}

fn help(spec: &Spec, command: Command) -> &'static str {
    spec.special_help(command).unwrap_or(spec.help)
}

/// Text as one word of any of the three shells.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
