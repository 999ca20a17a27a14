//! What the program was started to do, and the activity that it begins with.

use super::activity::Activity;
use super::context::Context;
use super::puzzle::Listed;
use super::series;
use crate::levels::SetupError;
use crate::saves::Playback;
use crate::text::Date;

pub enum Launch {
    Play,
    Resume(Playback),
    Campaign,
    Puzzles,
    /// `None` is today's.
    Daily(Option<Date>),
    DailyPuzzle(Date),
    Race(Playback),
    Watch,
    Screensaver,
    Replay(Playback),
}

impl Launch {
    /// Whether a person will steer, and so needs their records and saved games.
    pub fn has_a_player(&self) -> bool {
        match self {
            Self::Play
            | Self::Resume(_)
            | Self::Campaign
            | Self::Puzzles
            | Self::Daily(_)
            | Self::DailyPuzzle(_)
            | Self::Race(_) => true,
            Self::Watch | Self::Screensaver | Self::Replay(_) => false,
        }
    }

    pub fn first_activity(self, cx: &mut Context) -> Result<Activity, SetupError> {
        Ok(match self {
            Self::Play => Activity::start_screen(series::from_settings(cx)?, cx),
            Self::Resume(saved) => Activity::play(series::resume(&saved, cx)?, cx),
            Self::Campaign => {
                let next_to_clear = cx.records.progress.next_stage(&cx.campaign);
                Activity::play(series::stage(next_to_clear, cx), cx)
            }
            Self::Puzzles => {
                let first = Listed::first_to_play(&cx.records.progress);
                Activity::play(series::puzzle(first, cx), cx)
            }
            Self::Daily(date) => Activity::play(series::daily(date, cx), cx),
            Self::DailyPuzzle(date) => Activity::play(series::puzzle(Listed::Daily(date), cx), cx),
            Self::Race(run) => {
                Activity::play(series::race(run.recording().clone(), cx.new_game_id()), cx)
            }
            Self::Watch => Activity::watch(cx)?,
            Self::Screensaver => Activity::screensaver(cx)?,
            Self::Replay(playback) => Activity::replay(playback, cx.now),
        })
    }
}
