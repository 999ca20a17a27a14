//! The daily puzzles that have been made. Each takes a good part of a second, so it is made only
//! when it is played or looked at, and then kept.

use std::collections::BTreeMap;

use super::background::Background;
use crate::levels::campaign::Stage;
use crate::levels::daily::puzzle::stage_text;
use crate::text::Date;

#[derive(Default)]
pub struct DailyPuzzles {
    made: BTreeMap<Date, Stage>,
    making: Option<Background<(Date, Stage)>>,
}

pub fn make(date: Date) -> Stage {
    Stage::supplied_puzzle(&date.to_string(), &stage_text(date))
}

impl DailyPuzzles {
    /// Waits until it is made.
    pub fn get(&mut self, date: Date) -> &Stage {
        self.made.entry(date).or_insert_with(|| make(date))
    }

    pub fn get_if_made(&self, date: Date) -> Option<&Stage> {
        self.made.get(&date)
    }

    /// Call this until the puzzle is made. Only one is in the making at a time, so a player who
    /// leafs through the days starts no crowd of threads.
    pub fn prepare(&mut self, date: Date) {
        if let Some(making) = &mut self.making {
            let Some((made_for, stage)) = making.take_if_done() else { return };
            self.made.insert(made_for, stage);
            self.making = None;
        }
        if !self.made.contains_key(&date) {
            self.making = Some(Background::start(move |_| (date, make(date))));
        }
    }
}
