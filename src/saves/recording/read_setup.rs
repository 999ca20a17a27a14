//! Reads the board, the rules and the starts of a recording, and refuses those that make no game.

use std::sync::Arc;

use crate::game::{
    Board, Closing, Direction, Edges, FlipNeeds, Food, FoodOrder, GameState, Goal, HeadOn, Levels,
    Named, OnCrash, Pace, Pieces, Point, PortalSpacing, Rules, Setup, Size, Start, Twist, Twists,
};
use crate::saves::fields::{Fields, number, within, words};
use crate::text::ParseError;

/// Keeps a restart cheap, since a recording can restart on every move.
const MAX_START_CELLS: usize = 8;

pub fn setup(fields: &mut Fields, snakes: usize) -> Result<Setup, ParseError> {
    let mut portal_spacing = PortalSpacing::Loose;
    if fields.version() >= 3
        && let Some(spacing) = fields.if_present("portal-spacing", Named::from_name)?
    {
        portal_spacing = spacing;
    }
    let mut flip_needs = FlipNeeds::Room;
    if fields.version() >= 4
        && let Some(needs) = fields.if_present("flip-needs", Named::from_name)?
    {
        flip_needs = needs;
    }
    let seed = fields.required("seed", number)?;
    let fits = |size: &Size| size.area() > 1 && size.width.max(size.height) <= Board::MAX_SIDE;
    let size = fields.required("size", |value| Size::parse(value).filter(fits))?;
    let edges = fields.required("edges", Edges::from_name)?;
    let rules = Rules {
        tail: fields.required("tail", Named::from_name)?,
        food: fields.required("food", food)?,
        bonus_moves: fields.required("bonus", number)?,
        levels: fields.required("levels", levels)?,
        pace: fields.required("pace", pace)?,
        boost: fields.required("boost", Named::from_name)?,
        on_crash: fields.required("crash", Named::from_name)?,
        food_order: FoodOrder::AmongEmpty,
        twists: Twists::NONE,
        portal_spacing,
        flip_needs,
        clock_moves: None,
        goal: None,
        head_on: HeadOn::Draw,
        closing: None,
        gravity: false,
    };
    let board = board(fields, size, edges)?;
    let most_cells = if rules.is_puzzle() { Start::MAX_DRAWN } else { MAX_START_CELLS };
    let mut starts = Vec::new();
    let mut covered = Vec::new();
    for _ in 0..snakes {
        let start = fields.required("start", |value| start(value, &board, most_cells))?;
        for &cell in &start.cells {
            if covered.contains(&cell) {
                return Err(fields.error("a cell is covered twice"));
            }
            covered.push(cell);
        }
        starts.push(start);
    }
    let mut setup = Setup { board: Arc::new(board), rules, starts, seed };
    if fields.version() >= 2 {
        setup = with_version_2_rules(fields, setup)?;
    }
    if rules.is_puzzle() || rules.food == Food::Drawn {
        setup = with_pieces(fields, setup)?;
    }
    Ok(setup)
}

/// Reads a puzzle's pieces and its gravity, and refuses rules that make no puzzle.
fn with_pieces(fields: &mut Fields, setup: Setup) -> Result<Setup, ParseError> {
    let Setup { board, rules, starts, .. } = &setup;
    let needs = "a puzzle needs version 3, 'food drawn', 'crash refuse', one snake and a door";
    if fields.version() < 3 || rules.food != Food::Drawn || !rules.is_puzzle() {
        return Err(fields.error(needs));
    }
    let ([start], Some(goal)) = (&starts[..], rules.goal) else {
        return Err(fields.error(needs));
    };
    let mut taken = [&start.cells[..], board.portals().as_flattened(), &[goal.door]].concat();
    let mut cells = |fields: &mut Fields, name: &str, most: usize| {
        let first = taken.len();
        while let Some(cell) = fields.if_present(name, |value| {
            cell(value, board).filter(|&cell| !board.is_wall(cell) && !taken.contains(&cell))
        })? {
            if taken.len() - first == most {
                return Err(fields.error(format!("more than {most} '{name}' lines")));
            }
            taken.push(cell);
        }
        Ok(taken[first..].to_vec())
    };
    let apples = cells(fields, "apple", Food::MAX.into())?;
    if apples.len() != goal.quota as usize {
        return Err(fields.error("a puzzle's quota must be the number of its apples"));
    }
    let mut pieces = Pieces { apples, spikes: Vec::new(), crates: Vec::new() };
    let mut rules = *rules;
    if fields.version() >= 4 {
        pieces.spikes = cells(fields, "spikes", Pieces::MAX_SPIKES)?;
        pieces.crates = cells(fields, "crate", Pieces::MAX_CRATES)?;
        rules.gravity = fields.if_present("gravity", Named::from_name)?.unwrap_or(false);
    }
    let has_portals = !board.portals().is_empty();
    if !rules.twists.suit_a_puzzle(has_portals) || rules.bonus_moves > 0 || rules.closing.is_some()
    {
        return Err(fields.error("a puzzle leaves nothing to the seed or to a clock"));
    }
    let is_plain = board.edges() == Edges::Walls && !has_portals;
    if !is_plain && (rules.gravity || !pieces.crates.is_empty()) {
        return Err(fields.error("gravity and crates go with neither portals nor edges that wrap"));
    }
    let setup = Setup { board: Arc::new(Board::clone(board).with_pieces(pieces)), rules, ..setup };
    if GameState::new(&setup).position().unheld_cell().is_some() {
        return Err(fields.error("with gravity, everything must be at rest at the start"));
    }
    Ok(setup)
}

/// Reads the lines that version 2 added after the starts.
fn with_version_2_rules(fields: &mut Fields, setup: Setup) -> Result<Setup, ParseError> {
    let Setup { board, mut rules, starts, seed } = setup;
    let mut taken: Vec<Point> = starts.iter().flat_map(|start| &start.cells).copied().collect();
    // No two of the snakes, the portals and the door may share a cell.
    let mut claim = |word: &str| {
        let cell = cell(word, &board).filter(|cell| !taken.contains(cell))?;
        taken.push(cell);
        Some(cell)
    };
    let mut portals = Vec::new();
    while let Some(pair) = fields.if_present("portal", |value| {
        let [first, second] = words(value)?;
        Some([claim(first)?, claim(second)?])
            .filter(|pair| !pair.iter().any(|&end| board.is_wall(end)))
    })? {
        if portals.len() == Board::MAX_PORTAL_PAIRS {
            return Err(fields.error(format!("more than {} pairs of portals", portals.len())));
        }
        portals.push(pair);
    }
    rules.twists =
        fields.if_present("twists", |value| Twists::parse(value).ok())?.unwrap_or_default();
    if rules.twists.contains(Twist::Clock) {
        rules.clock_moves = Some(fields.required("clock", positive)?);
    }
    rules.food_order =
        fields.if_present("food-order", Named::from_name)?.unwrap_or(rules.food_order);
    rules.goal = fields.if_present("door", |value| {
        let [door, quota] = words(value)?;
        Some(Goal { door: claim(door)?, quota: number(quota)? })
    })?;
    rules.head_on = fields.if_present("head-on", Named::from_name)?.unwrap_or(rules.head_on);
    rules.closing = fields.if_present("closing", |value| {
        let [first, every] = words(value)?;
        Some(Closing { first: positive(first)?, every: positive(every)? })
    })?;
    if rules.closing.is_some() && rules.on_crash == OnCrash::Restart {
        return Err(fields.error("walls cannot close in where a crash restarts the game"));
    }
    let board = Arc::new(Arc::unwrap_or_clone(board).with_portals(portals));
    Ok(Setup { board, rules, starts, seed })
}

fn positive(word: &str) -> Option<u32> {
    within(word, 1..=u32::MAX)
}

/// Reads `x,y`, which must lie on the board.
fn cell(word: &str, board: &Board) -> Option<Point> {
    let (x, y) = word.split_once(',')?;
    Some(Point::new(number(x)?, number(y)?)).filter(|&cell| board.size().contains(cell))
}

fn food(value: &str) -> Option<Food> {
    match value {
        "area" => Some(Food::ByArea),
        "drawn" => Some(Food::Drawn),
        count => within(count, 1..=Food::MAX).map(Food::Fixed),
    }
}

fn levels(value: &str) -> Option<Levels> {
    match value.split_once(' ') {
        Some(("meals", step)) => within(step, 1..=u16::MAX).map(Levels::EveryMeals),
        Some(("length", step)) => within(step, 1..=u16::MAX).map(Levels::EveryLength),
        _ => (value == "never").then_some(Levels::Never),
    }
}

fn pace(value: &str) -> Option<Pace> {
    let [first, gain, limit] = words(value)?;
    let speed = |word| within(word, 60..=Pace::MAX_PER_MINUTE);
    Some(Pace { first: speed(first)?, gain: number(gain)?, limit: speed(limit)? })
}

fn board(fields: &mut Fields, size: Size, edges: Edges) -> Result<Board, ParseError> {
    let Some(first) = fields.optional("row") else { return Ok(Board::open(size, edges)) };
    let is_row =
        |row: &&str| row.len() == size.width.into() && row.chars().all(|c| "#.".contains(c));
    let mut cells = Some(first).filter(is_row).ok_or_else(|| fields.invalid("row"))?.to_owned();
    for _ in 1..size.height {
        cells += fields.required("row", |row| Some(row).filter(is_row))?;
    }
    Ok(Board::new(size, edges, |cell| cells.as_bytes()[size.index(cell)] == b'#'))
}

fn start(value: &str, board: &Board, most_cells: usize) -> Option<Start> {
    let [heading, growth, cells] = words(value)?;
    let heading = Direction::from_letter(number(heading)?)?;
    let floor = |word| cell(word, board).filter(|&cell| !board.is_wall(cell));
    let cells: Vec<Point> = cells.splitn(most_cells, ' ').map(floor).collect::<Option<_>>()?;
    let links: Vec<Direction> =
        cells.windows(2).map(|pair| board.direction(pair[0], pair[1])).collect::<Option<_>>()?;
    let faces_its_neck = links.last() == Some(&heading.opposite());
    if faces_its_neck {
        return None;
    }
    Some(Start { cells, heading, growth: number(growth)? })
}
