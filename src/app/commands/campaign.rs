//! `snake campaign`.

use std::ffi::OsStr;
use std::path::Path;

use super::failure::Failure;
use super::output::print;
use crate::game::Named;
use crate::levels::campaign::{Campaign, Stage};
use crate::saves::Store;
use crate::text::{FileError, json};

/// The campaign in a folder, or the built-in one.
pub fn find(folder: Option<&OsStr>) -> Result<Campaign, FileError> {
    match folder {
        Some(folder) => Campaign::load(Path::new(folder)),
        None => Ok(Campaign::built_in()),
    }
}

pub fn print_json(campaign: &Campaign, store: &mut Store) -> Result<(), Failure> {
    store.carry_over(campaign);
    let progress = store.progress()?;
    let entry = |(index, stage): (usize, &Stage)| {
        let result = progress.result(campaign, index);
        json::object([
            ("world", (stage.world + 1).to_string()),
            ("world_name", json::string(&campaign.worlds()[stage.world])),
            ("name", json::string(&stage.name)),
            ("open", progress.is_open(campaign, index).to_string()),
            ("stars", result.map_or(0, |result| result.stars).to_string()),
            (
                "par",
                json::or_null((stage.targets != Stage::NO_TARGETS).then_some(stage.targets[1])),
            ),
            ("best_moves", json::or_null(result.map(|result| result.moves))),
            ("kind", json::string(stage.kind().name())),
        ])
    };
    print(&(json::array(campaign.stages().iter().enumerate().map(entry)) + "\n"))
}
