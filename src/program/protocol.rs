//! The lines that a program reads and writes. They are made from a `Position`, which has no seed.

use super::json::{Line, List};
use crate::game::{Direction, Food, Levels, Named, Position, Rules, Twist};

const VERSION: u32 = 1;

/// The first line, with what stays the same throughout the game.
pub fn write_rules(out: &mut Vec<u8>, position: &Position) {
    // Naming every field makes a new rule fail to compile until programs are told of it.
    let Rules {
        tail,
        food,
        bonus_moves,
        levels,
        pace,
        boost,
        on_crash,
        food_order,
        twists,
        clock_moves,
        goal,
        head_on,
        closing,
    } = position.rules;
    let board = &position.board;
    let mut line = Line::new(out);
    line.field("protocol", VERSION);
    line.field("width", board.size().width);
    line.field("height", board.size().height);
    line.field("edges", board.edges().name());
    line.field("tail", tail.name());
    line.field("walls", List(board.walls()));
    line.field("snakes", position.snakes.len() as u64);
    line.field("crash", on_crash.name());
    match food {
        Food::Fixed(count) => line.field("food_count", count),
        Food::ByArea => line.field("food_count", "area"),
    }
    line.field("food_order", food_order.name());
    line.field("bonus_moves", bonus_moves);
    match levels {
        Levels::Never => {}
        Levels::EveryMeals(meals) => line.field("meals_per_level", meals),
        Levels::EveryLength(length) => line.field("length_per_level", length),
    }
    line.field("pace", List([pace.first, pace.gain, pace.limit]));
    line.field("boost", boost);
    line.field("head_on", head_on.name());
    line.field("twists", List(twists.iter().map(Twist::name)));
    line.field("portals", List(board.portals().iter().map(List)));
    line.optional("clock_moves", clock_moves);
    line.optional("streak_moves", clock_moves.map(|_| position.streak_moves()));
    line.optional("door", goal.map(|goal| goal.door));
    line.optional("quota", goal.map(|goal| goal.quota));
    line.optional("closing", closing.map(|closing| List([closing.first, closing.every])));
    line.end();
}

/// The line that asks the snake with this index for its move.
pub fn write_move(out: &mut Vec<u8>, position: &Position, index: usize) {
    let you = &position.snakes[index];
    let mut line = Line::new(out);
    line.field("move", position.moves);
    line.field("you", List(you.body()));
    line.field("heading", letter(you.heading()));
    line.field("growth", you.growth());
    line.field("score", you.score());
    line.field("level", position.level());
    line.field("food", List(&position.food));
    line.optional("bonus", position.bonus.map(|bonus| bonus.at));
    line.optional("bonus_moves_left", position.bonus.map(|bonus| bonus.moves_left));
    if let Some(rival) = position.snakes.get(1 - index) {
        line.field("rival", List(rival.body()));
        line.field("rival_heading", letter(rival.heading()));
        line.field("rival_growth", rival.growth());
        line.field("rival_score", rival.score());
    }
    write_twists(&mut line, position, index);
    line.end();
}

/// What the twists, a door and closing walls add. A field is there in every move or in none,
/// except that `closes_in` ends when the walls have met.
fn write_twists(line: &mut Line, position: &Position, index: usize) {
    let rules = &position.rules;
    if rules.twists.contains(Twist::Bricks) || rules.closing.is_some() {
        line.field("bricks", List(position.bricks()));
        line.field("warnings", List(position.warnings()));
    }
    line.optional("closes_in", position.closes_in());
    if rules.twists.contains(Twist::Flip) {
        line.field("flipped", position.has_just_flipped(index));
    }
    if let Some(moves_left) = position.moves_left() {
        line.field("moves_left", moves_left);
        line.field("multiplier", position.multiplier(index));
        line.field("streak_moves_left", position.streak_moves_left(index));
    }
    line.optional("meals_to_go", position.meals_to_go(index));
}

pub fn parse_answer(line: &str) -> Option<Direction> {
    let says = |text: &str| line.trim().eq_ignore_ascii_case(text);
    Direction::ALL.into_iter().find(|&direction| says(letter(direction)) || says(word(direction)))
}

fn word(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "Up",
        Direction::Down => "Down",
        Direction::Left => "Left",
        Direction::Right => "Right",
    }
}

fn letter(direction: Direction) -> &'static str {
    &word(direction)[..1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Edges, GameState, Goal, Mode, Point, Preset, Size};

    const ARCADE: Preset = Mode::Arcade.preset();

    fn lines(position: &Position, snake: usize) -> String {
        let mut out = Vec::new();
        write_rules(&mut out, position);
        write_move(&mut out, position, snake);
        String::from_utf8(out).unwrap()
    }

    /// A duel that has every optional rule.
    fn duel() -> GameState {
        let board = Board::open(Size::new(20, 20), Edges::Walls)
            .with_portals(vec![[Point::new(1, 2), Point::new(18, 17)]]);
        let mut preset = ARCADE;
        preset.rules.twists = Twist::all().collect();
        let mut setup = preset.duel(board, None, 1).unwrap();
        setup.rules.goal = Some(Goal { quota: 7, door: Point::new(0, 19) });
        GameState::new(&setup)
    }

    #[test]
    fn the_lines_hold_the_rules_and_the_position_and_no_seed() {
        let board = Board::new(Size::new(12, 10), Edges::Wrap, |cell| cell == Point::new(11, 0));
        let game = GameState::new(&ARCADE.solo(board, None, 1)).with_food(&[(9, 2)]);
        let expected = concat!(
            r#"{"protocol":1,"width":12,"height":10,"edges":"wrap","tail":"safe","#,
            r#""walls":[[11,0]],"snakes":1,"crash":"grace","food_count":1,"food_order":"empty","#,
            r#""bonus_moves":45,"meals_per_level":5,"pace":[480,45,1200],"boost":false,"#,
            r#""head_on":"draw","twists":[],"portals":[]}"#,
            "\n",
            r#"{"move":0,"you":[[1,5],[2,5],[3,5]],"heading":"R","growth":0,"score":0,"level":1,"#,
            r#""food":[[9,2]]}"#,
            "\n",
        );
        assert_eq!(lines(game.position(), 0), expected);
    }

    #[test]
    fn twists_and_duels_add_their_fields() {
        let lines = lines(duel().position(), 0);
        for expected in [
            r#""head_on":"longer","twists":["portals","bricks","flip","clock"],"#,
            r#""portals":[[[1,2],[18,17]]],"clock_moves":480,"streak_moves":20,"#,
            r#""door":[0,19],"quota":7,"closing":[480,48]}"#,
            r#""bricks":[],"warnings":[],"closes_in":480,"flipped":false,"moves_left":480,"#,
            r#""multiplier":1,"streak_moves_left":0,"meals_to_go":7}"#,
        ] {
            assert!(lines.contains(expected), "{expected} is not in {lines}");
        }
    }

    #[test]
    fn each_side_of_a_duel_sees_itself_as_you() {
        let game = duel();
        for (side, other) in [(0, 1), (1, 0)] {
            let lines = lines(game.position(), side);
            for (key, snake) in [("you", side), ("rival", other)] {
                let Point { x, y } = game.position().snakes[snake].tail();
                assert!(lines.contains(&format!(r#""{key}":[[{x},{y}],"#)), "{lines}");
            }
        }
    }

    #[test]
    fn the_manual_names_every_key() {
        let manual = include_str!("../../docs/bots.md");
        let lines = lines(duel().position(), 0);
        let keys = lines.split(r#"":"#).filter_map(|before| before.rsplit_once('"'));
        for (_, key) in keys {
            assert!(manual.contains(&format!("`{key}`")), "{key}");
        }
    }

    #[test]
    fn an_answer_is_a_letter_or_a_word_in_any_case() {
        use Direction::*;
        let answers = ["U", "d", " LEFT\r", "Right", "", "UU", "north"].map(parse_answer);
        assert_eq!(answers, [Some(Up), Some(Down), Some(Left), Some(Right), None, None, None]);
    }
}
