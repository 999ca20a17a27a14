//! A campaign of the player's own: a folder of stage files, or a single one.

use std::fs;
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::{Campaign, Content, Stage, StageKey, marks};
use crate::game::Rival;
use crate::levels::maze::MazeFile;
use crate::text::{self, FileError, ParseError, fnv1a};

const BACKUP_ENDINGS: [&str; 7] = ["~", "#", ".bak", ".old", ".orig", ".swp", ".tmp"];
/// Files that come with a folder, by their names without the extension.
const OTHER_FILES: [&str; 6] = ["readme", "license", "licence", "copying", "thumbs", "desktop"];
/// The header keys that tell a stage from other text.
const TELLING_KEYS: [&str; 4] = ["quota", "door", "stars", "apples"];

impl Campaign {
    /// Reads a folder's stages in the order of their names, or one file as a draft.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let paths = stage_paths(path)?;
        let files = load_files(&paths)?;
        let canonical =
            path.canonicalize().map_err(|error| ParseError::from(error).in_file(path))?;
        let id = format!("{:016x}", fnv1a(canonical.as_os_str().as_bytes().iter().copied()));
        let name = canonical.file_name().unwrap_or(canonical.as_os_str()).to_string_lossy();
        let first_world = text::cropped(&text::excerpt(&name), Stage::NAME_WIDTH).to_owned();
        let draft = (!path.is_dir()).then(|| path.to_owned());
        let read = if draft.is_some() { Stage::read_draft } else { Stage::read };
        let content = Content::from_files(&first_world, files, read)?;
        let ids = content.stages.iter().map(|stage| stage.id.clone()).collect();
        let key = |stage: &Stage| StageKey::own(&stage.setup, stage.rival.map(Rival::Computer));
        let keys = content.stages.iter().map(key).collect();
        Ok(Self { id, ids, keys, way_length: paths.len(), draft, content: content.into() })
    }
}

/// A stage that its author wants checked. It needs no `stars` line.
pub struct Draft {
    pub path: PathBuf,
    pub stage: Stage,
    /// Sentences about what the author may not have meant.
    pub remarks: Vec<String>,
}

impl Draft {
    /// Reads the files as one campaign, so that a mistake in their order is found too.
    pub fn load_all(paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let files = load_files(paths)?;
        let stages = Content::from_files("", &files, Stage::read_draft)?.stages;
        let draft = |(file, stage): (MazeFile, Stage)| Self {
            remarks: file.drawing_remarks(&marks(&file), stage.setup.board.edges()),
            path: file.path,
            stage,
        };
        Ok(files.into_iter().zip(stages).map(draft).collect())
    }
}

fn load_files(paths: &[PathBuf]) -> Result<Vec<MazeFile>, FileError> {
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
        || MazeFile::parse(text, path).is_ok_and(|file| file.maze().is_ok())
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
