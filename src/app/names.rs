//! What to call the two snakes, and in which order.

use super::session::Session;
use crate::game::{Duel, Rival, Skill};
use crate::levels::campaign::rival_name;
use crate::options::{Bindings, Hand};
use crate::saves::{Occasion, StoredGame};
use crate::text::{cropped, width};

pub struct Names {
    names: [String; 2],
    /// The snake of the one person at the keys, who is spoken to.
    pub you: Option<usize>,
    /// The snakes as they started, from left to right. Figures that stand side by side follow it.
    pub order: [usize; 2],
}

impl Names {
    pub fn for_player(session: &Session, keys: &Bindings) -> Self {
        let game = session.recording();
        let you = if session.has_two_people() { None } else { Some(0) };
        Self { names: cast("You", game.duel, &game.occasion, keys), you, order: game.setup.sides() }
    }

    /// For a replay, and for bots that are watched.
    pub fn for_spectator(session: &Session, keys: &Bindings) -> Self {
        let game = session.recording();
        let names = match &game.names {
            Some(names) => shortened(names),
            None if game.duel.is_some() => cast("Player", game.duel, &game.occasion, keys),
            None => cast("The snake", None, &game.occasion, keys),
        };
        Self { names, you: None, order: game.setup.sides() }
    }

    /// As the board had them when the player left it.
    pub fn for_stored(game: &StoredGame, keys: &Bindings) -> Self {
        let names = match &game.names {
            Some(names) => shortened(names),
            None => cast("You", game.duel, &game.occasion, keys),
        };
        Self { names, you: None, order: game.sides }
    }

    pub fn of(&self, snake: usize) -> &str {
        &self.names[snake]
    }

    /// As in "You 2, Basil 1".
    pub fn standing(&self, duel: Duel) -> String {
        self.order.map(|snake| format!("{} {}", self.of(snake), duel.wins[snake])).join(", ")
    }
}

/// The computer's snake in a match.
pub fn name_of_skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Easy => "Noodle",
        Skill::Normal => "Basil",
        Skill::Hard => "Fang",
        Skill::Expert => "Medusa",
    }
}

fn cast(first: &str, duel: Option<Duel>, occasion: &Occasion, keys: &Bindings) -> [String; 2] {
    let second = match (duel.map(|duel| duel.rival), occasion) {
        (Some(Rival::Person), _) => {
            return ["Arrows".into(), keys.steering_letters(Hand::Letters).to_uppercase()];
        }
        (Some(Rival::Computer(_)), &Occasion::Stage { world, .. }) => rival_name(world),
        (Some(Rival::Computer(skill)), _) => name_of_skill(skill),
        (Some(Rival::Program), _) => "Program",
        (None, _) => "",
    };
    [first.into(), second.into()]
}

/// Two names and their figures must fit on the status line.
fn shortened(names: &[String; 2]) -> [String; 2] {
    const ROOM: u16 = 20;
    names.each_ref().map(|name| {
        if width(name) <= ROOM { name.clone() } else { format!("{}...", cropped(name, ROOM - 3)) }
    })
}
