//! Bots that play a one-player game to its end.

mod cycle;

use crate::game::{Direction, Named, Point, Position};
use cycle::Cycle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    Cycle,
    Shortcut,
    #[default]
    Planner,
}

impl Named for Bot {
    const NAMES: &'static [(&'static str, Self)] =
        &[("cycle", Self::Cycle), ("shortcut", Self::Shortcut), ("planner", Self::Planner)];
}

/// What the autopilot can say about the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Certain,
    Recovering,
    NoPromise,
}

pub struct Autopilot {
    bot: Bot,
    cycle: Option<Cycle>,
    moves_on_cycle: usize,
    length: usize,
}

impl Autopilot {
    pub fn new(bot: Bot, position: &Position) -> Self {
        let length = position.snakes[0].length();
        Self { bot, cycle: Cycle::new(position), moves_on_cycle: 1, length }
    }

    pub fn steer(&mut self, position: &Position) -> Direction {
        let snake = &position.snakes[0];
        let head = snake.head();
        self.length = snake.length();
        let open = |to: &Point| {
            let turn = position.board.direction(head, *to);
            turn != snake.neck() && position.destination(0, [turn, None]).is_ok()
        };
        let next = self.cycle.as_ref().map(|cycle| cycle.next(head)).filter(open);
        self.moves_on_cycle = if next.is_some() { self.moves_on_cycle + 1 } else { 1 };
        let hunger = |to: &Point| position.food.first().map(|&food| to.distance(food));
        let exits = position.board.exits(head).filter(open);
        let detour = if self.bot == Bot::Cycle { exits.last() } else { exits.min_by_key(hunger) };
        let turn = next.or(detour).and_then(|to| position.board.direction(head, to));
        turn.unwrap_or(snake.heading())
    }

    pub fn outlook(&self) -> Outlook {
        match self.cycle {
            Some(_) if self.moves_on_cycle >= self.length => Outlook::Certain,
            Some(_) => Outlook::Recovering,
            None => Outlook::NoPromise,
        }
    }
}

/// Whether the planner is sure to win from this start position.
pub fn can_promise(position: &Position) -> bool {
    Cycle::new(position).is_some()
}
