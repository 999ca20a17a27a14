//! The script for fish. Fish shows it the line only up to the cursor, so a command further right
//! has no effect.

use super::words::{
    commands_with_many_operands, help, operands, options_with_values, quoted, words,
};
use crate::game::Named;
use crate::options::command::Command;
use crate::options::spec::Spec;
use crate::options::value::{Completion, Value};

/// The part that does not depend on the table of options.
const FUNCTIONS: &str = r#"
# Prints the words that are neither options nor their values. Fails if a value is due next.
function __snake_operands
    set -l value_is_due
    while set -q argv[1]
        set -l word $argv[1]
        set -e argv[1]
        if test "$word" = --
            string join \n -- $argv
            return 0
        else if __snake_takes_value $word
            set value_is_due yes
        else
            test -n "$value_is_due"; or string match -v -- '-*' $word
            set value_is_due
        end
    end
    test -z "$value_is_due"
end

# Whether the line's command is this one.
function __snake_command_is
    set -l operands (__snake_operands (commandline -opc)[2..-1]) play
    test "$operands[1]" = $argv[1]
end

# Whether the word at the cursor is an operand, and exactly these operands come before it.
# Where a command takes many, only the command counts.
function __snake_follows
    string match -q -- '-*' (commandline -ct); and return 1
    set -l operands (__snake_operands (commandline -opc)[2..-1]); or return 1
    __snake_takes_many "$operands[1]"; and set operands $operands[1]
    test "$operands" = "$argv"
end

# The words that a list with commas does not have yet. 'none' can only stand alone.
function __snake_list
    set -l given (commandline -ct | string replace -r -- '^--[^=]*=' '' | string match -r -- '.*,')
    for word in $argv
        test -n "$given"; and contains -- $word none (string split -- , $given); and continue
        echo "$given$word"
    end
end

complete -c snake -f
"#;

pub fn script() -> String {
    let mut rules = Vec::new();
    for command in Command::all() {
        let summary = quoted(command.summary());
        rules.push(format!("-n __snake_follows -a {} -d {summary}", command.name()));
    }
    for (command, operand) in operands() {
        rules.push(format!("-n '__snake_follows {command}' {}", completer(operand)));
    }
    for command in Command::all() {
        rules.extend(Spec::all_of(command).map(|spec| option_rule(spec, command)));
    }
    let rules: String = rules.iter().map(|rule| format!("complete -c snake {rule}\n")).collect();
    format!(
        "function __snake_takes_value\n    contains -- $argv[1] {}\nend\n\
         function __snake_takes_many\n    contains -- $argv[1] {}\nend\n{FUNCTIONS}{rules}",
        options_with_values(" "),
        commands_with_many_operands(" ")
    )
}

fn option_rule(spec: &Spec, command: Command) -> String {
    let value = spec.value.map(|value| format!(" -r {}", completer(value))).unwrap_or_default();
    let help = quoted(help(spec, command));
    format!("-n '__snake_command_is {}' -l {}{value} -d {help}", command.name(), spec.name)
}

fn completer(value: Value) -> String {
    let words = words(value);
    match value.completion {
        Completion::Word => format!("-f -a '{words}'"),
        Completion::List => format!("-f -a '(__snake_list {words})'"),
        Completion::Files => format!("-F -a '{words}'"),
    }
}
