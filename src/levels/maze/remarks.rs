//! What a maze file's author may not have meant, although the maze can be played.

use super::MazeFile;
use super::drawing::{self, HEAD};
use crate::game::Edges;
use crate::text;

/// A longer list of characters or lines would hide the rest of the report.
const MOST_LISTED: usize = 8;

impl MazeFile {
    /// Sentences about the drawing. `marks` are the characters that the header gives a meaning.
    pub fn drawing_remarks(&self, marks: &[&str], edges: Edges) -> Vec<String> {
        let gaps = self.border_gaps().filter(|_| edges == Edges::Walls);
        [self.taken_as_floor(marks), gaps, self.missing_head()].into_iter().flatten().collect()
    }

    /// A sentence about the `key = value` lines that a maze has no use for.
    pub fn header_remark(&self) -> Option<String> {
        let unused = self.header.fields.iter().filter(|field| !Self::KEYS.contains(&&*field.key));
        let unused = unused.filter(|field| field.value.is_some());
        let named =
            unused.map(|field| format!("'{}' (line {})", text::excerpt(&field.key), field.line));
        Some(format!("Ignored, because a maze has no such setting: {}.", list(named.collect())?))
    }

    fn taken_as_floor(&self, marks: &[&str]) -> Option<String> {
        let mut known: Vec<char> = marks.concat().chars().chain([HEAD]).collect();
        let mut found = Vec::new();
        for mark in self.drawing.marks().filter(|mark| mark.cell.is_some()) {
            let character = mark.character;
            let is_usual = drawing::is_wall(character) || drawing::is_plain_floor(character);
            if !is_usual && !known.contains(&character) && found.len() <= MOST_LISTED {
                known.push(character);
                found.push(text::printable(&format!("'{character}' (line {})", mark.line)));
            }
        }
        Some(format!("Taken as floor: {}. Draw walls with #.", list(found)?))
    }

    fn border_gaps(&self) -> Option<String> {
        let border = self.drawing.marks().filter(|mark| mark.cell.is_none());
        let gaps = border.filter(|mark| drawing::is_plain_floor(mark.character));
        let mut lines: Vec<String> = gaps.map(|mark| mark.line.to_string()).collect();
        lines.dedup();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        Some(format!(
            "The gaps in the border ({noun} {}) are closed. Wrapping edges open the whole border.",
            list(lines)?
        ))
    }

    fn missing_head(&self) -> Option<String> {
        (!self.has_head()).then(|| "There is no @, so the snake starts at the top left.".to_owned())
    }
}

fn list(mut items: Vec<String>) -> Option<String> {
    if items.len() > MOST_LISTED {
        items.truncate(MOST_LISTED);
        items.push("and more".to_owned());
    }
    (!items.is_empty()).then(|| items.join(", "))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn file(text: &str) -> MazeFile {
        MazeFile::parse(text, Path::new("cave.txt")).unwrap()
    }

    #[test]
    fn a_plain_maze_needs_no_remark() {
        let file = file("name = x\nnotes\nstart\n+--━#\n|@.█|\n+---+\nend");
        assert_eq!(file.drawing_remarks(&[], Edges::Walls), [""; 0]);
        assert_eq!(file.header_remark(), None);
    }

    #[test]
    fn each_strange_character_is_named_once_with_its_first_line() {
        assert_eq!(
            file("#####\n#@xA#\n#-x\x1b#\n#####").drawing_remarks(&["A"], Edges::Walls),
            ["Taken as floor: 'x' (line 2), '-' (line 3), '?' (line 3). Draw walls with #."]
        );
        let many = file("############\n#@abcdefghi#\n############");
        assert!(many.drawing_remarks(&[], Edges::Walls)[0].contains("'h' (line 2), and more."));
    }

    #[test]
    fn gaps_in_the_border_matter_only_where_it_is_closed() {
        let file = file("#  ##\n#@  #\n#   .\n#####");
        assert!(file.drawing_remarks(&[], Edges::Walls)[0].contains("border (lines 1, 3) are"));
        assert_eq!(file.drawing_remarks(&[], Edges::Wrap), [""; 0]);
    }

    #[test]
    fn a_missing_head_and_unused_settings_are_mentioned() {
        let file = file("portal = A\nstart\n####\n#  #\n####\nend");
        assert!(file.drawing_remarks(&[], Edges::Walls)[0].contains("starts at the top left"));
        assert!(file.header_remark().unwrap().ends_with("setting: 'portal' (line 1)."));
    }
}
