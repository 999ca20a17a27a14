use crate::game::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play,
    Campaign,
    Daily,
    Resume,
    Race,
    Watch,
    Replay,
    Scores,
    Mazes,
    Bench,
    Config,
    Completions,
    Manual,
    Help,
}

impl Named for Command {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("play", Self::Play),
        ("campaign", Self::Campaign),
        ("daily", Self::Daily),
        ("resume", Self::Resume),
        ("race", Self::Race),
        ("watch", Self::Watch),
        ("replay", Self::Replay),
        ("scores", Self::Scores),
        ("mazes", Self::Mazes),
        ("bench", Self::Bench),
        ("config", Self::Config),
        ("completions", Self::Completions),
        ("manual", Self::Manual),
        ("help", Self::Help),
    ];
}

impl Command {
    /// How its one operand is written, if it takes one.
    pub fn operand(self) -> Option<&'static str> {
        match self {
            Self::Campaign => Some("[DIR]"),
            Self::Race => Some("FILE"),
            Self::Resume => Some("[FILE]"),
            Self::Replay => Some("[FILE|last|best]"),
            Self::Mazes => Some("[NAME|FILE]"),
            Self::Completions => Some("bash|zsh|fish"),
            Self::Help => Some("[COMMAND]"),
            _ => None,
        }
    }

    /// The operands that are words, not files.
    pub fn operand_words(self) -> Vec<&'static str> {
        match self {
            Self::Replay => vec!["last", "best"],
            Self::Mazes => crate::maze::Maze::built_in_names().collect(),
            Self::Completions => super::completions::Shell::names(),
            Self::Help => Self::names(),
            _ => Vec::new(),
        }
    }

    pub fn takes_file(self) -> bool {
        self.operand().is_some_and(|operand| operand.contains("FILE"))
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Play => "Play a game (the default)",
            Self::Campaign => "Play the campaign, or a folder of your own stages",
            Self::Daily => "Play the game of the day",
            Self::Race => "Race the ghost of a friend's recording",
            Self::Resume => "Continue the saved game, or an unfinished recording",
            Self::Watch => "Let the autopilot play, game after game",
            Self::Replay => "Play a recording back",
            Self::Scores => "Print the best scores",
            Self::Mazes => "List the built-in mazes, or check one",
            Self::Bench => "Let the autopilot play without a terminal",
            Self::Config => "Print the settings in force, as a config file",
            Self::Completions => "Print a completion script",
            Self::Manual => "Print the man page",
            Self::Help => "Print this help, or that of one command",
        }
    }
}
