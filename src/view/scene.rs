//! What is on the board, in terms that pixels and glyphs share.

use super::palette::Ink;
use crate::app::{App, MovePhase, Phase, Touch};
use crate::game::{Crash, Direction, Edges, Event, Outcome, Point, Position, Snake};

pub struct Scene<'a> {
    pub position: &'a Position,
    pub beat: MovePhase,
    pub touch: Option<Touch>,
    /// Before the first move on an open field.
    pub shows_title: bool,
}

/// One cell of a snake, with the ways to its neighbours in the body.
pub struct Segment {
    pub at: Point,
    pub to_tail: Option<Direction>,
    pub to_head: Option<Direction>,
    pub ink: Ink,
}

impl<'a> Scene<'a> {
    pub fn of(app: &'a App) -> Self {
        let position = app.session.position();
        let restarted = position.crashes[0].is_some();
        let is_bare =
            || position.snakes.len() == 1 && position.floor_cells == position.board.size().area();
        Self {
            position,
            beat: if restarted { MovePhase::Rest } else { app.beat() },
            touch: app.touch,
            shows_title: app.phase == Phase::Waiting && app.overlay.is_none() && is_bare(),
        }
    }

    fn stage_of(&self, event: Event) -> Option<u32> {
        self.touch.filter(|touch| touch.event == event).map(|touch| touch.stage)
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
    pub fn meal(&self) -> Option<(Touch, Ink)> {
        let touch = self.touch.filter(|touch| touch.stage < 4)?;
        match touch.event {
            Event::Ate | Event::LevelledUp => Some((touch, Ink::Food)),
            Event::AteBonus => Some((touch, Ink::Gold)),
            _ => None,
        }
    }

    /// The way from the cell that the tail has left, while the tail is still on its way.
    pub fn trailing(&self, snake: &Snake) -> Option<Direction> {
        let vacated = snake.vacated().filter(|_| self.beat == MovePhase::First)?;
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
        // An ending spreads from the head to the tail for as long as its touch lasts.
        let length = self.position.snakes[index].length();
        let is_reached = self.touch.is_none_or(|touch| {
            behind_head * touch.stages() as usize <= length * touch.stage as usize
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
