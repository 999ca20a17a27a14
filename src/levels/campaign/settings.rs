//! The header lines of a stage. Unlike a maze's, every one of them must be understood.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::stage::Stage;
use crate::game::{Edges, Food, Named, Pace, Skill, Tail, Twist, Twists};
use crate::levels::maze::{Header, MazeFile};
use crate::text::value::{self, Refusal};
use crate::text::{self, Field, ParseError};

/// The keys that a stage has beyond those of a maze: those that decide its game, and the others.
pub const RULE_KEYS: [&str; 16] = [
    "door", "quota", "apples", "rival", "clock", "twists", "edges", "speed", "food", "length",
    "seed", "tail", "gravity", "body", "spikes", "crates",
];
const LABEL_KEYS: [&str; 4] = ["world", "idea", "hint", "stars"];
/// The keys that only a puzzle takes, each with what it gives.
const ONLY_FOR_PUZZLES: [(&str, &str); 6] = [
    ("apples", "drawn apples"),
    ("body", "a drawn body"),
    ("spikes", "spikes"),
    ("crates", "crates"),
    ("hint", "a hint"),
    ("gravity", "gravity"),
];
/// The keys that mean nothing in a puzzle, each with the reason.
const NOT_FOR_PUZZLES: [(&str, &str); 2] = [
    ("food", "its apples are drawn, and no more appear"),
    ("clock", "the snake waits for each key"),
];
/// The `speed` that makes a stage a puzzle.
const STEP: &str = "step";
const DEFAULT_MOVES_PER_MINUTE: u32 = 480;
const DEFAULT_LENGTH: u16 = 3;
const MOST_LENGTH: u16 = 1000;
const MOST_MOVES: u32 = 1_000_000;

/// What the header says, before it is checked against the drawing.
pub struct StageSettings<'a> {
    pub door: NamedMark<'a>,
    /// `None` without a `stars` line.
    pub targets: Option<[u64; 2]>,
    pub length: u16,
    pub edges: Edges,
    pub tail: Tail,
    pub twists: Twists,
    pub play: PlaySettings<'a>,
}

pub enum PlaySettings<'a> {
    Timed(TimedSettings<'a>),
    Puzzle(PuzzleSettings<'a>),
}

/// For a duel too.
pub struct TimedSettings<'a> {
    pub quota: u32,
    pub quota_field: &'a Field,
    pub moves_per_minute: u32,
    pub seed: u64,
    pub food: u16,
    pub clock_moves: Option<u32>,
    pub rival: Option<RivalSetting<'a>>,
}

pub struct PuzzleSettings<'a> {
    pub apples: NamedMark<'a>,
    pub body: Option<NamedMark<'a>>,
    pub spikes: Option<NamedMark<'a>>,
    pub crates: Option<NamedMark<'a>>,
    pub gravity: bool,
    /// A puzzle needs none. One that is given must be the number of apples.
    pub quota: Option<(u32, &'a Field)>,
}

/// A character of the drawing, and the header line that gives it a meaning.
#[derive(Clone, Copy)]
pub struct NamedMark<'a> {
    pub word: &'a str,
    pub field: &'a Field,
}

#[derive(Clone, Copy)]
pub struct RivalSetting<'a> {
    pub skill: Skill,
    pub field: &'a Field,
    /// Without one, the rival starts opposite the player.
    pub start: Option<NamedMark<'a>>,
}

impl<'a> StageSettings<'a> {
    pub fn read(header: &'a Header) -> Result<Self, ParseError> {
        check_keys(header)?;
        check_widths(header)?;
        let twists = optional(header, "twists", twists)?.unwrap_or_default();
        let edges = optional(header, "edges", named)?.unwrap_or(Edges::Walls);
        let play = if is_puzzle(header) {
            PlaySettings::Puzzle(PuzzleSettings::read(header, twists)?)
        } else {
            PlaySettings::Timed(TimedSettings::read(header)?)
        };
        Ok(Self {
            door: mark(required(header, "door", "D")?)?,
            targets: optional(header, "stars", targets)?,
            length: optional(header, "length", |field| number(field, 1..=MOST_LENGTH))?
                .unwrap_or(DEFAULT_LENGTH),
            edges,
            tail: optional(header, "tail", named)?.unwrap_or(Tail::Safe),
            twists,
            play,
        })
    }
}

impl<'a> TimedSettings<'a> {
    fn read(header: &'a Header) -> Result<Self, ParseError> {
        let moves_per_minute = optional(header, "speed", speed)?;
        let gravity = optional(header, "gravity", named)?.unwrap_or(false);
        for (key, what) in ONLY_FOR_PUZZLES {
            // Any stage may say `gravity = off`.
            if let Some(field) = header.get(key)
                && (key != "gravity" || gravity)
            {
                return Err(field.error(format!("only a puzzle has {what}: write 'speed = step'")));
            }
        }
        let quota_field = required(header, "quota", "10")?;
        Ok(Self {
            quota: number(quota_field, 1..=MOST_MOVES)?,
            quota_field,
            moves_per_minute: moves_per_minute.unwrap_or(DEFAULT_MOVES_PER_MINUTE),
            seed: optional(header, "seed", seed)?.unwrap_or(1),
            food: optional(header, "food", |field| number(field, 1..=Food::MAX))?.unwrap_or(1),
            clock_moves: optional(header, "clock", |field| number(field, 1..=MOST_MOVES))?,
            rival: optional(header, "rival", rival)?.flatten(),
        })
    }
}

impl<'a> PuzzleSettings<'a> {
    fn read(header: &'a Header, twists: Twists) -> Result<Self, ParseError> {
        for (key, reason) in NOT_FOR_PUZZLES {
            if let Some(field) = header.get(key) {
                return Err(field.error(format!("a puzzle takes no {key} line: {reason}")));
            }
        }
        if let Some(rival) = optional(header, "rival", rival)?.flatten() {
            return Err(rival.field.error("a puzzle has no rival"));
        }
        if let Some(field) = header.get("twists")
            && !twists.suit_a_puzzle(header.get("portals").is_some())
        {
            return Err(field.error("a puzzle's only twists are flip and portals that are drawn"));
        }
        // A seed changes nothing in a puzzle, so it may stay when a stage is made into one.
        optional(header, "seed", seed)?;
        if let (Some(length), Some(_)) = (header.get("length"), header.get("body")) {
            return Err(length.error("a snake with a drawn body starts whole: remove this line"));
        }
        let quota = |field| Ok((number(field, 1..=MOST_MOVES)?, field));
        Ok(Self {
            apples: mark(required(header, "apples", "*")?)?,
            body: optional(header, "body", mark)?,
            spikes: optional(header, "spikes", mark)?,
            crates: optional(header, "crates", mark)?,
            gravity: optional(header, "gravity", named)?.unwrap_or(false),
            quota: optional(header, "quota", quota)?,
        })
    }
}

pub fn is_puzzle(header: &Header) -> bool {
    let words = header.get("speed").map(Field::words).unwrap_or_default();
    matches!(words[..], [word] if word.eq_ignore_ascii_case(STEP))
}

fn required<'a>(header: &'a Header, key: &str, example: &str) -> Result<&'a Field, ParseError> {
    let kind = if is_puzzle(header) { "puzzle" } else { "stage" };
    let cause = format!("a {kind} needs a line such as '{key} = {example}'");
    header.get(key).ok_or(ParseError::at(1, cause))
}

fn check_keys(header: &Header) -> Result<(), ParseError> {
    let known = [&RULE_KEYS[..], &LABEL_KEYS, &MazeFile::KEYS].concat();
    for field in &header.fields {
        let key = text::excerpt(&field.key);
        if field.value.is_none() {
            return Err(field.error("expected 'name = value', or a comment that begins with ;"));
        } else if !known.contains(&&*key) {
            let guess = text::did_you_mean(&key, &known, "");
            return Err(field.error(format!("a stage has no setting '{key}'{guess}")));
        } else if let Some(first) = header.get(&key).filter(|first| first.line != field.line) {
            return Err(field.error(format!("{key} is already set on line {}", first.line)));
        }
    }
    Ok(())
}

/// The map and the start screen have room for only so much text.
fn check_widths(header: &Header) -> Result<(), ParseError> {
    let limits = [
        ("name", Stage::NAME_WIDTH),
        ("world", Stage::NAME_WIDTH),
        ("idea", Stage::IDEA_WIDTH),
        ("hint", Stage::IDEA_WIDTH),
    ];
    for (key, most) in limits {
        let Some(field) = header.get(key) else { continue };
        let width = text::width(&text::printable(field.text()));
        if width > most {
            let cause = format!("the {key} is {width} columns wide; the most is {most}");
            return Err(field.error(cause));
        }
    }
    Ok(())
}

fn optional<'a, T>(
    header: &'a Header,
    key: &str,
    parse: impl FnOnce(&'a Field) -> Result<T, ParseError>,
) -> Result<Option<T>, ParseError> {
    header.get(key).map(parse).transpose()
}

fn mark(field: &Field) -> Result<NamedMark<'_>, ParseError> {
    match field.words()[..] {
        [word] => Ok(NamedMark { word, field }),
        _ => Err(field.expected("one character, such as X or *")),
    }
}

fn number<T>(field: &Field, range: RangeInclusive<T>) -> Result<T, ParseError>
where
    T: FromStr + PartialOrd + Display,
{
    let accepted = format!("a whole number from {} to {}", range.start(), range.end());
    field.read(&accepted, &[], |word| value::number(word, range))
}

fn seed(field: &Field) -> Result<u64, ParseError> {
    number(field, 0..=u64::MAX)
}

/// Moves a second, which may have decimals, as moves a minute.
fn speed(field: &Field) -> Result<u32, ParseError> {
    let most = f64::from(Pace::MAX_PER_SECOND);
    let accepted = format!("moves a second from 1 to {most}, such as 8 or 7.5, or {STEP}");
    let per_second = field.read(&accepted, &[STEP], |word| value::number(word, 1.0..=most))?;
    Ok((per_second * 60.0).round() as u32)
}

fn targets(field: &Field) -> Result<[u64; 2], ParseError> {
    let moves = |word: &&str| word.parse::<u64>().ok().filter(|&moves| moves > 0);
    match field.words().iter().map(moves).collect::<Vec<_>>()[..] {
        [Some(two), Some(three)] if three <= two => Ok([two, three]),
        [Some(two), Some(three)] => Err(field.error(format!(
            "the targets are out of order: two stars come first, so write 'stars = {three} {two}'"
        ))),
        _ => Err(field.expected("the most moves for two stars and for three, such as 240 200")),
    }
}

fn named<T: Named>(field: &Field) -> Result<T, ParseError> {
    field.read(&text::one_of(&T::names()), &T::names(), value::named)
}

fn twists(field: &Field) -> Result<Twists, ParseError> {
    if field.words().is_empty() {
        return Ok(Twists::NONE);
    }
    field.read(&text::one_of(&Twist::names()), &Twist::names(), value::twists)
}

fn rival(field: &Field) -> Result<Option<RivalSetting<'_>>, ParseError> {
    let (skill, start) = match field.words()[..] {
        [none] if none.eq_ignore_ascii_case(value::NONE) => return Ok(None),
        [skill] => (skill, None),
        [skill, word] => (skill, Some(NamedMark { word, field })),
        _ => return Err(field.expected("a skill and the mark of its start, such as 'easy R'")),
    };
    let read = |_: &_| Skill::from_name(skill).ok_or(Refusal::PartNotAccepted(skill.to_owned()));
    let skill = field.read(&text::one_of(&Skill::names()), &Skill::names(), read)?;
    Ok(Some(RivalSetting { skill, field, start }))
}
