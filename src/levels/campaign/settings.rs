//! The header lines of a stage. Unlike a maze's, every one of them must be understood.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Stage;
use crate::game::{Edges, Food, Named, Pace, Skill, Twist, Twists};
use crate::levels::maze::{Field, Header, MazeFile};
use crate::text::{self, ParseError};

/// The keys that a stage has beyond those of a maze.
const KEYS: [&str; 13] = [
    "world", "idea", "quota", "door", "stars", "speed", "seed", "food", "length", "edges",
    "twists", "clock", "rival",
];
const DEFAULT_MOVES_PER_MINUTE: u32 = 480;
const DEFAULT_LENGTH: u16 = 3;
const MOST_LENGTH: u16 = 1000;
const MOST_MOVES: u32 = 1_000_000;

/// What the header says, before it is checked against the drawing.
pub struct StageSettings<'a> {
    pub quota: u32,
    pub quota_field: &'a Field,
    pub door: NamedMark<'a>,
    pub targets: [u64; 2],
    pub moves_per_minute: u32,
    pub seed: u64,
    pub food: u16,
    pub length: u16,
    pub edges: Edges,
    pub twists: Twists,
    pub clock_moves: Option<u32>,
    pub rival: Option<RivalSetting<'a>>,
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
        let required = |key: &str, example: &str| {
            let cause = format!("a stage needs a line such as '{key} = {example}'");
            header.get(key).ok_or(ParseError::at(1, cause))
        };
        let quota_field = required("quota", "10")?;
        let door = required("door", "D")?;
        let stars = required("stars", "240 200")?;
        Ok(Self {
            quota: number(quota_field, 1..=MOST_MOVES)?,
            quota_field,
            door: NamedMark { word: only_word(door, "one letter or digit")?, field: door },
            targets: targets(stars)?,
            moves_per_minute: optional(header, "speed", speed)?.unwrap_or(DEFAULT_MOVES_PER_MINUTE),
            seed: optional(header, "seed", |field| number(field, 0..=u64::MAX))?.unwrap_or(1),
            food: optional(header, "food", |field| number(field, 1..=Food::MAX))?.unwrap_or(1),
            length: optional(header, "length", |field| number(field, 1..=MOST_LENGTH))?
                .unwrap_or(DEFAULT_LENGTH),
            edges: optional(header, "edges", edges)?.unwrap_or(Edges::Walls),
            twists: optional(header, "twists", twists)?.unwrap_or_default(),
            clock_moves: optional(header, "clock", |field| number(field, 1..=MOST_MOVES))?,
            rival: optional(header, "rival", rival)?.flatten(),
        })
    }
}

fn check_keys(header: &Header) -> Result<(), ParseError> {
    let known = [&KEYS[..], &MazeFile::KEYS].concat();
    for field in &header.fields {
        let key = text::excerpt(&field.key);
        if !field.has_value() {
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
    let limits =
        [("name", Stage::NAME_WIDTH), ("world", Stage::NAME_WIDTH), ("idea", Stage::IDEA_WIDTH)];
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

fn only_word<'a>(field: &'a Field, what: &str) -> Result<&'a str, ParseError> {
    match field.words()[..] {
        [word] => Ok(word),
        _ => Err(field.expected(what)),
    }
}

fn number<T>(field: &Field, range: RangeInclusive<T>) -> Result<T, ParseError>
where
    T: FromStr + PartialOrd + Display,
{
    let what = format!("a whole number from {} to {}", range.start(), range.end());
    let number = only_word(field, &what)?.parse().ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| field.expected(&what))
}

/// Moves a second, which may have decimals, as moves a minute.
fn speed(field: &Field) -> Result<u32, ParseError> {
    let what = format!("moves a second from 1 to {}, such as 8 or 7.5", Pace::MAX_PER_SECOND);
    let is_in_range = |speed: &f64| (1.0..=f64::from(Pace::MAX_PER_SECOND)).contains(speed);
    let per_second = only_word(field, &what)?.parse().ok().filter(is_in_range);
    per_second.map(|speed| (speed * 60.0).round() as u32).ok_or_else(|| field.expected(&what))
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

fn edges(field: &Field) -> Result<Edges, ParseError> {
    named(field, only_word(field, &text::one_of(&Edges::names()))?)
}

fn twists(field: &Field) -> Result<Twists, ParseError> {
    if is_none(field) {
        return Ok(Twists::NONE);
    }
    field.words().into_iter().map(|word| named::<Twist>(field, word)).collect()
}

fn rival(field: &Field) -> Result<Option<RivalSetting<'_>>, ParseError> {
    let (skill, start) = match field.words()[..] {
        _ if is_none(field) => return Ok(None),
        [skill] => (skill, None),
        [skill, word] => (skill, Some(NamedMark { word, field })),
        _ => return Err(field.expected("a skill and the mark of its start, such as 'easy R'")),
    };
    Ok(Some(RivalSetting { skill: named(field, skill)?, field, start }))
}

fn is_none(field: &Field) -> bool {
    matches!(field.words()[..], [word] if word.eq_ignore_ascii_case("none"))
}

fn named<T: Named>(field: &Field, word: &str) -> Result<T, ParseError> {
    T::from_name(word).ok_or_else(|| {
        let names = T::names();
        let guess = text::did_you_mean(word, &names, "");
        let word = text::excerpt(word);
        field.error(format!("{} takes {}, not '{word}'{guess}", field.key, text::one_of(&names)))
    })
}
