//! The overview that `--help` prints, and the help of each command.

use super::common::{
    ABOUT, ABOUT_AUTO, Definition, GROUPS, PLAY_KEYS, REPLAY_KEYS, meaning, rows, usage,
};
use crate::game::Named;
use crate::options::command::Command;
use crate::options::parse::AUTO;
use crate::options::spec::{Flag, Spec};
use crate::options::table::SPECS;
use crate::text;

/// One column short of 80, since some terminals wrap a line that fills the last one.
const WIDTH: u16 = 79;
const INDENT: &str = "  ";

/// The options that a new player is most likely to want.
const FIRST_OPTIONS: [Flag; 8] = [
    Flag::Mode,
    Flag::Size,
    Flag::Maze,
    Flag::Twist,
    Flag::Speed,
    Flag::Opponent,
    Flag::Skill,
    Flag::Theme,
];

/// The help of one command, or the overview.
pub fn help(command: Option<Command>) -> String {
    let mut blocks = command.map_or_else(overview, command_help);
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

fn overview() -> Vec<String> {
    let commands = Command::all().map(|command| (command.usage(), command.summary().to_owned()));
    let first = SPECS.iter().filter(|spec| FIRST_OPTIONS.contains(&spec.flag));
    vec![
        paragraph(ABOUT),
        paragraph("Usage: snake [COMMAND] [OPTIONS]"),
        paragraph(
            "Run snake to play. Steer with the arrows, wasd or hjkl. Press p to pause, m for the \
             menu, g for the campaign, n for the puzzles, t for today's game, ? for all the keys, \
             and q to save and quit.",
        ),
        section("Commands", commands.collect()),
        section("Common options", first.map(|spec| (usage(spec), meaning(spec))).collect()),
        section("Examples", rows(Command::Play.examples())),
        paragraph(&format!(
            "{ABOUT_AUTO} For more options and keys, run 'snake help play', or name another \
             command. 'snake --version' prints the version."
        )),
    ]
}

fn command_help(command: Command) -> Vec<String> {
    let mut blocks = vec![
        paragraph(command.description()),
        paragraph(&format!("Usage: snake {} [OPTIONS]", command.usage())),
        section("Examples", rows(command.examples())),
    ];
    for (group, title) in GROUPS {
        let specs = Spec::all_of(command).filter(|spec| spec.group == group);
        blocks.push(section(title, specs.map(|spec| option_row(spec, command)).collect()));
    }
    match command {
        Command::Play => blocks.push(section("Keys", rows(PLAY_KEYS))),
        Command::Replay => blocks.push(section("Keys", rows(REPLAY_KEYS))),
        _ => {}
    }
    if Spec::all_of(command).any(|spec| spec.words().contains(&AUTO)) {
        blocks.push(paragraph(ABOUT_AUTO));
    }
    blocks
}

fn option_row(spec: &Spec, command: Command) -> Definition {
    (usage(spec), spec.special_help(command).map_or_else(|| meaning(spec), str::to_owned))
}

fn paragraph(words: &str) -> String {
    text::wrap(words, WIDTH).join("\n") + "\n"
}

/// A title over two columns, or nothing if there are no rows.
fn section(title: &str, rows: Vec<Definition>) -> String {
    /// Wide enough for every option, so that the sections of a page line up.
    const NARROWEST_TERM: u16 = 23;

    let Some(widest) = rows.iter().map(|(term, _)| text::width(term)).max() else {
        return String::new();
    };
    let column = widest.max(NARROWEST_TERM) + 2;
    let room = WIDTH - text::width(INDENT) - column;
    let column = usize::from(column);
    let lines = |(term, meaning): &Definition| {
        let meaning = text::wrap(meaning, room).join(&format!("\n{INDENT}{:column$}", ""));
        format!("{INDENT}{term:column$}{meaning}\n")
    };
    format!("{title}:\n{}", rows.iter().map(lines).collect::<String>())
}
