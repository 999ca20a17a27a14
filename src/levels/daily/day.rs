//! The board and the rules of a date.

use std::sync::Arc;

use super::layouts::LAYOUTS;
use crate::game::{
    FlipNeeds, Food, FoodOrder, HeadOn, Levels, OnCrash, Pace, PortalSpacing, Rules, Setup, Tail,
    Twist, Twists,
};
use crate::text::Date;

/// Days take these in turn, and the layouts too. The two counts share no factor, so every twist
/// meets every layout.
pub(super) const TWISTS: [Twist; 3] = [Twist::Portals, Twist::Bricks, Twist::Flip];
const MOVES_PER_MINUTE: u32 = 480;
/// A minute and a half.
pub(super) const CLOCK_MOVES: u32 = 720;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub setup: Setup,
    /// The name of the day's maze.
    pub maze: &'static str,
    /// What sets the day apart. Every day also has the clock.
    pub twist: Twist,
}

impl Daily {
    pub fn on(date: Date) -> Self {
        let turn_among = |count: usize| (date.day_number() % count as u64) as usize;
        let layout = &LAYOUTS[turn_among(LAYOUTS.len())];
        let twist = TWISTS[turn_among(TWISTS.len())];
        let rules = Rules {
            tail: Tail::Safe,
            food: Food::Fixed(1),
            food_order: FoodOrder::Fixed,
            bonus_moves: 0,
            levels: Levels::Never,
            pace: Pace::constant(MOVES_PER_MINUTE),
            boost: false,
            on_crash: OnCrash::Grace,
            twists: Twists::NONE.with(twist).with(Twist::Clock),
            portal_spacing: PortalSpacing::Loose,
            flip_needs: FlipNeeds::Room,
            clock_moves: Some(CLOCK_MOVES),
            goal: None,
            head_on: HeadOn::Draw,
            closing: None,
            gravity: false,
        };
        let board = Arc::new(layout.board());
        let setup = Setup { board, rules, starts: vec![layout.start()], seed: date.seed() };
        Self { date, setup, maze: layout.name, twist }
    }
}
