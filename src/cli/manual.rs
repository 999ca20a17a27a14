//! `--help` and the man page.

use super::Command;
use super::config::KEY_SETTINGS;
use super::options::{SPECS, Spec};
use crate::game::Named;
use crate::text;

pub const VERSION: &str = concat!("snake ", env!("CARGO_PKG_VERSION"));
const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");
const COLUMN: usize = 26;
const TEXT_WIDTH: u16 = 51;

const KEYS: [(&str, &str); 7] = [
    ("arrows, wasd, hjkl", "Steer; the first one starts the game"),
    ("p, space", "Pause"),
    ("r", "Start again, from a pause or game over"),
    ("b", "Hand over to the autopilot"),
    ("c", "Continue the saved game"),
    ("m, Esc, ?", "The menu; the keys"),
    ("q, Ctrl+C", "Save and quit"),
];

const FILES: [(&str, &str); 2] = [
    (
        "$XDG_CONFIG_HOME/snake/config",
        "Settings, as 'name = value' lines. By default under ~/.config",
    ),
    (
        "$XDG_DATA_HOME/snake/",
        "Scores, recordings and saved games, displaced ones included. By default under ~/.local/share",
    ),
];

const ENVIRONMENT: [(&str, &str); 3] = [
    ("NO_COLOR", "If not empty, no colour is used"),
    ("TERM, COLORTERM", "Say how many colours there are"),
    ("LC_ALL, LC_CTYPE, LANG", "A locale that is not UTF-8 gets ASCII"),
];

const STATUSES: [(&str, &str); 3] = [
    ("0", "Success, which includes q and Ctrl+C"),
    ("1", "No terminal, or stored data or a recording that cannot be used"),
    ("2", "A wrong command line, config file or maze"),
];

type Rows = Vec<(String, String)>;

fn rows(table: &[(&str, &str)]) -> Rows {
    table.iter().map(|&(term, meaning)| (term.to_owned(), meaning.to_owned())).collect()
}

fn usage(command: Command) -> String {
    format!("{} {}", command.name(), command.operand().unwrap_or("")).trim_end().to_owned()
}

fn commands() -> Rows {
    Command::all().map(|command| (usage(command), command.summary().to_owned())).collect()
}

fn options(wanted: impl Fn(&Spec) -> bool) -> Rows {
    let row = |spec: &Spec| {
        let only: Vec<_> = spec.commands.iter().map(|command| command.name()).collect();
        let only = if spec.goes_with(Command::Play) {
            String::new()
        } else {
            format!("({}) ", only.join(", "))
        };
        let accepts =
            if spec.is_switch() { String::new() } else { format!(": {}", spec.accepts()) };
        (
            format!("--{} {}", spec.name, spec.value.placeholder).trim_end().to_owned(),
            format!("{only}{}{accepts}", spec.help),
        )
    };
    SPECS.iter().filter(|spec| wanted(spec)).map(row).collect()
}

/// The help of one command, or of the whole program.
pub fn help(command: Option<Command>) -> String {
    let section = |title: &str, rows: Rows| {
        let row = |(term, meaning): (String, String)| {
            let lines = text::wrap(&meaning, TEXT_WIDTH).join(&format!("\n  {:COLUMN$}", ""));
            format!("  {term:COLUMN$}{lines}\n")
        };
        format!("\n{title}:\n{}", rows.into_iter().map(row).collect::<String>())
    };
    match command {
        Some(command) => {
            let options = section("Options", options(|spec| spec.goes_with(command)));
            format!("{}\n\nUsage: snake {} [OPTIONS]\n{options}", command.summary(), usage(command))
        }
        None => {
            let sections = [
                section("Commands", commands()),
                section("Options", options(|_| true)),
                section("Keys", rows(&KEYS)),
            ];
            format!(
                "{ABOUT}\n\nUsage: snake [COMMAND] [OPTIONS]\n{}\n'auto' leaves a setting to the mode.\n",
                sections.concat()
            )
        }
    }
}

pub fn man_page() -> String {
    let roff = |text: &str| {
        format!("\\&{}", text.replace('-', "\\-").replace('\'', "\\(aq").replace('~', "\\(ti"))
    };
    let section = |title: &str, rows: Rows| {
        let row = |(term, meaning): (String, String)| {
            format!(".TP\n\\fB{}\\fR\n{}.\n", roff(&term), roff(&meaning))
        };
        format!(".SH {title}\n{}", rows.into_iter().map(row).collect::<String>())
    };
    let config = format!(
        "A config file takes the names of the options from --mode to --bell; flags win over it. \
         These rebind keys, each to one or more characters: {}.",
        KEY_SETTINGS.map(|(name, _)| name).join(", ")
    );
    [
        format!(".TH SNAKE 6 \"\" \"{VERSION}\" Games\n.SH NAME\nsnake \\- {ABOUT}\n"),
        ".SH SYNOPSIS\n.B snake\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n".to_owned(),
        ".SH DESCRIPTION\nSteer the snake to the food, and hit nothing. Fill the board to win.\n\
         A game that is left in progress is saved.\nThe value \\fBauto\\fR leaves a setting to the mode.\n"
            .to_owned(),
        section("COMMANDS", commands()),
        section("OPTIONS", options(|_| true)),
        section("KEYS", rows(&KEYS)),
        format!(".SH CONFIGURATION\n{}\n", roff(&config)),
        section("FILES", rows(&FILES)),
        section("ENVIRONMENT", rows(&ENVIRONMENT)),
        section("EXIT STATUS", rows(&STATUSES)),
    ]
    .concat()
}
