//! Which files of a player's folder are stages, and in what order they are played.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::levels::maze::{Maze, MazeFile};
use crate::text::{self, FileError, ParseError};

const BACKUP_ENDINGS: [&str; 7] = ["~", "#", ".bak", ".old", ".orig", ".swp", ".tmp"];
/// Files that come with a folder, by their names without the extension.
const OTHER_FILES: [&str; 6] = ["readme", "license", "licence", "copying", "thumbs", "desktop"];
/// The header keys that tell a stage from other text.
const TELLING_KEYS: [&str; 4] = ["quota", "door", "stars", "apples"];

pub fn load_files(paths: &[PathBuf]) -> Result<Vec<MazeFile>, FileError> {
    paths.iter().map(|path| MazeFile::load(path).map_err(|error| error.in_file(path))).collect()
}

/// The stage files of a folder in order of play, or else the path itself.
pub fn stage_paths(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    if path.is_dir() {
        paths_in_folder(path).map_err(|error| error.in_file(path))
    } else {
        Ok(vec![path.to_owned()])
    }
}

fn paths_in_folder(dir: &Path) -> Result<Vec<PathBuf>, ParseError> {
    let mut found = Vec::new();
    for entry in fs::read_dir(dir)? {
        let path = entry?.path();
        if is_meant_as_stage(&path) {
            found.push(path);
        }
    }
    if found.is_empty() {
        return Err(ParseError::new("this folder has no stage files"));
    }
    found.sort_by_cached_key(|path| {
        (natural_key(&path.file_stem().unwrap_or_default().to_string_lossy()), path.clone())
    });
    Ok(found)
}

/// Where there is doubt a file counts as a stage, so that its mistake is reported.
fn is_meant_as_stage(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if name.starts_with('.') || path.is_dir() {
        return false;
    }
    if name.ends_with(".stage") {
        return true;
    }
    let is_backup = BACKUP_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let is_other = name.split('.').next().is_some_and(|stem| OTHER_FILES.contains(&stem));
    let is_special = path.metadata().is_ok_and(|file| !file.is_file());
    if is_backup || is_other || is_special {
        return false;
    }
    match text::read(path, MazeFile::LIMIT_MIB) {
        Ok(text) => looks_like_stage(&text, path),
        Err(error) => error.kind() != ErrorKind::FileTooLarge,
    }
}

/// Whether the text has two lines that are typical of a stage, or is a maze that lacks its header.
fn looks_like_stage(text: &str, path: &Path) -> bool {
    // An archive of stages holds their lines too.
    if text.contains('\0') {
        return false;
    }
    let is_typical = |line: &&str| match line.split_once('=') {
        Some((key, _)) => TELLING_KEYS.contains(&key.trim()),
        None => matches!(line.trim(), "start" | "end"),
    };
    text.to_lowercase().lines().filter(is_typical).count() >= 2
        || MazeFile::parse(text, path).is_ok_and(|file| Maze::read(&file).is_ok())
}

/// A key that orders names as people do: case does not matter, and 2 comes before 10.
fn natural_key(name: &str) -> Vec<(usize, String)> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[char]| {
        let text: String = run.iter().collect();
        if run[0].is_ascii_digit() {
            // Of two numbers, the one with fewer digits is the smaller.
            let digits = text.trim_start_matches('0');
            (digits.len(), digits.to_owned())
        } else {
            (usize::MAX, text)
        }
    };
    runs.map(key).collect()
}
