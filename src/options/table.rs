//! The one table of options. Parsing, the config file, the menu, help, the man page and
//! completions read it.

use super::command::Command::{
    self, Bench, Campaign, Check, Config, Daily, League, Mazes, Play, Puzzles, Race, Replay,
    Resume, Scores, Watch,
};
use super::menu_row::{self, MenuRow, turn};
use super::parse::{
    AUTO, command, date, move_number, name, optional, path, seconds, seed, size, terrain, yes_or_no,
};
use super::parsed::DEFAULT_GAMES;
use super::settings::{Opponent, Seed, Settings, Terrain, Theme};
use super::spec::{Flag, Group, Spec};
use super::value::{Completion, Value};
use crate::game::{Edges, Food, Named, Pace, Skill, Tail, Twist};
use crate::levels::Mode;
use crate::levels::maze::Maze;
use crate::players::AutopilotKind;
use crate::players::program::DEFAULT_MOVE_TIME;
use crate::term::Graphics;
use crate::text::value::{NONE, Refusal, named, number, twists};

/// The defaults of a row: a switch that every command takes. It sets nothing, so whoever needs it
/// asks `Invocation::gives`.
const PLAIN: Spec = Spec {
    flag: Flag::Help,
    name: "",
    value: None,
    commands: &[],
    group: Group::General,
    help: "",
    set: |_, _| Ok(()),
    get: None,
    menu: None,
};

const COMMAND: Value =
    Value::described("COMMAND", "a shell command").completing(Completion::Files).unlisted();
const FILE: Value = Value::described("FILE", "a file").completing(Completion::Files).unlisted();
const ON_OR_OFF: Value = Value::word("on|off", bool::names).unlisted();

const fn range_or_auto(placeholder: &'static str, range: &'static str) -> Value {
    Value::word(placeholder, || vec![AUTO]).or(range)
}

const WITH_RULES: &[Command] = &[Play, Watch, Bench, League, Replay, Mazes, Config];
const WITH_OPPONENT: &[Command] = &[Play, Watch, Bench, Config];
const ON_SCREEN: &[Command] =
    &[Play, Campaign, Puzzles, Daily, Resume, Race, Watch, Replay, Config];

pub static SPECS: &[Spec] = &[
    Spec {
        flag: Flag::Mode,
        name: "mode",
        value: Some(Value::word("MODE", Mode::names)),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "The kind of game",
        set: |o, v| named(v).map(|mode| o.settings.mode = Some(mode)),
        get: Some(|s| s.mode.unwrap_or_default().name().into()),
        menu: Some(menu_row::MODE),
    },
    Spec {
        flag: Flag::Size,
        name: "size",
        value: Some(range_or_auto("WxH", "4x4 to 512x512")),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "The size of the board",
        set: |o, v| optional(v, size).map(|size| o.settings.overrides.size = size),
        get: Some(|s| {
            or_auto(s.overrides.size.filter(|_| !matches!(s.terrain, Terrain::Drawn(_))))
        }),
        menu: Some(menu_row::SIZE),
    },
    Spec {
        flag: Flag::Maze,
        name: "maze",
        value: Some(
            Value::word("NAME|FILE", maze_words).or("a file").completing(Completion::Files),
        ),
        commands: &[Play, Watch, Bench, League, Replay, Config],
        group: Group::Rules,
        help: "Play in a maze",
        set: |o, v| terrain(v).map(|terrain| o.settings.terrain = terrain),
        get: Some(|s| match &s.terrain {
            Terrain::Drawn(maze) if maze.path().is_some() => {
                let path = maze.path().and_then(|path| std::path::absolute(path).ok());
                path.unwrap_or_default().display().to_string()
            }
            terrain => terrain.name().into(),
        }),
        menu: Some(menu_row::MAZE),
    },
    Spec {
        flag: Flag::Twist,
        name: "twist",
        value: Some(Value::word("NAME[,NAME]", twist_words).completing(Completion::List)),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "Add one twist or several",
        set: |o, v| twists(v).map(|twists| o.settings.overrides.twists = twists),
        get: Some(|s| s.overrides.twists.to_string()),
        ..PLAIN
    },
    Spec {
        flag: Flag::Edges,
        name: "edges",
        value: Some(Value::word("EDGES", names_or_auto::<Edges>)),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "Whether the border stops the snake or wraps around",
        set: |o, v| optional(v, named).map(|edges| o.settings.overrides.edges = edges),
        get: Some(|s| or_auto(s.overrides.edges.map(Named::name))),
        menu: Some(menu_row::EDGES),
    },
    Spec {
        flag: Flag::Tail,
        name: "tail",
        value: Some(Value::word("TAIL", names_or_auto::<Tail>)),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "Whether the head may follow right behind the tail",
        set: |o, v| optional(v, named).map(|tail| o.settings.overrides.tail = tail),
        get: Some(|s| or_auto(s.overrides.tail.map(Named::name))),
        ..PLAIN
    },
    Spec {
        flag: Flag::Food,
        name: "food",
        value: Some(range_or_auto("N", "1 to 1000")),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "How much food lies on the board",
        set: |o, v| {
            optional(v, |v| number(v, 1..=Food::MAX)).map(|food| o.settings.overrides.food = food)
        },
        get: Some(|s| or_auto(s.overrides.food)),
        menu: Some(menu_row::FOOD),
    },
    Spec {
        flag: Flag::Speed,
        name: "speed",
        value: Some(range_or_auto("N", "1 to 1000")),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "Keep a steady speed, in moves a second",
        set: |o, v| {
            optional(v, |v| number(v, 1..=Pace::MAX_PER_SECOND))
                .map(|speed| o.settings.overrides.speed = speed)
        },
        get: Some(|s| or_auto(s.overrides.speed)),
        menu: Some(menu_row::SPEED),
    },
    Spec {
        flag: Flag::Boost,
        name: "boost",
        value: Some(Value::word("BOOST", names_or_auto::<bool>)),
        commands: WITH_RULES,
        group: Group::Rules,
        help: "Go faster while you hold a steering key",
        set: |o, v| optional(v, yes_or_no).map(|boost| o.settings.overrides.boost = boost),
        get: Some(|s| or_auto(s.overrides.boost.map(Named::name))),
        ..PLAIN
    },
    Spec {
        flag: Flag::Seed,
        name: "seed",
        value: Some(Value::word("N", || vec!["today", "random"]).or("a whole number")),
        commands: &[Play, Watch, Bench, League, Replay, Config],
        group: Group::Rules,
        help: "Decide where food and random walls appear",
        set: |o, v| seed(v).map(|seed| o.settings.seed = seed),
        get: Some(|s| match s.seed {
            Seed::Random => "random".into(),
            Seed::Today => "today".into(),
            Seed::Fixed(seed) => seed.to_string(),
        }),
        ..PLAIN
    },
    Spec {
        flag: Flag::Opponent,
        name: "opponent",
        value: Some(Value::word("WHO", Opponent::names)),
        commands: WITH_OPPONENT,
        group: Group::Rules,
        help: "Play against a friend or the computer",
        set: |o, v| named(v).map(|opponent| o.settings.opponent = opponent),
        get: Some(|s| s.opponent.name().into()),
        ..PLAIN
    },
    Spec {
        flag: Flag::Skill,
        name: "skill",
        value: Some(Value::word("SKILL", Skill::names)),
        commands: WITH_OPPONENT,
        group: Group::Rules,
        help: "How well the computer opponent plays",
        set: |o, v| named(v).map(|skill| o.settings.skill = skill),
        get: Some(|s| s.skill.name().into()),
        ..PLAIN
    },
    Spec {
        flag: Flag::Bot,
        name: "bot",
        value: Some(Value::word("BOT", AutopilotKind::names)),
        commands: &[Play, Campaign, Puzzles, Daily, Resume, Race, Watch, Bench, Config],
        group: Group::Bots,
        help: "Which autopilot steers",
        set: |o, v| named(v).map(|kind| o.settings.autopilot = kind),
        get: Some(|s| s.autopilot.name().into()),
        ..PLAIN
    },
    Spec {
        flag: Flag::Theme,
        name: "theme",
        value: Some(Value::word("THEME", names_or_auto::<Theme>)),
        commands: ON_SCREEN,
        group: Group::Look,
        help: "How the board looks",
        set: |o, v| optional(v, named).map(|theme| o.settings.theme = theme),
        get: Some(|s| or_auto(s.theme.map(Named::name))),
        menu: Some(menu_row::THEME),
    },
    Spec {
        flag: Flag::Graphics,
        name: "graphics",
        value: Some(Value::word("KIND", Graphics::names)),
        commands: ON_SCREEN,
        group: Group::Look,
        help: "Draw the board in text, or in pixels with this protocol",
        set: |o, v| named(v).map(|graphics| o.settings.graphics = graphics),
        get: Some(|s| s.graphics.name().into()),
        menu: Some(menu_row::GRAPHICS),
    },
    Spec {
        flag: Flag::Guides,
        name: "guides",
        value: Some(ON_OR_OFF),
        commands: ON_SCREEN,
        group: Group::Look,
        help: "Mark the row and column of the food",
        set: |o, v| yes_or_no(v).map(|guides| o.settings.guides = guides),
        get: Some(|s| s.guides.name().into()),
        menu: Some(MenuRow::new("Guides", |s, way, _| turn(&mut s.guides, way))),
    },
    Spec {
        flag: Flag::Ghost,
        name: "ghost",
        value: Some(ON_OR_OFF),
        commands: ON_SCREEN,
        group: Group::Look,
        help: "Race your best run in stages and the daily game",
        set: |o, v| yes_or_no(v).map(|ghost| o.settings.ghost = ghost),
        get: Some(|s| s.ghost.name().into()),
        menu: Some(MenuRow::new("Ghost", |s, way, _| turn(&mut s.ghost, way))),
    },
    Spec {
        flag: Flag::Bell,
        name: "bell",
        value: Some(ON_OR_OFF),
        commands: ON_SCREEN,
        group: Group::Look,
        help: "Beep at every meal and crash",
        set: |o, v| yes_or_no(v).map(|bell| o.settings.bell = bell),
        get: Some(|s| s.bell.name().into()),
        menu: Some(MenuRow::new("Bell", |s, way, _| turn(&mut s.bell, way))),
    },
    Spec {
        flag: Flag::Config,
        name: "config",
        value: Some(FILE),
        commands: ON_SCREEN,
        help: "Read the settings from this file",
        ..PLAIN
    },
    Spec {
        flag: Flag::Record,
        name: "record",
        value: Some(FILE),
        commands: &[Play, Campaign, Puzzles, Daily, Resume, Race, Bench],
        help: "Also write the recording to this file",
        set: |o, v| path(v).map(|path| o.record = Some(path)),
        ..PLAIN
    },
    Spec {
        flag: Flag::RecordDir,
        name: "record-dir",
        value: Some(Value::described("DIR", "a folder").completing(Completion::Files).unlisted()),
        commands: &[Bench, League],
        help: "Write the recording of every game to this folder",
        set: |o, v| path(v).map(|path| o.record_dir = Some(path)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Puzzle,
        name: "puzzle",
        commands: &[Daily],
        help: "Solve the day's puzzle, in place of playing its game",
        ..PLAIN
    },
    Spec {
        flag: Flag::Date,
        name: "date",
        value: Some(Value::described("YYYY-MM-DD", "a day that exists, as YYYY-MM-DD").unlisted()),
        commands: &[Daily],
        help: "Play an earlier day, which does not count towards your streak",
        set: |o, v| date(v).map(|date| o.date = Some(date)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Share,
        name: "share",
        commands: &[Daily],
        help: "Print the day's result, to paste into a chat",
        ..PLAIN
    },
    Spec {
        flag: Flag::Print,
        name: "print",
        commands: &[Daily],
        help: "With --puzzle, print the day's puzzle as a stage file",
        ..PLAIN
    },
    Spec {
        flag: Flag::Program,
        name: "program",
        value: Some(COMMAND),
        commands: &[Watch, Bench],
        group: Group::Bots,
        help: "Let this shell command steer the snake",
        set: |o, v| command(v).map(|command| o.program = Some(command)),
        ..PLAIN
    },
    Spec {
        flag: Flag::RivalProgram,
        name: "rival-program",
        value: Some(COMMAND),
        commands: &[Play, Resume, Watch, Bench],
        group: Group::Bots,
        help: "Let this shell command steer a second snake",
        set: |o, v| command(v).map(|command| o.rival_program = Some(command)),
        ..PLAIN
    },
    Spec {
        flag: Flag::MoveTime,
        name: "move-time",
        value: Some(Value::described("SECONDS", "0.001 to 86400 seconds")),
        commands: &[Play, Resume, Watch, Bench, League],
        group: Group::Bots,
        help: "How long a program may take over a move",
        set: |o, v| seconds(v).map(|time| o.move_time = Some(time)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Screensaver,
        name: "screensaver",
        commands: &[Watch],
        help: "Fill the window, and quit at any key",
        set: |o, _| turn_on(&mut o.screensaver),
        ..PLAIN
    },
    Spec {
        flag: Flag::Games,
        name: "games",
        value: Some(Value::described("N", "1 to 1000000000")),
        commands: &[Bench, League],
        help: "How many games to play",
        set: |o, v| number(v, 1..=1_000_000_000).map(|games| o.games = Some(games)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Jobs,
        name: "jobs",
        value: Some(Value::described("N", "1 to 1024")),
        commands: &[Bench, League],
        help: "How many games to play at once",
        set: |o, v| number(v, 1..=1024).map(|jobs| o.jobs = Some(jobs)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Json,
        name: "json",
        commands: &[Bench, League, Campaign, Check, Scores],
        help: "Print the results as JSON",
        set: |o, _| turn_on(&mut o.json),
        ..PLAIN
    },
    Spec {
        flag: Flag::Trace,
        name: "trace",
        commands: &[Bench, Replay],
        help: "Print every move, as one line of JSON for each game",
        set: |o, _| turn_on(&mut o.trace),
        ..PLAIN
    },
    Spec {
        flag: Flag::BotInput,
        name: "bot-input",
        value: Some(Value::word("MOVE", || vec!["last"]).or("a number from 0")),
        commands: &[Replay],
        group: Group::Bots,
        help: "Print the lines that a bot was sent for this move",
        set: |o, v| move_number(v).map(|number| o.bot_input = Some(number)),
        ..PLAIN
    },
    Spec {
        flag: Flag::Snake,
        name: "snake",
        value: Some(Value::word("NAME", || vec!["first", "rival"]).or("a bot's name")),
        commands: &[Replay],
        group: Group::Bots,
        help: "Whose lines --bot-input prints",
        set: |o, v| {
            o.snake = Some(name(v));
            Ok(())
        },
        ..PLAIN
    },
    Spec { flag: Flag::Help, name: "help", help: "Print this help", ..PLAIN },
    Spec { flag: Flag::Version, name: "version", help: "Print the version", ..PLAIN },
];

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        SPECS.iter().find(|spec| spec.name == name)
    }

    pub fn of(flag: Flag) -> &'static Self {
        SPECS.iter().find(|spec| spec.flag == flag).expect("every flag is in the table")
    }

    /// The option of this name, if a file may set it.
    pub fn stored(name: &str) -> Option<&'static Self> {
        Self::named(name).filter(|spec| spec.get.is_some())
    }

    /// The options that a command takes.
    pub fn all_of(command: Command) -> impl Iterator<Item = &'static Self> {
        SPECS.iter().filter(move |spec| spec.goes_with(command))
    }

    /// The whole help for a command in which the option has its own meaning or values.
    pub fn special_help(&self, command: Command) -> Option<&'static str> {
        match (self.flag, command) {
            (Flag::Mode, Bench | League) => {
                Some("Play arcade, endless, calm or classic in place of the standard rules")
            }
            (Flag::Size, Mazes) => Some("Ignored, since a drawn maze has a size of its own"),
            (Flag::Speed, Watch) => Some("Start at this many moves a second, up to 1000"),
            (Flag::Seed, Bench | League) => {
                Some("The seed of the first game: a whole number, today or random (default 1)")
            }
            (Flag::Opponent, Watch | Bench) => Some("Who steers a second snake: bot or none"),
            (Flag::Record, Bench) => Some("Write the first lost game to this file"),
            (Flag::Games, League) => Some("How many games each pair plays (default 10)"),
            (Flag::Json, Campaign) => Some("Print your progress as JSON, and do not play"),
            (Flag::Trace, Replay) => Some("Print every move as JSON, and do not show the game"),
            _ => None,
        }
    }

    pub fn short_form(&self) -> Option<&'static str> {
        match self.flag {
            Flag::Help => Some("-h"),
            Flag::Version => Some("-V"),
            _ => None,
        }
    }

    /// What holds without the option, where that is worth saying.
    pub fn default(&self) -> Option<String> {
        let default = match self.flag {
            Flag::MoveTime => DEFAULT_MOVE_TIME.as_secs_f64().to_string(),
            Flag::Games => DEFAULT_GAMES.to_string(),
            Flag::Jobs => "one for each core".to_owned(),
            _ => self.spelled(&Settings::for_play())?,
        };
        Some(default).filter(|default| ![AUTO, NONE].contains(&default.as_str()))
    }
}

fn names_or_auto<T: Named>() -> Vec<&'static str> {
    [T::names(), vec![AUTO]].concat()
}

fn twist_words() -> Vec<&'static str> {
    [Twist::names(), vec![NONE]].concat()
}

fn maze_words() -> Vec<&'static str> {
    Maze::built_in_names().chain(["random", NONE]).collect()
}

fn or_auto(value: Option<impl ToString>) -> String {
    value.map_or_else(|| AUTO.to_owned(), |value| value.to_string())
}

fn turn_on(switch: &mut bool) -> Result<(), Refusal> {
    *switch = true;
    Ok(())
}
