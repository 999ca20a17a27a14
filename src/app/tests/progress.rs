//! Results stay with what was played, whatever becomes of the files around them.

use std::fs;
use std::path::Path;

use super::*;
use crate::app::puzzle::Listed;
use crate::game::Direction::{Down, Right, Up};
use crate::levels::campaign::Puzzle;
use crate::saves::{BestOf, store::faults};

/// What the release that stored results by folder and file name wrote, and the folder it played.
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/campaigns-v1");
/// In that folder, the second stage was cleared in 7 moves, redrawn, and cleared again.
const OWN_RESULTS: [Option<(u64, u8)>; 4] = [Some((9, 3)), Some((23, 2)), Some((8, 3)), None];
/// What the release whose flips needed room wrote. Tail First was solved and then left half solved,
/// both as the built-in puzzle and as a copy in a folder.
const OLD_FLIPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/flip-puzzles-v3");
const OLD_TAIL_FIRST_SOLUTION: &str = "aswddwddssasasaasaawwdddd";
const DAY: Duration = Duration::from_secs(86_400);

/// A player's home, with a folder of stages in it.
struct Player {
    home: Rc<TempDir>,
    folder: PathBuf,
}

impl Player {
    fn new() -> Self {
        let home = Rc::new(TempDir::new().unwrap());
        let folder = home.path().join("mine");
        copy_files(RELEASED, "stages", &folder);
        Self { home, folder }
    }

    fn with_released(data: &str) -> Self {
        let player = Self::new();
        copy_files(RELEASED, data, &player.home.path().join("data"));
        player
    }

    fn with_old_flips() -> Self {
        let home = Rc::new(TempDir::new().unwrap());
        copy_files(OLD_FLIPS, "data", &home.path().join("data"));
        Self { home, folder: Path::new(OLD_FLIPS).join("stages") }
    }

    fn open(&self, launch: Launch) -> Rig {
        let campaign = load_campaign(&self.folder);
        Rig::open_with(campaign, launch, Settings::for_play(), self.home.clone(), START)
    }

    fn results(&self) -> Vec<Option<(u64, u8)>> {
        results(&self.open(Launch::Campaign))
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.folder.join(from), self.folder.join(to)).unwrap();
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let path = self.folder.join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    }
}

fn copy_files(fixtures: &str, name: &str, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(Path::new(fixtures).join(name)).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}

/// The moves and stars of each stage.
fn results(rig: &Rig) -> Vec<Option<(u64, u8)>> {
    let Context { campaign, records, .. } = &rig.app.context;
    let result = |index| records.progress.result(campaign, index);
    (0..campaign.ids.len())
        .map(|index| result(index).map(|best| (best.moves, best.stars)))
        .collect()
}

fn play(rig: &mut Rig, stage: usize) -> &mut Rig {
    rig.app.obey(Request::PlayStage(stage));
    rig.jump(0)
}

/// The moves that the ghost of a stage takes.
fn ghost(rig: &mut Rig, stage: usize) -> Option<u64> {
    let rig = play(rig, stage);
    rig.runner().visible_ghost(&rig.app.context.settings).map(|ghost| ghost.run().result.moves)
}

#[test]
fn a_result_follows_its_board_through_a_rename_and_a_move_and_passes_to_no_other() {
    let mut player = Player::new();
    player.open(Launch::Campaign).press("\rd").wait(9000).see("Plain cleared!");
    player.rename("1.stage", "5.stage");
    player.rename("2.stage", "1.stage");
    let moved = player.home.path().join("moved");
    fs::rename(std::mem::replace(&mut player.folder, moved.clone()), moved).unwrap();
    assert_eq!(player.results(), [None, None, None, Some((9, 3))]);
    let mut rig = player.open(Launch::Campaign);
    assert_eq!([ghost(&mut rig, 0), ghost(&mut rig, 3)], [None, Some(9)]);

    player.edit("5.stage", " D#", "D #");
    assert_eq!(player.results(), [None; 4]);
    player.edit("5.stage", "D #", " D#");
    player.edit("5.stage", "30 20", "5 4");
    assert_eq!(player.results()[3], Some((9, 3)), "stars that were earned stay");
}

#[test]
fn a_saved_stage_counts_for_the_board_on_which_it_began() {
    let player = Player::new();
    let mut rig = player.open(Launch::Campaign);
    let saved = rig.press("\rd").wait(300).quit().store.first_save().unwrap();
    player.rename("1.stage", "5.stage");
    player.rename("2.stage", "1.stage");
    player.open(Launch::Resume(saved)).press("p").wait(9000).see("your prize");
    assert_eq!(player.results(), [None, None, None, Some((9, 3))]);
}

#[test]
fn the_built_in_campaign_of_a_release_keeps_its_stars_ghosts_and_save() {
    let player = Player::with_released("built-in");
    let mut rig = Rig::open(Launch::Campaign, Settings::for_play(), player.home, START);
    let moves = [Some(135), Some(190), Some(217), None, Some(188)];
    assert_eq!(results(&rig)[..5], moves.map(|moves| moves.zip(Some(3))));
    assert_eq!([0, 1, 2, 3, 4].map(|stage| ghost(&mut rig, stage)), moves);
    rig.resumed().follow(&three_star_run(3)).see("next stage");
    assert_eq!(rig.store.progress().unwrap().stars(&Campaign::built_in()), 15);
}

#[test]
fn a_folder_of_a_release_keeps_its_stars_ghosts_and_save() {
    let player = Player::with_released("own");
    let mut rig = player.open(Launch::Campaign);
    assert_eq!(results(&rig), OWN_RESULTS);
    assert_eq!(
        [0, 1, 2, 3].map(|stage| ghost(&mut rig, stage)),
        [Some(9), Some(23), Some(8), None]
    );

    let saved = rig.store.first_save().unwrap();
    player.open(Launch::Resume(saved)).press("p").wait(9000).see("your prize");
    assert_eq!(player.results()[3], Some((14, 3)));

    // The second stage as it was first drawn.
    player.edit("2.stage", &" ".repeat(22), &" ".repeat(7));
    player.edit("2.stage", &"#".repeat(26), &"#".repeat(11));
    assert_eq!(player.results()[1], Some((7, 3)));
}

#[test]
fn a_redrawn_puzzle_keeps_its_stars_and_its_save_goes_on_without_the_new_hint() {
    let puzzle = Puzzle::with_id("p11-tail-first").unwrap();
    let (redrawn, pick) = (puzzle.stage(), || Request::PlayPuzzle(Listed::BuiltIn(puzzle)));
    let mut rig = Player::with_old_flips().open(Launch::Play);
    let best = rig.app.context.records.progress.stage(&puzzle.key()).unwrap();
    assert_eq!((best.moves, best.stars), (25, 3));

    rig.app.obey(pick());
    assert_eq!(rig.position().moves, 12);
    rig.press("i").wait(200).see("no hint in words");
    rig.resumed().see("Moves 12").press("?").see_no(&redrawn.hint);
    rig.press(&OLD_TAIL_FIRST_SOLUTION[12..]).wait(9000).see("3 stars in 25");

    rig.app.obey(pick());
    assert_eq!(rig.recording().setup, redrawn.setup);
    rig.press("i").wait(200).see(&redrawn.hint);
}

#[test]
fn an_own_flip_puzzle_keeps_its_stars_and_its_save_goes_on_by_the_old_rule() {
    let player = Player::with_old_flips();
    assert_eq!(player.results(), [Some((25, 3))]);
    let mut rig = player.open(Launch::Campaign);
    assert_eq!(play(&mut rig, 0).position().moves, 9);
    rig.press(&OLD_TAIL_FIRST_SOLUTION[9..]).wait(9000).see("3 stars in 25");

    // Only the present rule allows this solution.
    play(&mut rig, 0).press("aswddsdswaw").wait(9000);
    assert_eq!(player.results(), [Some((11, 3))]);
}

#[test]
fn stored_stars_carry_over_where_the_run_would_now_earn_fewer() {
    let player = Player::with_released("own");
    for entry in fs::read_dir(player.home.path().join("data")).unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(entry.path()).unwrap();
        fs::write(entry.path(), text.replace(" 3 0 30 20", " 3 0 2 1")).unwrap();
    }
    assert_eq!(player.results(), OWN_RESULTS);
}

#[test]
fn carrying_over_loses_nothing_wherever_it_stops() {
    let carry_over = |player: &Player, failing| {
        let campaign = load_campaign(&player.folder);
        faults::with_failing(failing, || Store::under(player.home.path()).carry_over(&campaign))
    };
    let steps = carry_over(&Player::with_released("own"), 0..0);
    assert!(steps > 4);
    for step in 0..steps {
        let player = Player::with_released("own");
        carry_over(&player, step..usize::MAX);
        assert_eq!(player.results(), OWN_RESULTS, "step {step}");
        assert_eq!(ghost(&mut player.open(Launch::Campaign), 1), Some(23), "step {step}");
        assert_eq!(carry_over(&player, 0..0), 0, "it is done once");
    }
}

#[test]
fn a_stored_result_without_its_run_goes_to_the_stage_that_its_file_holds() {
    let player = Player::new();
    let folder = load_campaign(&player.folder).id;
    let rows = format!("stage {folder} 1 25 2\nstage 0123456789abcdef 2 7 3\n");
    let path = player.home.path().join("data/progress");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("snake progress 1\n{rows}end\n")).unwrap();
    assert_eq!(player.results(), [Some((25, 2)), None, None, None]);
    player.rename("1.stage", "5.stage");
    player.rename("2.stage", "1.stage");
    assert_eq!(player.results(), [None, None, None, Some((25, 2))]);
    assert!(fs::read_to_string(path).unwrap().contains("0123456789abcdef 2 7 3"));
}

#[test]
fn a_better_run_is_kept_while_progress_cannot_be_written() {
    let player = Player::new();
    let stage = "quota = 1\ndoor = D\nfood = 20\nstars = 5 4\nstart\n########\n#@   D #\n#      #\n########\nend";
    fs::write(player.folder.join("1.stage"), stage).unwrap();
    let mut rig = player.open(Launch::Campaign);
    let moves = [Down, Right, Right, Right, Right, Up].map(|way| [Some(way), None]).to_vec();
    let detour = Recording { moves, ..rig.recording().clone() };
    rig.press("\r")
        .follow(&detour)
        .press("z")
        .see("1 star in 6")
        .see("second star, do it within 5");

    let path = rig.data("progress");
    let progress = fs::read(&path).unwrap();
    fs::write(&path, "snake progress 99\n").unwrap();
    rig.press("rd").wait(2000).press("z").see("3 stars in 4");
    fs::write(&path, progress).unwrap();
    assert_eq!(player.results()[0], Some((4, 3)));
    assert_eq!(ghost(&mut player.open(Launch::Campaign), 0), Some(4));
}

#[test]
fn a_score_and_the_one_that_beats_it_are_kept_while_scores_cannot_be_written() {
    let mut rig = Rig::new(Mode::Arcade, feast);
    fs::create_dir_all(rig.data("")).unwrap();
    fs::write(rig.data("scores"), "snake scores 99\n").unwrap();
    let scores = [300, 900].map(|ms| {
        let score = rig.press("d").wait(ms).press("p").position().tally().score;
        rig.press("r");
        score
    });
    fs::remove_file(rig.data("scores")).unwrap();
    let book = rig.store.scores().unwrap();
    let kept: Vec<u64> = book.tables()[0].iter().map(|score| score.tally.score).collect();
    assert_eq!(kept, [scores[1], scores[0]]);
}

#[test]
fn a_streak_is_restored_although_one_of_its_days_was_beaten_later() {
    let mut rig = arcade();
    for _ in 0..3 {
        rig.press("td").wait(100).press("r").wait(DAY.as_millis() as u64);
    }
    let (middle, last) = (Date::of((START + DAY).as_secs()), Date::of((START + 2 * DAY).as_secs()));
    // The autopilot finds a run that scores, and the player copies it.
    let mut guide = rig.beside(Launch::Daily(Some(middle)));
    let run = guide.press("b").wait(15_000).runner().session().snapshot();
    for _ in 0..2 {
        rig.wait(5000).beside(Launch::Daily(Some(middle))).follow(&run).press("r");
    }
    fs::write(rig.data("progress"), "").unwrap();
    let progress = rig.store.progress().unwrap();
    assert!(run.result.tally.score > 0);
    assert_eq!(
        (progress.streak(last), progress.day(middle).unwrap().best),
        (3, run.result.tally.score)
    );
    assert_eq!(rig.store.best_paths(BestOf::Day(middle)).len(), 2);
}

#[test]
fn the_day_is_the_one_that_the_system_tells_when_its_clock_has_been_set() {
    let mut rig = Rig::new(Mode::Arcade, |settings| settings.seed = Seed::Today);
    for (days, date) in [(1, "2027-01-16"), (0, "2027-01-15")] {
        rig.clock_set_forward = DAY * days;
        rig.press("t").see(&format!("Daily {date}")).press("d").wait(200).press("r");
        let date = Date::parse(date).unwrap();
        assert!(rig.store.progress().unwrap().day(date).unwrap().is_on_time, "{date}");
        assert_eq!(rig.app.context.new_seed(), date.seed());
    }
    rig.clock_set_forward = DAY * 2;
    rig.press("d").see("Daily 2027-01-17");
}
