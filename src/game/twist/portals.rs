//! The seed places pairs of portals. `Board::neighbour` leads through them.

use super::Twist;
use super::site::{Site, is_just_ahead};
use crate::game::board::Board;
use crate::game::geometry::{Direction, Point};
use crate::game::random::{Random, Stream};
use crate::game::rules::PortalSpacing;
use crate::game::setup::Setup;
use crate::game::start::Start;

const FLOOR_CELLS_PER_PAIR: usize = 300;
const TRIES_PER_PAIR: usize = 1000;
/// A portal in the open can be entered from every side, so the first tries take nothing less.
const TRIES_IN_THE_OPEN: usize = 500;
/// Between portals of one row or column that are closer than this, a head comes out on its neck.
const LEAST_DISTANCE_IN_LINE: u16 = 4;

/// Adds portals if the rules ask for them and the board has none of its own. A cramped board may
/// get fewer pairs than its size calls for, or none.
pub fn place(setup: &Setup, mut board: Board) -> Board {
    if !is_left_to_the_seed(setup) {
        return board;
    }
    let floor = board.floor_in_row_order(&setup.heads());
    let mut random = Random::new(setup.seed, Stream::Portals);
    // Where two snakes have equal sides, a pair of mirror images keeps them equal.
    let is_mirrored = setup.is_symmetric();
    for _ in 0..(floor.len() / FLOOR_CELLS_PER_PAIR).clamp(1, Board::MAX_PORTAL_PAIRS) {
        let found = (0..TRIES_PER_PAIR).find_map(|tried| {
            let first = random.pick(&floor);
            let second = if is_mirrored { board.size().mirror(first) } else { random.pick(&floor) };
            let pair = [first, second];
            fits(setup, &board, pair, tried < TRIES_IN_THE_OPEN).then_some(pair)
        });
        let pairs: Vec<_> = board.portals().iter().copied().chain(found).collect();
        board = board.with_portals(pairs);
    }
    board
}

impl Setup {
    /// A new game on the same board and under the same rules.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        // Most seeds place the same portals either way, and older releases can replay those games.
        self.rules.portal_spacing = PortalSpacing::Loose;
        if would_place_a_close_pair(&self) {
            self.rules.portal_spacing = PortalSpacing::Strict;
        }
        self
    }
}

/// Whether the seed gives this game a pair that `PortalSpacing::Strict` forbids.
fn would_place_a_close_pair(setup: &Setup) -> bool {
    if !is_left_to_the_seed(setup) {
        return false;
    }
    let board = place(setup, Board::clone(&setup.board));
    board.portals().iter().any(|&pair| !is_far_apart(&board, pair, PortalSpacing::Strict))
}

fn is_left_to_the_seed(setup: &Setup) -> bool {
    setup.rules.twists.contains(Twist::Portals) && setup.board.portals().is_empty()
}

fn is_far_apart(board: &Board, [first, second]: [Point; 2], spacing: PortalSpacing) -> bool {
    let size = board.size();
    let least = (size.width + size.height) / 3;
    match spacing {
        PortalSpacing::Loose => first.distance(second) >= least,
        PortalSpacing::Strict => {
            let distance = board.distance(first, second);
            let is_in_line = first.x == second.x || first.y == second.y;
            distance >= least && (!is_in_line || distance >= LEAST_DISTANCE_IN_LINE)
        }
    }
}

fn fits(setup: &Setup, board: &Board, [first, second]: [Point; 2], in_the_open: bool) -> bool {
    let site = Site { board, door: setup.rules.goal.map(|goal| goal.door), reserved: &[] };
    let is_in_the_way = |start: &Start, cell: Point| {
        start.cells.contains(&cell) || is_just_ahead(board, start.head(), start.heading, cell)
    };
    let suits = |cell: Point| {
        (!in_the_open || site.is_in_the_open(cell))
            && !setup.starts.iter().any(|start| is_in_the_way(start, cell))
    };
    let beside_first = Site { reserved: &[first], ..site };
    // Every way in must have floor at its way out.
    let leads_to_floor = |side: Direction| {
        site.has_floor_toward(first, side) == beside_first.has_floor_toward(second, side.opposite())
            && board.adjacent(first, side) != Some(second)
    };
    is_far_apart(board, [first, second], setup.rules.portal_spacing)
        && suits(first)
        && suits(second)
        && site.can_spare(first)
        && beside_first.can_spare(second)
        && Direction::ALL.into_iter().all(leads_to_floor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{drawn, field, points, twisted, walk};
    use crate::game::{Edges, GameState, Obstacle, Size};
    use crate::levels::Mode;

    fn after(picture: &[&str], moves: &str) -> GameState {
        let mut game =
            GameState::new(&drawn(Mode::Calm.preset().rules, picture)).with_food(&[(0, 2)]);
        walk(&mut game, moves);
        game
    }

    fn placed(setup: &Setup) -> Board {
        Board::clone(&GameState::new(setup).position().board)
    }

    #[test]
    fn a_head_comes_out_beyond_the_partner_and_the_body_follows() {
        let game = after(&["abc1...", "...1...", "......."], "RR");
        let snake = &game.position().snakes[0];
        assert_eq!(*snake.body(), points(&[(2, 0), (4, 1), (5, 1)]));
        assert_eq!(snake.heading(), Direction::Right);
        let chained = after(&["abc1...", "...12..", "..2...."], "R");
        assert_eq!(chained.position().snakes[0].head(), Point::new(3, 2));
    }

    #[test]
    fn what_lies_beyond_the_partner_is_hit() {
        let hit = |picture| after(picture, "R").position().crashes[0].map(|crash| crash.obstacle);
        assert_eq!(hit(&["abc1...", "...1#..", "......."]), Some(Obstacle::Wall));
        assert_eq!(hit(&["abc1...", "......1", "......."]), Some(Obstacle::Border));
        assert_eq!(hit(&["1cd1...", "ab.....", "......."]), Some(Obstacle::Itself));
    }

    #[test]
    fn the_seed_places_more_pairs_on_more_floor_and_keeps_a_mazes_own() {
        let preset = twisted(Mode::Arcade, &[Twist::Portals]);
        let pairs = |width, height| placed(&field(preset, width, height, 1)).portals().len();
        assert_eq!([pairs(4, 4), pairs(8, 8), pairs(30, 20), pairs(512, 512)], [1, 1, 2, 4]);
        let [first, second] = [1, 2].map(|seed| field(preset, 30, 20, seed));
        assert_eq!(first.board, second.board);
        assert_ne!(placed(&first), placed(&second));
        let maze = drawn(preset.rules, &["abc....", ".1...1.", "......."]);
        assert_eq!(placed(&maze), *maze.board);
    }

    #[test]
    fn no_new_game_has_a_pair_that_leads_a_snake_into_its_neck() {
        for (mode, side) in [(Mode::Endless, 20), (Mode::Endless, 7), (Mode::Arcade, 5)] {
            for seed in 0..400 {
                let board = placed(&field(twisted(mode, &[Twist::Portals]), side, side, seed));
                let cells = board.size().points().filter(|&cell| board.partner(cell).is_none());
                for (neck, way) in cells.flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
                    let mut ahead = board.floor_ahead(neck, way).take(2);
                    assert!(ahead.all(|cell| cell != neck), "{mode:?} on {side}, seed {seed}");
                }
            }
        }
    }

    #[test]
    fn only_a_seed_with_a_close_pair_changes_its_portals() {
        let endless = |seed| field(twisted(Mode::Endless, &[Twist::Portals]), 20, 20, seed);
        let mut stored = endless(101);
        assert_eq!(stored.rules.portal_spacing, PortalSpacing::Strict);
        stored.rules.portal_spacing = PortalSpacing::Loose;
        assert_eq!(placed(&stored).portals().concat(), points(&[(17, 6), (0, 6)]));
        assert_eq!(stored.with_seed(101), endless(101));
        let arcade = |seed| field(twisted(Mode::Arcade, &[Twist::Portals]), 30, 20, seed);
        assert!((0..50).all(|seed| arcade(seed).rules.portal_spacing == PortalSpacing::Loose));
    }

    #[test]
    fn placed_portals_lead_to_floor_and_are_fair_to_two_snakes() {
        let preset = twisted(Mode::Arcade, &[Twist::Portals]);
        let size = Size::new(26, 17);
        let open = Board::open(size, Edges::Walls);
        let corridors =
            Board::new(size, Edges::Walls, |cell| cell.y % 3 == 2 && (2..24).contains(&cell.x));
        for (seed, board) in (0..100).zip([open, corridors].iter().cycle()) {
            let setup = preset.duel(board.clone(), Some(Point::new(1, 0)), seed).unwrap();
            let with_portals = placed(&setup);
            let floor = with_portals.reachable(&setup.heads());
            assert_eq!(floor.len() + 2, board.reachable(&setup.heads()).len(), "seed {seed}");
            for cell in floor {
                assert_eq!(
                    with_portals.exits(cell).count(),
                    board.exits(cell).count(),
                    "seed {seed}"
                );
            }
            assert!(Setup { board: with_portals.into(), ..setup }.is_symmetric(), "seed {seed}");
        }
    }
}
