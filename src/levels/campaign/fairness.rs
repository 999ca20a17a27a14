//! Proof that the built-in stages are fair: a three-star recording of each, and how often the
//! fallible player clears them.

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::{Campaign, Stage};
use crate::game::{Duel, GameState, Outcome, Rival};
use crate::players::fallible::Attempt;
use crate::players::trial;
use crate::saves::{Occasion, Playback, Recording, Summary};

const SECONDS: RangeInclusive<f64> = 20.0..=90.0;

/// The stars for a game that has cleared the stage.
fn stars(stage: &Stage, game: &GameState) -> u8 {
    let end = game.position();
    super::stars(stage.targets, end.moves, end.outcome != Some(Outcome::Cleared))
}

fn recording_path(stage: &Stage) -> PathBuf {
    format!("{}/tests/fixtures/stages/{}.snake", env!("CARGO_MANIFEST_DIR"), stage.id).into()
}

#[test]
fn every_stage_has_a_recording_that_earns_three_stars() {
    for stage in Campaign::built_in().stages() {
        let advice = format!("{}: run `make stage-recordings`", stage.id);
        let text = fs::read_to_string(recording_path(stage)).expect(&advice);
        let playback: Playback = text.parse().expect(&advice);
        assert!(playback.recording().setup == stage.setup, "{advice}");

        let mut game = GameState::new(&stage.setup);
        let mut time = Duration::ZERO;
        for &[player, rival] in &playback.recording().moves {
            assert_eq!(rival, trial::rival_move(stage.rival, game.position()), "{advice}");
            time += game.position().period();
            game.step([player, rival]);
        }
        let end = game.position();
        assert_eq!(end.outcome, Some(Outcome::Cleared), "{advice}");
        assert_eq!(end.door().map(|door| door.at), Some(end.snakes[0].head()), "{advice}");
        assert_eq!(stars(stage, &game), 3, "{advice}");
        assert!(SECONDS.contains(&time.as_secs_f64()), "{} takes {time:?}", stage.id);
    }
}

/// The recordings are the fallible player's, so three stars need no perfect play. Those that exist
/// are kept, since released recordings never change.
#[test]
#[ignore = "run by make stage-recordings"]
fn write_stage_recordings() {
    let campaign = Campaign::built_in();
    for stage in campaign.stages().iter().filter(|stage| !recording_path(stage).exists()) {
        let is_proof = |attempt: &Attempt| stars(stage, &attempt.game) == 3;
        let clear = |seed| trial::clear(&stage.setup, stage.rival, seed, &|| false);
        let attempt = (0..10 * trial::TRIES).filter_map(clear).find(is_proof);
        let attempt = attempt.unwrap_or_else(|| panic!("nobody earns three stars in {}", stage.id));
        let end = attempt.game.position();
        let recording = Recording {
            played: attempt.time,
            assisted: true,
            duel: stage.rival.map(|skill| Duel { rival: Rival::Computer(skill), wins: [0; 2] }),
            occasion: Occasion::Stage {
                campaign: campaign.id.clone(),
                stage: stage.id.clone(),
                world: stage.world,
                targets: stage.targets,
                needs_door: stage.rival.is_some(),
            },
            result: Summary::of(end),
            moves: attempt.moves,
            ..Recording::new(stage.name.clone(), 1, stage.setup.clone(), end)
        };
        fs::write(recording_path(stage), recording.to_string()).unwrap();
    }
}

/// Of `trial::TRIES` attempts at one stage.
struct Figures {
    /// How many earned at least one star, two and three.
    stars: [usize; 3],
    median_seconds: f64,
}

fn figures(stage: &Stage) -> Figures {
    let clears = trial::clears(&stage.setup, stage.rival, &|| false);
    let earning = |least| {
        clears.attempts.iter().filter(|attempt| stars(stage, &attempt.game) >= least).count()
    };
    let median = clears.median_time().unwrap_or_default();
    Figures { stars: [1, 2, 3].map(earning), median_seconds: median.as_secs_f64() }
}

#[test]
#[ignore = "run by make bench"]
fn measure_how_often_the_fallible_player_clears_each_stage() {
    const STEEPEST_DROP: usize = 20;
    let campaign = Campaign::built_in();
    let (worlds, stages) = (campaign.worlds(), campaign.stages());
    let all: Vec<Figures> = stages.iter().map(figures).collect();
    println!("| World | Stage | Cleared | Two stars | Three stars | Seconds |");
    for (stage, Figures { stars: [one, two, three], median_seconds }) in stages.iter().zip(&all) {
        let world = &worlds[stage.world];
        println!("| {world} | {} | {one} | {two} | {three} | {median_seconds:.0} |", stage.name);
    }

    let cleared: Vec<usize> = all.iter().map(|figures| figures.stars[0]).collect();
    assert!(cleared[..3].iter().all(|&count| count >= 90), "the first stages are too hard");
    let is_about_a_quarter = |count: &usize| (15..=35).contains(count);
    assert!(cleared.iter().rev().take(2).all(is_about_a_quarter), "the last stages are off");
    for (pair, stage) in cleared.windows(2).zip(&stages[1..]) {
        assert!(pair[1] + STEEPEST_DROP >= pair[0], "{} is a sudden wall", stage.name);
    }
    for (stage, figures) in stages.iter().zip(&all) {
        assert!(SECONDS.contains(&figures.median_seconds), "{} has the wrong length", stage.name);
        assert!(figures.stars[2] <= 25, "three stars are too easy in {}", stage.name);
    }
}
