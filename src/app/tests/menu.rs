//! The menu, and what it may and may not do to a game.

use super::*;

#[test]
fn a_change_of_rules_waits_for_the_next_game_and_the_old_one_is_saved() {
    let mut rig = Rig::new(Mode::Arcade, feast);
    rig.press("d").choose(&["Play", "Mode"]).see("< endless >").see("for the next game");
    assert_eq!((rig.moves().len(), rig.position().board.size()), (1, Size::new(30, 20)));
    rig.select("Start").press("\r");
    assert_eq!((rig.phase(), rig.position().board.size()), (Phase::Waiting, Size::new(20, 20)));
    assert_eq!(rig.saved_scores(), [10]);
}

#[test]
fn after_a_resume_the_next_game_keeps_its_rules_until_the_menu_changes_one() {
    let mut calm = Rig::new(Mode::Calm, |_| {});
    let saved = calm.press("d").quit().recording().setup.clone();
    calm.app.context.settings.mode = Some(Mode::Arcade);
    let mut rig = calm.resumed();
    assert_eq!(rig.press("r").recording().setup, saved);

    let mut rig = calm.resumed();
    rig.choose(&["Play", "Edges"]).see("for the next game").press("mmr");
    assert_eq!((rig.position().board.edges(), rig.moves().len()), (Edges::Wrap, 0));
    assert_eq!(rig.saved_scores().len(), 1, "a save that was only looked at stays");
}

#[test]
fn a_resumed_classic_game_keeps_its_look() {
    let mut classic = Rig::new(Mode::Classic, |_| {});
    classic.press("d").quit().app.context.settings.mode = Some(Mode::Arcade);
    classic.resumed().see(&"#".repeat(80)).press("r").see(&"#".repeat(80));
}

#[test]
fn whatever_the_menu_opens_returns_to_it() {
    for (label, title) in [("Records", "Replays"), ("Versus", "A friend"), ("Campaign", "Meadow")] {
        arcade().choose(&[label]).see(title).press("m").see(" Menu ").press("m").see_no(" Menu ");
    }
    for label in ["Scores", "Replays", "Saved games"] {
        arcade().choose(&["Records", label]).see("None yet").press("m").see(" Records ");
    }
    arcade().press("m?").see("Keys and rules").press("m").see(" Menu ");
    arcade().press("?z").see_no(" Menu ").see_no("Keys");
}

#[test]
fn help_lists_only_the_keys_that_work_here() {
    let (copy, saved, autopilot) = ("y copy your result", "c continue a saved", "b autopilot on");
    arcade().press("?").see(saved).see(autopilot).see_no(copy);
    arcade().press("t?").see(copy).see(autopilot).see_no(saved);
    let mut against_computer =
        Rig::new(Mode::Arcade, |settings| settings.opponent = Opponent::Computer);
    against_computer.press("?").see(saved).see_no("autopilot");
    let mut finale = arcade();
    finale.app.obey(Request::Finale);
    finale.press("?").see("g campaign").see_no("pause").see_no("start again");
}

#[test]
fn continue_opens_the_saved_game_where_there_is_no_other() {
    let mut first = Rig::new(Mode::Arcade, feast);
    let mut rig = first.press("d").wait(100).quit().beside(Launch::Play);
    rig.see("Continue").press("m").see("20 points").press("m").choose(&["Continue"]);
    assert_eq!((rig.moves().as_str(), rig.phase()), ("RR", Phase::Paused(Pause::Resumed)));
    assert_eq!(rig.choose(&["Continue"]).phase(), Phase::Running);
}

#[test]
fn every_setting_shows_a_real_value_and_comes_round_again() {
    let pages = [
        ("Play", &["Mode", "Maze", "Board size", "Edges", "Food", "Speed"][..]),
        ("Settings", &["Theme", "Graphics", "Guides", "Ghost", "Bell"]),
    ];
    for (page, label) in
        pages.into_iter().flat_map(|(page, labels)| labels.iter().map(move |label| (page, label)))
    {
        let mut rig = arcade();
        rig.choose(&[page]).select(label);
        let value = |rig: &Rig| {
            rig.text()
                .split(['<', '>'])
                .find(|part| part.starts_with(' ') && part.len() < 30)
                .unwrap()
                .to_owned()
        };
        let (before, mut seen) = (rig.app.context.settings.clone(), vec![value(&rig)]);
        while rig.press("d").app.context.settings != before {
            rig.see_no("< auto");
            assert!(!seen.contains(&value(&rig)), "{label}: {seen:?}");
            seen.push(value(&rig));
        }
        assert!(seen.len() > 1, "{label}");
    }
}

#[test]
fn a_value_that_makes_no_game_is_passed_over() {
    let mut rig =
        Rig::new(Mode::Arcade, |settings| settings.overrides.size = Some(Size::new(5, 5)));
    rig.choose(&["Play"]).select("Maze").press("a").see("< catacomb >");
}

#[test]
fn the_players_own_mazes_are_offered_and_a_broken_one_is_named() {
    let mut rig = arcade();
    let mazes = rig.home.path().join("mazes");
    std::fs::create_dir(&mazes).unwrap();
    std::fs::write(mazes.join("cave.txt"), "######\n#@   #\n#    #\n######\n").unwrap();
    std::fs::write(mazes.join("bad"), "####\n#  #\n####\n").unwrap();
    rig.choose(&["Play"])
        .see("no head")
        .select("Maze")
        .press("a")
        .see("< cave >")
        .see_no("Edges")
        .press("s")
        .see("4x2");
    assert_eq!(rig.position().board.size(), Size::new(4, 2));
}

#[test]
fn twists_combine() {
    let mut rig = arcade();
    rig.choose(&["Play", "Twists", "Bricks", "Clock"]).press("m").see("bricks, clock");
    assert_eq!(rig.position().rules.twists, Twists::NONE.with(Twist::Bricks).with(Twist::Clock));
}

#[test]
fn the_autopilot_gets_a_game_of_its_own_and_the_players_is_saved() {
    let mut rig = Rig::new(Mode::Arcade, feast);
    rig.press("d").choose(&["Play", "Watch"]).wait(500).choose(&["Play", "Watch"]);
    assert!(rig.runner().session().has_autopilot() && rig.phase() == Phase::Running);
    assert!(rig.store.saves().iter().any(|save| (save.score, save.moves) == (10, 1)));
}

#[test]
fn the_menu_has_seven_items_and_continue_only_where_there_is_a_game() {
    let labels = |rig: &Rig| -> Vec<String> {
        let Some(Popup::InFront(dialog)) = rig.app.page().popup else { panic!("no menu") };
        let after_sign = |row: &Row| Some(row.line().text().split_whitespace().nth(1)?.to_owned());
        dialog.rows.iter().filter_map(after_sign).collect()
    };
    let items =
        ["Continue", "Play", "Campaign", "Puzzles", "Daily", "Versus", "Records", "Settings"];
    assert_eq!(labels(arcade().press("m")), items[1..]);
    assert_eq!(labels(arcade().press("d").press("m")), items);
}

#[test]
fn a_key_is_rebound_by_pressing_it_even_if_it_would_quit() {
    let mut rig = arcade();
    rig.choose(&["Settings", "Keys"]).press("s\r").see("new key for Left");
    for key in ["\x1b[A", "\t", "\x1bOQ"] {
        rig.press(key).see("Not that key");
        rig.app.handle(Input::Key(Key::Escape), rig.now);
        rig.press("\r").see("new key for Left");
    }
    rig.press("q").see("Quit. That is now 'a'.");
    assert!(rig.app.effects.is_empty());
    assert_eq!(rig.press("mmm").see("a quit").press("wq").wait(200).moves(), "UL");
}

#[test]
fn escape_keeps_the_old_key_and_reset_brings_all_back() {
    let mut rig = arcade();
    let usual = rig.app.context.settings.bindings.clone();
    rig.choose(&["Settings", "Keys"]).press("\r");
    rig.app.handle(Input::Key(Key::Escape), rig.now);
    assert_eq!(rig.see(" Keys ").see_no("new key").app.context.settings.bindings, usual);
    assert_ne!(rig.press("\rz").app.context.settings.bindings, usual);
    let reset = rig.press("z\r").app.context.settings.bindings.clone();
    assert_eq!(crate::options::KeySetting::changed(&usual, &reset).count(), 0);
}
