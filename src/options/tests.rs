use std::path::Path;

use proptest::prelude::*;

use super::config;
use super::settings::Settings;
use crate::game::testing::seeded;
use crate::game::{Direction, Size};
use crate::levels::Mode;
use crate::options::{Action, Hand};
use crate::text::{self, ParseError};

fn read(text: &str) -> Result<Settings, ParseError> {
    config::read(&text::decode(text.as_bytes()), Path::new(".")).map(|config| config.settings)
}

#[test]
fn a_config_works_as_people_type_it() {
    let mut expected = Settings { mode: Some(Mode::Calm), bell: true, ..Settings::for_play() };
    expected.overrides.size = Some(Size::new(12, 10));
    expected.bindings.rebind(Action::Steer(Hand::Letters, Direction::Up), &['é', ',']);
    let forms = [
        "mode = calm\nbell = on\nsize = 12x10\nkey-up = é ,",
        "\u{feff}[Snake]\r\nMODE=Calm\r\nBell = YES\r\nSize = 12 X 10\r\nKEY_UP = É ','\r\n",
        "# one\n; two\n\n  mode = \"calm\" # slow\nbell\t=\t'true' ; loud\n--size: 12×10\nkey up = \"é\", \",\"",
        "mode = classic\nmode = calm\nbell = 1\nsize = “12x10”\nkey-up = \"é ,\"",
    ];
    for form in forms {
        assert_eq!(read(form).as_ref(), Ok(&expected), "{form}");
    }
}

#[test]
fn a_list_of_twists_works_as_people_type_it() {
    let lists = [
        "portals,flip",
        "Flip Portals",
        "portals,\tflip,",
        "'portals, flip'",
        r#""portals", "flip""#,
        r#"["portals", "flip"] # both"#,
    ];
    for list in lists {
        let twists = read(&format!("twist = {list}")).map(|settings| settings.overrides.twists);
        assert_eq!(twists.map(|twists| twists.to_string()), Ok("portals,flip".into()), "{list}");
    }
}

#[test]
fn a_byte_order_mark_on_the_second_line_does_not_matter() {
    let expected = read("ghost = off\ntwist = portals,flip").unwrap();
    assert_eq!(expected.overrides.twists.to_string(), "portals,flip");
    for second in ["", "# from another file\n", "[snake]\n", "\n"] {
        let joined = format!("ghost = off\n\u{feff}{second}twist = portals,flip");
        assert_eq!(read(&joined).as_ref(), Ok(&expected), "{second}");
    }
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    let cases = [
        ("\nthem = lcd", "line 2: unknown setting 'them'; did you mean theme?"),
        ("speed = fast", "line 1: speed accepts 1 to 1000 or auto, not 'fast'"),
        ("speed 3", "line 1: expected 'name = value', not 'speed 3'"),
        ("json = on", "line 1: --json goes on the command line only"),
        ("key-up = up", "line 1: key-up accepts single characters, space or none, not 'up'"),
        ("twist = flip,none", "line 1: the twist none cannot go together with others"),
        (
            "key-up = e\u{301}",
            "line 1: key-up: 'e\u{301}' has a letter and its accent as two characters; retype it as one",
        ),
        ("key-up = z\nkey-quit = Z", "line 2: 'z' is already the key of key-up"),
    ];
    for (text, message) in cases {
        assert_eq!(read(text).unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_back(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"z,;#'\" =\n\x1b\xe9"[..])), 0..3),
        keys in "[ -~]( [!-~])?",
    ) {
        let mut bytes = format!("seed = 12\nmaze = spiral\nkey-menu = {keys}\n").into_bytes();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        match read(&text::decode(&bytes)) {
            Ok(settings) => {
                let written = config::write(&settings);
                prop_assert_eq!(read(&written).map(|again| config::write(&again)), Ok(written));
            }
            Err(error) => prop_assert!(error.line.is_some() && !error.cause.contains('\x1b')),
        }
    }
}
