//! The man page, in roff.

use super::common::{
    ABOUT, ABOUT_AUTO, Definition, GROUPS, PLAY_KEYS, REPLAY_KEYS, VERSION, meaning, rows, usage,
};
use crate::game::{Named, Twist};
use crate::options::command::Command;
use crate::options::key_settings::KEY_SETTINGS;
use crate::options::spec::Spec;
use crate::options::table::SPECS;
use crate::text;

const DESCRIPTION: &str = "Steer the snake to the food, hit nothing, and fill the board to win. \
    Without a command, snake starts a game; the menu leads from there to the campaign, the daily \
    game, your saved games and the settings. A game that you leave is saved.";

const FILES: &[(&str, &str)] = &[
    (
        "$XDG_CONFIG_HOME/snake/config",
        "Your settings. The game reads this file and never writes it",
    ),
    (
        "$XDG_CONFIG_HOME/snake/mazes/",
        "Your own mazes. The menu offers them with the built-in ones",
    ),
    (
        "$XDG_DATA_HOME/snake/",
        "Scores, progress in the campaign and the daily game, saved games, recordings, and what \
         you chose in the menu",
    ),
];

const ENVIRONMENT: &[(&str, &str)] = &[
    ("NO_COLOR", "If it is set and not empty, the game uses no colour"),
    (
        "COLORTERM",
        "The values truecolor and 24bit give 24-bit colour, and any other gives 256 colours",
    ),
    (
        "TERM",
        "Without COLORTERM, a terminal that is known to have 24-bit colour gets it, a name such as \
         xterm-256color gives 256 colours and the rest give 8. A monochrome terminal gets none, \
         the Linux console gets ASCII, and dumb is refused",
    ),
    (
        "LC_ALL, LC_CTYPE, LANG",
        "The first that is set names the locale. Without UTF-8 the game draws in ASCII. The \
         language says which keyboard layout to expect, where layouts put one letter on different \
         keys",
    ),
    ("XDG_CONFIG_HOME", "Where settings and mazes are read from, by default ~/.config"),
    ("XDG_DATA_HOME", "Where the game keeps its data, by default ~/.local/share"),
    ("HOME", "What ~ stands for in those defaults and in the config file"),
];

const STATUSES: &[(&str, &str)] = &[
    (
        "0",
        "Success, which includes leaving a game with q, and ending a game, bench or league with \
         Ctrl+C. Any other command dies of that signal",
    ),
    (
        "1",
        "There is no terminal, a recording or stored data cannot be used, bench or league cannot \
         start a game, or check did not clear every stage",
    ),
    ("2", "The command line, the config file, a maze or a stage has a mistake"),
];

pub fn man_page() -> String {
    let commands = Command::all().map(|command| (command.usage(), command.description().into()));
    let twists = Twist::all().map(|twist| (twist.name().into(), twist.about().into()));
    let examples = Command::all().flat_map(|command| rows(command.examples()));
    let replay_keys = subsection("In a replay", &list(rows(REPLAY_KEYS)));
    [
        format!(".TH SNAKE 6 \"\" \"{VERSION}\" Games\n"),
        // Hyphenation and justification would break up the names of options and settings.
        ".nh\n.ad l\n".to_owned(),
        section("NAME", &format!("snake \\- {ABOUT}\n")),
        section("SYNOPSIS", ".B snake\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n"),
        section("DESCRIPTION", &paragraph(DESCRIPTION)),
        section("COMMANDS", &list(commands)),
        section("OPTIONS", &options()),
        section("TWISTS", &list(twists)),
        section("KEYS", &(list(rows(PLAY_KEYS)) + &replay_keys)),
        section("CONFIGURATION", &configuration()),
        section("FILES", &list(rows(FILES))),
        section("ENVIRONMENT", &list(rows(ENVIRONMENT))),
        section("EXIT STATUS", &list(rows(STATUSES))),
        section("EXAMPLES", &list(examples)),
    ]
    .concat()
}

fn options() -> String {
    let mut page = paragraph(&format!(
        "Options may stand before or after the command, as '--name value' or '--name=value'. \
         {ABOUT_AUTO}"
    ));
    for (group, title) in GROUPS {
        let specs = SPECS.iter().filter(|spec| spec.group == group);
        page += &subsection(title, &list(specs.map(option_row)));
    }
    page
}

fn option_row(spec: &Spec) -> Definition {
    let mut sentences = vec![meaning(spec)];
    if !spec.commands.is_empty() {
        sentences.push(format!("It goes with {}", text::one_of(&spec.command_names())));
    }
    for command in Command::all() {
        if let Some(help) = spec.special_help(command) {
            let (initial, rest) = help.split_at(1);
            sentences.push(format!("With {}: {}{rest}", command.name(), initial.to_lowercase()));
        }
    }
    (usage(spec), sentences.join(". "))
}

fn configuration() -> String {
    let settings = SPECS.iter().filter(|spec| spec.get.is_some()).map(|spec| spec.name);
    let paragraphs = [
        format!(
            "The config file has one 'name = value' on each line, and comments after # or ;. \
             These settings take the same values as the options of the same name: {}.",
            settings.collect::<Vec<_>>().join(", ")
        ),
        format!(
            "These settings change the keys: {}. Each takes characters separated by spaces, \
             'space' or 'none'. The arrows, Enter, Esc, Backspace and Ctrl+C always work.",
            KEY_SETTINGS.iter().map(|setting| setting.name).collect::<Vec<_>>().join(", ")
        ),
        "An option on the command line wins over a file named with --config. After those comes \
         the usual config file or your choice in the menu, whichever changed the setting last."
            .to_owned(),
    ];
    paragraphs.map(|words| paragraph(&words)).join(".PP\n")
}

fn section(title: &str, body: &str) -> String {
    format!(".SH {title}\n{body}")
}

fn subsection(title: &str, body: &str) -> String {
    format!(".SS {title}\n{body}")
}

fn paragraph(words: &str) -> String {
    escaped(words) + "\n"
}

/// Terms in bold, each with its meaning as a sentence.
fn list(rows: impl IntoIterator<Item = Definition>) -> String {
    let entry = |(term, meaning): Definition| {
        format!(".TP\n\\fB{}\\fR\n{}.\n", escaped(&term), escaped(meaning.trim_end_matches('.')))
    };
    rows.into_iter().map(entry).collect()
}

/// Text that roff prints as it is, even where it begins with a full stop.
fn escaped(words: &str) -> String {
    format!("\\&{}", words.replace('-', "\\-").replace('\'', "\\(aq").replace('~', "\\(ti"))
}
