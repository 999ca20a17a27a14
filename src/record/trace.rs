//! A game as one line of JSON, complete enough for another program to referee it.

use std::fmt::Display;
use std::io::{self, Write};

use super::write::{has_version_2_rules, levels_text};
use crate::game::{
    Closing, FoodOrder, GameState, Goal, HeadOn, Named, Point, Position, Setup, Tally, Turns, Twist,
};
use crate::json;

/// `stalled` says that the game was stopped for making no progress.
pub fn write_trace(
    out: &mut impl Write,
    setup: &Setup,
    moves: &[Turns],
    stalled: bool,
) -> io::Result<()> {
    let Setup { board, rules, seed, .. } = setup;
    let mut trace = Trace { out, setup, moves, separator: '{' };
    trace.write_field("width", board.size().width)?;
    trace.write_field("height", board.size().height)?;
    trace.write_field("seed", seed)?;
    trace.write_field("edges", json::string(board.edges().name()))?;
    trace.write_field("tail", json::string(rules.tail.name()))?;
    trace.write_field("crash", json::string(rules.on_crash.name()))?;
    trace.write_field("walls", json::cells(board.walls()))?;

    let mut letters = [String::new(), String::new()];
    let game = trace.write_events("food", |game| {
        let position = game.position();
        if let Some(turns) = moves.get(position.moves as usize) {
            for (index, snake) in position.snakes.iter().enumerate() {
                letters[index].push(snake.course(turns[index]).letter());
            }
        }
        game.new_food().iter().copied().map(coordinates).collect()
    })?;
    let end = game.position();
    if has_version_2_rules(setup) {
        trace.write_version_2_rules(end)?;
    }
    trace.write_snake(0, &letters[0], end.tally())?;
    if let Some(rival) = end.snakes.get(1) {
        trace.open_object("rival")?;
        trace.write_snake(
            1,
            &letters[1],
            Tally { score: rival.score(), length: rival.length() },
        )?;
        trace.close_object()?;
        let winner = end.winner().map(|index| json::string(["first", "rival"][index]));
        trace.write_field("winner", json::or_null(winner))?;
    }
    let result = if stalled { "stalled" } else { end.outcome.name() };
    trace.write_field("result", json::string(result))?;
    trace.close_object()?;
    writeln!(out)
}

/// Writes one field at a time, because the trace of a long game is too large to hold in memory.
struct Trace<'a, W> {
    out: &'a mut W,
    setup: &'a Setup,
    moves: &'a [Turns],
    /// What goes before the next key: a brace at the start of an object, and then a comma.
    separator: char,
}

impl<W: Write> Trace<'_, W> {
    fn write_key(&mut self, key: &str) -> io::Result<()> {
        let separator = std::mem::replace(&mut self.separator, ',');
        write!(self.out, "{separator}\"{key}\":")
    }

    fn write_field(&mut self, key: &str, value: impl Display) -> io::Result<()> {
        self.write_key(key)?;
        write!(self.out, "{value}")
    }

    fn open_object(&mut self, key: &str) -> io::Result<()> {
        self.write_key(key)?;
        self.separator = '{';
        Ok(())
    }

    fn close_object(&mut self) -> io::Result<()> {
        write!(self.out, "}}")
    }

    /// Plays the game through, and lists what `events` finds at the start and after each move.
    /// Each list has a replay of its own, so that none has to be collected.
    fn write_events(
        &mut self,
        key: &str,
        mut events: impl FnMut(&GameState) -> Vec<String>,
    ) -> io::Result<GameState> {
        self.write_key(key)?;
        write!(self.out, "[")?;
        let mut game = GameState::new(self.setup);
        let mut remaining = self.moves.iter();
        let mut comma = "";
        loop {
            for event in events(&game) {
                write!(self.out, "{comma}[{},{event}]", game.position().moves)?;
                comma = ",";
            }
            let Some(&turns) = remaining.next() else { break };
            game.step(turns);
        }
        write!(self.out, "]")?;
        Ok(game)
    }

    fn write_snake(&mut self, index: usize, letters: &str, tally: Tally) -> io::Result<()> {
        let start = &self.setup.starts[index];
        self.write_field("start", json::cells(&start.cells))?;
        self.write_field("growth", start.growth)?;
        self.write_field("moves", json::string(letters))?;
        if self.setup.rules.twists.contains(Twist::Flip) {
            self.write_events("flips", |game| {
                let heading = game.position().snakes[index].heading();
                let has_flipped = game.position().has_just_flipped(index);
                Vec::from_iter(has_flipped.then(|| json::string(&heading.letter().to_string())))
            })?;
        }
        self.write_field("score", tally.score)?;
        self.write_field("length", tally.length)
    }

    fn write_version_2_rules(&mut self, end: &Position) -> io::Result<()> {
        let rules = self.setup.rules;
        let twists = rules.twists.iter().map(Twist::name).map(json::string);
        self.write_field("twists", json::array(twists))?;
        self.write_field("portals", json::array(end.board.portals().iter().map(json::cells)))?;
        self.write_field("levels", json::string(&levels_text(rules.levels)))?;
        self.write_bonuses()?;
        if rules.twists.contains(Twist::Bricks) {
            self.write_bricks()?;
        }
        if let Some(moves) = rules.time_limit() {
            let clock = [("moves", moves.to_string()), ("streak", end.streak_moves().to_string())];
            self.write_field("clock", json::object(clock))?;
        }
        if rules.food_order != FoodOrder::AmongEmpty {
            self.write_field("food_order", json::string(rules.food_order.name()))?;
        }
        if let Some(Goal { quota, door }) = rules.goal {
            let door = [("at", json::cell(door)), ("quota", quota.to_string())];
            self.write_field("door", json::object(door))?;
        }
        if rules.head_on != HeadOn::Draw {
            self.write_field("head_on", json::string(rules.head_on.name()))?;
        }
        if let Some(Closing { first, every }) = rules.closing {
            let closing = [("first", first.to_string()), ("every", every.to_string())];
            self.write_field("closing", json::object(closing))?;
        }
        Ok(())
    }

    fn write_bonuses(&mut self) -> io::Result<()> {
        let (mut earlier, mut expected) = (None, None);
        self.write_events("bonuses", |game| {
            let bonus = game.position().bonus.map(|bonus| (bonus.at, bonus.moves_left));
            // A move that ends the game skips the countdown.
            let is_left_over = game.position().outcome.is_some() && bonus == earlier;
            let new = bonus.filter(|_| bonus != expected && !is_left_over);
            earlier = bonus;
            expected = bonus.map(|(at, moves_left)| (at, moves_left - 1));
            Vec::from_iter(new.map(|(at, moves_left)| format!("{},{moves_left}", coordinates(at))))
        })?;
        Ok(())
    }

    fn write_bricks(&mut self) -> io::Result<()> {
        let mut earlier = Vec::new();
        self.write_events("warnings", |game| {
            let pending = game.position().pending_bricks();
            let new = pending.filter(|cell| !earlier.contains(cell)).map(coordinates).collect();
            earlier = game.position().pending_bricks().collect();
            new
        })?;
        earlier.clear();
        self.write_events("bricks", |game| {
            let solid = earlier.drain(..).filter(|&cell| game.position().board.is_wall(cell));
            let solid = solid.map(coordinates).collect();
            earlier.extend(game.position().pending_bricks());
            solid
        })?;
        Ok(())
    }
}

fn coordinates(cell: Point) -> String {
    format!("{},{}", cell.x, cell.y)
}
