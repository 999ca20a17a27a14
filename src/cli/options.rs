//! The one table of options.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use super::Command::{
    self, Bench, Campaign, Config, Daily, Mazes, Play, Race, Replay, Resume, Scores, Watch,
};
use super::values::{
    AUTO, Refusal, command, date, named, number, optional, path, seconds, seed, size, terrain,
    twists, yes_or_no,
};
use crate::bot::Bot;
use crate::game::{Edges, Food, Mode, Named, Pace, Skill, Tail, Twist};
use crate::maze::Maze;
use crate::record::Date;
use crate::settings::{Opponent, Seed, Settings, Terrain, Theme};
use crate::text;

/// Everything that options can say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub settings: Settings,
    pub record: Option<PathBuf>,
    pub date: Option<Date>,
    pub program: Option<OsString>,
    pub rival_program: Option<OsString>,
    pub move_time: Option<Duration>,
    pub screensaver: bool,
    pub games: Option<u64>,
    pub jobs: Option<usize>,
    pub json: bool,
    pub trace: bool,
}

pub struct Spec {
    pub name: &'static str,
    pub value: Value,
    /// The commands that take it; none stands for all.
    pub commands: &'static [Command],
    pub help: &'static str,
    set: Setter,
    /// How to read it back. Only options that have this belong in a config file.
    pub get: Option<fn(&Settings) -> String>,
}

/// What an option takes.
pub struct Value {
    /// Empty for a switch.
    pub placeholder: &'static str,
    /// What it accepts beside its words.
    pub other: &'static str,
    pub words: fn() -> Vec<&'static str>,
}

type Setter = fn(&mut Options, &OsStr) -> Result<(), Refusal>;

/// For options that are acted on before there are any settings.
const READ_FIRST: Setter = |_, _| Ok(());

const SWITCH: Value = Value { placeholder: "", other: "", words: Vec::new };
const COMMAND: Value = Value { placeholder: "COMMAND", other: "a shell command", words: Vec::new };
const FILE: Value = Value { placeholder: "FILE", other: "a file", words: Vec::new };

const fn word(placeholder: &'static str, words: fn() -> Vec<&'static str>) -> Value {
    Value { placeholder, other: "", words }
}

const fn auto_or(placeholder: &'static str, other: &'static str) -> Value {
    Value { placeholder, other, words: || vec![AUTO] }
}

const RULES: &[Command] = &[Play, Watch, Bench, Replay, Mazes, Config];
const SHOWN: &[Command] = &[Play, Campaign, Daily, Resume, Race, Watch, Replay, Config];
const MATCH: &[Command] = &[Play, Watch, Bench, Config];
const EVERY: &[Command] = &[];

pub static SPECS: &[Spec] = &[
    Spec {
        name: "mode",
        value: word("MODE", Mode::names),
        commands: RULES,
        help: "The rules to start from",
        set: |o, v| named(v).map(|mode| o.settings.mode = Some(mode)),
        get: Some(|s| s.mode.unwrap_or_default().name().into()),
    },
    Spec {
        name: "size",
        value: auto_or("WxH", "4x4 to 512x512"),
        commands: RULES,
        help: "The board inside its border",
        set: |o, v| optional(v, size).map(|size| o.settings.overrides.size = size),
        get: Some(|s| shown(s.overrides.size.filter(|_| !matches!(s.terrain, Terrain::Drawn(_))))),
    },
    Spec {
        name: "maze",
        value: Value { placeholder: "NAME|FILE", other: "a file", words: maze_words },
        commands: &[Play, Watch, Bench, Replay, Config],
        help: "Walls inside the board",
        set: |o, v| terrain(v).map(|terrain| o.settings.terrain = terrain),
        get: Some(|s| match &s.terrain {
            Terrain::Drawn(maze) if maze.path().is_some() => {
                let path = maze.path().and_then(|path| std::path::absolute(path).ok());
                path.unwrap_or_default().display().to_string()
            }
            terrain => terrain.name().into(),
        }),
    },
    Spec {
        name: "twist",
        value: word("NAME[,NAME]", || [Twist::names(), vec!["none"]].concat()),
        commands: RULES,
        help: "Extra rules, one or several",
        set: |o, v| twists(v).map(|twists| o.settings.overrides.twists = twists),
        get: Some(|s| s.overrides.twists.to_string()),
    },
    Spec {
        name: "edges",
        value: word("EDGES", names_or_auto::<Edges>),
        commands: RULES,
        help: "What the border does",
        set: |o, v| optional(v, named).map(|edges| o.settings.overrides.edges = edges),
        get: Some(|s| shown(s.overrides.edges.map(Named::name))),
    },
    Spec {
        name: "tail",
        value: word("TAIL", names_or_auto::<Tail>),
        commands: RULES,
        help: "The cell that the tail is leaving",
        set: |o, v| optional(v, named).map(|tail| o.settings.overrides.tail = tail),
        get: Some(|s| shown(s.overrides.tail.map(Named::name))),
    },
    Spec {
        name: "food",
        value: auto_or("N", "1 to 1000"),
        commands: RULES,
        help: "How much food lies on the board",
        set: |o, v| {
            optional(v, |v| number(v, 1..=Food::MAX)).map(|food| o.settings.overrides.food = food)
        },
        get: Some(|s| shown(s.overrides.food)),
    },
    Spec {
        name: "speed",
        value: auto_or("N", "1 to 1000"),
        commands: RULES,
        help: "Constant moves a second",
        set: |o, v| {
            optional(v, |v| number(v, 1..=Pace::MAX_PER_SECOND))
                .map(|speed| o.settings.overrides.speed = speed)
        },
        get: Some(|s| shown(s.overrides.speed)),
    },
    Spec {
        name: "boost",
        value: word("BOOST", names_or_auto::<bool>),
        commands: RULES,
        help: "Holding the heading's key hurries",
        set: |o, v| optional(v, yes_or_no).map(|boost| o.settings.overrides.boost = boost),
        get: Some(|s| shown(s.overrides.boost.map(Named::name))),
    },
    Spec {
        name: "seed",
        value: Value {
            placeholder: "N",
            other: "a whole number",
            words: || vec!["today", "random"],
        },
        commands: &[Play, Watch, Bench, Replay, Config],
        help: "Decides food and random mazes",
        set: |o, v| seed(v).map(|seed| o.settings.seed = seed),
        get: Some(|s| match s.seed {
            Seed::Random => "random".into(),
            Seed::Today => "today".into(),
            Seed::Fixed(seed) => seed.to_string(),
        }),
    },
    Spec {
        name: "opponent",
        value: word("WHO", Opponent::names),
        commands: MATCH,
        help: "Who steers a second snake",
        set: |o, v| named(v).map(|opponent| o.settings.opponent = opponent),
        get: Some(|s| s.opponent.name().into()),
    },
    Spec {
        name: "skill",
        value: word("SKILL", Skill::names),
        commands: MATCH,
        help: "How well that bot plays",
        set: |o, v| named(v).map(|skill| o.settings.skill = skill),
        get: Some(|s| s.skill.name().into()),
    },
    Spec {
        name: "bot",
        value: word("BOT", Bot::names),
        commands: &[Play, Campaign, Daily, Resume, Race, Watch, Bench, Config],
        help: "The autopilot",
        set: |o, v| named(v).map(|bot| o.settings.bot = bot),
        get: Some(|s| s.bot.name().into()),
    },
    Spec {
        name: "theme",
        value: word("THEME", names_or_auto::<Theme>),
        commands: SHOWN,
        help: "The look",
        set: |o, v| optional(v, named).map(|theme| o.settings.theme = theme),
        get: Some(|s| shown(s.theme.map(Named::name))),
    },
    Spec {
        name: "guides",
        value: word("GUIDES", bool::names),
        commands: SHOWN,
        help: "Mark the food's row and column",
        set: |o, v| yes_or_no(v).map(|guides| o.settings.guides = guides),
        get: Some(|s| s.guides.name().into()),
    },
    Spec {
        name: "ghost",
        value: word("GHOST", bool::names),
        commands: SHOWN,
        help: "Show your best run beside you",
        set: |o, v| yes_or_no(v).map(|ghost| o.settings.ghost = ghost),
        get: Some(|s| s.ghost.name().into()),
    },
    Spec {
        name: "bell",
        value: word("BELL", bool::names),
        commands: SHOWN,
        help: "Ring at a meal and a crash",
        set: |o, v| yes_or_no(v).map(|bell| o.settings.bell = bell),
        get: Some(|s| s.bell.name().into()),
    },
    Spec {
        name: "config",
        value: FILE,
        commands: SHOWN,
        help: "Where to read settings",
        set: READ_FIRST,
        get: None,
    },
    Spec {
        name: "record",
        value: FILE,
        commands: &[Play, Campaign, Daily, Resume, Race, Bench],
        help: "Where else to write the recording",
        set: |o, v| path(v).map(|path| o.record = Some(path)),
        get: None,
    },
    Spec {
        name: "date",
        value: Value {
            placeholder: "YYYY-MM-DD",
            other: "a day that exists, as YYYY-MM-DD",
            words: Vec::new,
        },
        commands: &[Daily],
        help: "A past day, outside the streak",
        set: |o, v| date(v).map(|date| o.date = Some(date)),
        get: None,
    },
    Spec {
        name: "share",
        value: SWITCH,
        commands: &[Daily],
        help: "Print the day's result for a chat",
        set: READ_FIRST,
        get: None,
    },
    Spec {
        name: "program",
        value: COMMAND,
        commands: &[Watch, Bench],
        help: "Let your own bot steer",
        set: |o, v| command(v).map(|command| o.program = Some(command)),
        get: None,
    },
    Spec {
        name: "rival-program",
        value: COMMAND,
        commands: &[Play, Resume, Watch, Bench],
        help: "Let your own bot steer a second snake",
        set: |o, v| command(v).map(|command| o.rival_program = Some(command)),
        get: None,
    },
    Spec {
        name: "move-time",
        value: Value { placeholder: "SECONDS", other: "0.001 to 86400 seconds", words: Vec::new },
        commands: &[Play, Resume, Watch, Bench],
        help: "How long a program may think",
        set: |o, v| seconds(v).map(|time| o.move_time = Some(time)),
        get: None,
    },
    Spec {
        name: "screensaver",
        value: SWITCH,
        commands: &[Watch],
        help: "Fill the window; any key quits",
        set: |o, _| turn_on(&mut o.screensaver),
        get: None,
    },
    Spec {
        name: "games",
        value: Value { placeholder: "N", other: "1 to 1000000000", words: Vec::new },
        commands: &[Bench],
        help: "Games to play (default 10)",
        set: |o, v| number(v, 1..=1_000_000_000).map(|games| o.games = Some(games)),
        get: None,
    },
    Spec {
        name: "jobs",
        value: Value { placeholder: "N", other: "1 to 1024", words: Vec::new },
        commands: &[Bench],
        help: "Games at once (default all cores)",
        set: |o, v| number(v, 1..=1024).map(|jobs| o.jobs = Some(jobs)),
        get: None,
    },
    Spec {
        name: "json",
        value: SWITCH,
        commands: &[Bench, Campaign, Scores],
        help: "Print JSON",
        set: |o, _| turn_on(&mut o.json),
        get: None,
    },
    Spec {
        name: "trace",
        value: SWITCH,
        commands: &[Bench, Replay],
        help: "Print every move, as a line of JSON a game",
        set: |o, _| turn_on(&mut o.trace),
        get: None,
    },
    Spec {
        name: "help",
        value: SWITCH,
        commands: EVERY,
        help: "Print help",
        set: READ_FIRST,
        get: None,
    },
    Spec {
        name: "version",
        value: SWITCH,
        commands: EVERY,
        help: "Print the version",
        set: READ_FIRST,
        get: None,
    },
];

impl Spec {
    pub fn find(name: &str) -> Option<&'static Self> {
        SPECS.iter().find(|spec| spec.name == name)
    }

    pub fn goes_with(&self, command: Command) -> bool {
        self.commands.is_empty() || self.commands.contains(&command)
    }

    pub fn is_switch(&self) -> bool {
        self.value.placeholder.is_empty()
    }

    pub fn takes_file(&self) -> bool {
        self.value.placeholder.contains("FILE")
    }

    pub fn accepts(&self) -> String {
        let mut choices = (self.value.words)();
        if !self.value.other.is_empty() {
            choices.insert(0, self.value.other);
        }
        text::one_of(&choices)
    }

    /// `dashes` is what stands before the name in an error.
    pub fn apply(&self, options: &mut Options, value: &OsStr, dashes: &str) -> Result<(), String> {
        let typed = match (self.set)(options, value) {
            Ok(()) => return Ok(()),
            Err(Refusal::Because(cause)) => return Err(cause),
            Err(Refusal::NotAccepted) => text::excerpt(&value.to_string_lossy()),
            Err(Refusal::PartNotAccepted(part)) => text::excerpt(&part),
        };
        let guess = text::did_you_mean(&typed, &(self.value.words)(), "");
        Err(format!("{dashes}{} accepts {}, not '{typed}'{guess}", self.name, self.accepts()))
    }
}

fn names_or_auto<T: Named>() -> Vec<&'static str> {
    [T::names(), vec![AUTO]].concat()
}

fn maze_words() -> Vec<&'static str> {
    Maze::built_in_names().chain(["random", "none"]).collect()
}

fn shown(value: Option<impl ToString>) -> String {
    value.map_or_else(|| AUTO.to_owned(), |value| value.to_string())
}

fn turn_on(switch: &mut bool) -> Result<(), Refusal> {
    *switch = true;
    Ok(())
}
