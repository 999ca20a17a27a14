//! Reads a recording, and trusts none of it.

use std::str::FromStr;
use std::time::Duration;

use super::occasion::Occasion;
use super::read_setup::setup;
use super::write::{FORFEIT_FIELDS, LATEST_VERSION, MOVE_FIELDS, NAME_FIELDS};
use super::{FORFEITED, Hints, Recording, Summary};
use crate::game::{Direction, Duel, Levels, Named, Rival, Tally, Turns};
use crate::players::program::Forfeit;
use crate::saves::fields::{Fields, LoadError, hex, number, within, words};
use crate::text::{self, Date, ParseError};

impl FromStr for Recording {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        let mut fields = Fields::open(text, "recording", LATEST_VERSION)?;
        let title = fields.required("title", |title| Some(text::excerpt(title)))?;
        let id = fields.required("id", number)?;
        let played = Duration::from_millis(fields.required("played", number)?);
        let assisted = fields.required("assisted", bool::from_name)?;
        let hints = if fields.version() < 4 {
            None
        } else {
            fields.if_present("hints", Hints::from_name)?
        };
        let duel = fields.if_present("match", duel)?;
        let names = if duel.is_some() { names(&mut fields)? } else { None };
        let occasion = if fields.version() == 1 {
            Occasion::Ordinary
        } else {
            fields.if_present("occasion", Occasion::parse)?.unwrap_or(Occasion::Ordinary)
        };
        let solved_on = if fields.version() < 4 {
            None
        } else {
            fields.if_present("solved-on", Date::parse)?
        };
        let setup = setup(&mut fields, if duel.is_some() { 2 } else { 1 })?;
        let moves = moves(&mut fields, setup.starts.len())?;
        let forfeits = forfeits(&mut fields, setup.starts.len())?;
        let result = fields.required("result", |value| summary(value, forfeits != [None; 2]))?;
        fields.finish()?;
        // The format has no line for the look, which goes with this way of counting levels.
        let plain_look = matches!(setup.rules.levels, Levels::EveryLength(_));
        Ok(Self {
            title,
            id,
            played,
            assisted,
            hints: hints.unwrap_or(Hints::None),
            plain_look,
            duel,
            names,
            occasion,
            solved_on,
            setup,
            moves,
            forfeits,
            result,
        })
    }
}

fn duel(value: &str) -> Option<Duel> {
    let [opponent, first, second] = words(value)?;
    let rival = Rival::from_name(opponent)?;
    let wins = |word| within(word, 0..=Duel::ROUNDS_TO_WIN - 1);
    Some(Duel { rival, wins: [wins(first)?, wins(second)?] })
}

fn names(fields: &mut Fields) -> Result<Option<[String; 2]>, ParseError> {
    if fields.version() < 3 {
        return Ok(None);
    }
    let name = |value: &str| (!value.is_empty()).then(|| text::excerpt(value));
    let Some(first) = fields.if_present(NAME_FIELDS[0], name)? else { return Ok(None) };
    Ok(Some([first, fields.required(NAME_FIELDS[1], name)?]))
}

fn moves(fields: &mut Fields, snakes: usize) -> Result<Vec<Turns>, ParseError> {
    let mut moves: Vec<Turns> = Vec::new();
    for (snake, field) in MOVE_FIELDS.iter().enumerate().take(snakes) {
        let most = if snake == 0 { Recording::MAX_MOVES } else { moves.len() };
        let mut made = 0;
        while let Some(mut line) = fields.optional(field) {
            while !line.is_empty() {
                let (direction, count) =
                    take_run(&mut line).ok_or_else(|| fields.invalid(field))?;
                if count > most - made {
                    return Err(fields.error(format!("more than the limit of {most} moves")));
                }
                moves.resize(moves.len().max(made + count), [None; 2]);
                moves[made..made + count]
                    .iter_mut()
                    .for_each(|turns| turns[snake] = Some(direction));
                made += count;
            }
        }
        if made < moves.len() {
            return Err(fields.error("the second snake has fewer moves than the first"));
        }
    }
    Ok(moves)
}

/// Takes `R12`, or `R` for a single move, off the front of a line.
fn take_run(line: &mut &str) -> Option<(Direction, usize)> {
    let direction = Direction::from_letter(line.chars().next()?)?;
    let (count, rest) =
        line[1..].split_at(line[1..].bytes().take_while(u8::is_ascii_digit).count());
    *line = rest;
    Some((direction, if count.is_empty() { 1 } else { number(count)? }))
}

fn forfeits(fields: &mut Fields, snakes: usize) -> Result<[Option<Forfeit>; 2], ParseError> {
    let mut forfeits = [None; 2];
    if fields.version() >= 3 {
        for snake in 0..snakes {
            forfeits[snake] = fields.if_present(FORFEIT_FIELDS[snake], Forfeit::from_name)?;
        }
    }
    Ok(forfeits)
}

fn summary(value: &str, is_forfeited: bool) -> Option<Summary> {
    let [outcome, moves, score, length, digest] = words(value)?;
    let outcome = match outcome {
        // The moves of such a game lead to a position that has no outcome.
        FORFEITED if is_forfeited => None,
        _ if is_forfeited => return None,
        _ => Named::from_name(outcome)?,
    };
    let tally = Tally { score: number(score)?, length: number(length)? };
    Some(Summary { outcome, moves: number(moves)?, tally, digest: hex(digest)? })
}
