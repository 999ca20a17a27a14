use super::overlay::Overlay;
use super::overlay::setting::Setting;
use crate::options::Settings;
use crate::saves::StoreRequest;

/// What an activity or an overlay asks of the app, because it reaches beyond itself.
pub enum Command {
    Show(Overlay),
    /// Closes the overlay in front.
    Back,
    /// Closes every overlay, and goes on with the game or with the saved one.
    Continue,
    NewGame,
    PlayStage(usize),
    PlayDaily,
    Finale,
    Autopilot,
    /// Replays the game that has just ended.
    ReplayThisGame,
    /// Returns from a replay to where it was opened.
    CloseReplay,
    Change(Setting, Box<Settings>),
    Ask(StoreRequest),
    Quit,
}
