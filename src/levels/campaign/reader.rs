//! Turns a maze file with a stage's header into a game, and checks that it can be cleared.

use super::key::is_id;
use super::puzzle_reader::puzzle_setup;
use super::settings::{self, NamedMark, PlaySettings, RivalSetting, StageSettings, TimedSettings};
use super::stage::Stage;
use crate::game::{Board, Direction, Edges, GameState, Goal, Point, Setup, Start, Twist, Twists};
use crate::levels::maze::{Maze, MazeFile, Place};
use crate::levels::stage_plan::StagePlan;
use crate::text::{self, Field, ParseError};

/// Whether a file was meant as a stage, even if one of its lines is missing or misspelt.
pub fn is_stage(file: &MazeFile) -> bool {
    let has = |key: &str| file.header.fields.iter().any(|field| field.key == key);
    has_keys_of_a_stage(has) || settings::is_puzzle(&file.header)
}

fn has_keys_of_a_stage(has: impl Fn(&str) -> bool) -> bool {
    has("quota") || (has("door") && (has("stars") || has("apples")))
}

/// A sentence for whoever plays a stage's file as a plain maze. `None` for any other maze.
pub fn left_out_of_maze(maze: &Maze) -> Option<String> {
    let has = |key: &str| maze.ignored_keys.iter().any(|ignored| ignored == key);
    let path = maze.path().filter(|_| has_keys_of_a_stage(has))?.display();
    let left_out: Vec<&str> = settings::RULE_KEYS.into_iter().filter(|key| has(key)).collect();
    Some(text::printable(&format!(
        "{path} is a stage, and as a maze it leaves out its {}. \
         snake check tests the stage, and snake campaign plays it",
        left_out.join(", ")
    )))
}

/// The characters to which a stage's header gives a meaning.
fn marks(file: &MazeFile) -> Vec<&str> {
    file.portal_marks().into_iter().chain(named_marks(file).map(|(_, word)| word)).collect()
}

/// The marks other than portals, each with the line that names it.
fn named_marks(file: &MazeFile) -> impl Iterator<Item = (&Field, &str)> {
    let keys = ["door", "apples", "body", "spikes", "crates", "rival"];
    keys.into_iter().filter_map(|key| file.header.get(key)).flat_map(|field| {
        // A rival's skill comes before its mark.
        let words = field.words().into_iter().skip(usize::from(field.key == "rival"));
        words.map(move |word| (field, word))
    })
}

impl Stage {
    /// Reads one stage. Its world is the first until a campaign places it.
    pub fn read(file: &MazeFile) -> Result<Self, ParseError> {
        Self::read_draft(file)?.require_targets()
    }

    pub(super) fn require_targets(self) -> Result<Self, ParseError> {
        if self.targets != Self::NO_TARGETS {
            return Ok(self);
        }
        let subject = if self.setup.rules.is_puzzle() { "a puzzle this large" } else { "a stage" };
        let cause =
            format!("{subject} needs a line such as 'stars = 240 200': snake check suggests one");
        Err(ParseError::at(1, cause))
    }

    /// Like `read`, for a stage that may have no `stars` line yet.
    pub fn read_draft(file: &MazeFile) -> Result<Self, ParseError> {
        let settings = StageSettings::read(&file.header)?;
        let maze = Maze::read(file)?;
        check_marks_differ(file)?;
        let door = place(file, settings.door)?;
        if !file.has_head() {
            return Err(file.no_head());
        }
        let size = file.drawing.size();
        let is_wall = |cell| file.drawing.is_wall(cell) || cell == door.cell;
        let portals = maze.portals().iter().copied();
        let board = Board::new(size, settings.edges, is_wall).with_portals(portals);
        let head = Place { cell: maze.head, line: file.drawing.line_of(maze.head) };
        let start = start(&board, head, settings.length)?;
        let (mut setup, rival) = match &settings.play {
            PlaySettings::Timed(timed) => {
                let setup = timed_setup(file, board, start, door.cell, settings.twists, timed)?;
                (setup, timed.rival.map(|rival| rival.skill))
            }
            PlaySettings::Puzzle(puzzle) => {
                let flips = settings.twists.contains(Twist::Flip);
                (puzzle_setup(file, board, start, door.cell, flips, puzzle)?, None)
            }
        };
        setup.rules.tail = settings.tail;
        let floor = count_floor(file, &setup, door)?;
        if let PlaySettings::Timed(timed) = &settings.play {
            check_quota(&setup, floor, settings.length, timed)?;
        }
        Ok(Self {
            id: id(file)?,
            world: 0,
            name: text::cropped(&maze.name, Self::NAME_WIDTH).to_owned(),
            idea: file.header.text("idea").unwrap_or_default(),
            hint: file.header.text("hint").unwrap_or_default(),
            targets: settings.targets.unwrap_or(Self::NO_TARGETS),
            remarks: remarks(file, settings.edges),
            setup,
            rival,
        })
    }
}

fn remarks(file: &MazeFile, edges: Edges) -> Vec<String> {
    let marks = marks(file);
    let mut remarks = file.drawing_remarks(&marks, edges);
    if settings::is_puzzle(&file.header) && file.has_unnamed_marks(&marks) {
        let examples = "'body = o', 'spikes = ^' or 'crates = X'";
        remarks.push(format!("Name any other mark in the header, as in {examples}."));
    }
    remarks
}

fn timed_setup(
    file: &MazeFile,
    board: Board,
    start: Start,
    door: Point,
    mut twists: Twists,
    settings: &TimedSettings,
) -> Result<Setup, ParseError> {
    let mut starts = vec![start];
    if let Some(rival) = settings.rival {
        starts.push(rival_start(file, &board, &starts[0], rival)?);
    }
    if !board.portals().is_empty() {
        twists = twists.with(Twist::Portals);
    }
    if settings.clock_moves.is_some() {
        twists = twists.with(Twist::Clock);
    }
    let plan = StagePlan {
        board,
        starts,
        seed: settings.seed,
        moves_per_minute: settings.moves_per_minute,
        food: settings.food,
        goal: Some(Goal { quota: settings.quota, door }),
        twists,
        clock_moves: settings.clock_moves,
    };
    Ok(plan.setup())
}

/// The file's name without its extension, as one printable word.
fn id(file: &MazeFile) -> Result<String, ParseError> {
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
    let id = text::printable(&stem).replace(char::is_whitespace, "-");
    if is_id(&id) { Ok(id) } else { Err(ParseError::new("the file's name is too long")) }
}

fn place(file: &MazeFile, mark: NamedMark) -> Result<Place, ParseError> {
    let [place] = file.drawing.places(mark.word, mark.field)?;
    Ok(place)
}

fn check_marks_differ(file: &MazeFile) -> Result<(), ParseError> {
    let all = marks(file);
    for (field, word) in named_marks(file) {
        if all.iter().filter(|&&other| other == word).count() > 1 {
            return Err(field.error(format!("'{}' marks two things", text::excerpt(word))));
        }
    }
    Ok(())
}

fn start(board: &Board, head: Place, length: u16) -> Result<Start, ParseError> {
    if board.exits(head.cell).next().is_none() {
        return Err(ParseError::at(head.line, "the head has no room to move"));
    }
    Ok(Start::coiled(board, head.cell, length))
}

fn rival_start(
    file: &MazeFile,
    board: &Board,
    player: &Start,
    rival: RivalSetting,
) -> Result<Start, ParseError> {
    let Some(mark) = rival.start else {
        return player
            .rival(board)
            .ok_or_else(|| rival.field.error("there is no room for a rival"));
    };
    let head = place(file, mark)?;
    if !board.reachable(&player.cells).contains(&head.cell) {
        return Err(ParseError::at(head.line, "the rival is walled off from the player"));
    }
    let mut start = start(board, head, player.growth + 1)?;
    // The player heads right, so the rival mirrors that where it can.
    if board.floor_toward(head.cell, Direction::Left).is_some() {
        start.heading = Direction::Left;
    }
    Ok(start)
}

/// How many cells the snake can reach. It is an error if none of them leads to the door.
fn count_floor(file: &MazeFile, setup: &Setup, door: Place) -> Result<usize, ParseError> {
    let game = GameState::new(setup);
    let board = &game.position().board;
    let floor = board.reachable(&[setup.starts[0].head()]);
    let leads_to_door = |&cell: &Point| {
        Direction::ALL.into_iter().any(|way| board.neighbour(cell, way) == Some(door.cell))
    };
    if floor.iter().any(leads_to_door) {
        return Ok(floor.len());
    }
    let mut cause = "the snake cannot reach the door".to_owned();
    if let Some(hint) = file.unnamed_marks_hint(&marks(file)) {
        cause += &format!(", and {hint}");
    }
    Err(ParseError::at(door.line, cause))
}

/// Refuses a quota that a floor of so many cells, or the clock, is plainly too small for.
fn check_quota(
    setup: &Setup,
    cells: usize,
    length: u16,
    settings: &TimedSettings,
) -> Result<(), ParseError> {
    let quota = settings.quota;
    let full_length = usize::from(length) + quota as usize;
    let too_much = |cause| Err(settings.quota_field.error(cause));
    if full_length >= cells {
        too_much(format!("the snake would grow to {full_length} cells on a floor of {cells}"))
    } else if let Some(limit) = setup.rules.time_limit().filter(|&limit| limit <= quota) {
        too_much(format!("the clock's {limit} moves are too few for {quota} meals and the door"))
    } else {
        Ok(())
    }
}
