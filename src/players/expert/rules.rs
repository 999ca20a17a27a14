//! The rules that bear on the choice of a move.

use crate::game::{HeadOn, Levels, Position, Rules, Tail, Twist};

pub struct DuelRules {
    pub tail: Tail,
    pub head_on: HeadOn,
    pub flips: bool,
    pub levels: Levels,
    pub quota: Option<u32>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub moves_left: u64,
    pub streak_moves: u32,
}

impl DuelRules {
    pub fn new(position: &Position) -> Self {
        // Naming every field and twist makes a new one fail to compile until the expert knows it.
        let Rules {
            tail,
            head_on,
            levels,
            twists,
            goal,
            // The map has these.
            closing: _,
            portal_spacing: _,
            // The position has this, as the moves that are left.
            clock_moves: _,
            // Nobody can know where food will appear, and a duel has no bonus.
            food: _,
            food_order: _,
            bonus_moves: _,
            // These make no move better than another.
            pace: _,
            boost: _,
            on_crash: _,
            // Only a puzzle changes these.
            flip_needs: _,
            gravity: _,
        } = position.rules;
        let quota = goal.map(|goal| goal.quota);
        let mut rules = Self { tail, head_on, flips: false, levels, quota, clock: None };
        for twist in twists.iter() {
            match twist {
                // The map has these.
                Twist::Portals | Twist::Bricks => {}
                Twist::Flip => rules.flips = true,
                Twist::Clock => {
                    let streak_moves = position.streak_moves();
                    rules.clock =
                        position.moves_left().map(|moves_left| Clock { moves_left, streak_moves });
                }
            }
        }
        rules
    }
}
