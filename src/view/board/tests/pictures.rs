//! What the board looks like, without colour.

use super::*;
use crate::game::testing::side_view;

#[test]
fn at_two_characters_a_cell_folds_stay_apart_and_the_tail_tapers() {
    let setup = arcade(open(10, 5), vec![snake((5, 4), "LLLLUUURDDRUUR")]);
    Rig::new(&setup, &[(8, 2)]).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒                    ▒",
        "▒  ▆▆▆▖▆••▆<     ▗▂  ▒",
        "▒  █▌█▌█▌       ▐˙█▌ ▒",
        "▒  █▌█▙█▌        ▔▔  ▒",
        "▒  █▙▆▆▆▆▆▅▃▂        ▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
}

#[test]
fn the_snake_glides_half_a_cell_a_frame_and_keeps_its_face() {
    let mut rig = Rig::new(&arcade(open(8, 2), vec![snake((0, 0), "RRR")]), &[(7, 1)]);
    rig.play("R").at(0.0).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒ ▂▃▅▆▆••▆<    ▗▂▒",
        "▒             ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
    rig.at(HALFWAY).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒  ▂▃▅▆▆••▆<   ▗▂▒",
        "▒             ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
    rig.play("D").at(0.0).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒   ▂▃▅▆▆••    ▗▂▒",
        "▒        ▀▘   ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
    rig.at(HALFWAY).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒    ▂▃▅▆▆▖    ▗▂▒",
        "▒        ••   ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
}

#[test]
fn the_head_shows_its_direction_at_every_zoom() {
    for window in [(30, 10), (46, 14), (62, 19), (76, 23), (90, 27), (120, 40)] {
        let mut seen = Vec::new();
        for heading in Direction::ALL {
            // A snake of one cell has no neck to give the direction away.
            let start = Start { cells: points(&[(6, 4)]), heading, growth: 0 };
            let mut rig = Rig::new(&arcade(open(14, 8), vec![start]), &[(0, 0)]);
            rig.window = Size::new(window.0, window.1);
            let text = rig.text();
            assert!(!seen.contains(&text), "{heading:?} in\n{text}");
            seen.push(text);
        }
    }
}

#[test]
fn a_swallowed_apple_swells_only_away_from_a_fold() {
    let setup = arcade(open(7, 4), vec![snake((0, 0), "RRRRRDLLLLLDRRR")]);
    let mut rig = Rig::new(&setup, &[(4, 2), (0, 3)]);
    rig.window = Size::new(31, 10);
    rig.play("RRR").settle().shows(&[
        "█▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█",
        "█         ▃▃▅▅▇▇████████▄     █",
        "█         ▔▔▔▔▔▔▀▀▀▀▀▀███     █",
        "█ ▄██████████████████████     █",
        "█ ███▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▄▄▄▄  █",
        "█ █████████████▀████████▀█▀██▄█",
        "█  ███▀▀▀▀▀▀▀▀███▀▀▀▀▀▀▀▀▀▀▀▀▀█",
        "█▄███▄                        █",
        "█▀███▀                        █",
        "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀",
    ]);
}

#[test]
fn the_gate_counts_the_apples_that_are_still_to_eat() {
    let mut setup = stage(vec![snake((1, 4), "RRR")], Twists::NONE);
    let door = Point::new(10, 1);
    setup.rules.goal = Some(Goal { quota: 10, door });
    for (theme, expected) in [(Theme::Default, ["10", "9●"]), (Theme::Ascii, ["10", "09"])] {
        let mut rig = Rig { theme, ..Rig::new(&setup, &[(5, 4), (0, 0)]) };
        let gate = rig.layout().unwrap().cell(door);
        assert_eq!([rig.text_of(gate), rig.play("R").text_of(gate)], expected);
    }
}

#[test]
fn a_large_window_gets_a_larger_picture() {
    let mut rig = Rig::new(&arcade(open(7, 3), vec![snake((0, 2), "RUURRD")]), &[(6, 1)]);
    rig.window = Size::new(38, 9);
    rig.shows(&[
        "█▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀█",
        "█     ▄█████████▄             █",
        "█     ███▀▀▀▀▀███          ▄▄▄█",
        "█     ███    █▀█▀█       ▄███▄█",
        "█     ███    ▀███▀       ▀███▀█",
        "█ ▃▃▅▅███     ▄▀▄             █",
        "█ ▔▔▔▔▔▔                      █",
        "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀",
    ]);
}

#[test]
fn the_ascii_mouth_closes_and_the_tail_straightens_on_the_second_frame() {
    let mut rig = Rig::new(&arcade(open(6, 2), vec![snake((0, 1), "RR")]), &[(5, 1)]).in_ascii();
    rig.play("UR").at(0.0).shows(&[
        "##############",
        "#    /-<     #",
        "#    /     @ #",
        "##############",
    ]);
    rig.at(HALFWAY).shows(&[
        "##############",
        "#    /-O     #",
        "#    |     @ #",
        "##############",
    ]);
}

#[test]
fn the_border_is_open_only_where_it_wraps() {
    let board = Board::open(Size::new(6, 2), Edges::Wrap);
    let rig = Rig::new(&arcade(board, vec![snake((0, 0), "RR")]), &[(5, 1)]);
    rig.shows(&["▒▒▒▒▒▒▒▒▒▒▒▒▒▒", "▄▂▃▅••▆<   ▗▂▄", "▄         ▐˙█▄", "▒▒▒▒▒▒▒▒▒▒▒▒▒▒"]);
    rig.in_ascii().shows(&["##############", ":----<       :", ":          @ :", "##############"]);
}

#[test]
fn a_stage_shows_its_portals_and_whether_its_door_is_open() {
    let setup = stage(vec![snake((1, 1), "RRR")], Twists::NONE);
    let mut rig = Rig::new(&setup, &[(4, 6), (13, 7)]);
    rig.play("RR").shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒            ▂▂      ▄▄  ▂▂  ▒",
        "▒      ▂▃▅▆▆▆()▌    ▐1●▌▐::▌ ▒",
        "▒            ▔▔      ▒▒  ▔▔  ▒",
        "▒                            ▒",
        "▒                            ▒",
        "▒    ▂▂  ▗▂      ▂▂          ▒",
        "▒   ▐()•<˙█▌    ▐::▌       ▗▂▒",
        "▒    ▔▔  ▔▔      ▔▔       ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
    rig.play("R").settle().shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒            ▂▂      ▄▄█EXIT█▒",
        "▒      ▂▃▅▆▆▆()▌    ▐»»▌▐::▌ ▒",
        "▒            ▔▔      ▒▒  ▔▔  ▒",
        "▒                            ▒",
        "▒                            ▒",
        "▒    ▂▂          ▂▂          ▒",
        "▒   ▐()▆••▆<    ▐::▌       ▗▂▒",
        "▒    ▔▔          ▔▔       ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
}

#[test]
fn points_rise_from_a_meal_and_the_apple_travels_down_the_body() {
    let setup = arcade(open(12, 4), vec![snake((0, 3), "RRRRRR")]);
    let mut rig = Rig::new(&setup, &[(7, 3), (0, 0)]).in_ascii();
    rig.play("RR").shows(&[
        "##########################",
        "#@                       #",
        "#                        #",
        "#              +10       #",
        "#  ------------o-<       #",
        "##########################",
    ]);
    rig.play("RR").shows(&[
        "##########################",
        "#@                       #",
        "#              +10       #",
        "#                        #",
        "#      ----o---------<   #",
        "##########################",
    ]);
}

#[test]
fn a_crash_is_marked_only_if_it_ended_the_game() {
    let mut rig = Rig::new(&arcade(open(5, 2), vec![snake((1, 0), "RRR")]), &[(0, 1)]);
    rig.play("R").shows(&["▒▒▒▒▒▒▒▒▒▒▒▒", "▒▗▂▂▃▅▆▆××▆X", "▒˙█▌       ▒", "▒▒▒▒▒▒▒▒▒▒▒▒"]);

    let mut endless = field(Mode::Endless.preset(), 6, 6, 1);
    endless.board = open(6, 6).into();
    let mut rig = Rig::new(&endless, &[(0, 5)]).in_ascii();
    let position = rig.play("UUU").game.position();
    assert!(position.crashes[0].is_some() && position.outcome.is_none());
    assert!(!rig.text().contains('X'));
}

#[test]
fn a_warning_turns_into_a_brick() {
    let setup = stage(vec![snake((1, 4), "RRR")], Twists::NONE.with(Twist::Bricks));
    let mut rig = Rig::new(&setup, &[(5, 4), (6, 4), (7, 4), (0, 0)]);
    let cell = rig.play("RRR").game.position().warnings().next().unwrap();
    let place = rig.layout().unwrap().cell(cell);
    assert_eq!(rig.text_of(place), "╳╳");
    let mut random = Random::new(1, Stream::Food);
    while !rig.game.position().bricks().contains(&cell) {
        assert!(rig.game.position().outcome.is_none());
        rig.step([safe_turn(rig.game.position(), 0, &mut random), None]);
    }
    assert!(["┴┬", "┬┴"].contains(&rig.text_of(place).as_str()));
}

#[test]
fn after_a_flip_an_arrow_shows_the_new_way() {
    let mut setup = arcade(open(12, 2), vec![snake((4, 1), "RRR")]);
    setup.rules.twists = Twists::NONE.with(Twist::Flip);
    Rig::new(&setup, &[(8, 1), (11, 1)]).play("R").at(0.0).shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒                +10   ▗▂▒",
        "▒    ◄  >▆••▆▆▆▆▅▃▂   ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
}

#[test]
fn a_meal_that_does_not_flip_says_so_even_where_no_floor_is_free() {
    let says_so = |height, tail: (u16, u16)| {
        let mut setup = arcade(open(30, height), vec![snake(tail, "RRR")]);
        setup.rules.twists = Twists::NONE.with(Twist::Flip);
        let mut rig = Rig::new(&setup, &[(tail.0 + 4, tail.1), (12, 0)]);
        rig.play("R").text().replace('█', " ").contains("No room to flip")
    };
    assert_eq!([says_so(1, (0, 0)), says_so(1, (2, 0)), says_so(8, (0, 0))], [true, true, false]);
}

#[test]
fn the_face_shows_how_the_game_ended() {
    let face_after = |moves: &str, clock_moves| {
        let mut setup = stage(vec![snake((4, 2), "RRR")], Twists::NONE.with(Twist::Clock));
        setup.rules.clock_moves = Some(clock_moves);
        let mut rig = Rig::new(&setup, &[(8, 2), (0, 7)]);
        let head = rig.play(moves).game.position().snakes[0].head();
        let around = rig.text_of(rig.layout().unwrap().surroundings(head));
        around.replace(|glyph| !"•^×-".contains(glyph), "")
    };
    assert_eq!(face_after("RRUR", 40), "^^");
    assert_eq!(face_after("RRR", 40), "××");
    assert_eq!(face_after("DD", 2), "--");
}

#[test]
fn every_effect_comes_to_rest_within_a_second() {
    for moves in ["R", "RRRRR", "U"] {
        let setup = arcade(open(12, 4), vec![snake((0, 0), "RR")]);
        let mut rig = Rig::new(&setup, &[(3, 0), (4, 0), (5, 0), (6, 0), (7, 0)]);
        let began = rig.play(moves).now;
        assert!(rig.animations.deadline().is_some());
        while let Some(deadline) = rig.animations.deadline() {
            assert!(deadline <= began + Duration::from_secs(1));
            rig.animations.advance(deadline);
        }
    }
}

#[test]
fn guides_appear_only_when_asked_for() {
    let mut rig = Rig::new(&arcade(open(5, 3), vec![snake((0, 0), "RR")]), &[(3, 1)]).in_ascii();
    assert!(!rig.text().contains('.'));
    rig.guides = true;
    rig.shows(&["############", "#----< .   #", "#. . . @ . #", "#      .   #", "############"]);
}

#[test]
fn name_tags_show_whose_coiled_snake_faces_where() {
    let board = Board::new(Size::new(12, 5), Edges::Walls, |cell| cell.x == 3 && cell.y > 0);
    let starts = points(&[(2, 3), (8, 2)]).into_iter().map(|head| Start::coiled(&board, head, 3));
    let mut rig = Rig::new(&arcade(board.clone(), starts.collect()), &[(11, 4)]);
    rig.names = &["You", "Bot"];
    rig.shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒                        ▒",
        "▒    ▲ ▒▒      █Bot█►█   ▒",
        "▒    Y ▒▒       ••▆<  ►  ▒",
        "▒    ••▒▒              ▗▂▒",
        "▒  █You█▲█            ▐˙█▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
}

#[test]
fn the_start_screen_is_the_same_wherever_the_food_lies() {
    let picture = |food| {
        let rig = Rig::new(&field(Mode::Arcade.preset(), 30, 20, 1), &[food]);
        Rig { has_start_screen: true, guides: true, caps: XTERM, ..rig }.escapes()
    };
    // On the title, on the card, and right before the head.
    for food in [(14, 4), (14, 15), (8, 10)] {
        assert!(picture(food) == picture((27, 11)), "{food:?}");
    }
}

#[test]
fn the_start_screen_has_a_title_above_the_snake_and_the_offers_below() {
    let mut rig = Rig::new(&field(Mode::Arcade.preset(), 30, 20, 1), &[(27, 11)]);
    rig.has_start_screen = true;
    rig.shows(&[
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
        "▒                                                            ▒",
        "▒                                                            ▒",
        "▒    ▄██████••< ██▄    ██   ▄█████▄   ██   ▄██▀  ████████    ▒",
        "▒    ██         ████▄  ██  ██▀   ▀██  ██ ▄██▀    ██          ▒",
        "▒    ▀███████▄  ██ ▀██▄██  ██▄▄▄▄▄██  █████      ██████      ▒",
        "▒           ██  ██   ▀███  ██▀▀▀▀▀██  ██ ▀██▄    ██          ▒",
        "▒    ▄███████▀  ██     ██  ██     ██  ██   ▀██▄  ████████    ▒",
        "▒                                                            ▒",
        "▒                                                            ▒",
        "▒                                                            ▒",
        "▒          ▂▃▅••▆<  ►                                        ▒",
        "▒                                                            ▒",
        "▒                                                            ▒",
        "▒                 Press an arrow key to play                 ▒",
        "▒                                                            ▒",
        "▒            C  Continue  arcade 30x20, 140 points           ▒",
        "▒            G  Campaign  12 of 60 stars                     ▒",
        "▒            T  Daily     bricks, streak 3                   ▒",
        "▒                                                            ▒",
        "▒                                                            ▒",
        "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒",
    ]);
    rig.window = Size::new(32, 13);
    rig.has_bars = true;
    rig.shows(&[
        "█▀         S N A K E          ▀█",
        "█  Press an arrow key to play  █",
        "█         C  Continue          █",
        "█         G  Campaign          █",
        "█         T  Daily             █",
        "█     ▄▄◆                      █",
        "█                              █",
        "█                              █",
        "█                              █",
        "█                              █",
        "█▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄█",
    ]);
}

#[test]
fn in_ascii_a_landscape_is_open_to_the_sky_and_spikes_point_away_from_the_earth() {
    let rows = ["...###.#", "....^.^#", "o@X..*.D", "###^^###"];
    Rig::new(&side_view(&rows), &[(5, 2)]).in_ascii().play("R").shows(&[
        r"+------######--###",
        r"|. . . ######. ###",
        r"|. . . . \/. <<###",
        r"|. --< []. @ . 01|",
        r"#######/\/\#######",
        r"##################",
    ]);
}
