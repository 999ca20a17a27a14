//! Turns a maze file with a stage's header into a game, and checks that it can be cleared.

use super::Stage;
use super::key::is_id;
use super::settings::{NamedMark, RivalSetting, StageSettings};
use crate::game::{Board, Direction, GameState, Goal, Point, Setup, Start, Twist};
use crate::levels::StagePlan;
use crate::levels::maze::{MazeFile, Place};
use crate::text::{self, ParseError};

/// Whether a file was meant as a stage, even if one of its lines is missing or misspelt.
pub fn is_stage(file: &MazeFile) -> bool {
    let has = |key: &str| file.header.fields.iter().any(|field| field.key == key);
    has("quota") || (has("door") && has("stars"))
}

/// The characters to which a stage's header gives a meaning.
pub fn marks(file: &MazeFile) -> Vec<&str> {
    let words = |key| file.header.get(key).map(|field| field.words()).unwrap_or_default();
    let rival_start = words("rival").into_iter().skip(1);
    file.portal_marks().into_iter().chain(words("door")).chain(rival_start).collect()
}

impl Stage {
    /// Reads one stage. Its world is the first until a campaign places it.
    pub fn read(file: &MazeFile) -> Result<Self, ParseError> {
        let settings = StageSettings::read(&file.header)?;
        let maze = file.maze()?;
        let door = place(file, settings.door)?;
        if !file.has_head() {
            return Err(file.no_head());
        }
        let size = file.drawing.size();
        let is_wall = |cell| file.drawing.is_wall(cell) || cell == door.cell;
        let portals = maze.portals().iter().copied();
        let board = Board::new(size, settings.edges, is_wall).with_portals(portals);
        let head = Place { cell: maze.head, line: file.drawing.line_of(maze.head) };
        let mut starts = vec![start(&board, head, settings.length)?];
        if let Some(rival) = settings.rival {
            starts.push(rival_start(file, &board, &starts[0], rival)?);
        }

        let mut twists = settings.twists;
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
            goal: Some(Goal { quota: settings.quota, door: door.cell }),
            twists,
            clock_moves: settings.clock_moves,
        };
        let setup = plan.setup();
        check_goal(&setup, door, &settings)?;
        Ok(Self {
            id: id(file)?,
            world: 0,
            name: text::cropped(&maze.name, Self::NAME_WIDTH).to_owned(),
            idea: file.header.text("idea").unwrap_or_default(),
            targets: settings.targets,
            setup,
            rival: settings.rival.map(|rival| rival.skill),
        })
    }
}

/// The file's name without its extension, as one printable word.
fn id(file: &MazeFile) -> Result<String, ParseError> {
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
    let id = text::printable(&stem).replace(char::is_whitespace, "-");
    Some(id).filter(|id| is_id(id)).ok_or(ParseError::new("the file's name is too long"))
}

fn place(file: &MazeFile, mark: NamedMark) -> Result<Place, ParseError> {
    if marks(file).iter().filter(|&&word| word == mark.word).count() > 1 {
        return Err(mark.field.error(format!("'{}' marks two things", text::excerpt(mark.word))));
    }
    let [place] = file.drawing.places(mark.word, mark.field)?;
    Ok(place)
}

fn start(board: &Board, head: Place, length: u16) -> Result<Start, ParseError> {
    match board.exits(head.cell).next() {
        Some(_) => Ok(Start::coiled(board, head.cell, length)),
        None => Err(ParseError::at(head.line, "the head has no room to move")),
    }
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

/// Refuses a stage that nobody could clear for a plain reason.
fn check_goal(setup: &Setup, door: Place, settings: &StageSettings) -> Result<(), ParseError> {
    let game = GameState::new(setup);
    let board = &game.position().board;
    let floor = board.reachable(&[setup.starts[0].head()]);
    let leads_to_door = |&cell: &Point| {
        Direction::ALL.into_iter().any(|way| board.neighbour(cell, way) == Some(door.cell))
    };
    let quota = settings.quota;
    let full_length = usize::from(settings.length) + quota as usize;
    let too_much = |cause| Err(settings.quota_field.error(cause));
    if !floor.iter().any(leads_to_door) {
        Err(ParseError::at(door.line, "the snake cannot reach the door"))
    } else if full_length >= floor.len() {
        let cells = floor.len();
        too_much(format!("the snake would grow to {full_length} cells on a floor of {cells}"))
    } else if let Some(limit) = setup.rules.time_limit().filter(|&limit| limit <= quota) {
        too_much(format!("the clock's {limit} moves are too few for {quota} meals and the door"))
    } else {
        Ok(())
    }
}
