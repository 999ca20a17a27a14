//! `snake check`: whether stages can be cleared, in how many moves, and how hard they are.

mod findings;
mod report;

use std::ffi::OsString;
use std::path::Path;

use super::failure::Failure;
use super::output::{print, warn};
use crate::levels::campaign::{Draft, stage_paths};
use crate::text::json;
use findings::Findings;

pub fn run(operands: &[OsString], as_json: bool) -> Result<(), Failure> {
    let drafts = read_all(operands)?;
    let mut objects = Vec::new();
    let mut not_cleared = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let findings = Findings::of(&draft.stage);
        if findings.winnable != Some(true) {
            not_cleared.push(draft.stage.name.as_str());
        }
        if as_json {
            objects.push(report::object(draft, &findings));
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            print(&format!("{gap}{}\n", report::lines(draft, &findings).join("\n")))?;
        }
    }
    if as_json {
        print(&(json::array(objects) + "\n"))?;
    }
    if not_cleared.is_empty() {
        return Ok(());
    }
    Err(Failure::Data(format!("no clear was found for {}", not_cleared.join(", "))))
}

/// Reads everything before the first search, so that a typing mistake is reported at once.
fn read_all(operands: &[OsString]) -> Result<Vec<Draft>, Failure> {
    if operands.is_empty() {
        return Err(Failure::Usage("check needs a stage: snake check FILE|DIR...".into()));
    }
    let mut drafts = Vec::new();
    let mut errors = Vec::new();
    for operand in operands {
        match stage_paths(Path::new(operand)).and_then(|paths| Draft::load_all(&paths)) {
            Ok(found) => drafts.extend(found),
            Err(error) => errors.push(error),
        }
    }
    // The last mistake becomes the failure, which `main` prints.
    let Some(last) = errors.pop() else { return Ok(drafts) };
    errors.iter().for_each(|error| warn(&error.to_string()));
    Err(last.into())
}
