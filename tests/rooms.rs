//! Imports between the rooms of `src` point one way (see docs/architecture.md).

use std::fs;
use std::path::{Path, PathBuf};

/// Shipped code may name its own room and those before it.
const ROOMS: [&str; 9] =
    ["game", "text", "term", "levels", "players", "saves", "options", "view", "app"];

/// The text of a module and of the modules inside it, less those that only tests compile.
fn shipped_code(module: &Path) -> Vec<(PathBuf, String)> {
    let file = if module.join("mod.rs").exists() {
        module.join("mod.rs")
    } else {
        module.with_extension("rs")
    };
    let text = fs::read_to_string(&file).unwrap();
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let (mut code, mut files, mut is_for_tests) = (String::new(), Vec::new(), false);
    for line in text.lines().map(str::trim) {
        if !is_for_tests && !line.starts_with("//") {
            match line.strip_suffix(';').and_then(|line| line.split_once("mod ")) {
                Some((_, name)) => files.extend(shipped_code(&module.join(name))),
                None => code += line,
            }
        }
        is_for_tests = line == "#[cfg(test)]";
    }
    files.push((file, code));
    files
}

/// The rooms in paths such as `crate::game::Point` and `crate::{term, text}`.
fn rooms_named(code: &str) -> Vec<&str> {
    let mut rooms = Vec::new();
    for path in code.split("crate::").skip(1) {
        let words = path.split(';').next().unwrap().split(|c: char| !c.is_alphanumeric());
        let count = if path.starts_with('{') { usize::MAX } else { 1 };
        rooms.extend(words.take(count).filter(|word| ROOMS.contains(word)));
    }
    rooms
}

#[test]
fn no_room_imports_a_later_one() {
    assert_eq!(
        rooms_named("use crate::{term, text};use crate::app::view;"),
        ["term", "text", "app"]
    );
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(source.read_dir().unwrap().count(), ROOMS.len() + 1, "the rooms and main.rs");
    for (place, room) in ROOMS.iter().enumerate() {
        for (file, code) in shipped_code(&source.join(room)) {
            for named in rooms_named(&code) {
                assert!(ROOMS[..=place].contains(&named), "{} imports {named}", file.display());
            }
        }
    }
}
