//! The script for bash 4 and later. It does not need the bash-completion package.

use super::words::{commands_with_many_operands, options_with_values, value_arms};
use crate::game::Named;
use crate::options::command::Command;
use crate::options::spec::Spec;
use crate::options::value::Completion;

/// The part that does not depend on the table of options.
const FUNCTIONS: &str = r#"
_snake_words() {
    mapfile -t COMPREPLY < <(compgen -P "$kept" -W "$*" -- "$typed")
}

# The words that a list with commas does not have yet. 'none' can only stand alone.
_snake_list() {
    local word left=()
    for word; do
        [[ $typed == *,* && ($word == none || ,$typed == *,$word,*) ]] || left+=("$word")
    done
    kept+=${typed%"${typed##*,}"}
    typed=${typed##*,}
    _snake_words "${left[@]}"
    compopt -o nospace
}

# Words and files. Bash treats the replies as file names only when a path is among them, or it
# would add a slash to a word that names a directory.
_snake_files() {
    local path paths
    mapfile -t paths < <(compgen -f -- "$typed")
    _snake_words "$@"
    for path in "${paths[@]}"; do
        [[ " $* " == *" $path "* ]] && continue
        COMPREPLY+=("$kept$path")
        compopt -o filenames
    done
    # Bash cannot tell a directory from the end of its name.
    if [[ $head != "$kept" && ${#COMPREPLY[@]} == 1 && $(compgen -d -- "$typed") ]]; then
        COMPREPLY[0]+=/
        compopt -o nospace
    fi
}

_snake() {
    local IFS=$' \t\n' typed=$2 kept= line=$COMP_LINE words=() current start i
    COMPREPLY=()

    # Bash splits words at '=' and ':' too. Join the pieces that had no space between them.
    for i in "${!COMP_WORDS[@]}"; do
        if ((i == 0)) || [[ $line == [[:space:]]* ]]; then
            words+=('')
            line=${line#"${line%%[![:space:]]*}"}
            ((i <= COMP_CWORD)) && start=$((${#COMP_LINE} - ${#line}))
        fi
        words[${#words[@]} - 1]+=${COMP_WORDS[i]}
        line=${line#*"${COMP_WORDS[i]}"}
        ((i == COMP_CWORD)) && current=$((${#words[@]} - 1))
    done

    # It also replaces only what follows such a character. So the whole word is completed, and
    # its head is taken off the replies.
    local head=${COMP_LINE:0:COMP_POINT}
    head=${head:start}
    head=${head%"$typed"}
    head=${head%[\'\"]}
    typed=$head$typed
    # Without -r, this removes the backslashes.
    IFS= read head <<< "$head"

    local command= position=0 option= options_ended=
    for ((i = 1; i < ${#words[@]}; i++)); do
        if ((i == current)); then
            continue
        elif [[ $options_ended || ${words[i]} != -* ]]; then
            : "${command:=${words[i]}}"
            ((i < current)) && ((++position))
        elif [[ ${words[i]} == -- ]]; then
            ((i > current)) && break
            options_ended=yes
        elif _snake_takes_value "${words[i]}" && [[ ${words[i + 1]-} != --* ]]; then
            ((++i == current)) && option=${words[i - 1]}
        fi
    done

    if [[ $option ]]; then
        _snake_value "$option"
    elif [[ ! $options_ended && ${words[current]} == --*=* ]]; then
        option=${words[current]%%=*}
        [[ $typed == "$option"=* ]] && kept=$option= typed=${typed#*=}
        _snake_value "$option"
    elif [[ ! $options_ended && $typed == -* ]]; then
        _snake_options "${command:-play}"
    elif ((position == 0)); then
        _snake_commands
    elif ((position == 1)) || _snake_takes_many "$command"; then
        _snake_value "$command"
    fi
    COMPREPLY=("${COMPREPLY[@]#"$head"}")
    return 0
}

complete -F _snake snake
"#;

pub fn script() -> String {
    let options = |command: Command| {
        let names: String = Spec::all_of(command).map(|spec| format!(" --{}", spec.name)).collect();
        format!("        {}) _snake_words{names} ;;\n", command.name())
    };
    format!(
        "_snake_takes_value() {{
    [[ ' {with_values} ' == *\" $1 \"* ]]
}}

_snake_takes_many() {{
    [[ ' {with_many} ' == *\" $1 \"* ]]
}}

_snake_commands() {{
    _snake_words {commands}
}}

_snake_options() {{
    case $1 in
{options}    esac
}}

# The value of an option, or the operand of a command.
_snake_value() {{
    case $1 in
{values}    esac
}}
{FUNCTIONS}",
        with_many = commands_with_many_operands(" "),
        with_values = options_with_values(" "),
        commands = Command::names().join(" "),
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
