//! The page of puzzles: where each lies on it, and what is said of the chosen one.

use super::navigation::stepped;
use super::situation::Situation;
use crate::app::captions::{daily_puzzle, puzzle, stage};
use crate::app::context::Context;
use crate::app::puzzle::Listed;
use crate::app::request::Request;
use crate::app::wording::{Charset, counted};
use crate::game::Direction;
use crate::levels::campaign::{CHAPTERS, Puzzle, Stage};
use crate::options::Action;
use crate::saves::{Hints, Progress, StageResult};
use crate::text::Date;
use crate::view::{
    Bars, Dialog, Line, Map, Page, Places, Popup, Row, Shelf, Slot, StopState, Tone,
};

const COLUMNS: usize = 10;
/// The world whose colours the daily puzzles' part of the page has.
const DAILY_WORLD: usize = 4;

#[derive(Clone)]
pub struct PuzzlePage {
    chosen: Listed,
    /// The day that was chosen last. Its week is shown above the chapters.
    day: Date,
}

impl PuzzlePage {
    pub fn new(chosen: Listed, today: Date) -> Self {
        let page = Self { chosen, day: today };
        Self { day: page.chosen_day().unwrap_or(today), ..page }
    }

    pub fn chosen_day(&self) -> Option<Date> {
        if let Listed::Daily(date) = self.chosen { Some(date) } else { None }
    }

    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        match action {
            Action::Steer(_, way) => {
                self.chosen = self.neighbour(way, cx.today())?;
                self.day = self.chosen_day().unwrap_or(self.day);
            }
            Action::Confirm | Action::Pause if is_open(self.chosen, cx) => {
                return Some(Request::PlayPuzzle(self.chosen));
            }
            Action::Help => return Some(Request::Explain(self.chosen_stage(cx)?.into())),
            Action::Puzzles => return Some(Request::Back),
            _ => {}
        }
        None
    }

    /// Left and right follow the days, or the order of play. Up and down follow the screen, and go
    /// round.
    fn neighbour(&self, way: Direction, today: Date) -> Option<Listed> {
        match (self.chosen, way) {
            (Listed::Daily(date), Direction::Left) => Some(Listed::Daily(date.yesterday())),
            (Listed::Daily(date), Direction::Right) => {
                (date < today).then(|| Listed::Daily(Date::from_day_number(date.day_number() + 1)))
            }
            (Listed::BuiltIn(from), Direction::Left) => {
                Puzzle::all().rfind(|&other| other < from).map(Listed::BuiltIn)
            }
            (Listed::BuiltIn(from), Direction::Right) => {
                Puzzle::all().find(|&other| other > from).map(Listed::BuiltIn)
            }
            (_, Direction::Up | Direction::Down) => {
                let mut rows = vec![vec![Listed::Daily(self.day)]];
                for chapter in 0..CHAPTERS.len() {
                    let puzzles = Vec::from_iter(Puzzle::in_chapter(chapter).map(Listed::BuiltIn));
                    rows.extend(puzzles.chunks(COLUMNS).map(<[Listed]>::to_vec));
                }
                let row = rows.iter().position(|row| row.contains(&self.chosen))?;
                let column = rows[row].iter().position(|&other| other == self.chosen)?;
                let row = &rows[stepped(row, rows.len(), way)];
                row.get(column).or(row.last()).copied()
            }
        }
    }

    /// `None` while a daily puzzle is being made.
    pub fn chosen_stage(&self, cx: &Context) -> Option<Stage> {
        match self.chosen {
            Listed::Daily(date) => cx.daily_puzzles.get_if_made(date).cloned(),
            Listed::BuiltIn(puzzle) => Some(puzzle.stage()),
        }
    }

    /// What there is to know about the chosen puzzle.
    pub fn card(&self, situation: &Situation) -> Dialog {
        let (cx, key) = (situation.cx, self.chosen.key());
        let (title, about, world) = match self.chosen {
            Listed::Daily(date) => {
                (format!("Puzzle {date}"), daily_puzzle::kind(date), DAILY_WORLD)
            }
            Listed::BuiltIn(puzzle) => {
                let chapter = &CHAPTERS[puzzle.chapter];
                let place = format!("{}, puzzle {}", chapter.name, puzzle.place + 1);
                (puzzle.stage().name, place, chapter.world)
            }
        };
        let mut lines = vec![Line::toned(about, Tone::Dim)];
        match (self.chosen, self.chosen_stage(cx)) {
            (Listed::BuiltIn(puzzle), _) if !is_open(self.chosen, cx) => {
                lines.push(Line::plain(why_locked(puzzle, &cx.records.progress)));
            }
            (_, None) => lines.push(Line::plain("Making it...")),
            (_, Some(stage)) => {
                let own = [
                    cx.records.progress.stage(&key).map(best),
                    stage::saved_attempt(&key, &cx.saves),
                ];
                // Whoever has played it has read the idea, and the card has no room for everything.
                if own.iter().all(Option::is_none) && !stage.idea.is_empty() {
                    lines.push(Line::plain(&stage.idea));
                }
                lines.push(targets(stage.targets, situation.charset()));
                lines.extend(own.into_iter().flatten());
            }
        }
        Dialog { tone: Tone::World(world), ..Dialog::new(title, lines.into_iter().map(Row::Left)) }
    }

    /// The page takes the whole window, and the board on it is the chosen puzzle.
    pub fn page(&self, card: Dialog, hints: Vec<Line>, situation: &Situation) -> Page {
        let cx = situation.cx;
        let mut shelves = vec![self.week(situation)];
        shelves.extend((0..CHAPTERS.len()).map(|chapter| self.chapter(chapter, situation)));
        let title =
            Line::bold(format!("Puzzles: {}", puzzle::summary(&cx.records.progress)), Tone::Plain);
        let stage = self.chosen_stage(cx);
        let behind = &situation.activity.runner.session().recording().setup;
        let map = Map { places: Places::Shelves(shelves), card, has_picture: stage.is_some() };
        let (setup, world) =
            stage.as_ref().map_or((behind, DAILY_WORLD), |stage| (&stage.setup, stage.world));
        let bars = Bars { figures: vec![title], extras: Vec::new(), hints };
        situation.preview(setup, world, bars, Popup::Map(map))
    }

    fn week(&self, situation: &Situation) -> Shelf {
        let monday = self.day.day_number().saturating_sub(self.day.days_since_monday());
        let days = (monday..monday + 7).map(Date::from_day_number);
        let slot = |date: Date| {
            self.slot(Listed::Daily(date), format!("{:.3}", date.weekday()), situation)
        };
        let detail = match self.chosen {
            Listed::Daily(_) => Line::hint(situation.charset().pick("◄", "<"), "earlier days"),
            Listed::BuiltIn(_) => {
                Line::toned(format!("week of {}", Date::from_day_number(monday)), Tone::Dim)
            }
        };
        Shelf {
            look: situation.look(DAILY_WORLD),
            tone: Tone::World(DAILY_WORLD),
            name: "Daily".to_owned(),
            detail,
            columns: 7,
            slots: days.map(slot).collect(),
        }
    }

    fn chapter(&self, index: usize, situation: &Situation) -> Shelf {
        let (chapter, puzzles) = (&CHAPTERS[index], Vec::from_iter(Puzzle::in_chapter(index)));
        let slot = |&puzzle: &Puzzle| {
            self.slot(Listed::BuiltIn(puzzle), (puzzle.place + 1).to_string(), situation)
        };
        let earned =
            situation.cx.records.progress.stars_of_all(puzzles.iter().map(|puzzle| puzzle.key()));
        Shelf {
            look: situation.look(chapter.world),
            tone: Tone::World(chapter.world),
            name: chapter.name.to_owned(),
            detail: situation.star_tally(earned, puzzles.len()),
            columns: COLUMNS,
            slots: puzzles.iter().map(slot).collect(),
        }
    }

    fn slot(&self, listed: Listed, label: String, situation: &Situation) -> Slot {
        let (cx, charset) = (situation.cx, situation.charset());
        let (state, stars) = match cx.records.progress.stage(&listed.key()) {
            Some(result) => (StopState::Cleared, stage::stars(result.stars, charset)),
            None if is_open(listed, cx) => (StopState::Open, stage::stars(0, charset)),
            None => (StopState::Locked, Line::default()),
        };
        Slot { label, stars, state, is_chosen: listed == self.chosen }
    }
}

fn is_open(listed: Listed, cx: &Context) -> bool {
    match listed {
        Listed::Daily(date) => date <= cx.today(),
        Listed::BuiltIn(puzzle) => cx.records.progress.is_puzzle_open(puzzle),
    }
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
        0 => format!(
            "Solve {} more of the puzzles before this one to open it.",
            progress.to_solve_for(puzzle)
        ),
        more => format!(
            "Solve {more} more in {} to open this chapter.",
            CHAPTERS[puzzle.chapter - 1].name
        ),
    }
}
