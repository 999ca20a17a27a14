//! The script for zsh. It works both as a file in `fpath` and when it is sourced.

use super::words::{commands_with_many_operands, help, options_with_values, quoted, value_arms};
use crate::game::Named;
use crate::options::command::Command;
use crate::options::spec::Spec;
use crate::options::value::Completion;

/// The part that does not depend on the table of options.
const FUNCTIONS: &str = r#"
_snake_words() {
    local expl
    _wanted values expl value compadd -- "$@"
}

# The words that a list with commas does not have yet. 'none' can only stand alone.
_snake_list() {
    local expl left=("$@") given=(${(s:,:)${(M)PREFIX##*,}})
    compset -P '*,' && given+=(none)
    _wanted values expl value compadd -q -S , -- ${left:|given}
}

_snake_files() {
    _alternative "values:value:($*)" 'files:file:_files'
}

_snake() {
    local command option options_ended i position=0
    for ((i = 2; i <= $#words; i++)); do
        if ((i == CURRENT)); then
            continue
        elif [[ -n $options_ended || $words[i] != -* ]]; then
            : ${command:=${(Q)words[i]}}
            ((i < CURRENT)) && ((++position))
        elif [[ $words[i] == -- ]]; then
            ((i > CURRENT)) && break
            options_ended=yes
        elif _snake_takes_value $words[i] && [[ $words[i+1] != --* ]]; then
            ((++i == CURRENT)) && option=$words[i-1]
        fi
    done

    if [[ -n $option ]]; then
        _snake_value $option
    elif [[ -z $options_ended && $PREFIX == --*=* ]]; then
        option=${PREFIX%%=*}
        compset -P 1 '*='
        _snake_value $option
    elif [[ -z $options_ended && $PREFIX == -* ]]; then
        _snake_options ${command:-play}
    elif ((position == 0)); then
        _snake_commands
    elif ((position == 1)) || _snake_takes_many $command; then
        _snake_value $command
    else
        return 1
    fi
}

if [[ $funcstack[1] == _snake ]]; then
    _snake "$@"
else
    compdef _snake snake
fi
"#;

pub fn script() -> String {
    let entry = |name: &str, help: &str| quoted(&format!("{name}:{help}"));
    let command =
        |command: Command| format!("        {}\n", entry(command.name(), command.summary()));
    let options = |command: Command| {
        let line = |spec: &Spec| {
            format!("            {}\n", entry(&format!("--{}", spec.name), help(spec, command)))
        };
        let lines: String = Spec::all_of(command).map(line).collect();
        format!("        {}) offered=(\n{lines}        ) ;;\n", command.name())
    };
    format!(
        "#compdef snake

_snake_takes_value() {{
    [[ $1 == ({with_values}) ]]
}}

_snake_takes_many() {{
    [[ $1 == ({with_many}) ]]
}}

_snake_commands() {{
    local offered=(
{commands}    )
    _describe -t commands command offered
}}

_snake_options() {{
    local offered=()
    case $1 in
{options}    esac
    _describe -t options option offered
}}

# The value of an option, or the operand of a command.
_snake_value() {{
    case $1 in
{values}        *) return 1 ;;
    esac
}}
{FUNCTIONS}",
        with_many = commands_with_many_operands("|"),
        with_values = options_with_values("|"),
        commands = Command::all().map(command).collect::<String>(),
        options = Command::all().map(options).collect::<String>(),
        values = value_arms(function),
    )
}

fn function(completion: Completion) -> &'static str {
    match completion {
        Completion::Word => "_snake_words",
        Completion::List => "_snake_list",
        Completion::Files => "_snake_files",
    }
}
