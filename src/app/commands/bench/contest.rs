//! Which games are played, and by whom. `bench` has one entry or two, and `league` two or more.

use super::silence::Silence;
use crate::game::{OnCrash, Random, Setup, Stream};
use crate::levels::SetupError;
use crate::options::{DEFAULT_GAMES, Options, Settings, USUAL_WINDOW};
use crate::players::Entry;
use crate::term::clock::unix_time;

pub struct Contest {
    pub settings: Settings,
    pub entries: Vec<Entry>,
    /// One for each entry.
    pub silences: Vec<Silence>,
    /// The title of the first game.
    pub rules: String,
    pub first_seed: u64,
    pub games_per_lineup: u64,
    /// For traces, which have no limit on their length.
    pub keeps_every_move: bool,
    /// Every pair of entries, or the one entry alone.
    lineups: Vec<Vec<usize>>,
}

/// One game of a contest, before it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1.
    pub number: u64,
    /// For each snake, the index of the entry that steers it.
    pub entries: Vec<usize>,
    pub seed: u64,
    /// Whether each snake starts where the other did in the seed's first game.
    pub is_return_game: bool,
}

impl Contest {
    /// Fails where the rules do not go together.
    pub fn new(options: &Options, entries: Vec<Entry>) -> Result<Self, SetupError> {
        let settings = options.settings.clone();
        let first_seed = settings.seed.on(unix_time().as_secs()).unwrap_or_else(random_seed);
        Ok(Self {
            rules: settings.title(&settings.setup(USUAL_WINDOW, first_seed)?),
            settings,
            silences: entries.iter().map(|_| Silence::default()).collect(),
            lineups: lineups(entries.len()),
            entries,
            first_seed,
            games_per_lineup: options.games.unwrap_or(DEFAULT_GAMES),
            keeps_every_move: options.trace,
        })
    }

    pub fn games(&self) -> u64 {
        self.games_per_lineup * self.lineups.len() as u64
    }

    /// Each game of a lineup takes the next seed, but a pair plays each seed once from each side.
    /// The lineups take turns, so that a contest that is cut short has treated all alike.
    pub fn pairing(&self, index: u64) -> Pairing {
        let lineups = self.lineups.len() as u64;
        let (round, entries) = (index / lineups, self.lineups[(index % lineups) as usize].clone());
        let sides = entries.len() as u64;
        Pairing {
            number: index + 1,
            entries,
            seed: self.first_seed.wrapping_add(round / sides),
            is_return_game: round % sides == 1,
        }
    }

    pub fn setup(&self, pairing: &Pairing) -> Result<Setup, SetupError> {
        let mut setup = self.settings.setup(USUAL_WINDOW, pairing.seed)?;
        setup.rules.on_crash = OnCrash::End;
        if pairing.is_return_game {
            setup.starts.reverse();
        }
        Ok(setup)
    }
}

fn lineups(entries: usize) -> Vec<Vec<usize>> {
    if entries == 1 {
        return vec![vec![0]];
    }
    (0..entries).flat_map(|a| (a + 1..entries).map(move |b| vec![a, b])).collect()
}

/// It has 32 bits, because tools such as jq round a number of more than 53.
fn random_seed() -> u64 {
    Random::new(unix_time().as_nanos() as u64, Stream::Seeds).bits() >> 32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Skill;
    use crate::options::Seed;
    use crate::players::Player;

    fn schedule(entries: usize, games: u64) -> Vec<(Vec<usize>, u64, bool)> {
        let settings = Settings { seed: Seed::Fixed(7), ..Settings::default() };
        let options = Options { settings, games: Some(games), ..Options::default() };
        let entries = vec![Entry::unnamed(Player::Computer(Skill::Easy)); entries];
        let contest = Contest::new(&options, entries).unwrap();
        let pairings = (0..contest.games()).map(|index| contest.pairing(index));
        pairings.map(|pairing| (pairing.entries, pairing.seed, pairing.is_return_game)).collect()
    }

    #[test]
    fn one_entry_takes_a_new_seed_for_each_game() {
        assert_eq!(schedule(1, 2), [(vec![0], 7, false), (vec![0], 8, false)]);
    }

    #[test]
    fn the_pairs_take_turns_and_play_each_seed_from_both_sides() {
        let rounds = [(7, false), (7, true), (8, false), (8, true)];
        let round = |(seed, is_return)| {
            [[0, 1], [0, 2], [1, 2]].map(|pair| (pair.to_vec(), seed, is_return))
        };
        assert_eq!(schedule(3, 4), rounds.map(round).concat());
    }
}
