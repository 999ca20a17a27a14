//! The lines that a program reads and writes. They are made from a `Position`, which has no seed.

use crate::game::{Direction, Food, Levels, Named, Position, Rules, Twist};
use crate::text::json;

const VERSION: u32 = 1;

/// The rules, and the question for the first move.
pub fn first_lines(position: &Position, index: usize) -> String {
    rules_line(position) + &move_line(position, index)
}

/// What stays the same throughout the game.
pub fn rules_line(position: &Position) -> String {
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
        // The portals themselves are sent.
        portal_spacing: _,
        clock_moves,
        goal,
        head_on,
        closing,
        // Only a puzzle changes these, and no program is ever seated at one.
        flip_needs: _,
        gravity: _,
    } = position.rules;
    let board = &position.board;
    let food_count = match food {
        Food::Fixed(count) => count.to_string(),
        Food::ByArea => json::string("area"),
        Food::Drawn => unreachable!("no program is ever seated at a puzzle"),
    };
    let mut fields = vec![
        ("protocol", VERSION.to_string()),
        ("width", board.size().width.to_string()),
        ("height", board.size().height.to_string()),
        ("edges", json::string(board.edges().name())),
        ("tail", json::string(tail.name())),
        ("walls", json::cells(board.walls())),
        ("snakes", position.snakes.len().to_string()),
        ("crash", json::string(on_crash.name())),
        ("food_count", food_count),
        ("food_order", json::string(food_order.name())),
        ("bonus_moves", bonus_moves.to_string()),
    ];
    match levels {
        Levels::Never => {}
        Levels::EveryMeals(meals) => fields.push(("meals_per_level", meals.to_string())),
        Levels::EveryLength(length) => fields.push(("length_per_level", length.to_string())),
    }
    fields.extend([
        ("pace", json::array([pace.first, pace.gain, pace.limit])),
        ("boost", boost.to_string()),
        ("head_on", json::string(head_on.name())),
        ("twists", json::array(twists.iter().map(Twist::name).map(json::string))),
        ("portals", json::array(board.portals().iter().map(json::cells))),
    ]);
    if let Some(moves) = clock_moves {
        fields.push(("clock_moves", moves.to_string()));
        fields.push(("streak_moves", position.streak_moves().to_string()));
    }
    if let Some(goal) = goal {
        fields.push(("door", json::cell(goal.door)));
        fields.push(("quota", goal.quota.to_string()));
    }
    if let Some(closing) = closing {
        fields.push(("closing", json::array([closing.first, closing.every])));
    }
    json::object(fields) + "\n"
}

/// The line that asks the snake with this index for its move.
pub fn move_line(position: &Position, index: usize) -> String {
    let you = &position.snakes[index];
    let mut fields = vec![
        ("move", position.moves.to_string()),
        ("you", json::cells(you.body())),
        ("heading", json::string(letter(you.heading()))),
        ("growth", you.growth().to_string()),
        ("score", you.score().to_string()),
        ("level", position.level().to_string()),
        ("food", json::cells(&position.food)),
    ];
    if let Some(bonus) = position.bonus {
        fields.push(("bonus", json::cell(bonus.at)));
        fields.push(("bonus_moves_left", bonus.moves_left.to_string()));
    }
    if let Some(rival) = position.snakes.get(1 - index) {
        fields.extend([
            ("rival", json::cells(rival.body())),
            ("rival_heading", json::string(letter(rival.heading()))),
            ("rival_growth", rival.growth().to_string()),
            ("rival_score", rival.score().to_string()),
        ]);
    }
    fields.extend(twist_fields(position, index));
    json::object(fields) + "\n"
}

/// What the twists, a door and closing walls add. A field is there in every move or in none,
/// except that `closes_in` ends when the walls have met.
fn twist_fields(position: &Position, index: usize) -> Vec<(&'static str, String)> {
    let rules = &position.rules;
    let mut fields = Vec::new();
    if rules.twists.contains(Twist::Bricks) || rules.closing.is_some() {
        fields.push(("bricks", json::cells(position.bricks())));
        fields.push(("warnings", json::cells(position.warnings())));
    }
    if let Some(moves) = position.closes_in() {
        fields.push(("closes_in", moves.to_string()));
    }
    for twist in rules.twists.iter() {
        match twist {
            // Portals never move, so the rules line has them. Bricks are sent above.
            Twist::Portals | Twist::Bricks => {}
            Twist::Flip => fields.push(("flipped", position.has_just_flipped(index).to_string())),
            Twist::Clock => fields.extend([
                ("moves_left", json::or_null(position.moves_left())),
                ("multiplier", position.multiplier(index).to_string()),
                ("streak_moves_left", position.streak_moves_left(index).to_string()),
            ]),
        }
    }
    if let Some(meals) = position.meals_to_go(index) {
        fields.push(("meals_to_go", meals.to_string()));
    }
    fields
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
    use crate::game::{Board, Edges, GameState, Goal, Point, Size};
    use crate::levels::{Mode, Preset};

    const ARCADE: Preset = Mode::Arcade.preset();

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
        assert_eq!(first_lines(game.position(), 0), expected);
    }

    #[test]
    fn twists_and_duels_add_their_fields() {
        let lines = first_lines(duel().position(), 0);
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
            let lines = first_lines(game.position(), side);
            for (key, snake) in [("you", side), ("rival", other)] {
                let Point { x, y } = game.position().snakes[snake].tail();
                assert!(lines.contains(&format!(r#""{key}":[[{x},{y}],"#)), "{lines}");
            }
        }
    }

    #[test]
    fn the_manual_names_every_key() {
        let manual = include_str!("../../../docs/bots.md");
        let lines = first_lines(duel().position(), 0);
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
