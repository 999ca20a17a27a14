//! One game in time: when it moves, and when it stands still. Only this file changes the phase.

use std::rc::Rc;
use std::time::Duration;

use super::ghost::Ghost;
use super::pacer::{FRAME, Pacer};
use crate::app::session::Session;
use crate::game::{Crash, Direction, OnCrash, Position, Report};
use crate::options::{Action, Settings};
use crate::players::Bot;
use crate::saves::{Occasion, Playback, Recording};
use crate::view::Animations;

const SPEEDS: [u32; 14] = [1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2000, 5000, 10_000];
const COUNTDOWN_FROM: u32 = 3;
const COUNTDOWN_STEP: Duration = Duration::from_millis(600);
/// How long a crash stays on the screen where the rules send the snake back to the start.
const SETBACK: Duration = Duration::from_millis(1400);
/// How often to ask again while a program has not answered.
const PROGRAM_POLL: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    /// Two people get ready. `count` is the number on the screen.
    Countdown {
        count: u32,
        until: Duration,
    },
    Running,
    /// A puzzle has begun, and stands still until the next key.
    Thinking,
    /// A crash is being shown, and then the game goes on from the start.
    Setback {
        until: Duration,
    },
    Paused(Pause),
    Over {
        since: Duration,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Resized,
    FocusLost,
    Suspended,
    Stalled,
    SlowLine,
    Resumed,
}

impl Pause {
    /// The player did not ask for such a pause, so need not know which key ends it.
    fn ends_at_any_key(self) -> bool {
        match self {
            Self::Asked => false,
            Self::Resized
            | Self::FocusLost
            | Self::Suspended
            | Self::Stalled
            | Self::SlowLine
            | Self::Resumed => true,
        }
    }
}

pub struct Round {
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

impl Round {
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

    pub fn resumed(session: Session) -> Self {
        let is_puzzle = session.position().rules.is_puzzle();
        let phase = if is_puzzle { Phase::Thinking } else { Phase::Paused(Pause::Resumed) };
        Self { phase, ..Self::waiting(session) }
    }

    /// For a game that nobody has to get ready for.
    pub fn running(session: Session, speed: Option<u32>, now: Duration) -> Self {
        let mut round = Self { speed, ..Self::waiting(session) };
        round.run(now);
        round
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
        if self.phase == Phase::Running {
            self.pacer.move_time()
        } else {
            self.animations.step_time()
        }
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
        let is_race = self.session.recording().occasion == Some(Occasion::Race);
        self.ghost().filter(|_| settings.ghost || is_race)
    }

    /// A run of any other board, rules or seed is ignored. So is that of a puzzle, which it
    /// would give away.
    pub fn set_ghost(&mut self, run: Rc<Recording>) {
        if run.setup == self.session.recording().setup && !run.setup.rules.is_puzzle() {
            self.ghost = Some(Ghost::new(run, self.session.recording()));
        }
    }

    pub fn moves_per_second(&self) -> u32 {
        let position = self.session.position();
        let usual = || position.rules.pace.period(position.level()).as_secs_f64().recip().round();
        self.speed.unwrap_or_else(|| usual() as u32)
    }

    /// The speed that was chosen in place of the rules' own.
    pub fn speed(&self) -> Option<u32> {
        self.speed
    }

    fn period(&self) -> Duration {
        let chosen = self.speed.map(|speed| Duration::from_secs(1) / speed);
        chosen.unwrap_or_else(|| self.session.position().period())
    }

    /// The keys that work alike in every activity. `action` is `None` for a key without a meaning.
    pub fn pause_or_change_speed(&mut self, action: Option<Action>, now: Duration) {
        use Action::{Confirm, Continue, Faster, Slower};
        match (action, self.phase) {
            (Some(Action::Pause), _) if self.is_under_way() => self.pause(Pause::Asked),
            (Some(Action::Pause | Confirm | Continue), Phase::Paused(_)) => self.start(now),
            (Some(Faster | Slower), _) if !self.session.is_steered_by_keys() => {
                self.change_speed(action == Some(Faster), now)
            }
            (_, Phase::Paused(reason)) if reason.ends_at_any_key() => self.start(now),
            _ => {}
        }
    }

    /// Whether this key starts a game that is only watched from the beginning.
    pub fn is_restarted_by(&self, action: Action) -> bool {
        action == Action::Restart
            || (self.is_over() && matches!(action, Action::Pause | Action::Confirm))
    }

    /// Starts a game that is waiting or paused.
    pub fn start(&mut self, now: Duration) {
        match self.phase {
            Phase::Waiting | Phase::Paused(_) if self.session.has_two_people() => {
                self.phase =
                    Phase::Countdown { count: COUNTDOWN_FROM, until: now + COUNTDOWN_STEP };
            }
            // The first key is answered with a move. In a match the other side gets a moment.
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
            self.session.forget_turns(player);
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

    /// A puzzle's answer to a steering key. It comes at once, so no key is ever dropped.
    pub fn try_move(&mut self, way: Direction, now: Duration) -> Report {
        let report = self.session.try_move(way);
        self.refused = report.refused;
        if let Some(crash) = report.refused {
            self.animations.nudge(crash, now);
            return report;
        }
        self.phase =
            if self.session.is_over() { Phase::Over { since: now } } else { Phase::Thinking };
        self.animations.begin_step(now);
        self.animations.after_move(&report, self.session.position().moves, now);
        report
    }

    pub fn undo(&mut self) {
        self.session.undo();
        self.refused = None;
        self.animations = Animations::default();
        if self.session.position().moves == 0 {
            self.phase = Phase::Waiting;
        }
    }

    pub fn engage_autopilot(&mut self, bot: Bot, now: Duration) {
        self.session.engage_autopilot(bot);
        self.start(now);
    }

    pub fn release_autopilot(&mut self, now: Duration) {
        if self.session.has_autopilot() {
            self.session.release_autopilot();
            self.speed = None;
            self.pacer = Pacer::starting(now);
        }
    }

    pub fn change_speed(&mut self, faster: bool, now: Duration) {
        let (current, mut speeds) = (self.moves_per_second(), SPEEDS.into_iter());
        let next = if faster {
            speeds.find(|&speed| speed > current)
        } else {
            speeds.rfind(|&speed| speed < current)
        };
        self.speed = next.or(self.speed);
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
            Phase::Running => self.poll_at.or(Some(self.pacer.deadline(self.period()))),
            Phase::Countdown { until, .. } | Phase::Setback { until } => {
                self.animations.deadline().into_iter().chain([until]).min()
            }
            Phase::Waiting | Phase::Thinking | Phase::Paused(_) | Phase::Over { .. } => {
                self.animations.deadline()
            }
        }
    }

    /// Makes at most one move, and returns what it did. At high speeds several are due at once.
    pub fn tick(&mut self, now: Duration) -> Option<Report> {
        self.animations.advance(now);
        match self.phase {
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
        if self.session.is_steered_by_keys() && self.pacer.has_stalled(now, period) {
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
        if !is_due || !is_ready || (self.needs_grace() && self.pacer.grant_grace(period)) {
            return None;
        }
        Some(self.make_move(period, now))
    }

    fn make_move(&mut self, period: Duration, now: Duration) -> Report {
        // At speeds where they would only flicker, nothing but the end is shown.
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
        self.session.is_steered_by_keys()
            && self.session.position().rules.on_crash == OnCrash::Grace
            && self.would_crash(0, self.session.queued_turn(0))
    }

    fn would_crash(&self, player: usize, turn: Option<Direction>) -> bool {
        let mut turns = [None; 2];
        turns[player] = turn;
        self.session.position().destination(player, turns).is_err()
    }
}
