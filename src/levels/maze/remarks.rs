//! What a maze file's author may not have meant, although the maze can be played.

use super::drawing::Mark;
use super::reader::MazeFile;
use super::rows::{can_be_mark, is_plain_floor};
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
        let unused = self.ignored_fields();
        let named =
            unused.map(|field| format!("'{}' (line {})", text::excerpt(&field.key), field.line));
        Some(format!("Ignored, because a maze has no such setting: {}.", list(named.collect())?))
    }

    /// A hint for a door that cannot be reached: marks that were perhaps meant as portals.
    pub fn unnamed_marks_hint(&self, marks: &[&str]) -> Option<String> {
        let unnamed = self.unnamed_marks(marks);
        let is_drawn_twice = |character: &char| {
            self.drawing.marks().filter(|mark| mark.character == *character).count() == 2
        };
        let pairs = unnamed.iter().map(|mark| mark.character).filter(is_drawn_twice);
        let pairs: Vec<String> = pairs.map(String::from).collect();
        let hint = format!("no header line names {}", list_marks(&unnamed)?);
        if pairs.is_empty() {
            return Some(hint);
        }
        let mut portals = self.portal_marks();
        portals.extend(pairs.iter().map(String::as_str));
        Some(text::printable(&format!(
            "{hint}: for portals, write 'portals = {}'",
            portals.join(" ")
        )))
    }

    pub fn has_unnamed_marks(&self, marks: &[&str]) -> bool {
        !self.unnamed_marks(marks).is_empty()
    }

    fn taken_as_floor(&self, marks: &[&str]) -> Option<String> {
        let unnamed = list_marks(&self.unnamed_marks(marks))?;
        Some(format!("Taken as floor: {unnamed}. Draw walls with #."))
    }

    /// The first of each character inside the border that has no meaning, up to a few.
    fn unnamed_marks(&self, marks: &[&str]) -> Vec<Mark> {
        let mut known: Vec<char> = marks.concat().chars().collect();
        let mut found = Vec::new();
        for mark in self.drawing.marks().filter(|mark| mark.cell.is_some()) {
            let is_new = can_be_mark(mark.character)
                && !known.contains(&mark.character)
                && !self.drawing.rows().draws_wall(mark.character);
            if is_new && found.len() <= MOST_LISTED {
                known.push(mark.character);
                found.push(mark);
            }
        }
        found
    }

    fn border_gaps(&self) -> Option<String> {
        // The spaces round a room that is drawn by its outline are no gaps.
        if self.drawing.rows().is_enclosed() {
            return None;
        }
        let border = self.drawing.marks().filter(|mark| mark.cell.is_none());
        let gaps = border.filter(|mark| is_plain_floor(mark.character));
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

fn list_marks(marks: &[Mark]) -> Option<String> {
    let name = |mark: &Mark| text::printable(&format!("'{}' (line {})", mark.character, mark.line));
    list(marks.iter().map(name).collect())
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
    fn an_outline_or_a_wall_like_the_border_needs_no_remark() {
        let file = file("  XXXX\nXXX  X\nX@ X X\nX    X\nXXXXX");
        assert_eq!(file.drawing_remarks(&[], Edges::Walls), [""; 0]);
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
