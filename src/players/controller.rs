use super::autopilot::Autopilot;
use super::entry::Player;
use super::opponent;
use super::program::{Program, ProgramCommand};
use super::turn_queue::TurnQueue;
use crate::game::{Direction, Position, Rival, Skill, Turns};

/// Whoever steers one snake.
pub enum Controller {
    Keys(TurnQueue),
    Autopilot(Box<Autopilot>),
    Computer(Skill),
    /// It may not have answered yet, so it is asked before the move and its answer is kept here.
    Program {
        program: Box<Program>,
        answer: Option<Direction>,
    },
    /// The moves that the recording already holds.
    Recorded,
}

impl Controller {
    pub fn keys() -> Self {
        Self::Keys(TurnQueue::default())
    }

    /// A program takes its seat later, as a recording does not name it.
    pub fn for_rival(rival: Rival) -> Self {
        match rival {
            Rival::Person | Rival::Program => Self::keys(),
            Rival::Computer(skill) => Self::Computer(skill),
        }
    }

    /// For the snake with this index.
    pub fn for_bot(player: &Player, index: usize, position: &Position) -> Self {
        match player {
            Player::Autopilot(kind) => Self::Autopilot(Box::new(Autopilot::new(*kind, position))),
            Player::Computer(skill) => Self::Computer(*skill),
            Player::Program(command) => Self::program(command, index),
        }
    }

    pub fn program(command: &ProgramCommand, index: usize) -> Self {
        Self::Program { program: Box::new(Program::new(command, index)), answer: None }
    }

    /// The turn of the snake with this index on the next move. `None` goes straight on.
    pub fn take_turn(
        &mut self,
        position: &Position,
        index: usize,
        recorded: &[Turns],
    ) -> Option<Direction> {
        match self {
            Self::Keys(queue) => queue.pop(),
            Self::Autopilot(pilot) => Some(pilot.steer(position)),
            Self::Computer(skill) => Some(opponent::steer(position, index, *skill)),
            Self::Program { answer, .. } => answer.take(),
            Self::Recorded => recorded[position.moves as usize][index],
        }
    }
}
