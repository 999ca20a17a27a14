//! `snake campaign`.

use std::ffi::OsStr;
use std::path::Path;

use super::failure::Failure;
use super::output::print;
use crate::game::Named;
use crate::levels::campaign::{BUILT_IN, CHAPTERS, Campaign, Puzzle, Stage, StageKey};
use crate::players::solver;
use crate::saves::Store;
use crate::text::{FileError, json};

/// The campaign in a folder, or the built-in one.
pub fn find(folder: Option<&OsStr>) -> Result<Campaign, FileError> {
    match folder {
        Some(folder) => Campaign::load(Path::new(folder), solver::quick_targets),
        None => Ok(Campaign::built_in()),
    }
}

pub fn print_json(campaign: &Campaign, store: &mut Store) -> Result<(), Failure> {
    store.carry_over(campaign);
    let progress = store.progress()?;
    let entry = |stage: &Stage, key: &StageKey, is_open: bool, chapter: Option<&str>| {
        let result = progress.stage(key);
        json::object([
            ("world", (stage.world + 1).to_string()),
            ("world_name", json::string(&campaign.worlds()[stage.world])),
            ("name", json::string(&stage.name)),
            ("open", is_open.to_string()),
            ("stars", result.map_or(0, |result| result.stars).to_string()),
            (
                "par",
                json::or_null((stage.targets != Stage::NO_TARGETS).then_some(stage.targets[1])),
            ),
            ("best_moves", json::or_null(result.map(|result| result.moves))),
            ("kind", json::string(stage.kind().name())),
            ("chapter", json::or_null(chapter.map(json::string))),
        ])
    };
    let mut entries = Vec::new();
    for (index, stage) in campaign.stages().iter().enumerate() {
        entries.push(entry(stage, &campaign.keys[index], progress.is_open(campaign, index), None));
    }
    if campaign.id == BUILT_IN {
        // Scripts count on the place of each, so newer puzzles come last.
        let mut puzzles = Vec::from_iter(Puzzle::all());
        puzzles.sort_by_key(|puzzle| puzzle.id());
        for puzzle in puzzles {
            let (is_open, chapter) =
                (progress.is_puzzle_open(puzzle), CHAPTERS[puzzle.chapter].name);
            entries.push(entry(&puzzle.stage(), &puzzle.key(), is_open, Some(chapter)));
        }
    }
    print(&(json::array(entries) + "\n"))
}
