use proptest::prelude::*;

use super::playback::Playback;
use super::*;
use crate::game::testing::{any_setup, field, hungry_turns, seeded, twisted};
use crate::game::{
    Board, Edges, FoodOrder, GameState, Goal, Point, PortalSpacing, Random, Rival, Size, Skill,
    Stream, Twist,
};
use crate::levels::Mode;
use crate::levels::RulesKey;
use crate::saves::fields::LoadError;
use crate::text::Date;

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
            let turns = hungry_turns(game.position(), random);
            game.step(turns);
            recording.moves.push(turns);
        }
    }
    recording.result = Summary::of(game.position());
}

fn record(setup: Setup, moves: usize) -> (GameState, Recording) {
    let mut game = GameState::new(&setup);
    let mut recording = Recording::new("a title".into(), 7, setup, game.position());
    recording.plain_look = recording.setup.rules.levels == Mode::Classic.preset().rules.levels;
    if recording.setup.starts.len() == 2 {
        recording.duel = Some(Duel { rival: Rival::Computer(Skill::Hard), wins: [2, 1] });
    }
    play(&mut game, &mut recording, moves, &mut Random::new(1, Stream::Bot));
    (game, recording)
}

/// A duel in a maze, with every line that version 2 has.
fn with_every_line() -> Recording {
    let board = Board::new(Size::new(9, 7), Edges::Wrap, |cell| cell.x == 4 && cell.y > 1);
    let board = board.with_portals([[Point::new(2, 4), Point::new(6, 2)]]);
    let preset = twisted(Mode::Arcade, &Vec::from_iter(Twist::all()));
    let mut setup = preset.duel(board, Some(Point::new(1, 1)), 1).unwrap();
    setup.rules.food_order = FoodOrder::Fixed;
    setup.rules.goal = Some(Goal { quota: 9, door: Point::new(4, 4) });
    let stage = Occasion::Stage {
        campaign: "own".into(),
        stage: "gate".into(),
        world: 2,
        targets: [90, 70],
        needs_door: false,
    };
    Recording { occasion: stage, ..record(setup, 40).1 }
}

fn damage(text: String, edits: Vec<(prop::sample::Index, u8)>) -> String {
    let mut bytes = text.into_bytes();
    for (place, byte) in edits {
        *place.get_mut(&mut bytes) = byte;
    }
    crate::text::decode(&bytes)
}

fn any_number() -> impl Strategy<Value = u32> {
    prop_oneof![9 => 0..9u32, 1 => Just(u16::MAX.into()), 1 => Just(u32::MAX)]
}

fn any_edits() -> impl Strategy<Value = Vec<(prop::sample::Index, u8)>> {
    let byte = prop::sample::select(&b"0129RU ,#.-\n\x1b\xff"[..]);
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..3)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_saved_game_goes_on_as_if_never_interrupted(setup in any_setup(), before in 0..150usize, seed: u64) {
        let (mut unbroken, mut recording) = record(setup, before);
        let loaded: Playback = recording.to_string().parse().unwrap();
        prop_assert_eq!(loaded.recording(), &recording);
        let mut resumed = loaded.at(usize::MAX);
        let mut resumed_recording = loaded.recording().clone();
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

    /// Most damage is caught by the reader. This makes the numbers in the lines of the rules wrong instead.
    #[test]
    fn any_numbers_in_the_rules_are_refused_or_can_be_played(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any_number()), 1..4),
    ) {
        let mut text = with_every_line().to_string();
        for (place, number) in changes {
            let rules = text.find("\nstart").unwrap()..text.find("\nmoves").unwrap();
            let digits: Vec<usize> = rules.filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
            let at = *place.get(&digits);
            text.replace_range(at..=at, &number.to_string());
        }
        if let Ok(mut recording) = text.parse::<Recording>() {
            let mut game = GameState::new(&recording.setup);
            recording.moves.clear();
            play(&mut game, &mut recording, 100, &mut Random::new(1, Stream::Bot));
            let loaded: Playback = recording.to_string().parse().unwrap();
            prop_assert_eq!(loaded.at(usize::MAX), game);
        }
    }
}

#[test]
fn an_occasion_is_kept_and_keeps_a_game_out_of_the_score_table() {
    for mode in Mode::all() {
        let plain = record(setup(mode, true, false, 1), 9).1;
        assert!(plain.belongs_in_score_table());
        for occasion in [Occasion::Race, Occasion::Daily(Date::from_day_number(20_000))] {
            let special = Recording { occasion, ..plain.clone() };
            assert!(!special.belongs_in_score_table());
            assert_eq!(special.to_string().parse(), Ok(special));
        }
    }
    assert_eq!(with_every_line().to_string().parse(), Ok(with_every_line()));
}

#[test]
fn strictly_spaced_portals_keep_their_score_table() {
    let strict = field(twisted(Mode::Endless, &[Twist::Portals]), 20, 20, 101);
    let mut loose = strict.clone();
    loose.rules.portal_spacing = PortalSpacing::Loose;
    assert_eq!(RulesKey::of(&strict), RulesKey::of(&loose));
    for setup in [strict, loose] {
        let recording = record(setup, 9).1;
        assert_eq!(recording.to_string().parse(), Ok(recording));
    }
}

#[test]
fn a_forfeit_decides_the_game() {
    let (game, unfinished) = record(setup(Mode::Arcade, false, true, 1), 1);
    let late = Some(Forfeit::Late);
    for (forfeits, winner) in [([late, None], Some(1)), ([None, late], Some(0)), ([late; 2], None)]
    {
        let recording = Recording { forfeits, ..unfinished.clone() };
        assert_eq!((recording.is_over(), recording.winner(game.position())), (true, winner));
        assert!(recording.continues(&unfinished) && !unfinished.continues(&recording));
        assert_eq!(recording.to_string().parse(), Ok(recording));
    }
}

#[test]
fn wrong_names_and_forfeits_are_refused_at_their_line() {
    let text = include_str!("../../../tests/fixtures/v3/forfeit.snake");
    let cases = [
        ("recording 3", "recording 2", "name"),
        ("match hard 0 0\n", "", "name"),
        ("name five", "name", "name"),
        ("rival-name hard\n", "", "seed"),
        ("bad-answer", "rude", "forfeit"),
        ("forfeit bad-answer\n", "", "result"),
        ("forfeited", "crashed", "result"),
    ];
    for (old, new, blamed) in cases {
        let changed = text.replace(old, new);
        let error = changed.parse::<Recording>().unwrap_err().into_parse_error();
        let line = changed.lines().position(|line| line.starts_with(blamed)).unwrap() + 1;
        assert_eq!(error.line, Some(line), "{old}: {error}");
    }
    let hostile: Recording = text.replace("five", "\x1b[2J").parse().unwrap();
    assert_eq!(hostile.names.unwrap(), ["?[2J", "hard"]);
}

#[test]
fn every_stored_recording_is_written_back_as_it_was_but_in_the_newest_version() {
    for version in ["v1", "v2", "v3", "v4"] {
        let directory = format!("{}/tests/fixtures/{version}", env!("CARGO_MANIFEST_DIR"));
        let paths = std::fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|end| end == "snake")) {
            let text = std::fs::read_to_string(&path).unwrap();
            let written = text.parse::<Playback>().unwrap().recording().to_string();
            let (_, rest) = text.split_once('\n').unwrap();
            assert_eq!(written, format!("snake recording 4\n{rest}"), "{path:?}");
        }
    }
}

#[test]
fn an_impossible_rule_of_version_2_is_refused_at_its_line() {
    let text = with_every_line().to_string();
    let five_pairs = "portal 0,6 1,6\nportal 2,6 3,6\nportal 5,6 6,6\nportal 7,6 8,6\nportal 2,4";
    let cases = [
        ("recording 4", "recording 1", "occasion"),
        ("own gate", "own \x1b", "occasion"),
        ("stage own gate 2 90 70", "daily 2026-02-30", "occasion"),
        ("portal 2,4", "portal 6,2", "portal"),
        ("portal 2,4", "portal 4,3", "portal"),
        ("portal 2,4", "portal 1,1", "portal"),
        ("portal 2,4", "portal 9,4", "portal"),
        ("portal 2,4", five_pairs, "portal 2,4"),
        ("bricks", "sticks", "twists"),
        (",clock", "", "clock"),
        ("clock 480", "clock 0", "clock"),
        ("door 4,4", "door 2,4", "door"),
        ("door 4,4", "door 1,1", "door"),
        ("closing 480 120", "closing 480 0", "closing"),
        ("crash end", "crash restart", "closing"),
    ];
    for (old, new, blamed) in cases {
        let changed = text.replace(old, new);
        let error = changed.parse::<Recording>().unwrap_err().into_parse_error();
        let line = changed.lines().position(|line| line.starts_with(blamed)).unwrap() + 1;
        assert_eq!(error.line, Some(line), "{new}: {error}");
    }
}

#[test]
fn a_puzzle_that_is_no_puzzle_is_refused() {
    let text = include_str!("../../../tests/fixtures/v3/puzzle-saved.snake");
    let cases = [
        ("recording 3", "recording 2", "needs version 3"),
        ("crash refuse", "crash end", "needs version 3"),
        ("food drawn", "food 3", "needs version 3"),
        ("door 6,1 3\n", "", "one snake and a door"),
        ("door 6,1 3", "door 6,1 2", "the number of its apples"),
        ("apple 0,0", "apple 1,1", "apple"),
        ("apple 0,0", "apple 0,2", "apple"),
        ("apple 0,0", "apple 3,1", "apple"),
        ("bonus 0", "bonus 9", "nothing to the seed"),
        ("door 6,1", "twists portals\ndoor 6,1", "nothing to the seed"),
        ("moves R2", "moves RL", "no longer lead"),
    ];
    assert!(text.parse::<Playback>().is_ok());
    for (old, new, cause) in cases {
        let error = text.replace(old, new).parse::<Playback>().unwrap_err().into_parse_error();
        assert!(error.cause.contains(cause), "{new}: {error}");
    }
}

#[test]
fn gravity_and_pieces_that_make_no_puzzle_are_refused() {
    let text = include_str!("../../../tests/fixtures/v4/gravity-saved.snake");
    let is_bare = |at: &Point| at.y == 0 || (at.x > 4 && at.y < 5 && *at != Point::new(8, 4));
    let cells = Size::new(10, 7).points().filter(is_bare).chain([
        Point::new(3, 1),
        Point::new(4, 3),
        Point::new(4, 4),
        Point::new(4, 5),
    ]);
    let many_crates: String = cells.map(|at| format!("crate {},{}\n", at.x, at.y)).collect();
    let cases = [
        (text.replace("recording 4", "recording 3"), "expected 'result'"),
        (text.replace("spikes 4,6", "spikes 3,6"), "'spikes' is malformed"),
        (text.replace("crate 4,0", "crate 5,6"), "'crate' is malformed"),
        (text.replace("crate 4,0", "crate 2,1"), "'crate' is malformed"),
        (text.replace("crate 4,0\n", &many_crates), "more than 32 'crate' lines"),
        (text.replace("crate 4,0", "crate 5,0"), "at rest"),
        (text.replace("edges walls", "edges wrap"), "neither portals nor edges"),
        (text.replace("door", "portal 0,0 5,0\ndoor"), "neither portals nor edges"),
        (text.replace("gravity on\n", ""), "no longer lead"),
        (
            text.replace("moves R", "moves DR").replace("unfinished 4", "unfinished 5"),
            "no longer lead",
        ),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Playback>().unwrap_err().into_parse_error();
        assert!(error.cause.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let text = with_every_line().to_string();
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
    let newer = text.replace("recording 4", "recording 99");
    assert_eq!(newer.parse::<Recording>(), Err(LoadError::Newer(99)));
}

#[test]
fn seeking_finds_the_same_game_as_playing() {
    let (_, recording) = record(setup(Mode::Endless, true, false, 3), 8192);
    let playback: Playback = recording.to_string().parse().unwrap();
    for moves in [0, 1, 4095, 4096, 4097, 8192] {
        assert_eq!(playback.at(moves), record(recording.setup.clone(), moves).0);
    }
}
