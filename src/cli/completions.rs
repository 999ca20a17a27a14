//! Completion scripts.

use super::Command;
use super::options::{SPECS, Spec};
use crate::game::Named;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Named for Shell {
    const NAMES: &'static [(&'static str, Self)] =
        &[("bash", Self::Bash), ("zsh", Self::Zsh), ("fish", Self::Fish)];
}

pub fn script(shell: Shell) -> String {
    match shell {
        Shell::Bash => bash(),
        Shell::Zsh => zsh(),
        Shell::Fish => fish(),
    }
}

fn specs_of(command: Command) -> impl Iterator<Item = &'static Spec> {
    SPECS.iter().filter(move |spec| spec.goes_with(command))
}

fn words(spec: &Spec) -> String {
    (spec.value.words)().join(" ")
}

/// Text to stand between single quotes.
fn quoted(text: &str) -> String {
    text.replace('\'', r"'\''")
}

fn bash() -> String {
    let files = |takes_file| if takes_file { " files=-f" } else { "" };
    let values = SPECS.iter().filter(|spec| !spec.is_switch());
    let values: String = values
        .map(|spec| {
            format!(
                "        --{}) words='{}'{} ;;\n",
                spec.name,
                words(spec),
                files(spec.takes_file())
            )
        })
        .collect();
    let flags =
        |command| specs_of(command).map(|spec| format!(" --{}", spec.name)).collect::<String>();
    let arm = |command: Command| {
        let words = command.operand_words().join(" ") + &flags(command);
        format!(
            "            {}) words='{}'{} ;;\n",
            command.name(),
            words.trim(),
            files(command.takes_file())
        )
    };
    let commands: String = Command::all().map(arm).collect();
    let (names, play_flags) = (Command::names().join(" "), flags(Command::Play));
    format!(
        r#"_snake() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} words= files= IFS=$' \t\n'
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${{COMP_WORDS[COMP_CWORD-2]}}
    case $before in
{values}        *) case ${{COMP_WORDS[*]:1:COMP_CWORD > 1}} in
{commands}            *) words='{names}{play_flags}' ;;
        esac ;;
    esac
    mapfile -t COMPREPLY < <(compgen $files -W "$words" -- "$word")
}}
complete -o filenames -F _snake snake
"#
    )
}

fn zsh() -> String {
    let action = |words: String, takes_file| {
        if takes_file { format!("{{compadd {words}; _files}}") } else { format!("({words})") }
    };
    let flag = |spec: &Spec| match spec.is_switch() {
        true => format!(" \\\n        '--{}[{}]'", spec.name, quoted(spec.help)),
        false => format!(
            " \\\n        '--{}=[{}]:{}:{}'",
            spec.name,
            quoted(spec.help),
            spec.name,
            action(words(spec), spec.takes_file())
        ),
    };
    let arm = |pattern: &str, command: Command| {
        let operand = action(command.operand_words().join(" "), command.takes_file());
        let operand =
            command.operand().map(|_| format!(" '2:operand:{operand}'")).unwrap_or_default();
        let flags: String = specs_of(command).map(flag).collect();
        format!(
            "    {pattern}) _arguments '1:command:({})'{operand}{flags} ;;\n",
            Command::names().join(" ")
        )
    };
    let arms: String = Command::all()
        .filter(|&command| command != Command::Play)
        .map(|command| arm(command.name(), command))
        .collect();
    format!("#compdef snake\ncase $words[2] in\n{arms}{}esac\n", arm("*", Command::Play))
}

fn fish() -> String {
    let seen = |commands: Vec<&str>| format!("__fish_seen_subcommand_from {}", commands.join(" "));
    let files = |takes_file| if takes_file { " -F" } else { " -f" };
    let mut lines = vec!["-f".to_owned()];
    for command in Command::all() {
        lines.push(format!(
            "-n __fish_use_subcommand -a {} -d '{}'",
            command.name(),
            quoted(command.summary())
        ));
        if command.operand().is_some() {
            lines.push(format!(
                "-n '{}' -a '{}'{}",
                seen(vec![command.name()]),
                command.operand_words().join(" "),
                files(command.takes_file())
            ));
        }
    }
    for spec in SPECS {
        let or_playing =
            if spec.goes_with(Command::Play) { "; or __fish_use_subcommand" } else { "" };
        let value = if spec.is_switch() {
            String::new()
        } else {
            format!(" -r -a '{}'{}", words(spec), files(spec.takes_file()))
        };
        let commands = seen(
            Command::all().filter(|&command| spec.goes_with(command)).map(Named::name).collect(),
        );
        lines.push(format!(
            "-n '{commands}{or_playing}' -l {}{value} -d '{}'",
            spec.name,
            quoted(spec.help)
        ));
    }
    lines.iter().map(|line| format!("complete -c snake {line}\n")).collect()
}
