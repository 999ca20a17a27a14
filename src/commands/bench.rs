//! The autopilot without a terminal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Instant;

use super::json;
use super::{Failure, USUAL_WINDOW, unix_time};
use crate::bot::{Autopilot, Outlook};
use crate::cli::Options;
use crate::game::{Event, GameState, Named, OnCrash, Outcome};
use crate::record::write_trace;
use crate::settings::Settings;

const DEFAULT_GAMES: u64 = 10;
/// A game has stalled after so many moves for each cell without a meal.
const STALL_LAPS: u64 = 20;

struct Played {
    /// `None` for a loss.
    moves_to_win: Option<u64>,
    was_promised: bool,
    trace: Vec<u8>,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let Options { settings, json, trace, .. } = &options;
    let games = options.games.unwrap_or(DEFAULT_GAMES);
    let first_seed =
        settings.seed.on(unix_time().as_secs()).unwrap_or(unix_time().as_nanos() as u64);
    let title = settings.title(&settings.setup(USUAL_WINDOW, first_seed).map_err(Failure::Usage)?);

    let (began, shows_progress) = (Instant::now(), io::stderr().is_terminal());
    let progress = |text: &str| _ = shows_progress.then(|| write!(io::stderr(), "\r{text:30}\r"));
    progress(&format!("0 of {games} games"));
    let (mut wins, mut all_promised) = (Moments::default(), true);
    for (done, played) in (1u64..).zip(play_all(&options, games, first_seed)) {
        let played = played?;
        played.moves_to_win.into_iter().for_each(|moves| wins.add(moves));
        all_promised &= played.was_promised;
        if *trace {
            progress("");
            io::stdout().write_all(&played.trace)?;
        }
        progress(&format!("{done} of {games} games"));
    }
    progress("");

    let (bot, seconds) = (settings.bot.name(), format!("{:.3}", began.elapsed().as_secs_f64()));
    let figure = |value: Option<f64>, none: &str| {
        value.map_or(none.to_owned(), |value| format!("{value:.3}"))
    };
    if *json {
        let (rules, mean, stddev) =
            (json::string(&title), figure(wins.mean(), "null"), figure(wins.stddev(), "null"));
        super::print(&format!(
            "{{\"bot\":\"{bot}\",\"rules\":{rules},\"seed\":{first_seed},\"games\":{games},\"wins\":{},\
             \"mean_moves\":{mean},\"stddev_moves\":{stddev},\"promised\":{all_promised},\"seconds\":{seconds}}}\n",
            wins.count
        ))?;
    } else if !trace {
        let rows = [
            ("bot", bot.to_owned()),
            ("rules", title),
            ("games", games.to_string()),
            ("wins", wins.count.to_string()),
            ("mean moves", figure(wins.mean(), "-")),
            ("stddev", figure(wins.stddev(), "-")),
            ("seconds", seconds),
        ];
        super::print(&rows.map(|(name, value)| format!("{name:<12}{value}\n")).concat())?;
    }
    if !all_promised {
        super::warn(
            "the autopilot cannot promise a win on this board; it played as well as it could",
        );
    }
    Ok(())
}

/// Keeps `--jobs` games going, and yields them in the order of their seeds.
fn play_all(
    options: &Options,
    games: u64,
    first_seed: u64,
) -> impl Iterator<Item = Result<Played, Failure>> {
    let jobs =
        options.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let mut unstarted = (0..games).map(move |index| {
        let (settings, traced) = (options.settings.clone(), options.trace);
        thread::Builder::new()
            .spawn(move || play(&settings, first_seed.wrapping_add(index), traced))
    });
    let mut running = VecDeque::new();
    std::iter::from_fn(move || {
        running.extend(unstarted.by_ref().take(jobs - running.len()));
        let game = running.pop_front()?.map_err(Failure::Io);
        Some(
            game.and_then(|game| {
                game.join().expect("a game does not panic").map_err(Failure::Usage)
            }),
        )
    })
}

fn play(settings: &Settings, seed: u64, traced: bool) -> Result<Played, String> {
    let mut setup = settings.setup(USUAL_WINDOW, seed)?;
    setup.rules.on_crash = OnCrash::End;
    let mut game = GameState::new(&setup);
    let mut pilot = Autopilot::new(settings.bot, game.position());
    let was_promised = pilot.outlook() != Outlook::NoPromise;
    let patience = STALL_LAPS * game.position().floor_cells as u64 + 1000;
    let (mut moves, mut last_meal) = (Vec::new(), 0);
    while game.position().outcome.is_none() && game.position().moves - last_meal < patience {
        let turns = [Some(pilot.steer(game.position())), None];
        if game.step(turns) != Event::Moved {
            last_meal = game.position().moves;
        }
        if traced {
            moves.push(turns);
        }
    }
    let (end, mut trace) = (game.position(), Vec::new());
    if traced {
        write_trace(&mut trace, &setup, &moves, end.outcome.is_none())
            .expect("writing to memory works");
    }
    Ok(Played {
        moves_to_win: (end.outcome == Some(Outcome::Filled)).then_some(end.moves),
        was_promised,
        trace,
    })
}

/// Exact sums, from which mean and deviation follow.
#[derive(Default)]
struct Moments {
    count: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl Moments {
    fn add(&mut self, value: u64) {
        self.count += 1;
        self.sum += u128::from(value);
        self.sum_of_squares += u128::from(value).pow(2);
    }

    fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// Of the sample; 0 for a single value.
    fn stddev(&self) -> Option<f64> {
        let spread = u128::from(self.count) * self.sum_of_squares - self.sum.pow(2);
        let pairs = self.count * (self.count.max(2) - 1);
        (self.count > 0).then(|| (spread as f64 / pairs as f64).sqrt())
    }
}
