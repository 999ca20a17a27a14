use proptest::prelude::*;

use super::store::{Rows, Salvaged, assert_other_rows_survive};
use super::{Progress, ScoreBook};
use crate::game::testing::seeded;

const SCORES: &str = include_str!("../../tests/fixtures/v1/scores");
const PROGRESS: &str = "snake progress 1\nstage built-in a 120 3\nday 2026-12-25 340 2 on\nmatches 3 1 easy\nmatches 2 12 hard\nend\n";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_to_one_line_costs_no_other(place: prop::sample::Index, noise in "#[0-9a-z \n\x1b\0]{0,30}") {
        assert_other_rows_survive::<ScoreBook>(SCORES, place, &noise);
        assert_other_rows_survive::<Progress>(PROGRESS, place, &noise);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_noticed_and_keeps_its_whole_rows() {
    for length in 0..SCORES.len() - 1 {
        let read: Salvaged<ScoreBook> = SCORES[..length].parse().unwrap();
        let whole_rows = SCORES[..length].matches('\n').count().saturating_sub(1);
        assert!(read.damage.is_some() && read.content.tables().len() >= whole_rows);
    }
    let read: Salvaged<ScoreBook> = SCORES.parse().unwrap();
    assert_eq!((read.damage, read.content.to_file().as_str()), (None, SCORES));
}
