//! Follows a trace by the rules in docs/formats.md. It shares no code with the game.

use std::collections::{HashMap, HashSet, VecDeque};

use serde_json::{Value, json};

type Cell = [i64; 2];

const LETTERS: &str = "UDLR";

/// Plays a trace through, and returns the number of moves if it is right in every respect.
pub fn referee(trace: &Value) -> Result<usize, String> {
    let mut game = Game::new(trace);
    let moves = trace["moves"].as_str().unwrap().len();
    game.apply_events()?;
    while game.moves < moves as i64 {
        game.require(game.result.is_none(), "the game goes on after its end")?;
        game.step()?;
    }
    game.check_ending()?;
    Ok(moves)
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

/// A list that is missing counts as empty.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn cell(pair: &[Value]) -> Cell {
    [number(&pair[0]), number(&pair[1])]
}

fn cells(list: &Value) -> impl Iterator<Item = Cell> {
    items(list).iter().map(|pair| cell(items(pair)))
}

/// What a list of events holds for one move, without the number of the move.
fn events(list: &Value, on_move: i64) -> impl Iterator<Item = &[Value]> {
    items(list).iter().filter(move |event| event[0] == on_move).map(|event| &items(event)[1..])
}

struct Snake<'a> {
    trace: &'a Value,
    body: VecDeque<Cell>,
    heading: char,
    growth: i64,
    meals: i64,
    score: i64,
    multiplier: i64,
    last_meal: Option<i64>,
}

impl<'a> Snake<'a> {
    fn new(trace: &'a Value) -> Self {
        Self {
            trace,
            body: cells(&trace["start"]).collect(),
            heading: 'R',
            growth: number(&trace["growth"]),
            meals: 0,
            score: 0,
            multiplier: 1,
            last_meal: None,
        }
    }

    fn head(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    fn tally(&self) -> [i64; 2] {
        [self.score, self.body.len() as i64]
    }
}

struct Game<'a> {
    trace: &'a Value,
    moves: i64,
    snakes: Vec<Snake<'a>>,
    partners: HashMap<Cell, Cell>,
    door: Option<Cell>,
    /// The cells that are still floor, snakes included.
    floor: HashSet<Cell>,
    food: Vec<Cell>,
    /// Its cell, and the move on which it would be worth nothing.
    bonus: Option<(Cell, i64)>,
    /// The bricks that are not solid yet, oldest first, with the move on which each appeared.
    warnings: Vec<(Cell, i64)>,
    bricks: Vec<Cell>,
    crates: Vec<Cell>,
    crashed: Vec<bool>,
    best_life: [i64; 2],
    result: Option<&'static str>,
}

impl<'a> Game<'a> {
    fn new(trace: &'a Value) -> Self {
        let snakes = [Some(trace), trace.get("rival")].into_iter().flatten().map(Snake::new);
        let pairs = items(&trace["portals"]).iter().map(|pair| Vec::from_iter(cells(pair)));
        let mut game = Self {
            trace,
            moves: 0,
            snakes: snakes.collect(),
            partners: pairs.flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]).collect(),
            door: trace.get("door").map(|door| cell(items(&door["at"]))),
            floor: HashSet::new(),
            food: Vec::new(),
            bonus: None,
            warnings: Vec::new(),
            bricks: Vec::new(),
            crates: cells(&trace["crates"]).collect(),
            crashed: Vec::new(),
            best_life: [0; 2],
            result: None,
        };
        let walls: HashSet<Cell> =
            cells(&trace["walls"]).chain(cells(&trace["spikes"])).chain(game.door).collect();
        game.floor = game.flood(|cell| !walls.contains(cell));
        game
    }

    fn require(&self, holds: bool, fault: &str) -> Result<(), String> {
        if holds { Ok(()) } else { Err(format!("move {}: {fault}", self.moves)) }
    }

    fn has_twist(&self, name: &str) -> bool {
        items(&self.trace["twists"]).contains(&json!(name))
    }

    /// Where a move leads, through any portals. `None` at the border.
    fn next(&self, [x, y]: Cell, letter: char) -> Option<Cell> {
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][LETTERS.find(letter).unwrap()];
        let [width, height] = ["width", "height"].map(|key| number(&self.trace[key]));
        let to = [(x + dx).rem_euclid(width), (y + dy).rem_euclid(height)];
        if self.trace["edges"] == "walls" && to != [x + dx, y + dy] {
            return None;
        }
        self.partners.get(&to).map_or(Some(to), |&partner| self.next(partner, letter))
    }

    fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        LETTERS.chars().filter_map(move |letter| self.next(from, letter))
    }

    /// The cells that the heads can reach.
    fn flood(&self, is_floor: impl Fn(&Cell) -> bool) -> HashSet<Cell> {
        let mut open: Vec<Cell> = self.snakes.iter().map(Snake::head).collect();
        let mut found: HashSet<Cell> = open.iter().copied().collect();
        while let Some(from) = open.pop() {
            open.extend(self.neighbours(from).filter(|to| is_floor(to) && found.insert(*to)));
        }
        found
    }

    fn is_free(&self, cell: &Cell) -> bool {
        self.floor.contains(cell)
            && !self.crates.contains(cell)
            && self.snakes.iter().all(|snake| !snake.body.contains(cell))
    }

    fn is_empty(&self, cell: &Cell) -> bool {
        self.is_free(cell)
            && !self.food.contains(cell)
            && self.warnings.iter().all(|(at, _)| at != cell)
    }

    fn step(&mut self) -> Result<(), String> {
        for snake in &mut self.snakes {
            snake.heading =
                snake.trace["moves"].as_str().unwrap().as_bytes()[self.moves as usize].into();
        }
        self.moves += 1;
        let aims: Vec<_> =
            self.snakes.iter().map(|snake| self.next(snake.head(), snake.heading)).collect();
        self.crashed = (0..aims.len()).map(|index| self.crashes(index, &aims)).collect();
        if !self.crashed.contains(&true) {
            self.advance(&aims);
            self.push_crates()?;
        } else if self.trace["crash"] == "restart" {
            self.restart();
        } else {
            self.result = Some("crashed");
        }
        if self.result.is_none() {
            self.close_walls();
        }
        self.apply_events()?;
        if self.trace["gravity"] == true && self.result.is_none() {
            self.fall()?;
        }
        let is_full =
            self.trace["crash"] != "refuse" && !self.floor.iter().any(|cell| self.is_free(cell));
        let is_late = self.trace["clock"]["moves"] == self.moves;
        self.result = self.result.or(is_full.then_some("won")).or(is_late.then_some("time-up"));
        Ok(())
    }

    fn may_enter(&self, snake: &Snake, cell: Cell) -> bool {
        self.floor.contains(&cell)
            || (self.door == Some(cell) && snake.meals >= number(&self.trace["door"]["quota"]))
    }

    fn crashes(&self, index: usize, aims: &[Option<Cell>]) -> bool {
        let snake = &self.snakes[index];
        let Some(to) = aims[index].filter(|&to| self.may_enter(snake, to)) else { return true };
        let is_in_the_way = |(other, aim): (&Snake, &Option<Cell>)| {
            let tail_leaves = other.growth == 0 && !aim.is_some_and(|aim| self.food.contains(&aim));
            let safe_cells = usize::from(tail_leaves && self.trace["tail"] == "safe");
            other.body.iter().skip(safe_cells).any(|&cell| cell == to)
        };
        let hits_body = self.snakes.iter().zip(aims).any(is_in_the_way);
        let Some(rival) = self.snakes.get(1 - index) else { return hits_body };
        let loses_head_on =
            self.trace["head_on"] != "longer" || snake.body.len() <= rival.body.len();
        if to == rival.head() && aims[1 - index] == Some(snake.head()) {
            return loses_head_on;
        }
        hits_body || (aims[1 - index] == Some(to) && self.may_enter(rival, to) && loses_head_on)
    }

    fn level(&self) -> i64 {
        let level = |snake: &Snake| match self.trace["levels"].as_str()?.split_once(' ')? {
            ("meals", step) => Some(1 + snake.meals / step.parse::<i64>().unwrap()),
            (_, step) => Some(1 + snake.body.len() as i64 / step.parse::<i64>().unwrap()),
        };
        self.snakes.iter().filter_map(level).fold(1, i64::max)
    }

    fn advance(&mut self, aims: &[Option<Cell>]) {
        let level = self.level();
        let streak = self.trace["clock"]["streak"].as_i64().unwrap_or(0);
        for (snake, &head) in self.snakes.iter_mut().zip(aims.iter().flatten()) {
            if self.food.extract_if(.., |cell| *cell == head).count() > 0 {
                let is_quick = snake.last_meal.is_some_and(|last| self.moves - last <= streak);
                snake.multiplier = if is_quick { (snake.multiplier + 1).min(5) } else { 1 };
                snake.score += 10 * level * snake.multiplier;
                snake.last_meal = Some(self.moves);
                snake.meals += 1;
                snake.growth += 1;
            }
            if let Some((_, gone_on)) = self.bonus.take_if(|(cell, _)| *cell == head) {
                snake.score += 2 * level * (gone_on - self.moves);
            }
            if snake.growth == 0 {
                snake.body.pop_front();
            }
            snake.growth = (snake.growth - 1).max(0);
            snake.body.push_back(head);
            if self.door == Some(head) {
                self.result = Some("cleared");
            }
        }
    }

    /// The crate under the head goes to the end of its row.
    fn push_crates(&mut self) -> Result<(), String> {
        let (head, heading) = (self.snakes[0].head(), self.snakes[0].heading);
        let Some(pushed) = self.crates.iter().position(|&at| at == head) else { return Ok(()) };
        let mut row = std::iter::successors(Some(head), |&at| self.next(at, heading));
        let beyond = row.find(|at| !self.crates.contains(at)).filter(|at| self.is_empty(at));
        self.require(beyond.is_some(), "a crate has no room")?;
        self.crates[pushed] = beyond.unwrap();
        Ok(())
    }

    fn fall(&mut self) -> Result<(), String> {
        let spikes = Vec::from_iter(cells(&self.trace["spikes"]));
        let below = |&[x, y]: &Cell| [x, y + 1];
        loop {
            let is_ground = |at: &Cell| !self.floor.contains(at) || self.food.contains(at);
            let body = &self.snakes[0].body;
            let mut held: HashSet<Cell> = HashSet::new();
            for _ in 0..=self.crates.len() {
                let holds_snake =
                    |at: Cell| (is_ground(&at) && !spikes.contains(&at)) || held.contains(&at);
                if body.iter().map(below).any(holds_snake) {
                    held.extend(body);
                }
                for at in &self.crates {
                    if is_ground(&below(at)) || held.contains(&below(at)) {
                        held.insert(*at);
                    }
                }
            }
            if held.len() == body.len() + self.crates.len() {
                return Ok(());
            }
            let things = self.snakes[0].body.iter_mut().chain(&mut self.crates);
            things.filter(|at| !held.contains(*at)).for_each(|at| *at = below(at));
            let is_spiked = self.snakes[0].body.iter().any(|at| spikes.contains(at));
            self.require(!is_spiked, "the snake falls into spikes")?;
        }
    }

    fn restart(&mut self) {
        self.best_life = self.best_life.max(self.snakes[0].tally());
        for snake in &mut self.snakes {
            *snake = Snake::new(snake.trace);
            self.food.retain(|cell| !snake.body.contains(cell));
        }
        self.floor.extend(self.bricks.drain(..));
        self.warnings.clear();
        self.bonus = None;
    }

    fn close_walls(&mut self) {
        let Some(closing) = self.trace.get("closing") else { return };
        let rings =
            1 + (self.moves - number(&closing["first"])).div_euclid(number(&closing["every"]));
        let [width, height] = ["width", "height"].map(|key| number(&self.trace[key]));
        let is_inside = |&[x, y]: &Cell| x.min(y).min(width - 1 - x).min(height - 1 - y) >= rings;
        self.floor.retain(is_inside);
        self.food.retain(is_inside);
        self.warnings.retain(|(cell, _)| is_inside(cell));
    }

    /// Takes from the trace what chance and the game decided on this move, and checks it.
    fn apply_events(&mut self) -> Result<(), String> {
        (0..self.snakes.len()).try_for_each(|index| self.flip(index))?;
        for food in events(&self.trace["food"], self.moves).map(cell) {
            self.require(self.is_empty(&food), "food lies on a cell that is taken")?;
            self.food.push(food);
            self.bonus.take_if(|(cell, _)| *cell == food);
        }
        self.bonus.take_if(|(_, gone_on)| *gone_on <= self.moves + 1);
        for bonus in events(&self.trace["bonuses"], self.moves) {
            self.require(self.is_empty(&cell(bonus)), "the bonus lies on a cell that is taken")?;
            self.bonus = Some((cell(bonus), self.moves + 1 + number(&bonus[2])));
        }
        // The trace also lists a brick that the closing walls have covered.
        let laid =
            events(&self.trace["bricks"], self.moves).map(cell).find(|at| self.floor.contains(at));
        self.require(laid == self.due_brick(), "a brick turns solid at the wrong time")?;
        laid.into_iter().try_for_each(|brick| self.lay_brick(brick))?;
        for warning in events(&self.trace["warnings"], self.moves).map(cell) {
            let is_due =
                |snake: &Snake| snake.last_meal == Some(self.moves) && snake.meals % 2 == 0;
            self.require(self.snakes.iter().any(is_due), "a brick comes without its meal")?;
            self.require(self.is_empty(&warning), "a brick shows on a cell that is taken")?;
            self.warnings.push((warning, self.moves));
        }
        Ok(())
    }

    fn flip(&mut self, index: usize) -> Result<(), String> {
        let snake = &self.snakes[index];
        let Some(flip) = events(&snake.trace["flips"], self.moves).next() else { return Ok(()) };
        let heading = flip[0].as_str().unwrap().parse().unwrap();
        let has_eaten = snake.last_meal == Some(self.moves);
        self.require(self.has_twist("flip") && has_eaten, "a flip comes without a meal")?;
        let has_way_out = self.next(snake.body[0], heading).is_some_and(|to| {
            self.is_free(&to) || (self.trace["flip_needs"] == "cell" && self.door == Some(to))
        });
        self.require(has_way_out, "a flip leads to a crash")?;
        self.snakes[index].body.make_contiguous().reverse();
        self.snakes[index].heading = heading;
        Ok(())
    }

    /// The oldest warning, once it has shown for long enough and would surprise nobody.
    fn due_brick(&self) -> Option<Cell> {
        let &(brick, since) = self.warnings.first()?;
        let is_near = |snake: &Snake| {
            let onward =
                |&from: &Cell| self.next(from, snake.heading).filter(|to| self.floor.contains(to));
            let ahead = std::iter::successors(Some(snake.head()), onward).take(5);
            ahead.chain(self.neighbours(snake.head())).any(|cell| cell == brick)
        };
        let is_clear = self.is_free(&brick) && !self.snakes.iter().any(is_near);
        (self.result.is_none() && self.moves >= since + 10 && is_clear).then_some(brick)
    }

    fn lay_brick(&mut self, brick: Cell) -> Result<(), String> {
        self.warnings.remove(0);
        self.floor.remove(&brick);
        self.bricks.push(brick);
        let exits = |from| self.neighbours(from).filter(|to| self.floor.contains(to));
        let is_sound = exits(brick).all(|near| exits(near).count() > 1)
            && self.flood(|cell| self.floor.contains(cell)) == self.floor;
        // Closing walls take no such care, so beside them the floor may be spoilt.
        let has_closed =
            self.trace["closing"]["first"].as_i64().is_some_and(|first| first <= self.moves);
        self.require(is_sound || has_closed, "a brick makes a dead end or cuts the floor in two")
    }

    fn check_ending(&self) -> Result<(), String> {
        let claimed = self.trace["result"]
            .as_str()
            .filter(|&result| !["stalled", "unfinished", "forfeited"].contains(&result));
        self.require(claimed == self.result, "the result differs")?;
        for (snake, best_life) in self.snakes.iter().zip([self.best_life, [0; 2]]) {
            let [score, length] = snake.tally().max(best_life);
            // Only a trace with new rules has what it takes to count points.
            if self.trace.get("levels").is_some() {
                self.require(snake.trace["score"] == score, "the score differs")?;
            }
            self.require(snake.trace["length"] == length, "the length differs")?;
        }
        let has_forfeited = |index: usize| self.snakes[index].trace.get("forfeit").is_some();
        let is_forfeited = (0..self.snakes.len()).any(has_forfeited);
        self.require(is_forfeited == (self.trace["result"] == "forfeited"), "nobody forfeited")?;
        let standing = |index: usize| match self.result.or(is_forfeited.then_some("forfeited"))? {
            "forfeited" => Some(i64::from(!has_forfeited(index))),
            "crashed" => Some(i64::from(!self.crashed[index])),
            "cleared" => Some(i64::from(self.door == Some(self.snakes[index].head()))),
            "won" => Some(self.snakes[index].body.len() as i64),
            _ => Some(self.snakes[index].score),
        };
        let is_decided = self.snakes.len() == 2 && standing(0) != standing(1);
        let winner = is_decided.then(|| if standing(0) > standing(1) { "first" } else { "rival" });
        self.require(self.trace["winner"] == json!(winner), "the winner differs")
    }
}
