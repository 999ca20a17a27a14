//! What a game's recording is called in `--record-dir`.

use super::game::Played;
use super::results::GameResult;
use crate::game::Named;
use crate::players::Entry;
use crate::text::fnv1a;

/// A file name has room for 255 bytes, and holds a bot's name up to three times.
const LONGEST_NAME_BYTES: usize = 48;

/// Such as `mine-vs-hard-seed-7-mine-lost-wall.snake`. The two games of a seed name the sides in
/// opposite orders.
pub fn file_name(game: &Played, entries: &[Entry]) -> String {
    let name = |entry: usize| escaped(&entries[entry].name);
    let mut names: Vec<String> = game.sides.iter().map(|side| name(side.entry)).collect();
    if game.pairing.is_return_game {
        names.reverse();
    }
    let loss = game.sides.iter().find_map(|side| match side.result {
        GameResult::Lost(cause) => Some(format!("{}-lost-{}", name(side.entry), cause.name())),
        GameResult::Won | GameResult::Drawn => None,
    });
    let without_a_loser = if game.sides[0].result == GameResult::Won { "won" } else { "draw" };
    let result = loss.as_deref().unwrap_or(without_a_loser);
    format!("{}-seed-{}-{result}.snake", names.join("-vs-"), game.pairing.seed)
}

/// The name without anything that means something in a path or to a shell. Names that differ
/// still do.
fn escaped(name: &str) -> String {
    let mut escaped = String::new();
    for (place, character) in name.char_indices() {
        // At the start, a dot would hide the file and a dash would make it look like an option.
        let is_plain = !character.is_ascii()
            || character.is_ascii_alphanumeric()
            || "_+".contains(character)
            || (place > 0 && ".-".contains(character));
        if escaped.len() >= LONGEST_NAME_BYTES {
            return format!("{escaped}~{:08x}", fnv1a(name.bytes()) as u32);
        } else if is_plain {
            escaped.push(character);
        } else {
            escaped += &format!("%{:02X}", u32::from(character));
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_the_folder_hide_its_file_or_command_a_shell() {
        for (name, expected) in [
            ("my-bot_2.py", "my-bot_2.py"),
            ("змея", "змея"),
            ("../up", "%2E.%2Fup"),
            ("-rf", "%2Drf"),
            ("$(a b)*", "%24%28a%20b%29%2A"),
            ("%2F", "%252F"),
        ] {
            assert_eq!(escaped(name), expected);
        }
    }

    #[test]
    fn long_names_are_shortened_and_still_differ() {
        for filler in ["n", "/", "🐍"] {
            let [a, b] = ["a", "b"].map(|end| escaped(&(filler.repeat(79) + end)));
            assert!(a != b && a.len() <= 60, "{a} {b}");
        }
    }
}
