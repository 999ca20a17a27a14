//! The menu, and what it may and may not do to a game.

use super::*;

#[test]
fn a_change_of_rules_waits_for_the_next_game_and_the_old_one_is_saved() {
    let mut rig = Rig::new(Mode::Arcade, feast);
    rig.press("d").choose(&["Game setup", "Mode"]).see("< classic >").see("for the next game");
    assert_eq!((rig.moves().len(), rig.position().board.size()), (1, Size::new(30, 20)));
    rig.select("Play").press("\r");
    assert_eq!((rig.phase(), rig.position().board.size()), (Phase::Waiting, Size::new(78, 20)));
    assert_eq!(rig.saved_scores(), [10]);
}

#[test]
fn after_a_resume_the_next_game_keeps_its_rules_until_the_menu_changes_one() {
    let mut calm = Rig::new(Mode::Calm, |_| {});
    let saved = calm.press("d").quit().app.recording().setup.clone();
    calm.app.context.settings.mode = Some(Mode::Arcade);
    let mut rig = calm.resumed();
    assert_eq!(rig.press("r").app.recording().setup, saved);

    let mut rig = calm.resumed();
    rig.choose(&["Game setup", "Edges"]).see("for the next game").press("mmr");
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
    for (label, title) in [
        ("Help", "Keys and rules"),
        ("Scores", "None yet"),
        ("Saved games", "None yet"),
        ("Campaign", "Meadow"),
    ] {
        arcade().choose(&[label]).see(title).press("m").see(" Menu ").press("m").see_no(" Menu ");
    }
    arcade().press("?z").see_no(" Menu ").see_no("Keys");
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
        ("Game setup", &["Mode", "Maze", "Board size", "Edges", "Food", "Speed"][..]),
        ("Two snakes", &["Opponent"]),
        ("Look & sound", &["Theme", "Graphics", "Guides", "Ghost", "Bell"]),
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
        while rig.press("d").see_no("auto ").app.context.settings != before {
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
    rig.choose(&["Game setup"]).select("Maze").press("a").see("< catacomb >");
}

#[test]
fn the_players_own_mazes_are_offered_and_a_broken_one_is_named() {
    let mut rig = arcade();
    let mazes = rig.home.path().join("mazes");
    std::fs::create_dir(&mazes).unwrap();
    std::fs::write(mazes.join("cave.txt"), "######\n#@   #\n#    #\n######\n").unwrap();
    std::fs::write(mazes.join("bad"), "####\n#  #\n####\n").unwrap();
    rig.choose(&["Game setup"])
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
    rig.choose(&["Game setup", "Twists", "Bricks", "Clock"]).press("m").see("bricks, clock");
    assert_eq!(rig.position().rules.twists, Twists::NONE.with(Twist::Bricks).with(Twist::Clock));
}

#[test]
fn the_autopilot_item_never_turns_the_autopilot_off() {
    let mut rig = arcade();
    rig.choose(&["Autopilot"]).wait(500).choose(&["Autopilot"]);
    assert!(rig.round().session().has_autopilot() && rig.phase() == Phase::Running);
}
