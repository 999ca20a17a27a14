//! The commands, and what help says about each.

use super::value::{Completion, Value};
use crate::game::{Named, Skill, named};
use crate::levels::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play,
    Campaign,
    Puzzles,
    Daily,
    Resume,
    Race,
    Watch,
    Replay,
    Scores,
    Mazes,
    Check,
    Bench,
    League,
    Config,
    Completions,
    Manual,
    Help,
}

named!(Command {
    Play => "play",
    Campaign => "campaign",
    Puzzles => "puzzles",
    Daily => "daily",
    Resume => "resume",
    Race => "race",
    Watch => "watch",
    Replay => "replay",
    Scores => "scores",
    Mazes => "mazes",
    Check => "check",
    Bench => "bench",
    League => "league",
    Config => "config",
    Completions => "completions",
    Manual => "manual",
    Help => "help",
});

/// The operand of `snake completions`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

named!(Shell { Bash => "bash", Zsh => "zsh", Fish => "fish" });

impl Command {
    /// Its operand, if it takes one.
    pub fn operand(self) -> Option<Value> {
        let file_or = |usage, words| Value::word(usage, words).completing(Completion::Files);
        Some(match self {
            Self::Campaign => file_or("[DIR|FILE]", Vec::new),
            Self::Check => file_or("FILE|DIR...", Vec::new),
            Self::Race => file_or("FILE", Vec::new),
            Self::Resume => file_or("[FILE]", Vec::new),
            Self::Replay => file_or("[FILE|last|best]", || vec!["last", "best"]),
            Self::Mazes => file_or("[NAME|FILE]", || Maze::built_in_names().collect()),
            Self::League => Value::word("ENTRY...", Skill::names),
            Self::Completions => Value::word("bash|zsh|fish", Shell::names),
            Self::Help => Value::word("[COMMAND]", Self::names),
            Self::Play
            | Self::Puzzles
            | Self::Daily
            | Self::Watch
            | Self::Scores
            | Self::Bench
            | Self::Config
            | Self::Manual => return None,
        })
    }

    /// Whether it plays games in which no person steers.
    pub fn is_for_bots(self) -> bool {
        match self {
            Self::Watch | Self::Bench | Self::League => true,
            Self::Play | Self::Campaign | Self::Daily | Self::Resume | Self::Race => false,
            Self::Replay | Self::Scores | Self::Mazes | Self::Check | Self::Config => false,
            Self::Puzzles | Self::Completions | Self::Manual | Self::Help => false,
        }
    }

    pub fn repeats_its_operand(self) -> bool {
        matches!(self, Self::Check | Self::League)
    }

    pub fn most_operands(self) -> usize {
        if self.repeats_its_operand() { usize::MAX } else { self.operand().is_some().into() }
    }

    /// Its name, followed by its operand.
    pub fn usage(self) -> String {
        match self.operand() {
            Some(operand) => format!("{} {}", self.name(), operand.placeholder),
            None => self.name().to_owned(),
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Play => "Play a game (the default)",
            Self::Campaign => "Play the campaign, or stages of your own",
            Self::Puzzles => "Solve puzzles, one step at a time",
            Self::Daily => "Play today's game or puzzle, the same for everyone",
            Self::Resume => "Continue your saved game",
            Self::Race => "Race against a friend's recording",
            Self::Watch => "Watch the autopilot play",
            Self::Replay => "Watch a game again",
            Self::Scores => "Print your best scores",
            Self::Mazes => "Show the built-in mazes, or check a maze or stage",
            Self::Check => "Find out whether your stages can be cleared",
            Self::Bench => "Measure the autopilot, or a bot of your own",
            Self::League => "Rank bots by playing each against every other",
            Self::Config => "Print your settings as a config file",
            Self::Completions => "Print a completion script for your shell",
            Self::Manual => "Print the man page",
            Self::Help => "Print the help for a command",
        }
    }

    /// The paragraph that opens its help, and stands for it in the man page.
    pub fn description(self) -> &'static str {
        match self {
            Self::Play => {
                "Play a game. Steer the snake to the food, hit nothing, and fill the board to \
                 win. A game that you leave is saved."
            }
            Self::Campaign => {
                "Play the campaign. In each stage, eat enough to open the door and leave by it; \
                 fewer moves earn more stars. With DIR, play the stages in that folder. With \
                 FILE, play that stage at once; r reads the file again."
            }
            Self::Puzzles => {
                "Choose a puzzle. The snake moves one cell for each key: eat every apple, and \
                 leave by the door. A shortest solution earns three stars."
            }
            Self::Daily => {
                "Play today's game, which is the same for everyone and changes at midnight UTC. \
                 Try as often as you like: your best score counts. With --puzzle, solve \
                 today's puzzle."
            }
            Self::Resume => {
                "Continue your saved game, or the unfinished recording in FILE. It opens paused. \
                 The menu lists older saves."
            }
            Self::Race => {
                "Play the game that is recorded in FILE, with the recorded snake beside you as a \
                 ghost. The recording must be of one snake."
            }
            Self::Watch => "Watch the autopilot, or a bot of your own, play game after game.",
            Self::Replay => {
                "Watch your last game, your best one, or the recording in FILE. The options for \
                 rules say which best game you mean."
            }
            Self::Scores => "Print your ten best scores under each set of rules.",
            Self::Mazes => {
                "Show the built-in mazes, or check one maze or stage. For a maze, say whether the \
                 autopilot is sure to win it under the rules that you give. For a stage, list \
                 its settings."
            }
            Self::Check => {
                "Find a shortest solution of each puzzle, or prove that there is none. Let a \
                 fallible player try each timed stage and duel 100 times. Print the best run and \
                 a stars line to paste. The status is 1 unless every stage was cleared."
            }
            Self::Bench => {
                "Let the autopilot, or a bot of your own, play without a terminal, and print how \
                 it did. It reads no config file. The standard rules are a 30x30 board with \
                 walls, one food and a fatal tail; each game takes the next seed."
            }
            Self::League => {
                "Let every entry play every other, on the same seeds and from both sides, and \
                 print a ranking, who beat whom, and why each lost. An entry is a skill, such as \
                 hard, or NAME=COMMAND for a bot of your own. The rules are those of bench, and \
                 it reads no config file. Ctrl+C prints what has been played."
            }
            Self::Config => {
                "Print your settings as a config file. They combine your config file, what you \
                 chose in the menu, and the options that you give here."
            }
            Self::Completions => "Print a script that lets your shell complete snake's arguments.",
            Self::Manual => "Print the man page, in the format that man reads.",
            Self::Help => "Print the help for a command, or the overview of all of them.",
        }
    }

    /// Command lines, each with what it does.
    pub fn examples(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Play => &[
                ("snake --mode calm", "A slow game"),
                ("snake --maze rooms --twist portals", "A maze with portals"),
                ("snake --opponent human", "Two players at one keyboard"),
            ],
            Self::Campaign => &[
                ("snake campaign my-stages", "Play the stages in a folder"),
                ("snake campaign first.stage", "Try a stage while you draw it"),
            ],
            Self::Check => &[
                ("snake check first.stage", "Check one stage"),
                ("snake check my-stages --json", "Check a folder, for a script"),
            ],
            Self::Daily => &[
                ("snake daily --puzzle", "Solve today's puzzle"),
                ("snake daily --share", "Print today's result"),
                ("snake daily --date 2025-06-01", "Play an earlier day"),
            ],
            Self::Race => &[
                ("snake --record run.snake", "Record a game for a friend"),
                ("snake race run.snake", "Race against it"),
            ],
            Self::Watch => &[
                ("snake watch --maze random", "A new maze in every game"),
                ("snake watch --program ./my-bot", "Watch your own bot"),
            ],
            Self::Replay => &[
                ("snake replay best --mode calm", "Your best calm game"),
                ("snake replay lost.snake --bot-input last | ./my-bot", "Ask your bot again"),
            ],
            Self::Mazes => &[
                ("snake mazes hall.txt --edges wrap", "Check a maze with wrapping edges"),
                ("snake mazes first.stage", "List a stage's settings"),
            ],
            Self::Bench => &[
                ("snake bench --size 10x10 --games 100", "Measure the autopilot"),
                ("snake bench --program ./my-bot --record lost.snake", "See how your bot loses"),
            ],
            Self::League => &[
                ("snake league mine=./my-bot easy normal hard", "Find your bot's level"),
                ("snake league old=./v1 new=./v2 --games 200", "See whether a change helped"),
            ],
            Self::Config => &[("snake config --mode calm > calm.conf", "Make a file for --config")],
            Self::Completions => &[
                ("source <(snake completions bash)", "In ~/.bashrc"),
                ("source <(snake completions zsh)", "In ~/.zshrc, after compinit"),
                ("snake completions fish | source", "In ~/.config/fish/config.fish"),
            ],
            Self::Manual => &[("snake manual | man -l -", "Read it without installing it")],
            Self::Puzzles | Self::Resume | Self::Scores | Self::Help => &[],
        }
    }
}
