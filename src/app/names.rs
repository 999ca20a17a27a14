//! What to call the two snakes, and in which order.

use super::session::Session;
use crate::game::Rival;
use crate::levels::campaign::rival_name;
use crate::options::{Bindings, Hand};
use crate::saves::Occasion;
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
        let you = if session.has_two_people() { None } else { Some(0) };
        Self { you, ..Self::with_first("You", session, keys) }
    }

    /// For a replay, and for bots that are watched.
    pub fn for_spectator(session: &Session, keys: &Bindings) -> Self {
        if let Some(names) = &session.recording().names {
            return Self::new(names.each_ref().map(|name| shortened(name)), session);
        }
        let first = if session.standing().is_some() { "Player" } else { "The snake" };
        Self::with_first(first, session, keys)
    }

    fn with_first(first: &str, session: &Session, keys: &Bindings) -> Self {
        let names = match session.standing().map(|duel| duel.rival) {
            Some(Rival::Person) => {
                ["Arrows".into(), keys.steering_letters(Hand::Letters).to_uppercase()]
            }
            Some(Rival::Program) => [first.into(), "Program".into()],
            Some(Rival::Computer(_)) | None => match session.recording().occasion {
                Occasion::Stage { world, .. } => [first.into(), rival_name(world).into()],
                Occasion::Daily(_) | Occasion::Race | Occasion::Ordinary => {
                    [first.into(), "Bot".into()]
                }
            },
        };
        Self::new(names, session)
    }

    fn new(names: [String; 2], session: &Session) -> Self {
        let order = match &session.recording().setup.starts[..] {
            [first, second] if second.head().x < first.head().x => [1, 0],
            _ => [0, 1],
        };
        Self { names, you: None, order }
    }

    pub fn of(&self, snake: usize) -> &str {
        &self.names[snake]
    }
}

/// Two names and their figures must fit on the status line.
fn shortened(name: &str) -> String {
    const ROOM: u16 = 20;
    if width(name) <= ROOM { name.to_owned() } else { format!("{}...", cropped(name, ROOM - 3)) }
}
