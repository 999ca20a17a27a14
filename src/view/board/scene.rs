//! What is on the board, in terms that pixels and glyphs share.

use super::animation::{Animation, Animations};
use crate::game::{Crash, Direction, Edges, Event, Outcome, Point, Position, Snake};
use crate::view::palette::Ink;

/// Which of a move's two frames is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MovePhase {
    First,
    Second,
    /// Standing still, or too fast for two frames.
    #[default]
    Rest,
}

pub struct Scene<'a> {
    pub position: &'a Position,
    pub move_phase: MovePhase,
    pub animations: &'a Animations,
    /// An earlier run, after as many moves as this game has made.
    pub ghost: Option<&'a Snake>,
    /// Whether dotted lines mark the row and the column of the food.
    pub guides: bool,
    /// Before the first move, a name to show beside each snake. Otherwise empty.
    pub name_tags: Vec<String>,
    pub start_screen: Option<StartScreen>,
}

/// The title, and what a player can do from it.
pub struct StartScreen {
    /// How to start a game at once.
    pub prompt: String,
    pub offers: Vec<Offer>,
}

/// Something that one key opens.
pub struct Offer {
    pub key: String,
    pub label: String,
    /// Left out where room is short.
    pub detail: String,
}

/// One cell of a snake, with the ways to its neighbours in the body.
pub struct Segment {
    pub at: Point,
    pub to_tail: Option<Direction>,
    pub to_head: Option<Direction>,
    pub ink: Ink,
}

impl<'a> Scene<'a> {
    fn stage_of(&self, event: Event) -> Option<u32> {
        self.animations
            .current
            .filter(|animation| animation.event == event)
            .map(|animation| animation.stage)
    }

    pub fn border_ink(&self) -> Ink {
        if self.stage_of(Event::LevelledUp).is_some_and(|stage| stage < 7) {
            Ink::Gold
        } else if self.stage_of(Event::Crashed).is_some() {
            Ink::Food
        } else if self.position.board.edges() == Edges::Wrap {
            Ink::OpenEdge
        } else {
            Ink::Wall
        }
    }

    /// The crashes to mark: those that ended the game, or a restart's until the next move.
    pub fn crashes(&self) -> impl Iterator<Item = Crash> {
        self.position.crashes.into_iter().flatten()
    }

    /// Where a meal has just been eaten, and its colour.
    pub fn meal(&self) -> Option<(Animation, Ink)> {
        let animation = self.animations.current.filter(|animation| animation.stage < 4)?;
        match animation.event {
            Event::Ate | Event::LevelledUp => Some((animation, Ink::Food)),
            Event::AteBonus => Some((animation, Ink::Gold)),
            _ => None,
        }
    }

    /// The way from the cell that the tail has left, while the tail is still on its way.
    pub fn trailing(&self, snake: &Snake) -> Option<Direction> {
        let vacated = snake.vacated().filter(|_| self.move_phase == MovePhase::First)?;
        self.position.board.direction(vacated, snake.tail())
    }

    /// Tail first.
    pub fn segments(&self, index: usize) -> impl Iterator<Item = Segment> {
        let body = self.position.snakes[index].body();
        let mut to_tail = None;
        body.iter().enumerate().map(move |(place, &at)| {
            let to_head =
                body.get(place + 1).and_then(|&next| self.position.board.direction(at, next));
            let ink = self.body_ink(index, at, body.len() - 1 - place);
            Segment {
                at,
                to_tail: std::mem::replace(&mut to_tail, to_head.map(Direction::opposite)),
                to_head,
                ink,
            }
        })
    }

    fn body_ink(&self, index: usize, at: Point, behind_head: usize) -> Ink {
        // An ending spreads from the head to the tail for as long as its animation lasts.
        let length = self.position.snakes[index].length();
        let is_reached = self.animations.current.is_none_or(|animation| {
            behind_head * animation.stages() as usize <= length * animation.stage as usize
        });
        let snake = index as u8;
        match self.position.outcome {
            Some(Outcome::Crashed) if is_reached && self.position.crashes[index].is_some() => {
                Ink::Dead { snake }
            }
            Some(Outcome::Filled) if is_reached && self.position.snakes.len() == 1 => Ink::Gold,
            // The shade belongs to the place, not the segment, so a move redraws only the ends.
            _ => Ink::Body { snake, shade: [0, 1, 2, 3, 2, 1][usize::from((at.x + at.y) / 3 % 6)] },
        }
    }
}
