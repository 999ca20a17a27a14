mod campaign;
mod celebrations;
mod daily;
mod daily_puzzle;
mod endings;
mod falls;
mod faults;
mod hints;
mod in_flight;
mod matches;
mod menu;
mod progress;
mod puzzles;
mod saves;
mod scores;
mod screens;
mod timing;

use std::path::PathBuf;

use tempfile::TempDir;

use super::phase::Phase;
use super::runner::Runner;
use super::*;
use crate::game::{Direction, Edges, Position, Twist, Twists};
use crate::levels::Mode;
use crate::levels::campaign::Campaign;
use crate::options::{Opponent, Seed, Settings, Terrain, Theme, USUAL_WINDOW};
use crate::saves::{Occasion, Playback, Recording, Store};
use crate::term::{Colors, Parser, TermCaps};
use crate::text::Date;
use crate::view::{self, Frame, Line, Popup, Row, Screen};

const XTERM: TermCaps =
    TermCaps { colors: Colors::Indexed, unicode: true, blocks: true, pixels: None };
/// 2027-01-15, at eight in the morning.
const START: Duration = Duration::from_secs(1_800_000_000);

/// An app on a clock of its own, with a real store in a directory of its own.
struct Rig {
    app: App,
    now: Duration,
    /// How far the system's clock is ahead of `now`.
    clock_set_forward: Duration,
    parser: Parser,
    store: Store,
    home: Rc<TempDir>,
}

fn settings(mode: Mode, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings { mode: Some(mode), seed: Seed::Fixed(3), ..Settings::for_play() };
    change(&mut settings);
    settings
}

fn arcade() -> Rig {
    Rig::new(Mode::Arcade, |_| {})
}

/// A run of a built-in stage that earns three stars.
fn three_star_run(index: usize) -> Recording {
    let stage = &Campaign::built_in().ids[index];
    let path = format!("{}/tests/fixtures/stages/{stage}.snake", env!("CARGO_MANIFEST_DIR"));
    crate::saves::store::read(path.as_ref()).unwrap()
}

/// A game with a meal on every move, whose edges wrap.
fn feast(settings: &mut Settings) {
    settings.overrides.food = Some(1000);
    settings.overrides.edges = Some(Edges::Wrap);
    settings.overrides.speed = Some(10);
}

impl Rig {
    fn new(mode: Mode, change: impl FnOnce(&mut Settings)) -> Self {
        Self::launch(Launch::Play, settings(mode, change))
    }

    fn launch(launch: Launch, settings: Settings) -> Self {
        Self::open(launch, settings, Rc::new(TempDir::new().unwrap()), START)
    }

    /// Another window of the same player's, opened a second later.
    fn beside(&self, launch: Launch) -> Self {
        Self::open(
            launch,
            self.app.context.settings.clone(),
            self.home.clone(),
            self.now + Duration::from_secs(1),
        )
    }

    fn open(launch: Launch, settings: Settings, home: Rc<TempDir>, now: Duration) -> Self {
        Self::open_with(Campaign::built_in(), launch, settings, home, now)
    }

    fn open_with(
        campaign: Campaign,
        launch: Launch,
        settings: Settings,
        home: Rc<TempDir>,
        now: Duration,
    ) -> Self {
        let store = Store::under(home.path());
        let mut context = Context::new(settings, campaign, store.clone(), USUAL_WINDOW, XTERM, now);
        context.load_player();
        let mut rig = Self {
            app: App::new(launch, context).unwrap(),
            now,
            clock_set_forward: Duration::ZERO,
            parser: Parser::default(),
            store,
            home,
        };
        rig.resize(USUAL_WINDOW);
        rig
    }

    /// What `snake resume` does.
    fn resumed(&mut self) -> Self {
        let saved = self.store.first_save().unwrap();
        self.beside(Launch::Resume(saved))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.app.context.set_unix_time(self.now + self.clock_set_forward);
        for input in self.parser.feed(keys.as_bytes(), self.now) {
            self.app.handle(input, self.now);
            self.app.wait_for_store();
        }
        self.jump(0)
    }

    /// Like `press`, but the store's work stays where it is: queued, or with its thread.
    fn press_without_waiting(&mut self, keys: &str) -> &mut Self {
        for input in self.parser.feed(keys.as_bytes(), self.now) {
            self.app.handle(input, self.now);
        }
        self
    }

    fn hold(&mut self, key: &str, ms: u64) {
        (0..ms / 30).for_each(|_| _ = self.press(key).pass(30));
    }

    /// Moves down the menu that is open to the item with this label.
    fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..20 {
            let Some(Popup::InFront(dialog)) = self.app.page().popup else { break };
            let after_sign = |line: &Line| {
                line.text().trim_start_matches(|c: char| !c.is_alphabetic()).to_owned()
            };
            let is_wanted = |row: &Row| matches!(row, Row::Selected(line) if after_sign(line).starts_with(label));
            if dialog.rows.iter().any(is_wanted) {
                return self;
            }
            self.press("s");
        }
        panic!("no {label} in:\n{}", self.text());
    }

    /// Opens the menu, and presses Enter on each of these items in turn.
    fn choose(&mut self, labels: &[&str]) -> &mut Self {
        self.press("m");
        labels.iter().fold(self, |rig, label| rig.select(label).press("\r"))
    }

    /// Steers as a recording did.
    fn follow(&mut self, run: &Recording) -> &mut Self {
        for (made, turns) in (1..).zip(&run.moves).skip(self.position().moves as usize) {
            self.press(["w", "s", "a", "d"][turns[0].unwrap() as usize]);
            while self.position().moves < made {
                self.now = self.app.deadline().unwrap();
                self.jump(0);
            }
        }
        self
    }

    fn resize(&mut self, window: Size) -> &mut Self {
        self.app.resize(window, self.now);
        self.app.wait_for_store();
        self
    }

    fn quit(&mut self) -> &mut Self {
        self.app.leave();
        self
    }

    /// Lets time pass, and wakes the app whenever it asks. Returns how often it did.
    fn pass(&mut self, ms: u64) -> usize {
        let (end, mut wakes) = (self.now + Duration::from_millis(ms), 0);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.jump(0);
            wakes += 1;
        }
        self.now = end;
        wakes
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.pass(ms);
        self
    }

    /// Lets time pass while the app is not running.
    fn jump(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);
        self.app.context.set_unix_time(self.now + self.clock_set_forward);
        loop {
            let moved = self.app.tick(self.now);
            self.app.wait_for_store();
            if !moved {
                return self;
            }
        }
    }

    fn runner(&self) -> &Runner {
        &self.app.activity.runner
    }

    fn recording(&self) -> &Recording {
        self.runner().session().recording()
    }

    fn result_line(&self) -> String {
        self.app.activity.result_line(&self.app.context)
    }

    fn phase(&self) -> Phase {
        self.runner().phase()
    }

    fn position(&self) -> &Position {
        self.runner().session().position()
    }

    fn moves(&self) -> String {
        self.recording().moves.iter().filter_map(|turns| turns[0]).map(Direction::letter).collect()
    }

    fn data(&self, name: &str) -> PathBuf {
        self.home.path().join("data").join(name)
    }

    /// The scores of the saved games, the one to resume first.
    fn saved_scores(&mut self) -> Vec<u64> {
        self.store.saves().iter().map(|save| save.score).collect()
    }

    fn escapes(&self, screen: &mut Screen) -> String {
        let mut frame = Frame::default();
        view::draw(self.app.page(), self.app.context.caps, &mut frame);
        screen.update(&frame)
    }

    fn emulator(&self) -> vt100::Parser {
        crate::view::testing::emulator(self.app.context.window)
    }

    fn text(&self) -> String {
        let mut terminal = self.emulator();
        terminal.process(self.escapes(&mut Screen::default()).as_bytes());
        terminal.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn see(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn see_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in:\n{}", self.text());
        self
    }
}

fn load_campaign(path: &std::path::Path) -> Campaign {
    Campaign::load(path, crate::players::solver::quick_targets).unwrap()
}
