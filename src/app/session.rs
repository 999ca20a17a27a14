//! One game with those who steer it and its recording. It has no clock and no screen, so playing,
//! watching, replaying and `snake bench` all use it.

use std::task::Poll;
use std::time::Duration;

use crate::game::{Direction, Duel, GameState, Position, Report, Rival, Setup};
use crate::options::Settings;
use crate::players::program::{Fault, Program, ProgramError};
use crate::players::{Autopilot, Bot, Controller, Outlook};
use crate::saves::{GameId, Occasion, Playback, Recording, StageResult, Summary};

pub struct Session {
    game: GameState,
    /// Its `result` is brought up to date only in `snapshot`.
    recording: Recording,
    controllers: Vec<Controller>,
    /// What each snake's program did to lose the game.
    forfeits: [Option<ProgramError>; 2],
    /// A game without end must not fill the memory, so its recording stops at this many moves.
    most_recorded: usize,
    /// How many moves of a puzzle have been taken back.
    undone: u64,
}

impl Session {
    /// A game before its first move, with a person at the first snake.
    pub fn new(title: String, id: GameId, setup: Setup, duel: Option<Duel>) -> Self {
        let game = GameState::new(&setup);
        let recording = Recording { duel, ..Recording::new(title, id, setup, game.position()) };
        Self::live(game, recording)
    }

    pub fn from_settings(settings: &Settings, id: GameId, setup: Setup) -> Self {
        let mut session = Self::new(settings.title(&setup), id, setup, settings.duel());
        session.recording.plain_look = settings.preset().plain_look;
        session
    }

    pub fn looking_like(mut self, other: &Recording) -> Self {
        self.recording.plain_look = other.plain_look;
        self
    }

    pub fn resume(saved: &Playback) -> Self {
        Self::live(saved.at(usize::MAX), saved.recording().clone())
    }

    fn live(game: GameState, recording: Recording) -> Self {
        let mut controllers = vec![Controller::keys()];
        controllers.extend(recording.duel.map(|duel| Controller::for_rival(duel.rival)));
        Self::with(game, recording, controllers)
    }

    fn with(game: GameState, recording: Recording, controllers: Vec<Controller>) -> Self {
        Self {
            game,
            recording,
            controllers,
            forfeits: [None, None],
            most_recorded: Recording::MAX_MOVES,
            undone: 0,
        }
    }

    /// A game in which no person takes part. The first snake goes to the program if there is one,
    /// and otherwise to the autopilot or, in a match, to the computer.
    pub fn for_bots(settings: &Settings, id: GameId, setup: Setup) -> Self {
        let mut session = Self::from_settings(settings, id, setup);
        session.recording.assisted = true;
        session.seat_rival_program(settings);
        match (&settings.programs.first, settings.duel()) {
            (Some(command), _) => session.controllers[0] = Controller::program(command, 0),
            (None, Some(_)) => session.controllers[0] = Controller::Computer(settings.skill),
            (None, None) => session.engage_autopilot(settings.bot),
        }
        session
    }

    pub fn on(mut self, occasion: Option<Occasion>) -> Self {
        self.recording.occasion = occasion;
        self
    }

    /// Gives the second snake to the settings' program, if this is a match against one.
    pub fn seat_rival_program(&mut self, settings: &Settings) {
        if let (Some(Duel { rival: Rival::Program, .. }), Some(command)) =
            (self.recording.duel, &settings.programs.rival)
        {
            self.controllers[1] = Controller::program(command, 1);
        }
    }

    pub fn replay(playback: &Playback) -> Self {
        let recording = playback.recording().clone();
        let controllers = recording.setup.starts.iter().map(|_| Controller::Recorded).collect();
        Self::with(playback.at(0), recording, controllers)
    }

    pub fn seek(&mut self, playback: &Playback, moves: usize) {
        self.game = playback.at(moves);
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn snapshot(&self) -> Recording {
        Recording { result: Summary::of(self.position()), ..self.recording.clone() }
    }

    pub fn is_over(&self) -> bool {
        let is_played_out = matches!(self.controllers[0], Controller::Recorded)
            && self.position().moves == self.recording.moves.len() as u64;
        self.position().outcome.is_some() || is_played_out || self.is_forfeited()
    }

    /// Which of two snakes has won. `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<usize> {
        if self.start_failure().is_some() {
            return None;
        }
        match self.forfeits {
            [None, None] => self.position().winner(),
            [None, Some(_)] => Some(0),
            [Some(_), None] => (self.controllers.len() > 1).then_some(1),
            [Some(_), Some(_)] => None,
        }
    }

    /// `None` unless this is a stage that was cleared without the autopilot.
    pub fn stage_result(&self) -> Option<StageResult> {
        StageResult::of(&self.snapshot(), self.winner())
    }

    /// Whether a program has lost the game by a fault, and not by a move.
    pub fn is_forfeited(&self) -> bool {
        self.forfeits.iter().any(Option::is_some)
    }

    /// A sentence for each such fault.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let programs = ["The program", "The rival program"].into_iter().zip(&self.forfeits);
        programs.filter_map(|(program, error)| Some(format!("{program} {}", error.as_ref()?)))
    }

    /// Why the system could not start a program. That ends the game, but is nobody's result.
    pub fn start_failure(&self) -> Option<&ProgramError> {
        self.forfeits.iter().flatten().find(|error| matches!(error.fault, Fault::NotStarted(_)))
    }

    /// For a trace, which has no limit on its length.
    pub fn keep_every_move(&mut self) {
        self.most_recorded = usize::MAX;
    }

    /// The match, with this round counted if it is over.
    pub fn standing(&self) -> Option<Duel> {
        Some(self.recording.duel?.after(self.winner()))
    }

    pub fn is_steered_by_keys(&self) -> bool {
        matches!(self.controllers[0], Controller::Keys(_))
    }

    pub fn has_two_people(&self) -> bool {
        self.recording.duel.is_some_and(|duel| duel.rival == Rival::Person)
    }

    pub fn has_autopilot(&self) -> bool {
        matches!(self.controllers[0], Controller::Autopilot(_))
    }

    /// What the autopilot expects, while it steers.
    pub fn outlook(&self) -> Option<Outlook> {
        match &self.controllers[0] {
            Controller::Autopilot(pilot) => Some(pilot.outlook()),
            _ => None,
        }
    }

    pub fn engage_autopilot(&mut self, bot: Bot) {
        self.controllers[0] = Controller::Autopilot(Box::new(Autopilot::new(bot, self.position())));
    }

    pub fn release_autopilot(&mut self) {
        self.controllers[0] = Controller::keys();
    }

    /// Queues a turn. Returns whether it merely repeats the way that the snake is going.
    pub fn steer(&mut self, player: usize, turn: Direction) -> bool {
        let snake = &self.game.position().snakes[player];
        let Controller::Keys(queue) = &mut self.controllers[player] else { return false };
        queue.push(turn, snake);
        queue.next().is_none() && turn == snake.heading()
    }

    pub fn forget_turns(&mut self, player: usize) {
        if let Controller::Keys(queue) = &mut self.controllers[player] {
            queue.clear();
        }
    }

    /// The turn that a person has typed for the next move.
    pub fn queued_turn(&self, player: usize) -> Option<Direction> {
        match &self.controllers[player] {
            Controller::Keys(queue) => queue.next(),
            _ => None,
        }
    }

    /// Asks the programs for the next move, and says whether all have answered. It never blocks.
    /// A program that fails ends the game.
    pub fn poll_programs(&mut self) -> bool {
        self.ask_programs(Program::poll)
    }

    /// Like `poll_programs`, but sleeps until they have answered or failed.
    pub fn await_programs(&mut self) {
        // Two programs think at the same time if both are asked before either is waited for.
        if self.controllers.len() == 1 || !self.poll_programs() {
            self.ask_programs(|program, position| Poll::Ready(program.wait(position)));
        }
    }

    fn ask_programs(
        &mut self,
        ask: fn(&mut Program, &Position) -> Poll<Result<Direction, ProgramError>>,
    ) -> bool {
        let mut all_answered = true;
        for (controller, forfeit) in self.controllers.iter_mut().zip(&mut self.forfeits) {
            if let Controller::Program { program, answer } = controller {
                match ask(program, self.game.position()) {
                    Poll::Ready(Ok(direction)) => *answer = Some(direction),
                    Poll::Ready(Err(error)) => *forfeit = Some(error),
                    Poll::Pending => all_answered = false,
                }
            }
        }
        self.end_programs_if_over();
        all_answered
    }

    /// No program outlives its game, even while the result stays on the screen.
    fn end_programs_if_over(&mut self) {
        if self.is_over() {
            let programs = self
                .controllers
                .iter_mut()
                .filter(|controller| matches!(controller, Controller::Program { .. }));
            programs.for_each(|controller| *controller = Controller::keys());
        }
    }

    /// A number that rises with every move, and with every move that is taken back.
    pub fn revision(&self) -> u64 {
        self.position().moves + 2 * self.undone
    }

    /// Makes one move of a puzzle, unless its rules refuse that.
    pub fn try_move(&mut self, way: Direction) -> Report {
        let turns = [Some(way), None];
        let report = self.game.step(turns);
        if report.refused.is_none() {
            self.recording.moves.push(turns);
            self.recording.played += self.position().rules.pace.period(1);
        }
        report
    }

    /// Takes back the last move of a puzzle, by playing the others again.
    pub fn undo(&mut self) {
        if self.recording.moves.pop().is_some() {
            self.undone += 1;
            self.game = GameState::new(&self.recording.setup);
            for &turns in &self.recording.moves {
                self.game.step(turns);
            }
        }
    }

    /// Makes one move, which the recording counts as `took` of playing time. If a crash restarts
    /// the game, `show_lost_life` sees the position before that.
    pub fn step(&mut self, took: Duration, show_lost_life: impl FnOnce(&Position)) -> Report {
        let position = self.game.position();
        let mut turns = [None; 2];
        for (index, controller) in self.controllers.iter_mut().enumerate() {
            let turn = controller.take_turn(position, index, &self.recording.moves);
            turns[index] = Some(position.snakes[index].course(turn));
        }
        let made = position.moves as usize;
        if made == self.recording.moves.len() && made < self.most_recorded {
            self.recording.moves.push(turns);
            self.recording.played += took;
            self.recording.assisted |= self.has_autopilot();
        }
        let report = self.game.step_showing_lost_life(turns, show_lost_life);
        for player in 0..self.controllers.len() {
            // Those turns were meant for a head that is now somewhere else.
            if report.has_crash() || report.has_flipped(player) {
                self.forget_turns(player);
            }
        }
        self.end_programs_if_over();
        report
    }
}
