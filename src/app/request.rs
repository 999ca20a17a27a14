//! How an activity or an overlay changes anything but itself.

use super::puzzle::Listed;
use crate::game::Rival;
use crate::levels::campaign::Stage;
use crate::options::{Bindings, MenuOption, Settings};
use crate::saves::{BestOf, StoredGame};

/// The app obeys it.
pub enum Request {
    Open(Panel),
    /// Opens the help for a stage or a puzzle that is not on the board.
    Explain(Box<Stage>),
    /// Closes the overlay in front.
    Back,
    /// Closes every overlay, and goes on with the game or with the saved one.
    Continue,
    /// Another game under the settings, alone or as a match, whichever the last was.
    NewGame,
    /// A game alone, or a match against this rival.
    Start(Option<Rival>),
    PlayStage(usize),
    PlayPuzzle(Listed),
    PlayDaily,
    Finale,
    /// A new game that the autopilot steers until the player does.
    Autopilot,
    Resume(StoredGame),
    DeleteSave(StoredGame),
    Replay(StoredGame),
    ReplayBest(BestOf),
    /// Replays the game that has just ended.
    ReplayThisGame,
    Change(MenuOption, Box<Settings>),
    Rebind(Bindings),
    /// Rings it, if the player has turned it on.
    Bell,
    /// Offers text to the clipboard.
    Copy(String),
    Quit,
}

/// Names an overlay that is yet to be opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Menu(MenuPage),
    Help,
    Keys,
    Map,
    Puzzles,
    /// The same page, at yesterday's puzzle.
    EarlierPuzzles,
    Scores,
    Saves,
    Replays,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuPage {
    Main,
    Play,
    Twists,
    Daily,
    Versus,
    Records,
    Settings,
}
