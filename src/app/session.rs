//! One game with its players and its recording. Solo, match, watching and playback all run here.

use std::time::Duration;

use super::turns::TurnQueue;
use crate::bot::{Autopilot, Bot, Outlook, opponent};
use crate::game::{Direction, Duel, Event, GameState, OnCrash, Position, Rival, Setup, Skill};
use crate::record::{GameId, Playback, Recording, Summary};

enum Controller {
    Keys(TurnQueue),
    Autopilot(Box<Autopilot>),
    Computer(Skill),
    Recording,
}

pub struct Session {
    game: GameState,
    /// Its `result` is brought up to date only in `snapshot`.
    recording: Recording,
    controllers: Vec<Controller>,
}

impl Session {
    pub fn new(title: String, id: GameId, setup: Setup, duel: Option<Duel>) -> Self {
        let game = GameState::new(&setup);
        let recording = Recording { duel, ..Recording::new(title, id, setup, game.position()) };
        Self::live(game, recording)
    }

    pub fn resume(saved: &Playback) -> Self {
        Self::live(saved.at(usize::MAX), saved.recording().clone())
    }

    fn live(game: GameState, recording: Recording) -> Self {
        let keys = || Controller::Keys(TurnQueue::default());
        let second = recording.duel.map(|duel| match duel.rival {
            Rival::Computer(skill) => Controller::Computer(skill),
            _ => keys(),
        });
        Self { game, recording, controllers: [keys()].into_iter().chain(second).collect() }
    }

    pub fn replay(playback: &Playback) -> Self {
        let recording = playback.recording().clone();
        let controllers = recording.setup.starts.iter().map(|_| Controller::Recording).collect();
        Self { game: playback.at(0), recording, controllers }
    }

    pub fn seek(&mut self, playback: &Playback, moves: usize) {
        self.game = playback.at(moves);
    }

    /// A new game on the same board, under the same rules.
    pub fn again(&self, id: GameId, seed: u64) -> Self {
        let Recording { title, setup, duel, .. } = &self.recording;
        Self::new(
            title.clone(),
            id,
            Setup { seed, ..setup.clone() },
            duel.map(|duel| Duel { wins: [0; 2], ..duel }),
        )
    }

    /// The round after this one, while the match is undecided.
    pub fn next_round(&self) -> Option<Self> {
        let duel = self.undecided_match()?;
        let mut setup = self.recording.setup.clone();
        setup.seed = setup.seed.wrapping_add(1);
        if !setup.is_symmetric() {
            setup.starts.reverse();
        }
        Some(Self::new(self.recording.title.clone(), self.recording.id, setup, Some(duel)))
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

    /// The match, with this round counted if it is over.
    pub fn standing(&self) -> Option<Duel> {
        Some(self.recording.duel?.after(self.position().winner()))
    }

    pub fn undecided_match(&self) -> Option<Duel> {
        self.standing().filter(|duel| duel.champion().is_none())
    }

    pub fn is_over(&self) -> bool {
        let played_out = self.position().moves == self.recording.moves.len() as u64;
        self.position().outcome.is_some()
            || (matches!(self.controllers[0], Controller::Recording) && played_out)
    }

    /// Whether a player who walked away now would want it back.
    pub fn is_in_progress(&self) -> bool {
        let has_rounds = self.recording.duel.is_some_and(|duel| duel.wins != [0; 2]);
        !self.is_over() && (self.position().moves > 0 || has_rounds)
    }

    pub fn has_two_people(&self) -> bool {
        self.recording.duel.is_some_and(|duel| duel.rival == Rival::Person)
    }

    /// What the autopilot expects, while it is steering.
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
        self.controllers[0] = Controller::Keys(TurnQueue::default());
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

    /// Whether the next move is a crash that the rules give a person time to avoid.
    pub fn needs_grace(&self) -> bool {
        let position = self.position();
        let Controller::Keys(queue) = &self.controllers[0] else { return false };
        position.rules.on_crash == OnCrash::Grace
            && position.destination(0, [queue.next(), None]).is_err()
    }

    pub fn step(&mut self, took: Duration) -> Event {
        let position = self.game.position();
        let (made, mut turns) = (position.moves as usize, [None; 2]);
        for (index, controller) in self.controllers.iter_mut().enumerate() {
            let turn = match controller {
                Controller::Keys(queue) => queue.pop(),
                Controller::Autopilot(pilot) => {
                    self.recording.assisted = true;
                    Some(pilot.steer(position))
                }
                Controller::Computer(skill) => Some(opponent::steer(position, index, *skill)),
                Controller::Recording => self.recording.moves[made][index],
            };
            turns[index] = Some(position.snakes[index].course(turn));
        }
        if made == self.recording.moves.len() && made < Recording::MAX_MOVES {
            self.recording.moves.push(turns);
            self.recording.played += took;
        }
        let event = self.game.step(turns);
        if event == Event::Crashed {
            // They were meant for the snake that crashed, not for the one that restarts.
            self.forget_turns(0);
        }
        event
    }
}
