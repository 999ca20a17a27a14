use crate::options::{Setting, Settings};
use crate::saves::{BestOf, StoredGame};

/// What an activity or an overlay asks of the app, because it reaches beyond itself.
pub enum Request {
    Open(Panel),
    /// Closes the overlay in front.
    Back,
    /// Closes every overlay, and goes on with the game or with the saved one.
    Continue,
    NewGame,
    PlayStage(usize),
    PlayDaily,
    Finale,
    Autopilot,
    Resume(StoredGame),
    DeleteSave(StoredGame),
    Replay(StoredGame),
    ReplayBest(BestOf),
    /// Replays the game that has just ended.
    ReplayThisGame,
    Change(Setting, Box<Settings>),
    Quit,
}

/// Names an overlay that is yet to be opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Menu(MenuPage),
    Help,
    Map,
    Scores,
    Saves,
    Replays,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuPage {
    Main,
    Duel,
    Rules,
    Twists,
    Look,
}
