//! A game as one line of JSON, complete enough for another program to referee it.

use std::io::{self, Write};

use super::write::{has_new_rules, levels_text};
use crate::game::{
    Closing, FoodOrder, GameState, Goal, HeadOn, Named, Point, Position, Setup, Tally, Turns, Twist,
};

/// `stalled` says that the game was stopped for making no progress.
pub fn write_trace(
    out: &mut impl Write,
    setup: &Setup,
    moves: &[Turns],
    stalled: bool,
) -> io::Result<()> {
    let Setup { board, rules, seed, .. } = setup;
    let size = board.size();
    write!(out, r#"{{"width":{},"height":{},"seed":{seed},"#, size.width, size.height)?;
    write!(out, r#""edges":"{}","tail":"{}","#, board.edges().name(), rules.tail.name())?;
    write!(out, r#""crash":"{}","walls":{}"#, rules.on_crash.name(), cells(board.walls()))?;

    let mut trace = Trace { out, setup, moves };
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
    if has_new_rules(setup) {
        trace.write_new_rules(end)?;
    }
    write!(trace.out, ",")?;
    trace.write_snake(0, &letters[0], end.tally())?;
    if let Some(rival) = end.snakes.get(1) {
        write!(trace.out, r#","rival":{{"#)?;
        trace.write_snake(
            1,
            &letters[1],
            Tally { score: rival.score(), length: rival.length() },
        )?;
        let winner = end.winner().map_or("null", |index| [r#""first""#, r#""rival""#][index]);
        write!(trace.out, r#"}},"winner":{winner}"#)?;
    }
    writeln!(trace.out, r#","result":"{}"}}"#, if stalled { "stalled" } else { end.outcome.name() })
}

struct Trace<'a, W> {
    out: &'a mut W,
    setup: &'a Setup,
    moves: &'a [Turns],
}

impl<W: Write> Trace<'_, W> {
    /// Plays the game through, and lists what `events` finds at the start and after each move.
    /// Each list has a replay of its own, because a long game has too many events to collect.
    fn write_events(
        &mut self,
        key: &str,
        mut events: impl FnMut(&GameState) -> Vec<String>,
    ) -> io::Result<GameState> {
        write!(self.out, r#","{key}":["#)?;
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
        let cells = cells(start.cells.iter().copied());
        write!(self.out, r#""start":{cells},"growth":{},"moves":"{letters}""#, start.growth)?;
        if self.setup.rules.twists.contains(Twist::Flip) {
            self.write_events("flips", |game| {
                let heading = game.position().snakes[index].heading();
                let has_flipped = game.position().has_just_flipped(index);
                Vec::from_iter(has_flipped.then(|| format!(r#""{}""#, heading.letter())))
            })?;
        }
        write!(self.out, r#","score":{},"length":{}"#, tally.score, tally.length)
    }

    fn write_new_rules(&mut self, end: &Position) -> io::Result<()> {
        let rules = self.setup.rules;
        let twists = list(rules.twists.iter().map(|twist| format!(r#""{}""#, twist.name())));
        let portals = list(end.board.portals().iter().map(|&pair| cells(pair.into_iter())));
        write!(self.out, r#","twists":{twists},"portals":{portals}"#)?;
        write!(self.out, r#","levels":"{}""#, levels_text(rules.levels))?;
        self.write_bonuses()?;
        if rules.twists.contains(Twist::Bricks) {
            self.write_bricks()?;
        }
        if let Some(moves) = rules.time_limit() {
            write!(self.out, r#","clock":{{"moves":{moves},"streak":{}}}"#, end.streak_moves())?;
        }
        if rules.food_order != FoodOrder::AmongEmpty {
            write!(self.out, r#","food_order":"{}""#, rules.food_order.name())?;
        }
        if let Some(Goal { quota, door }) = rules.goal {
            write!(self.out, r#","door":{{"at":[{}],"quota":{quota}}}"#, coordinates(door))?;
        }
        if rules.head_on != HeadOn::Draw {
            write!(self.out, r#","head_on":"{}""#, rules.head_on.name())?;
        }
        if let Some(Closing { first, every }) = rules.closing {
            write!(self.out, r#","closing":{{"first":{first},"every":{every}}}"#)?;
        }
        Ok(())
    }

    fn write_bonuses(&mut self) -> io::Result<()> {
        let mut expected = None;
        self.write_events("bonuses", |game| {
            let bonus = game.position().bonus.map(|bonus| (bonus.at, bonus.moves_left));
            let new = bonus.filter(|_| bonus != expected);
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

fn cells(cells: impl Iterator<Item = Point>) -> String {
    list(cells.map(|cell| format!("[{}]", coordinates(cell))))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
