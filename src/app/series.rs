//! A series is what a game belongs to. It decides how the game begins and what follows it.
//! What is stored of it is in `bookkeeper`, and what is said about it in `captions`.

use std::rc::Rc;

use super::context::Context;
use super::puzzle::{Listed, PuzzleRun};
use super::runner::Runner;
use super::session::Session;
use crate::game::{Duel, Rival, Setup};
use crate::levels::campaign::{BUILT_IN, Campaign, DAILY_PUZZLE, Stage, StageKey};
use crate::levels::daily::Daily;
use crate::levels::{RulesKey, SetupError};
use crate::options::Settings;
use crate::players::solver;
use crate::saves::{GameId, Occasion, Playback, Progress, Recording, StageResult, began_on};
use crate::text::{self, Date};

pub enum Series {
    /// Single games for a score in a table.
    Solo(RulesFrom, RulesKey),
    /// Rounds between two snakes, until one has won three.
    Match(RulesFrom),
    /// A timed stage or a duel.
    Stage(StageRun),
    /// A game whose snake waits for each key.
    Puzzle(StageRun, PuzzleRun),
    Daily(DailyRun),
    /// A race against somebody's recording, which is the runner's ghost.
    Race,
}

/// Where the next solo game or match gets its rules.
#[derive(Clone)]
pub enum RulesFrom {
    Settings,
    /// The game that was resumed, for as long as the settings stay as they were then.
    Save(Box<Settings>),
}

/// All that is needed to play and credit a stage is in its recording. So a saved stage goes on even
/// when its campaign is not at hand, and only the way to the next stage is missing then.
pub struct StageRun {
    /// Its place in the campaign at hand, if it is part of that.
    pub index: Option<usize>,
    pub targets: [u64; 2],
    /// The best result before this try.
    pub to_beat: Option<StageResult>,
}

pub struct DailyRun {
    pub date: Date,
    /// Whether the day was asked for by its date. If not, a try after midnight is the new day's.
    is_chosen_day: bool,
    /// The day's best score before this try.
    pub to_beat: Option<u64>,
    /// Whether a card explains the day's game before the first move.
    pub has_briefing: bool,
    pub was_sent_to_clipboard: bool,
}

/// What follows a stage that has been cleared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    Stage(usize),
    Finale,
    Puzzle(Listed),
    PuzzlePage,
}

/// A game that is ready to be played, and the series that it belongs to.
pub type NextGame = (Series, Runner);

impl Series {
    /// What the restart key leads to, after `last` has ended or been given up.
    pub fn restart(&self, last: &Runner, cx: &mut Context) -> Result<NextGame, SetupError> {
        let game = last.session().recording();
        Ok(match self {
            Self::Solo(rules, _) | Self::Match(rules) => match self.next_round(last.session()) {
                Some(session) => {
                    solo_or_match(session, Runner::waiting, rules.clone(), &cx.settings)
                }
                None => rules.new_game(game, cx)?,
            },
            &Self::Puzzle(_, PuzzleRun { listed: Some(listed), .. }) => puzzle(listed, cx),
            &(Self::Stage(StageRun { index: Some(index), .. })
            | Self::Puzzle(StageRun { index: Some(index), .. }, _)) => {
                read_file_again(index, cx);
                stage(index, cx)
            }
            Self::Stage(_) | Self::Puzzle(..) => {
                enter_stage(Runner::waiting(repeat(game, game.setup.clone(), cx)), cx)
            }
            Self::Daily(run) => {
                // The briefing is shown again only for a new day's game.
                let has_briefing = run.has_expired(cx.today());
                daily_try(run.is_chosen_day.then_some(run.date), has_briefing, cx)
            }
            Self::Race => {
                let mut runner = Runner::waiting(repeat(game, game.setup.clone(), cx));
                if let Some(ghost) = last.ghost() {
                    runner.set_ghost(ghost.run().clone());
                }
                (Self::Race, runner)
            }
        })
    }

    /// What Enter leads to after a game has ended. With `None` it does as the restart key does.
    pub fn onward(&self, last: &Session, cx: &Context) -> Option<Onward> {
        last.stage_result()?;
        match self {
            &Self::Puzzle(_, PuzzleRun { listed: Some(solved), .. }) => {
                Some(solved.next(&cx.records.progress).map_or(Onward::PuzzlePage, Onward::Puzzle))
            }
            Self::Stage(run) | Self::Puzzle(run, _) if !cx.campaign.is_draft => {
                let next = run.index? + 1;
                Some(if next < cx.campaign.ids.len() {
                    Onward::Stage(next)
                } else {
                    Onward::Finale
                })
            }
            _ => None,
        }
    }

    /// The round after one that has ended, while a match is undecided.
    fn next_round(&self, last: &Session) -> Option<Session> {
        if !last.is_over() {
            return None;
        }
        let duel = self.undecided_match(last)?;
        let recording = last.recording();
        let mut setup = recording.setup.clone().with_seed(recording.setup.seed.wrapping_add(1));
        if !setup.is_symmetric() {
            setup.starts.reverse();
        }
        Some(
            Session::new(recording.title.clone(), recording.id, setup, Some(duel))
                .looking_like(recording),
        )
    }

    pub fn undecided_match(&self, session: &Session) -> Option<Duel> {
        let Self::Match(_) = self else { return None };
        session.standing().filter(|duel| duel.champion().is_none())
    }

    /// Whether a player who walked away now would want the game back.
    pub fn is_in_progress(&self, session: &Session) -> bool {
        let is_mid_round = session.position().moves > 0 && !session.is_over();
        is_mid_round || self.undecided_match(session).is_some_and(Duel::has_score)
    }

    /// The game that such a player would come back to: this one, or the next round of its match.
    pub fn game_to_resume(&self, session: &Session) -> Option<Recording> {
        if !self.is_in_progress(session) {
            return None;
        }
        Some(match self.next_round(session) {
            Some(next) => next.snapshot(),
            None => session.snapshot(),
        })
    }

    /// Whether every game of it is the same challenge. Such a game is short and ignores the
    /// settings, and the restart key works without a pause first.
    pub fn is_a_challenge(&self) -> bool {
        match self {
            Self::Stage(_) | Self::Puzzle(..) | Self::Daily(_) | Self::Race => true,
            Self::Solo(..) | Self::Match(_) => false,
        }
    }

    /// Whether this is a stage whose file the restart key reads again.
    pub fn has_a_file(&self, campaign: &Campaign) -> bool {
        matches!(self, Self::Stage(run) | Self::Puzzle(run, _) if run.index.is_some())
            && !campaign.paths.is_empty()
    }

    /// Whether a change of rules shows on the board at once.
    pub fn takes_new_rules(&self, session: &Session) -> bool {
        !self.is_a_challenge() && !self.is_in_progress(session)
    }

    /// Whether a game that has not begun must make way for the one that `restart` gives.
    pub fn has_expired(&self, today: Date) -> bool {
        matches!(self, Self::Daily(run) if run.has_expired(today))
    }
}

impl RulesFrom {
    fn new_game(&self, last: &Recording, cx: &mut Context) -> Result<NextGame, SetupError> {
        if !matches!(self, Self::Save(then) if then.has_same_rules(&cx.settings)) {
            return from_settings(cx);
        }
        let setup = last.setup.clone().with_seed(cx.new_seed());
        Ok(solo_or_match(repeat(last, setup, cx), Runner::waiting, self.clone(), &cx.settings))
    }
}

impl DailyRun {
    fn new(date: Date, is_chosen_day: bool, progress: &Progress) -> Self {
        let to_beat = progress.day(date).map(|day| day.best);
        Self { date, is_chosen_day, to_beat, has_briefing: false, was_sent_to_clipboard: false }
    }

    pub fn has_expired(&self, today: Date) -> bool {
        !self.is_chosen_day && self.date != today
    }
}

pub fn from_settings(cx: &mut Context) -> Result<NextGame, SetupError> {
    let (seed, id) = (cx.new_seed(), cx.new_game_id());
    let setup = cx.settings.setup(cx.window, seed)?;
    let session = Session::from_settings(&cx.settings, id, setup);
    Ok(solo_or_match(session, Runner::waiting, RulesFrom::Settings, &cx.settings))
}

pub fn resume(saved: &Playback, cx: &mut Context) -> Result<NextGame, SetupError> {
    let (game, settings) = (saved.recording(), &cx.settings);
    let needs_program = game.duel.is_some_and(|duel| duel.rival == Rival::Program);
    if needs_program && settings.programs.rival.is_none() {
        return Err(SetupError::NoRivalProgram);
    }
    let session = Session::resume(saved);
    Ok(match game.occasion {
        _ if game.setup.rules.is_puzzle() => enter_stage(Runner::resumed(session), cx),
        Occasion::Ordinary => solo_or_match(
            session,
            Runner::resumed,
            RulesFrom::Save(settings.clone().into()),
            settings,
        ),
        Occasion::Stage { .. } => enter_stage(Runner::resumed(session), cx),
        Occasion::Daily(date) => {
            let run = DailyRun::new(date, began_on(game) != date, &cx.records.progress);
            (Series::Daily(run), Runner::resumed(session))
        }
        Occasion::Race => (Series::Race, Runner::resumed(session)),
    })
}

/// The saved attempt in place of a stage or a puzzle that has not begun, if there is one. This
/// waits for the disk, because the next key is already a move.
pub fn or_saved_attempt((series, fresh): NextGame, cx: &mut Context) -> NextGame {
    // The daily game has its briefing to show, and offers a saved try there.
    if !matches!(series, Series::Stage(_) | Series::Puzzle(..)) || !fresh.is_waiting() {
        return (series, fresh);
    }
    let game = fresh.session().recording();
    match cx.store.wait().saved_attempt(game) {
        Some(saved) => {
            let session = Session::resume(&saved).with_occasion(game.occasion.clone());
            enter_stage(Runner::resumed(session), cx)
        }
        None => (series, fresh),
    }
}

pub fn stage(index: usize, cx: &mut Context) -> NextGame {
    begin_stage(cx.campaign.id.clone(), &cx.campaign.stages()[index].clone(), cx)
}

pub fn puzzle(listed: Listed, cx: &mut Context) -> NextGame {
    let campaign = match listed {
        Listed::Daily(_) => DAILY_PUZZLE,
        Listed::BuiltIn(_) => BUILT_IN,
    };
    begin_stage(campaign.to_owned(), &listed.stage(cx), cx)
}

fn begin_stage(campaign: String, stage: &Stage, cx: &mut Context) -> NextGame {
    let occasion = Occasion::Stage {
        campaign,
        stage: stage.id.clone(),
        world: stage.world,
        targets: stage.targets,
        needs_door: stage.rival.is_some(),
    };
    let duel = stage.rival.map(|skill| Duel { rival: Rival::Computer(skill), wins: [0; 2] });
    let session = Session::new(stage.name.clone(), cx.new_game_id(), stage.setup.clone(), duel);
    enter_stage(Runner::waiting(session.with_occasion(occasion)), cx)
}

fn read_file_again(index: usize, cx: &mut Context) {
    match cx.campaign.read_again(index, solver::quick_targets) {
        Ok(()) => cx.notices.extend_from_slice(cx.campaign.draft_remarks()),
        Err(mut mistake) => {
            // The author knows the folder, and the line must have room on the screen.
            mistake.path = mistake.path.file_name().unwrap_or_default().into();
            cx.notices.push(mistake.to_string());
        }
    }
}

fn enter_stage(runner: Runner, cx: &mut Context) -> NextGame {
    let game = runner.session().recording();
    let targets = match game.occasion {
        Occasion::Stage { targets, .. } => targets,
        Occasion::Ordinary | Occasion::Daily(_) | Occasion::Race => Stage::NO_TARGETS,
    };
    let to_beat = StageKey::of(game).and_then(|stage| cx.records.progress.stage(&stage));
    let run = StageRun { index: stage_index(game, &cx.campaign), targets, to_beat };
    if !game.setup.rules.is_puzzle() {
        return (Series::Stage(run), runner);
    }
    let listed = Listed::of(game);
    let stage = match listed {
        Some(listed) => Some(listed.stage(cx)),
        None => run.index.map(|index| cx.campaign.stages()[index].clone()),
    };
    // A save may be from before the puzzle was redrawn, and the hint fits only the new board.
    let stage = stage.filter(|stage| stage.setup.board == game.setup.board);
    let puzzle = PuzzleRun::new(listed, stage);
    (Series::Puzzle(run, puzzle), runner)
}

/// The place in a campaign of the stage that a game was played on.
pub fn stage_index(game: &Recording, at_hand: &Campaign) -> Option<usize> {
    let Occasion::Stage { stage: id, .. } = &game.occasion else { return None };
    let key = StageKey::of(game)?;
    let places = (0..at_hand.keys.len()).filter(|&index| at_hand.keys[index] == key);
    // A folder may hold one board twice, and then the file's name decides.
    places.min_by_key(|&index| at_hand.ids[index] != *id)
}

/// `None` is today.
pub fn daily(chosen: Option<Date>, cx: &mut Context) -> NextGame {
    daily_try(chosen, true, cx)
}

fn daily_try(chosen: Option<Date>, has_briefing: bool, cx: &mut Context) -> NextGame {
    let Daily { date, setup, .. } = Daily::on(chosen.unwrap_or(cx.today()));
    let session = Session::new(format!("daily {date}"), cx.new_game_id(), setup, None);
    let run = DailyRun::new(date, chosen.is_some(), &cx.records.progress);
    let runner = Runner::waiting(session.with_occasion(Occasion::Daily(date)));
    (Series::Daily(DailyRun { has_briefing, ..run }), runner)
}

pub fn race(challenge: Recording, id: GameId) -> NextGame {
    let title = text::excerpt(&format!("race: {}", challenge.title.trim_start_matches("race: ")));
    let session = Session::new(title, id, challenge.setup.clone(), None).looking_like(&challenge);
    let mut runner = Runner::waiting(session.with_occasion(Occasion::Race));
    runner.set_ghost(Rc::new(challenge));
    (Series::Race, runner)
}

fn solo_or_match(
    mut session: Session,
    open: fn(Session) -> Runner,
    rules: RulesFrom,
    settings: &Settings,
) -> NextGame {
    session.seat_rival_program(settings);
    let series = match session.standing() {
        Some(_) => Series::Match(rules),
        None => Series::Solo(rules, RulesKey::of(&session.recording().setup)),
    };
    (series, open(session))
}

/// A new game with the title, rival and occasion of another.
fn repeat(other: &Recording, setup: Setup, cx: &mut Context) -> Session {
    let duel = other.duel.map(|duel| Duel { wins: [0; 2], ..duel });
    Session::new(other.title.clone(), cx.new_game_id(), setup, duel)
        .looking_like(other)
        .with_occasion(other.occasion.clone())
}
