//! One game with those who steer it and its recording. It has no clock and no screen, so playing,
//! watching, replaying and `snake bench` all use it.

use std::time::Duration;

use super::controllers::Controllers;
use crate::game::{Direction, Duel, GameState, Position, Report, Rival, Setup};
use crate::options::Settings;
use crate::players::{Autopilot, AutopilotKind, Controller, Entry};
use crate::saves::{GameId, Hints, Occasion, Playback, Recording, StageResult, Summary};
use crate::text::Date;

pub struct Session {
    game: GameState,
    /// Its `result` is brought up to date only in `snapshot`.
    recording: Recording,
    pub controllers: Controllers,
    /// A game without end must not fill the memory, so its recording stops at this many moves.
    most_recorded: usize,
    /// Rises with every move, every undo and every new kind of hint.
    revision: u64,
}

impl Session {
    /// The revision of a game that is as it was when it was opened.
    pub const UNCHANGED: u64 = 0;

    /// A game before its first move, with a person at the first snake.
    pub fn new(title: String, id: GameId, setup: Setup, duel: Option<Duel>) -> Self {
        let game = GameState::new(&setup);
        let recording = Recording { duel, ..Recording::new(title, id, setup, game.position()) };
        Self::for_person(game, recording)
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
        // If bots began it, a person now takes over.
        Self::for_person(
            saved.at(usize::MAX),
            Recording { names: None, ..saved.recording().clone() },
        )
    }

    fn for_person(game: GameState, recording: Recording) -> Self {
        let mut controllers = vec![Controller::keys()];
        controllers.extend(recording.duel.map(|duel| Controller::for_rival(duel.rival)));
        Self::from_parts(game, recording, controllers)
    }

    fn from_parts(game: GameState, recording: Recording, controllers: Vec<Controller>) -> Self {
        Self {
            game,
            recording,
            controllers: Controllers::new(controllers),
            most_recorded: Recording::MAX_MOVES,
            revision: Self::UNCHANGED,
        }
    }

    /// A game in which no person takes part, with the bots that the settings name.
    pub fn for_bots(settings: &Settings, id: GameId, setup: Setup) -> Self {
        Self::between(settings.title(&setup), id, setup, &Vec::from_iter(&settings.entries()))
    }

    /// A game with an entry at each snake.
    pub fn between(title: String, id: GameId, setup: Setup, entries: &[&Entry]) -> Self {
        let game = GameState::new(&setup);
        let mut recording = Recording::new(title, id, setup, game.position());
        recording.assisted = true;
        if let [first, second] = entries {
            recording.duel = Some(Duel { rival: second.player.as_rival(), wins: [0; 2] });
            recording.names = Some([first.name.clone(), second.name.clone()]);
        }
        let controller =
            |snake: usize| Controller::for_bot(&entries[snake].player, snake, game.position());
        let controllers = (0..entries.len()).map(controller).collect();
        Self::from_parts(game, recording, controllers)
    }

    pub fn with_occasion(mut self, occasion: Occasion) -> Self {
        self.recording.occasion = occasion;
        self
    }

    /// Gives the second snake to the settings' program, if this is a match against one.
    pub fn seat_rival_program(&mut self, settings: &Settings) {
        if let (Some(Duel { rival: Rival::Program, .. }), Some(command)) =
            (self.recording.duel, &settings.programs.rival)
        {
            self.controllers.replace(1, Controller::program(command, 1));
        }
    }

    pub fn replay(playback: &Playback) -> Self {
        let recording = playback.recording().clone();
        let controllers = recording.setup.starts.iter().map(|_| Controller::Recorded).collect();
        Self::from_parts(playback.at(0), recording, controllers)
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
        let is_played_out = self.controllers.is_a_replay()
            && self.position().moves == self.recording.moves.len() as u64;
        self.position().outcome.is_some() || is_played_out || self.has_program_failed()
    }

    /// The snake that has won, once the game is over.
    pub fn winner(&self) -> Option<usize> {
        if self.is_over() { self.recording.winner(self.position()) } else { None }
    }

    /// `None` unless this is a stage that was cleared without the autopilot.
    pub fn stage_result(&self) -> Option<StageResult> {
        StageResult::of(&self.snapshot(), self.winner())
    }

    /// Whether the game has ended because a program gave no move.
    pub fn has_program_failed(&self) -> bool {
        // The recording of a replay holds its forfeit from the start.
        let is_at_the_end = self.position().moves >= self.recording.moves.len() as u64;
        (self.recording.is_forfeited() && is_at_the_end)
            || self.controllers.start_failure().is_some()
    }

    /// For a trace, which has no limit on its length.
    pub fn keep_every_move(&mut self) {
        self.most_recorded = usize::MAX;
    }

    /// The match, with this round counted if it is over.
    pub fn standing(&self) -> Option<Duel> {
        Some(self.recording.duel?.after(self.winner()))
    }

    pub fn has_two_people(&self) -> bool {
        self.recording.duel.is_some_and(|duel| duel.rival == Rival::Person)
    }

    pub fn has_autopilot(&self) -> bool {
        self.controllers.autopilot().is_some()
    }

    pub fn engage_autopilot(&mut self, kind: AutopilotKind) {
        let pilot = Autopilot::new(kind, self.position());
        self.controllers.replace(0, Controller::Autopilot(Box::new(pilot)));
    }

    pub fn release_autopilot(&mut self) {
        self.controllers.replace(0, Controller::keys());
    }

    /// Queues a turn. Returns whether it merely repeats the way that the snake is going.
    pub fn steer(&mut self, snake: usize, turn: Direction) -> bool {
        self.controllers.queue_turn(snake, turn, self.game.position())
    }

    /// Says whether all programs have answered, without waiting. One that fails ends the game.
    pub fn poll_programs(&mut self) -> bool {
        let all_answered = self.controllers.poll_programs(self.game.position());
        self.record_forfeits();
        all_answered
    }

    /// Like `poll_programs`, but waits for the answers.
    pub fn await_programs(&mut self) {
        self.controllers.await_programs(self.game.position());
        self.record_forfeits();
    }

    fn record_forfeits(&mut self) {
        if self.controllers.start_failure().is_none() {
            for (snake, forfeit) in self.recording.forfeits.iter_mut().enumerate() {
                if let Some(error) = self.controllers.program_error(snake) {
                    *forfeit = error.fault.forfeit();
                }
            }
        }
        self.end_programs_if_over();
    }

    /// No program outlives its game, even while the result stays on the screen.
    fn end_programs_if_over(&mut self) {
        if self.is_over() {
            self.controllers.end_programs();
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes one move of a puzzle, unless its rules refuse that.
    pub fn try_move(&mut self, way: Direction) -> Report {
        let turns = [Some(way), None];
        let report = self.game.step(turns);
        if report.refused.is_none() {
            self.recording.moves.push(turns);
            self.recording.played += self.position().rules.pace.period(1);
            self.revision += 1;
        }
        report
    }

    /// Where a move would end, if it is refused because the snake would fall into spikes.
    pub fn after_fatal_fall(&self, way: Direction) -> Option<Position> {
        self.game.after_fatal_fall(way)
    }

    /// Takes back the last moves of a puzzle, by playing the others again.
    pub fn take_back(&mut self, count: usize) {
        let moves = &mut self.recording.moves;
        let count = count.min(moves.len());
        moves.truncate(moves.len() - count);
        self.revision += count as u64;
        self.game = GameState::new(&self.recording.setup);
        for &turns in &self.recording.moves {
            self.game.step(turns);
        }
    }

    /// Turns a puzzle that is at its start into an earlier try, with the hints of that try alone.
    pub fn restore_try(&mut self, moves: &[Direction], hints: Hints) {
        self.recording.hints = hints;
        for &way in moves {
            self.try_move(way);
        }
    }

    pub fn note_solved_on(&mut self, day: Date) {
        self.recording.solved_on = Some(day);
    }

    pub fn note_hints(&mut self, hints: Hints) {
        if hints > self.recording.hints {
            self.recording.hints = hints;
            self.revision += 1;
        }
    }

    /// Makes one move, which the recording counts as `took` of playing time. If a crash restarts
    /// the game, `show_lost_life` sees the position before that.
    pub fn step(&mut self, took: Duration, show_lost_life: impl FnOnce(&Position)) -> Report {
        let position = self.game.position();
        let turns = self.controllers.take_turns(position, &self.recording.moves);
        let made = position.moves as usize;
        if made == self.recording.moves.len() && made < self.most_recorded {
            self.recording.moves.push(turns);
            self.recording.played += took;
            self.recording.assisted |= self.has_autopilot();
        }
        self.revision += 1;
        let report = self.game.step_showing_lost_life(turns, show_lost_life);
        for snake in 0..self.recording.setup.starts.len() {
            // Those turns were meant for a head that is now somewhere else.
            if report.has_crash() || report.has_flipped(snake) {
                self.controllers.forget_turns(snake);
            }
        }
        self.end_programs_if_over();
        report
    }
}
