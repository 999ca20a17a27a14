//! What the scripts of all shells are made of.

use crate::game::Named;
use crate::options::command::Command;
use crate::options::spec::Spec;
use crate::options::table::SPECS;
use crate::options::value::{Completion, Value};

/// Each option that takes a value, as it is typed, with that value.
fn option_values() -> impl Iterator<Item = (String, Value)> {
    SPECS.iter().filter_map(|spec| Some((format!("--{}", spec.name), spec.value?)))
}

/// The options that take a value, joined by a separator.
pub fn options_with_values(separator: &str) -> String {
    option_values().map(|(option, _)| option).collect::<Vec<_>>().join(separator)
}

/// Each command that takes an operand, with that operand.
pub fn operands() -> impl Iterator<Item = (String, Value)> {
    Command::all().filter_map(|command| Some((command.name().to_owned(), command.operand()?)))
}

/// The commands that take any number of operands, joined by a separator.
pub fn commands_with_many_operands(separator: &str) -> String {
    let commands = Command::all().filter(|command| command.repeats_its_operand());
    commands.map(Named::name).collect::<Vec<_>>().join(separator)
}

/// The arms of a `case` in bash or zsh, which complete the value of each option and the operand of
/// each command. `function` names the shell function that is given the value's words.
pub fn value_arms(function: fn(Completion) -> &'static str) -> String {
    let arm = |(owner, value): (String, Value)| {
        format!("        {owner}) {} {} ;;\n", function(value.completion), words(value))
    };
    option_values().chain(operands()).map(arm).collect()
}

pub fn words(value: Value) -> String {
    (value.words)().join(" ")
}

pub fn help(spec: &Spec, command: Command) -> &'static str {
    spec.special_help(command).unwrap_or(spec.help)
}

/// Text as one word of any of the three shells.
pub fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
