//! The page of puzzles: where each lies on it, and what is said of the chosen one.

use super::navigation::stepped;
use super::situation::Situation;
use crate::app::captions::{puzzle, stage};
use crate::app::request::Request;
use crate::app::wording::{Charset, counted};
use crate::game::Direction;
use crate::levels::campaign::{CHAPTERS, Puzzle};
use crate::options::Action;
use crate::saves::{Hints, Progress, StageResult};
use crate::view::{
    Bars, Dialog, Line, Look, Map, Page, Places, Popup, Row, Scene, Shelf, Slot, StopState, Tone,
};

const COLUMNS: usize = 10;

#[derive(Clone)]
pub struct PuzzlePage {
    chosen: Puzzle,
}

impl PuzzlePage {
    pub fn new(chosen: Puzzle) -> Self {
        Self { chosen }
    }

    pub fn act(&mut self, action: Action, progress: &Progress) -> Option<Request> {
        match action {
            Action::Steer(_, way) => self.chosen = neighbour(self.chosen, way)?,
            Action::Confirm | Action::Pause if progress.is_puzzle_open(self.chosen) => {
                return Some(Request::PlayPuzzle(self.chosen));
            }
            Action::Help => return Some(Request::Explain(self.chosen.stage().into())),
            Action::Puzzles => return Some(Request::Back),
            _ => {}
        }
        None
    }

    /// What there is to know about the chosen puzzle.
    pub fn card(&self, situation: &Situation) -> Dialog {
        let (progress, puzzle) = (&situation.cx.records.progress, self.chosen);
        let stage = puzzle.stage();
        let place = format!("{}, puzzle {}", CHAPTERS[puzzle.chapter].name, puzzle.place + 1);
        let mut lines = vec![Line::toned(place, Tone::Dim)];
        if progress.is_puzzle_open(puzzle) {
            if !stage.idea.is_empty() {
                lines.push(Line::plain(&stage.idea));
            }
            lines.push(targets(stage.targets, situation.charset()));
            lines.extend(progress.stage(&puzzle.key()).map(best));
            lines.extend(stage::saved_attempt(&puzzle.key(), &situation.cx.saves));
        } else {
            lines.push(Line::plain(why_locked(puzzle, progress)));
        }
        let tone = Tone::World(CHAPTERS[puzzle.chapter].world);
        Dialog { tone, ..Dialog::new(&stage.name, lines.into_iter().map(Row::Left)) }
    }

    /// The page takes the whole window, and the board on it is the chosen puzzle.
    pub fn page(&self, card: Dialog, hints: Vec<Line>, situation: &Situation) -> Page {
        let cx = situation.cx;
        let shelves = (0..CHAPTERS.len()).map(|chapter| self.chapter(chapter, situation)).collect();
        let title = format!("Puzzles: {}", puzzle::summary(&cx.records.progress));
        let stage = self.chosen.stage();
        Page {
            window: cx.window,
            look: look(stage.world, situation),
            scene: Scene::preview(&stage.setup),
            bars: Some(Bars {
                figures: vec![Line::bold(title, Tone::Plain)],
                extras: Vec::new(),
                hints,
            }),
            popup: Some(Popup::Map(Map { places: Places::Shelves(shelves), card })),
            way_out: String::new(),
        }
    }

    fn chapter(&self, index: usize, situation: &Situation) -> Shelf {
        let (progress, charset) = (&situation.cx.records.progress, situation.charset());
        let (chapter, puzzles) = (&CHAPTERS[index], Vec::from_iter(Puzzle::in_chapter(index)));
        let slot = |&puzzle: &Puzzle| Slot {
            is_chosen: puzzle == self.chosen,
            ..slot(
                (puzzle.place + 1).to_string(),
                progress.stage(&puzzle.key()),
                progress.is_puzzle_open(puzzle),
                charset,
            )
        };
        let earned = progress.stars_of_all(puzzles.iter().map(|puzzle| puzzle.key()));
        let tally = format!("{earned} of {} {}", 3 * puzzles.len(), charset.pick("★", "*"));
        Shelf {
            look: look(chapter.world, situation),
            tone: Tone::World(chapter.world),
            name: chapter.name.to_owned(),
            detail: Line::toned(tally, Tone::Dim),
            columns: COLUMNS,
            slots: puzzles.iter().map(slot).collect(),
        }
    }
}

/// Left and right follow the order of play. Up and down follow the screen, and go round.
fn neighbour(from: Puzzle, way: Direction) -> Option<Puzzle> {
    match way {
        Direction::Left => Puzzle::all().rfind(|&other| other < from),
        Direction::Right => Puzzle::all().find(|&other| other > from),
        Direction::Up | Direction::Down => {
            let all = Vec::from_iter(Puzzle::all());
            let rows = Vec::from_iter(all.chunk_by(|_, next| next.place % COLUMNS > 0));
            let row = rows.iter().position(|row| row.contains(&from))?;
            let row = rows[stepped(row, rows.len(), way)];
            row.get(from.place % COLUMNS).or(row.last()).copied()
        }
    }
}

fn look(world: usize, situation: &Situation) -> Look {
    Look::new(situation.cx.theme(&situation.activity.runner), Some(world), situation.cx.caps)
}

fn slot(label: String, result: Option<StageResult>, is_open: bool, charset: Charset) -> Slot {
    let (state, stars) = match result {
        Some(result) => (StopState::Cleared, stage::stars(result.stars, charset)),
        None if is_open => (StopState::Open, stage::stars(0, charset)),
        None => (StopState::Locked, Line::default()),
    };
    Slot { label, stars, state, is_chosen: false }
}

fn targets([two, three]: [u64; 2], charset: Charset) -> Line {
    let three = stage::stars(3, charset).and(Line::plain(format!(" {}", counted(three, "move"))));
    Line::joined([three, stage::stars(2, charset).and(Line::plain(format!(" {two}")))], "   ")
}

fn best(result: StageResult) -> Line {
    let helped = if result.hints == Hints::Moves { ", with hints" } else { "" };
    Line::figure("Your best:", counted(result.moves, "move") + helped)
}

fn why_locked(puzzle: Puzzle, progress: &Progress) -> String {
    match progress.to_solve_for_chapter(puzzle.chapter) {
        0 => format!("Solve {} more of those before it to open it.", progress.to_solve_for(puzzle)),
        more => format!(
            "Solve {more} more in {} to open this chapter.",
            CHAPTERS[puzzle.chapter - 1].name
        ),
    }
}
