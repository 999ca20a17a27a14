//! One game in time: when it moves, and when it stands still. Only this file changes the phase.

use std::rc::Rc;
use std::time::Duration;

use super::ghost::Ghost;
use super::pacer::{FRAME, Pacer};
use super::phase::{Pause, Phase};
use super::session::Session;
use crate::game::{Crash, Direction, OnCrash, Position, Report};
use crate::options::Settings;
use crate::players::AutopilotKind;
use crate::saves::{Hints, Occasion, Playback, Recording};
use crate::text::Date;
use crate::view::Animations;

const COUNTDOWN_FROM: u32 = 3;
const COUNTDOWN_STEP: Duration = Duration::from_millis(600);
/// How long a crash stays on the screen where the rules send the snake back to the start.
const SETBACK: Duration = Duration::from_millis(1400);
/// A puzzle's snake takes this long to glide to its next cell.
const STEP: Duration = Duration::from_millis(90);
/// How often to ask again while a program has not answered.
const PROGRAM_POLL: Duration = Duration::from_millis(4);

pub struct Runner {
    session: Session,
    phase: Phase,
    pacer: Pacer,
    animations: Animations,
    /// Moves a second in place of the rules' own, while no person steers.
    speed: Option<u32>,
    /// The snake as it crashed, during a setback.
    wreck: Option<Position>,
    /// When to look again for a program's answer, while a move waits for it.
    poll_at: Option<Duration>,
    ghost: Option<Ghost>,
    /// The move that a puzzle refused at the last key.
    refused: Option<Crash>,
}

impl Runner {
    pub fn waiting(session: Session) -> Self {
        Self {
            session,
            phase: Phase::Waiting,
            pacer: Pacer::default(),
            animations: Animations::default(),
            speed: None,
            wreck: None,
            poll_at: None,
            ghost: None,
            refused: None,
        }
    }

    /// A puzzle waits for a key anyway, so it needs no pause.
    pub fn resumed(session: Session) -> Self {
        let is_puzzle = session.position().rules.is_puzzle();
        let phase = if is_puzzle { Phase::Thinking } else { Phase::Paused(Pause::Resumed) };
        Self { phase, ..Self::waiting(session) }
    }

    /// For a game that nobody has to get ready for.
    pub fn running(session: Session, speed: Option<u32>, now: Duration) -> Self {
        let mut runner = Self { speed, ..Self::waiting(session) };
        runner.run(now);
        runner
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Whether the game goes on by itself.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Running | Phase::Setback { .. })
    }

    /// The position to draw.
    pub fn shown(&self) -> &Position {
        self.wreck.as_ref().unwrap_or(self.session.position())
    }

    /// How far the last move has got on the screen, from 0 to 1.
    pub fn move_time(&self) -> f32 {
        if self.phase == Phase::Running { self.pacer.move_time() } else { 1.0 }
    }

    pub fn refused(&self) -> Option<Crash> {
        self.refused
    }

    pub fn animations(&self) -> &Animations {
        &self.animations
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// The ghost, unless it is the player's own and they have turned it off.
    pub fn visible_ghost(&self, settings: &Settings) -> Option<&Ghost> {
        let is_race = self.session.recording().occasion == Occasion::Race;
        self.ghost().filter(|_| settings.ghost || is_race)
    }

    /// A run of any other board, rules or seed is ignored.
    pub fn set_ghost(&mut self, run: Rc<Recording>) {
        if run.setup == self.session.recording().setup {
            self.ghost = Some(Ghost::new(run, self.session.recording()));
        }
    }

    pub fn moves_per_second(&self) -> u32 {
        if let Some(speed) = self.speed {
            return speed;
        }
        let position = self.session.position();
        position.rules.pace.period(position.level()).as_secs_f64().recip().round() as u32
    }

    /// The speed that was chosen in place of the rules' own.
    pub fn speed(&self) -> Option<u32> {
        self.speed
    }

    fn period(&self) -> Duration {
        match self.speed {
            Some(speed) => Duration::from_secs(1) / speed,
            None => self.session.position().period(),
        }
    }

    /// Starts a game that is waiting or paused.
    pub fn start(&mut self, now: Duration) {
        match self.phase {
            Phase::Waiting | Phase::Paused(_) if self.session.has_two_people() => {
                self.phase =
                    Phase::Countdown { count: COUNTDOWN_FROM, until: now + COUNTDOWN_STEP };
            }
            // A snake that is alone moves at the first key. In a match, one period passes first.
            Phase::Waiting if self.session.standing().is_none() => {
                self.run(now);
                self.pacer.hurry(now, self.period());
            }
            Phase::Waiting | Phase::Paused(_) => self.run(now),
            Phase::Countdown { .. }
            | Phase::Running
            | Phase::Thinking
            | Phase::Setback { .. }
            | Phase::Over { .. } => {}
        }
    }

    fn run(&mut self, now: Duration) {
        self.wreck = None;
        self.poll_at = None;
        self.pacer = Pacer::starting(now);
        self.phase =
            if self.session.is_over() { Phase::Over { since: now } } else { Phase::Running };
    }

    pub fn pause(&mut self, reason: Pause) {
        if self.is_under_way() {
            self.phase = Phase::Paused(reason);
            self.wreck = None;
            self.animations = Animations::default();
        }
    }

    pub fn celebrate(&mut self, length: Duration) {
        self.animations.celebrate(length);
    }

    pub fn skip_celebration(&mut self) {
        self.animations = Animations::default();
    }

    pub fn restart_time_since_end(&mut self, now: Duration) {
        if self.is_over() {
            self.phase = Phase::Over { since: now };
        }
    }

    pub fn steer(&mut self, player: usize, turn: Direction, now: Duration) {
        if self.is_over() {
            return;
        }
        self.release_autopilot(now);
        // After a pause, or a turn into a wall, the newest key is what the player means.
        if self.phase != Phase::Running || self.pacer.in_grace() {
            self.session.controllers.forget_turns(player);
        }
        self.start(now);
        if matches!(self.phase, Phase::Countdown { .. }) && self.would_crash(player, Some(turn)) {
            return;
        }
        let repeats_heading = self.session.steer(player, turn);
        if self.pacer.in_grace() {
            if !self.needs_grace() {
                self.pacer.hurry(now, self.period());
            }
        } else if repeats_heading && self.session.position().rules.boost {
            self.pacer.heading_key(now);
        } else {
            self.pacer.end_boost();
        }
    }

    /// A steering key in a puzzle. The move is made at once, so no key is ever dropped.
    pub fn try_move(&mut self, way: Direction, now: Duration) -> Report {
        let report = self.session.try_move(way);
        self.refused = report.refused;
        if let Some(crash) = report.refused {
            match self.session.after_fatal_fall(way) {
                Some(end) => self.animations.queue_move(&end, STEP, now),
                None => self.animations.nudge(crash, now),
            }
            return report;
        }
        self.phase =
            if self.session.is_over() { Phase::Over { since: now } } else { Phase::Thinking };
        self.animations.queue_move(self.session.position(), STEP, now);
        self.animations.after_move(&report, self.session.position().moves, now);
        report
    }

    /// While a fatal fall is on the screen, that is the move which the player means.
    pub fn undo(&mut self) {
        self.take_back(if self.animations.shows_fatal_fall() { 0 } else { 1 });
    }

    pub fn take_back(&mut self, moves: usize) {
        self.session.take_back(moves);
        self.refused = None;
        self.animations = Animations::default();
        if self.session.position().moves == 0 {
            self.phase = Phase::Waiting;
        }
    }

    /// Makes the moves of an earlier try at this puzzle again, without showing them one by one.
    pub fn restore_try(&mut self, moves: &[Direction], hints: Hints) {
        self.session.restore_try(moves, hints);
        self.phase = Phase::Thinking;
        self.refused = None;
        self.animations = Animations::default();
    }

    pub fn note_solved_on(&mut self, day: Date) {
        self.session.note_solved_on(day);
    }

    pub fn note_hints(&mut self, hints: Hints) {
        self.session.note_hints(hints);
    }

    pub fn engage_autopilot(&mut self, kind: AutopilotKind, now: Duration) {
        self.session.engage_autopilot(kind);
        self.start(now);
    }

    pub fn release_autopilot(&mut self, now: Duration) {
        if self.session.has_autopilot() {
            self.session.release_autopilot();
            self.speed = None;
            self.pacer = Pacer::starting(now);
        }
    }

    /// In moves a second. The first move at that speed comes at once.
    pub fn set_speed(&mut self, speed: u32, now: Duration) {
        self.speed = Some(speed);
        self.pacer.hurry(now, self.period());
    }

    /// Goes to a move of a replay, and plays on from there.
    pub fn seek(&mut self, playback: &Playback, moves: usize, now: Duration) {
        self.session.seek(playback, moves);
        self.animations = Animations::default();
        self.run(now);
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running if self.animations.is_falling() => self.animations.deadline(),
            Phase::Running => Some(self.poll_at.unwrap_or(self.pacer.deadline(self.period()))),
            Phase::Countdown { until, .. } | Phase::Setback { until } => {
                self.animations.deadline().into_iter().chain([until]).min()
            }
            Phase::Waiting | Phase::Thinking | Phase::Paused(_) | Phase::Over { .. } => {
                self.animations.deadline()
            }
        }
    }

    /// When the picture next changes between two moves, if a move has so many frames.
    pub fn next_frame(&self, frames: u16) -> Option<Duration> {
        let glides = matches!(self.phase, Phase::Running)
            && self.poll_at.is_none()
            && !self.animations.is_falling();
        self.pacer.next_frame(self.period(), frames).filter(|_| glides)
    }

    /// Makes at most one move, and returns what it did. At high speeds several are due at once.
    pub fn tick(&mut self, now: Duration) -> Option<Report> {
        self.animations.advance(now);
        match self.phase {
            // A replay waits for a fall.
            Phase::Running if self.animations.is_falling() => {}
            Phase::Running => return self.tick_running(now),
            Phase::Countdown { count: count @ 2.., until } if now >= until => {
                self.phase = Phase::Countdown { count: count - 1, until: now + COUNTDOWN_STEP };
            }
            Phase::Countdown { until, .. } if now >= until => self.run(now),
            Phase::Setback { until } if now >= until => {
                self.animations = Animations::default();
                self.run(now);
            }
            _ => {}
        }
        None
    }

    fn tick_running(&mut self, now: Duration) -> Option<Report> {
        let period = self.period();
        if self.session.controllers.is_steered_by_keys() && self.pacer.has_stalled(now, period) {
            self.pause(Pause::Stalled);
            return None;
        }
        // Asking before the move is due gives a program the whole period to think.
        let is_ready = self.session.poll_programs();
        if self.session.is_over() {
            self.phase = Phase::Over { since: now };
            return None;
        }
        let is_due = self.pacer.tick(now, period);
        self.poll_at = (is_due && !is_ready).then_some(now + PROGRAM_POLL);
        if !is_due || !is_ready {
            return None;
        }
        if self.needs_grace() && !self.pacer.in_grace() {
            self.pacer.grant_grace(period);
            return None;
        }
        Some(self.make_move(period, now))
    }

    fn make_move(&mut self, period: Duration, now: Duration) -> Report {
        // Animations would only flicker at high speeds, so there only the end has one.
        let is_watchable = period >= FRAME;
        let report = self.session.step(self.pacer.period(period), |lost_life| {
            self.wreck = is_watchable.then(|| lost_life.clone());
        });
        self.pacer.moved(period);
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.session.position());
        }
        if self.session.is_over() {
            self.phase = Phase::Over { since: now };
        } else if self.wreck.is_some() {
            self.phase = Phase::Setback { until: now + SETBACK };
        }
        if is_watchable && self.session.position().rules.is_puzzle() {
            self.animations.queue_move(self.session.position(), period, now);
        }
        if is_watchable || self.is_over() {
            self.animations.after_move(&report, self.session.position().moves, now);
        }
        report
    }

    /// Whether a move that did this is worth the bell.
    pub fn is_worth_a_bell(&self, report: &Report) -> bool {
        self.is_over() || (self.period() >= FRAME && (report.has_meal() || report.has_crash()))
    }

    /// Whether the next move is a crash that the rules give a person time to avoid.
    fn needs_grace(&self) -> bool {
        self.session.controllers.is_steered_by_keys()
            && self.session.position().rules.on_crash == OnCrash::Grace
            && self.would_crash(0, self.session.controllers.queued_turn(0))
    }

    fn would_crash(&self, player: usize, turn: Option<Direction>) -> bool {
        let mut turns = [None; 2];
        turns[player] = turn;
        self.session.position().destination(player, turns).is_err()
    }
}
