//! Whoever steers the snakes of one game. Where a method takes no snake, it means the first.

use std::task::Poll;

use crate::game::{Direction, Position, Turns};
use crate::players::program::{Program, ProgramError};
use crate::players::{Autopilot, Controller};

pub struct Controllers {
    by_snake: Vec<Controller>,
    /// Why each snake's program gave no move.
    errors: [Option<ProgramError>; 2],
}

impl Controllers {
    pub fn new(by_snake: Vec<Controller>) -> Self {
        Self { by_snake, errors: [None, None] }
    }

    pub fn replace(&mut self, snake: usize, controller: Controller) {
        self.by_snake[snake] = controller;
    }

    pub fn is_steered_by_keys(&self) -> bool {
        matches!(self.by_snake[0], Controller::Keys(_))
    }

    pub fn is_a_replay(&self) -> bool {
        matches!(self.by_snake[0], Controller::Recorded)
    }

    pub fn autopilot(&self) -> Option<&Autopilot> {
        if let Controller::Autopilot(pilot) = &self.by_snake[0] { Some(pilot) } else { None }
    }

    /// The way that each snake goes on the next move.
    pub fn take_turns(&mut self, position: &Position, recorded: &[Turns]) -> Turns {
        let mut turns = [None; 2];
        for (snake, controller) in self.by_snake.iter_mut().enumerate() {
            let turn = controller.take_turn(position, snake, recorded);
            turns[snake] = Some(position.snakes[snake].course(turn));
        }
        turns
    }

    /// Queues a person's turn. Returns whether it merely repeats the way that the snake is going.
    pub fn queue_turn(&mut self, snake: usize, turn: Direction, position: &Position) -> bool {
        let Controller::Keys(queue) = &mut self.by_snake[snake] else { return false };
        queue.push(turn, &position.snakes[snake]);
        queue.next().is_none() && turn == position.snakes[snake].heading()
    }

    /// The turn that a person has typed for the next move.
    pub fn queued_turn(&self, snake: usize) -> Option<Direction> {
        if let Controller::Keys(queue) = &self.by_snake[snake] { queue.next() } else { None }
    }

    pub fn forget_turns(&mut self, snake: usize) {
        if let Controller::Keys(queue) = &mut self.by_snake[snake] {
            queue.clear();
        }
    }

    pub fn program(&mut self, snake: usize) -> Option<&mut Program> {
        match &mut self.by_snake[snake] {
            Controller::Program { program, .. } => Some(program),
            _ => None,
        }
    }

    pub fn program_error(&self, snake: usize) -> Option<&ProgramError> {
        self.errors[snake].as_ref()
    }

    /// Why the system could not start a program. That ends the game, but is nobody's result.
    pub fn start_failure(&self) -> Option<&ProgramError> {
        self.errors.iter().flatten().find(|error| error.fault.forfeit().is_none())
    }

    /// Asks the programs for the next move, and says whether all have answered. It never blocks.
    pub fn poll_programs(&mut self, position: &Position) -> bool {
        self.ask_programs(|program| program.poll(position))
    }

    /// Sleeps until each program has answered or failed. So if both fail at the same move, it does
    /// not matter which is quicker.
    pub fn await_programs(&mut self, position: &Position) {
        // Two programs think at the same time if both are asked before either is waited for.
        if self.by_snake.len() == 1 || !self.poll_programs(position) {
            self.ask_programs(|program| Poll::Ready(program.wait(position)));
        }
    }

    pub fn end_programs(&mut self) {
        for controller in &mut self.by_snake {
            if let Controller::Program { .. } = controller {
                // Dropping a program ends its process.
                *controller = Controller::keys();
            }
        }
    }

    fn ask_programs(
        &mut self,
        ask: impl Fn(&mut Program) -> Poll<Result<Direction, ProgramError>>,
    ) -> bool {
        let mut all_answered = true;
        for (controller, failure) in self.by_snake.iter_mut().zip(&mut self.errors) {
            if let Controller::Program { program, answer } = controller {
                match ask(program) {
                    Poll::Ready(Ok(direction)) => *answer = Some(direction),
                    Poll::Ready(Err(error)) => *failure = Some(error),
                    Poll::Pending => all_answered = false,
                }
            }
        }
        all_answered
    }
}
