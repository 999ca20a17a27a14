//! Short effects after an event. They are only drawn: the game never waits for one.

use std::time::Duration;

use super::data::Label;
use super::move_queue::MoveQueue;
use super::snake::Swallowed;
use crate::game::{BoardChange, Crash, Meal, MealKind, Position, Report};

/// The time between two frames while the game stands still.
const FRAME: Duration = Duration::from_millis(50);
const POINTS_RISE: Duration = Duration::from_millis(750);
const LEVEL_SHOWS: Duration = Duration::from_millis(1000);
const ENDING_SPREADS: Duration = Duration::from_millis(700);
/// The time between two frames of a glide or a celebration.
const QUICK_FRAME: Duration = Duration::from_millis(15);
const NUDGE_SHOWS: Duration = Duration::from_millis(200);

/// A swallowed meal shows for so many moves.
const DIGESTION: u64 = 12;
/// More meals than this at once would be clutter.
const MOST_MEALS: usize = 3;

#[derive(Clone, Copy, Debug)]
struct RecentMeal {
    snake: usize,
    meal: Meal,
    missed_flip: bool,
    move_number: u64,
    began: Duration,
}

/// The effects that are running on a board.
#[derive(Clone, Debug, Default)]
pub struct Animations {
    now: Duration,
    /// Oldest first.
    meals: Vec<RecentMeal>,
    level_began: Option<Duration>,
    ending_began: Option<Duration>,
    /// For how long after the ending frames keep coming, for an emblem or confetti.
    celebration: Duration,
    queue: MoveQueue,
    /// A move that a puzzle refused, and when.
    nudge: Option<(Crash, Duration)>,
}

impl Animations {
    pub fn after_move(&mut self, report: &Report, move_number: u64, now: Duration) {
        self.advance(now);
        if report.has_crash() || report.outcome.is_some() {
            *self = Self { now, ending_began: Some(now), ..Self::default() };
            return;
        }
        if report.board.contains(&BoardChange::LevelRose) {
            self.level_began = Some(now);
        }
        for (snake, meal) in report.meals() {
            if self.meals.len() == MOST_MEALS {
                self.meals.remove(0);
            }
            let missed_flip = report.snakes[snake].is_some_and(|moved| moved.missed_flip);
            self.meals.push(RecentMeal { snake, meal, missed_flip, move_number, began: now });
        }
    }

    /// A puzzle's snake sets off on the move that ends in this position, which may be in spikes.
    pub fn queue_move(&mut self, end: &Position, glide: Duration, now: Duration) {
        self.advance(now);
        self.queue.push(end, glide);
        self.nudge = None;
    }

    pub(super) fn queue(&self) -> &MoveQueue {
        &self.queue
    }

    /// Whether a fall is on the screen, or still to come.
    pub fn is_falling(&self) -> bool {
        self.queue.is_falling()
    }

    /// Whether the picture has yet to take back the last move, which the rules refused.
    pub fn shows_fatal_fall(&self) -> bool {
        self.queue.ends_on_spikes()
    }

    /// A puzzle's snake bumps into something, and stays where it is. A fall is not cut short.
    pub fn nudge(&mut self, refused: Crash, now: Duration) {
        self.advance(now);
        if !self.is_falling() {
            self.queue = MoveQueue::default();
            self.nudge = Some((refused, now));
        }
    }

    pub(super) fn nudging(&self) -> Option<Crash> {
        let (refused, _) = self.nudge?;
        self.nudge_progress().is_some().then_some(refused)
    }

    pub(super) fn nudge_progress(&self) -> Option<f32> {
        let (_, began) = self.nudge?;
        self.progress(began, NUDGE_SHOWS)
    }

    /// Keeps frames coming for so long after the ending.
    pub fn celebrate(&mut self, length: Duration) {
        self.celebration = length;
    }

    /// The time since the ending, while it is being celebrated.
    pub fn celebration_age(&self) -> Option<Duration> {
        let age = self.now.saturating_sub(self.ending_began?);
        (age < self.celebration).then_some(age)
    }

    pub fn advance(&mut self, now: Duration) {
        self.queue.advance(now.saturating_sub(self.now));
        self.now = now;
    }

    /// When the picture of a game that stands still next changes. `None` once it is at rest.
    pub fn deadline(&self) -> Option<Duration> {
        if !self.queue.is_empty() || self.celebration_age().is_some() {
            return Some(self.now + QUICK_FRAME);
        }
        let is_running = self.rising_points().next().is_some()
            || self.nudging().is_some()
            || self.level_progress().is_some()
            || self.ending_progress().is_some();
        is_running.then(|| self.now + FRAME)
    }

    /// How far an effect has come, from 0 to 1, unless it is over.
    fn progress(&self, began: Duration, length: Duration) -> Option<f32> {
        let age = self.now.saturating_sub(began);
        (age < length).then(|| age.div_duration_f32(length))
    }

    pub(super) fn level_progress(&self) -> Option<f32> {
        self.progress(self.level_began?, LEVEL_SHOWS)
    }

    pub(super) fn ending_progress(&self) -> Option<f32> {
        self.progress(self.ending_began?, ENDING_SPREADS)
    }

    pub(super) fn rising_points(&self) -> impl Iterator<Item = Label> {
        self.meals.iter().filter_map(|&RecentMeal { meal, began, .. }| {
            let progress = self.progress(began, POINTS_RISE)?;
            Some(Label::Points { at: meal.at, points: meal.points, progress })
        })
    }

    /// It shows for as long as a meal's points do, and in any case until the next move.
    pub(super) fn missed_flip(&self, moves: u64) -> Option<Label> {
        let recent = self.meals.iter().rfind(|recent| recent.missed_flip)?;
        let shows =
            recent.move_number == moves || self.progress(recent.began, POINTS_RISE).is_some();
        shows.then_some(Label::NoFlip(recent.meal.at))
    }

    pub(super) fn biting(&self, snake: usize, moves: u64) -> Option<Swallowed> {
        let is_now = |recent: &&RecentMeal| recent.snake == snake && recent.move_number == moves;
        let kind = self.meals.iter().find(is_now)?.meal.kind;
        Some(Swallowed { behind_head: 0, is_bonus: kind == MealKind::Bonus })
    }

    /// These keep time with the moves, so they stand still when the game does.
    pub(super) fn swallowed(&self, snake: usize, moves: u64) -> impl Iterator<Item = Swallowed> {
        self.meals.iter().filter(move |recent| recent.snake == snake).filter_map(move |recent| {
            let age = moves.checked_sub(recent.move_number).filter(|&age| age <= DIGESTION)?;
            let behind_head = (age * Swallowed::SPEED).checked_sub(1)? as usize;
            Some(Swallowed { behind_head, is_bonus: recent.meal.kind == MealKind::Bonus })
        })
    }
}
