use super::*;
use crate::game::{Direction, Mode, Outcome, Point, Skill};
use crate::input::Parser;
use crate::settings::Seed;

/// An app on a clock of its own.
pub struct Rig {
    pub app: App,
    pub now: Duration,
    parser: Parser,
}

impl Rig {
    pub fn new(mode: Mode, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings =
            Settings { mode: Some(mode), seed: Seed::Fixed(3), ..Settings::default() };
        change(&mut settings);
        let now = Duration::from_secs(1_800_000_000);
        Self {
            app: App::new(Purpose::Play, settings, Size::new(80, 24), now).unwrap(),
            now,
            parser: Parser::default(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        for input in self.parser.feed(keys.as_bytes(), self.now) {
            self.app.handle(input, self.now);
        }
        self.jump(0)
    }

    /// Lets time pass, and wakes the app whenever it asks. Returns how often it did.
    pub fn pass(&mut self, ms: u64) -> usize {
        let (end, mut wakes) = (self.now + Duration::from_millis(ms), 0);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.jump(0);
            wakes += 1;
        }
        self.now = end;
        wakes
    }

    /// Lets time pass while the app is not running.
    fn jump(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);
        while self.app.tick(self.now) {}
        self
    }

    fn moves(&self) -> String {
        self.app
            .session
            .recording()
            .moves
            .iter()
            .filter_map(|turns| turns[0])
            .map(Direction::letter)
            .collect()
    }

    fn hold(&mut self, key: &str, ms: u64) {
        (0..ms / 30).for_each(|_| _ = self.press(key).pass(30));
    }
}

fn arcade() -> Rig {
    Rig::new(Mode::Arcade, |_| {})
}

fn gliding(speed: u16) -> Rig {
    let mut rig = Rig::new(Mode::Endless, |settings| settings.overrides.speed = Some(speed));
    rig.press("d");
    rig
}

#[test]
fn nothing_is_due_while_waiting_paused_or_over() {
    let mut rig = arcade();
    assert_eq!(rig.press("x ").pass(10_000), 0);
    assert_eq!(rig.press("wp").pass(10_000), 0);
    rig.press("p").pass(10_000);
    assert_eq!(
        (rig.app.session.position().outcome, rig.app.deadline()),
        (Some(Outcome::Crashed), None)
    );
}

#[test]
fn quick_turns_happen_in_order_and_never_reverse() {
    for (keys, moves) in [
        ("wa", "RULLL"),
        ("ws", "RUUUU"),
        ("aw", "RUUUU"),
        ("dddwwwaaa", "RULLL"),
        ("wdwdwdwd", "RURUU"),
    ] {
        let mut rig = arcade();
        rig.press("d").press(keys).pass(500);
        assert_eq!(rig.moves(), moves, "{keys}");
    }
}

#[test]
fn a_move_has_two_frames_and_the_clock_does_not_drift() {
    let mut rig = gliding(20);
    assert_eq!(
        (rig.app.move_phase(), rig.pass(25), rig.app.move_phase()),
        (MovePhase::First, 1, MovePhase::Second)
    );
    // Every wake-up is late, and the moves still keep to the clock.
    (0..2725).for_each(|_| _ = rig.jump(11));
    assert_eq!(rig.moves().len(), 601);
}

#[test]
fn high_speeds_get_fewer_frames_and_all_their_moves() {
    let mut rig = gliding(1000);
    assert_eq!((rig.pass(1001), rig.moves().len()), (60, 1001));
}

#[test]
fn a_short_stall_drops_moves_and_a_long_one_pauses() {
    let mut rig = gliding(10);
    assert_eq!(rig.jump(450).moves().len(), 2);
    assert_eq!((rig.pass(99), rig.moves().len()), (1, 2));
    assert_eq!(rig.jump(60_000).app.phase, Phase::Paused(Pause::Stalled));
    assert_eq!((rig.press("x").app.phase, rig.moves().len()), (Phase::Running, 2));
}

#[test]
fn a_turn_within_the_grace_saves_the_snake() {
    let at_the_wall = |late: u64| {
        let mut rig = arcade();
        rig.press("w").pass(125 * 10 + late);
        rig
    };
    assert_eq!(at_the_wall(124).press("a").moves(), "UUUUUUUUUUL");
    assert_eq!(at_the_wall(125).app.session.position().outcome, Some(Outcome::Crashed));
    let mut calm = Rig::new(Mode::Calm, |_| {});
    calm.press("w").pass(300);
    assert_eq!(calm.app.session.position().outcome, Some(Outcome::Crashed));
}

#[test]
fn a_turn_into_the_wall_can_be_taken_back_within_the_grace() {
    let mut rig = arcade();
    rig.press("w").pass(125 * 9);
    rig.press("d").pass(125);
    rig.press("w").pass(200);
    assert!(rig.press("s").moves().ends_with("URD"));
}

#[test]
fn holding_the_heading_boosts_only_where_the_rules_say_and_only_while_it_repeats() {
    let moves_after_hold = |boost| {
        let mut rig = Rig::new(Mode::Classic, |settings| settings.overrides.boost = Some(boost));
        rig.hold("d", 600);
        let held = rig.moves().len();
        rig.pass(1000);
        (held, rig.moves().len() - held)
    };
    assert_eq!([true, false].map(moves_after_hold), [(13, 5), (4, 5)]);
    let mut tapped = Rig::new(Mode::Classic, |_| {});
    (0..4).for_each(|_| _ = tapped.press("d").pass(150));
    assert_eq!(tapped.moves().len(), 4);
}

#[test]
fn the_autopilot_takes_over_gives_back_and_spoils_the_score() {
    let mut rig = arcade();
    rig.press("b").pass(60_000);
    assert!(rig.app.session.outlook().is_some() && rig.app.session.position().tally().score > 0);
    rig.press("+w").pass(60_000);
    assert_eq!((rig.app.session.outlook(), rig.app.speed), (None, None));
    assert!(rig.app.session.is_over() && !rig.app.is_record() && rig.app.best_score() == 0);
}

#[test]
fn each_of_two_people_has_a_queue() {
    let mut rig = Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Human);
    rig.press("\x1b[As\x1b[Ca").pass(250);
    let [up, down, left, right] = Direction::ALL.map(Some);
    assert_eq!(rig.app.session.recording().moves, [[up, down], [right, left]]);
}

#[test]
fn sides_alternate_where_one_may_be_better() {
    let mut rig = Rig::new(Mode::Arcade, |settings| {
        (settings.opponent, settings.terrain) = (Opponent::Bot, Terrain::Random);
        settings.overrides.size = Some(Size::new(21, 15));
    });
    let heads = |rig: &Rig| -> Vec<Point> {
        rig.app.session.position().snakes.iter().rev().map(|snake| snake.head()).collect()
    };
    let mut first = heads(&rig);
    rig.press("w").pass(60_000);
    first.reverse();
    assert_eq!(heads(rig.press("r")), first);
}

#[test]
fn a_round_against_the_computer_resumes_as_if_unbroken() {
    let versus = || {
        Rig::new(Mode::Endless, |settings| {
            (settings.opponent, settings.skill) = (Opponent::Bot, Skill::Easy)
        })
    };
    let (mut unbroken, mut resumed) = (versus(), versus());
    unbroken.press("d").pass(500);
    unbroken.app.leave(unbroken.now);
    let Errand::Save(saved) = &unbroken.app.errands[0] else { panic!("the round should be saved") };
    resumed.app.saved = saved.to_string().parse().ok();
    resumed.press("cp").pass(3000);
    unbroken.pass(3000);
    assert_eq!(resumed.app.session.snapshot(), unbroken.app.session.snapshot());
}

#[test]
fn the_menu_never_costs_a_game_in_progress() {
    let mut rig = arcade();
    rig.press("d").press("mssd");
    assert_eq!((rig.app.settings.mode, rig.moves().len()), (Some(Mode::Classic), 1));
    assert_eq!(rig.app.theme(), Theme::Default);
    rig.press("w\r");
    assert_eq!(
        (rig.app.phase, rig.app.session.position().board.size()),
        (Phase::Waiting, Size::new(78, 20))
    );
    assert!(rig.app.errands.iter().any(|errand| matches!(errand, Errand::Keep(_))));
}

#[test]
fn playing_again_after_a_resume_keeps_the_resumed_rules() {
    let mut calm = Rig::new(Mode::Calm, |_| {});
    let saved = calm.press("d").app.session.snapshot();
    let mut rig = arcade();
    rig.app.saved = saved.to_string().parse().ok();
    rig.press("cr");
    assert_eq!((&rig.app.session.recording().setup, rig.moves().len()), (&saved.setup, 0));
    assert_eq!(rig.app.errands, []);
}
