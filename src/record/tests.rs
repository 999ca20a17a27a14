use proptest::prelude::*;

use super::*;
use crate::game::testing::{field, safe_turn, seeded};
use crate::game::{Board, Edges, GameState, Mode, Point, Random, Size, Skill, Stream};

fn setup(mode: Mode, walls: bool, two: bool, seed: u64) -> Setup {
    let size = Size::new(9, 7);
    let board = Board::new(size, Edges::Wrap, |cell| walls && cell.x == 4 && cell.y > 1);
    let head = walls.then_some(Point::new(1, 1));
    if two {
        mode.preset().duel(board, head, seed).unwrap()
    } else {
        mode.preset().solo(board, head, seed)
    }
}

/// Plays on at random, and writes down what happens.
fn play(game: &mut GameState, recording: &mut Recording, moves: usize, random: &mut Random) {
    for _ in 0..moves {
        if game.position().outcome.is_none() {
            let turns = [0, 1].map(|index| {
                let snake = game.position().snakes.get(index)?;
                Some(snake.course(safe_turn(game.position(), index, random)))
            });
            game.step(turns);
            recording.moves.push(turns);
        }
    }
    recording.result = Summary::of(game.position());
}

fn record(setup: Setup, moves: usize) -> (GameState, Recording) {
    let mut game = GameState::new(&setup);
    let mut recording = Recording::new("a title".into(), 7, setup, game.position());
    if recording.setup.starts.len() == 2 {
        recording.duel =
            Some(Duel { rival: crate::game::Rival::Computer(Skill::Hard), wins: [2, 1] });
    }
    play(&mut game, &mut recording, moves, &mut Random::new(1, Stream::Bot));
    (game, recording)
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let modes = prop::sample::select(Mode::all().collect::<Vec<_>>());
    (modes, any::<(bool, bool, u64)>())
        .prop_map(|(mode, (walls, two, seed))| setup(mode, walls, two, seed))
}

fn damage(text: String, edits: Vec<(prop::sample::Index, u8)>) -> String {
    let mut bytes = text.into_bytes();
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = byte;
    }
    crate::text::decode(&bytes)
}

fn any_edits() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    let byte = prop::sample::select(&b"0129RU ,#.\n\x1b\xff"[..]);
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..3)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_saved_game_goes_on_as_if_never_interrupted(setup in any_setup(), before in 0..150usize, seed: u64) {
        let (mut unbroken, mut recording) = record(setup, before);
        let loaded: Playback = recording.to_string().parse().unwrap();
        prop_assert_eq!(loaded.recording(), &recording);
        let (mut resumed, mut resumed_recording) = (loaded.at(usize::MAX), loaded.recording().clone());
        play(&mut unbroken, &mut recording, 100, &mut Random::new(seed, Stream::Bot));
        play(&mut resumed, &mut resumed_recording, 100, &mut Random::new(seed, Stream::Bot));
        prop_assert_eq!((resumed, resumed_recording), (unbroken, recording));
    }

    #[test]
    fn a_damaged_recording_is_refused_or_still_leads_to_its_result(setup in any_setup(), edits in any_edits()) {
        let (game, recording) = record(setup, 60);
        match damage(recording.to_string(), edits).parse::<Playback>() {
            Ok(loaded) => {
                prop_assert_eq!(Summary::of(loaded.at(usize::MAX).position()), Summary::of(game.position()));
                prop_assert!(!loaded.recording().title.contains('\x1b'));
            }
            Err(error) => prop_assert!(!error.into_parse_error().cause.contains('\x1b')),
        }
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let text = record(setup(Mode::Arcade, true, true, 1), 40).1.to_string();
    assert!((0..text.len() - 1).all(|length| text[..length].parse::<Playback>().is_err()));
}

#[test]
fn what_is_past_a_limit_or_impossible_is_refused_at_its_line() {
    let text = record(field(Mode::Arcade.preset(), 30, 20, 1), 0).1.to_string();
    let cases = [
        ("result", "moves R10000001\nresult", 17),
        ("result", "moves R9999999U99999999999999999999\nresult", 17),
        ("size 30x20", "size 513x20", 7),
        ("food 1", "food 1001", 10),
        ("meals 5", "meals 0", 12),
        ("pace 480", "pace 0", 13),
        ("5,10 6,10", "4,10 6,10", 16),
        ("5,10 6,10", "7,10 6,10", 16),
        ("7,10", "30,10", 16),
        ("start R", "start L", 16),
    ];
    for (old, new, line) in cases {
        let error = text.replace(old, new).parse::<Recording>().unwrap_err().into_parse_error();
        assert_eq!(error.line, Some(line), "{new}: {error}");
    }
    let newer = text.replace("recording 1", "recording 3");
    assert_eq!(newer.parse::<Recording>(), Err(LoadError::Newer(3)));
}

#[test]
fn seeking_finds_the_same_game_as_playing() {
    let (_, recording) = record(setup(Mode::Endless, true, false, 3), 8192);
    let playback: Playback = recording.to_string().parse().unwrap();
    for moves in [0, 1, 4095, 4096, 4097, 8192] {
        assert_eq!(playback.at(moves), record(recording.setup.clone(), moves).0);
    }
}
