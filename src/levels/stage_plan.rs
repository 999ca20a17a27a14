use std::sync::Arc;

use super::mode::Preset;
use crate::game::{
    Board, FlipNeeds, Food, FoodOrder, Goal, OnCrash, Pace, Point, Rules, Setup, Start, Tail,
    Twist, Twists,
};

/// What differs from one timed stage or duel to another. Each has a steady pace, food in a fixed order,
/// a safe tail and no bonus.
#[derive(Clone, Debug)]
pub struct StagePlan {
    /// With its portals, if the seed is not to place them.
    pub board: Board,
    /// One, or two for a duel. See `Start::coiled` and `Start::rival`.
    pub starts: Vec<Start>,
    pub seed: u64,
    pub moves_per_minute: u32,
    /// How much food lies on the board at once.
    pub food: u16,
    pub goal: Option<Goal>,
    pub twists: Twists,
    /// As in `Rules`.
    pub clock_moves: Option<u32>,
}

impl StagePlan {
    pub fn setup(self) -> Setup {
        let mut rules = Rules {
            tail: Tail::Safe,
            food: Food::Fixed(self.food),
            food_order: FoodOrder::Fixed,
            pace: Pace::constant(self.moves_per_minute),
            on_crash: OnCrash::Grace,
            twists: self.twists,
            clock_moves: self.clock_moves,
            goal: self.goal,
            ..Preset::STANDARD.rules
        };
        if self.starts.len() == 2 {
            rules = rules.for_duel(self.board.size());
        }
        let board = Arc::new(self.board);
        Setup { board, rules: rules.expanded(), starts: self.starts, seed: self.seed }
    }
}

/// What differs from one puzzle to another. Nothing in a puzzle is left to chance.
#[derive(Clone, Debug)]
pub struct PuzzlePlan {
    /// With its pieces and portals.
    pub board: Board,
    pub start: Start,
    pub door: Point,
    pub flips: bool,
    /// The board must then neither wrap nor have portals.
    pub gravity: bool,
}

impl PuzzlePlan {
    /// The pace of a replay: slow enough to follow each move.
    const MOVES_PER_MINUTE: u32 = 300;

    pub fn setup(self) -> Setup {
        let mut twists = Twists::NONE;
        if self.flips {
            twists = twists.with(Twist::Flip);
        }
        if !self.board.portals().is_empty() {
            twists = twists.with(Twist::Portals);
        }
        let rules = Rules {
            tail: Tail::Safe,
            food: Food::Drawn,
            pace: Pace::constant(Self::MOVES_PER_MINUTE),
            on_crash: OnCrash::Refuse,
            twists,
            // Without the twist it stays as recordings of every version have it.
            flip_needs: if self.flips { FlipNeeds::Cell } else { FlipNeeds::Room },
            gravity: self.gravity,
            goal: Some(Goal { quota: self.board.pieces().apples.len() as u32, door: self.door }),
            ..Preset::STANDARD.rules
        };
        Setup { board: Arc::new(self.board), rules, starts: vec![self.start], seed: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, HeadOn, Point, Size};

    #[test]
    fn a_second_start_makes_a_duel_whose_walls_close_only_without_a_door() {
        let board = Board::open(Size::new(20, 10), Edges::Walls);
        let first = Start::coiled(&board, Point::new(2, 2), 3);
        let starts = [first.clone(), first.rival(&board).unwrap()];
        let rules = |snakes: usize, goal| {
            let plan = StagePlan {
                board: board.clone(),
                starts: starts[..snakes].to_vec(),
                seed: 1,
                moves_per_minute: 400,
                food: 1,
                goal,
                twists: Twists::NONE,
                clock_moves: None,
            };
            let rules = plan.setup().rules;
            (rules.on_crash, rules.head_on, rules.closing.map(|closing| closing.first))
        };
        let goal = Some(Goal { quota: 5, door: Point::new(9, 0) });
        assert_eq!(rules(1, goal), (OnCrash::Grace, HeadOn::Draw, None));
        assert_eq!(rules(2, goal), (OnCrash::End, HeadOn::LongerWins, None));
        assert_eq!(rules(2, None), (OnCrash::End, HeadOn::LongerWins, Some(400)));
    }
}
