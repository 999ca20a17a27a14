//! A game as one line of JSON, complete enough for another program to referee it.

use std::io::{self, Write};

use super::Recording;
use crate::game::{
    BoardChange, Bonus, Closing, Direction, FlipNeeds, FoodOrder, GameState, Goal, HeadOn, Named,
    Pieces, Point, Position, Report, Rules, Setup, Tally, Twist,
};
use crate::levels::conditions::{has_optional_rules, levels_text};
use crate::text::json;

type JsonFields = Vec<(&'static str, String)>;

/// `stalled` says that the game was stopped for making no progress.
pub fn write_trace(out: &mut impl Write, recording: &Recording, stalled: bool) -> io::Result<()> {
    let Recording { setup, moves, .. } = recording;
    let mut game = GameState::new(setup);
    let mut events = Events::default();
    game.position().food.iter().for_each(|&cell| events.food.push(0, &coordinates(cell)));
    for &turns in moves {
        let report = game.step(turns);
        events.note(game.position().moves, &report);
    }
    let end = game.position();

    let Setup { board, rules, seed, .. } = setup;
    let mut fields = vec![
        ("width", board.size().width.to_string()),
        ("height", board.size().height.to_string()),
        ("seed", seed.to_string()),
        ("edges", json::string(board.edges().name())),
        ("tail", json::string(rules.tail.name())),
        ("crash", json::string(rules.on_crash.name())),
        ("walls", json::cells(board.walls())),
        ("food", events.food.to_json()),
    ];
    if has_optional_rules(setup) {
        fields.extend(optional_fields(end, &events));
    }
    fields.extend(snake_fields(recording, 0, end.tally(), &events));
    if let Some(rival) = end.snakes.get(1) {
        let tally = Tally { score: rival.score(), length: rival.length() };
        fields.push(("rival", json::object(snake_fields(recording, 1, tally, &events))));
        let winner = recording.winner(end).map(|index| json::string(["first", "rival"][index]));
        fields.push(("winner", json::or_null(winner)));
    }
    fields
        .push(("result", json::string(if stalled { "stalled" } else { recording.outcome_name() })));
    writeln!(out, "{}", json::object(fields))
}

/// All that the moves of a game reported.
#[derive(Default)]
struct Events {
    headings: [String; 2],
    flips: [EventList; 2],
    food: EventList,
    bonuses: EventList,
    warnings: EventList,
    bricks: EventList,
}

impl Events {
    fn note(&mut self, move_number: u64, report: &Report) {
        for (index, snake) in report.snakes.iter().flatten().enumerate() {
            self.headings[index].push(snake.heading.letter());
            if let Some(heading) = snake.flipped_to {
                self.flips[index].push(move_number, &letter(heading));
            }
        }
        for &change in &report.board {
            match change {
                BoardChange::FoodPlaced(at) => self.food.push(move_number, &coordinates(at)),
                BoardChange::BonusPlaced(Bonus { at, moves_left }) => {
                    self.bonuses.push(move_number, &format!("{},{moves_left}", coordinates(at)));
                }
                BoardChange::BrickAnnounced(at) => {
                    self.warnings.push(move_number, &coordinates(at));
                }
                BoardChange::BrickBuilt(at) => self.bricks.push(move_number, &coordinates(at)),
                // A referee works these out from the rules.
                BoardChange::RingClosed | BoardChange::DoorOpened | BoardChange::LevelRose => {}
            }
        }
    }
}

/// The text of a JSON array whose items each begin with the number of a move.
#[derive(Default)]
struct EventList(String);

impl EventList {
    fn push(&mut self, move_number: u64, values: &str) {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0 += &format!("{comma}[{move_number},{values}]");
    }

    fn to_json(&self) -> String {
        format!("[{}]", self.0)
    }
}

fn snake_fields(recording: &Recording, index: usize, tally: Tally, events: &Events) -> JsonFields {
    let setup = &recording.setup;
    let start = &setup.starts[index];
    let mut fields = vec![
        ("start", json::cells(&start.cells)),
        ("growth", start.growth.to_string()),
        ("moves", json::string(&events.headings[index])),
    ];
    if setup.rules.twists.contains(Twist::Flip) {
        fields.push(("flips", events.flips[index].to_json()));
    }
    fields.push(("score", tally.score.to_string()));
    fields.push(("length", tally.length.to_string()));
    if let Some(names) = &recording.names {
        fields.push(("name", json::string(&names[index])));
    }
    if let Some(forfeit) = recording.forfeits[index] {
        fields.push(("forfeit", json::string(forfeit.name())));
    }
    fields
}

fn optional_fields(end: &Position, events: &Events) -> JsonFields {
    // A new rule or piece does not compile until a referee is told of it.
    let Rules {
        twists,
        levels,
        food_order,
        goal,
        head_on,
        closing,
        flip_needs,
        gravity,
        // Every trace has these.
        tail: _,
        on_crash: _,
        // What these decide is listed: food, bonuses, portals and the clock.
        food: _,
        bonus_moves: _,
        portal_spacing: _,
        clock_moves: _,
        // These affect only timing.
        pace: _,
        boost: _,
    } = end.rules;
    let Pieces { apples: _, spikes, crates } = end.board.pieces();
    let mut fields = vec![
        ("twists", json::array(twists.iter().map(Twist::name).map(json::string))),
        ("portals", json::array(end.board.portals().iter().map(json::cells))),
        ("levels", json::string(&levels_text(levels))),
        ("bonuses", events.bonuses.to_json()),
    ];
    for twist in twists.iter() {
        match twist {
            Twist::Bricks => {
                fields.push(("warnings", events.warnings.to_json()));
                fields.push(("bricks", events.bricks.to_json()));
            }
            Twist::Clock => {
                let moves = json::or_null(end.rules.time_limit().map(|moves| moves.to_string()));
                let clock = [("moves", moves), ("streak", end.streak_moves().to_string())];
                fields.push(("clock", json::object(clock)));
            }
            Twist::Flip if flip_needs != FlipNeeds::Room => {
                fields.push(("flip_needs", json::string(flip_needs.name())));
            }
            // The portals are above, and each snake lists its own flips.
            Twist::Portals | Twist::Flip => {}
        }
    }
    if food_order != FoodOrder::AmongEmpty {
        fields.push(("food_order", json::string(food_order.name())));
    }
    if let Some(Goal { quota, door }) = goal {
        let door = [("at", json::cell(door)), ("quota", quota.to_string())];
        fields.push(("door", json::object(door)));
    }
    if head_on != HeadOn::Draw {
        fields.push(("head_on", json::string(head_on.name())));
    }
    if let Some(Closing { first, every }) = closing {
        let closing = [("first", first.to_string()), ("every", every.to_string())];
        fields.push(("closing", json::object(closing)));
    }
    for (key, cells) in [("spikes", spikes), ("crates", crates)] {
        if !cells.is_empty() {
            fields.push((key, json::cells(cells)));
        }
    }
    if gravity {
        fields.push(("gravity", "true".to_owned()));
    }
    fields
}

fn coordinates(cell: Point) -> String {
    format!("{},{}", cell.x, cell.y)
}

fn letter(heading: Direction) -> String {
    format!("\"{}\"", heading.letter())
}
