//! One row of the menu: what it says, and what it does.

use crate::app::captions::{daily, daily_puzzle, puzzle, stage};
use crate::app::names::{Names, name_of_skill};
use crate::app::overlay::situation::Situation;
use crate::app::puzzle::Listed;
use crate::app::request::{MenuPage, Panel, Request};
use crate::app::session::Session;
use crate::app::wording::{self, Charset, capitalised, counted};
use crate::game::{Direction, Duel, Named, Rival, Twist};
use crate::options::{Bindings, Flag, Hand, MenuOption};
use crate::saves::Occasion;
use crate::view::{Line, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    Open(Panel),
    Daily,
    DailyPuzzle,
    /// Starts a game alone, or a match.
    Start(Option<Rival>),
    Autopilot,
    Setting(MenuOption),
    Twist(Twist),
}

impl MenuItem {
    pub fn label(self) -> String {
        let label = match self {
            Self::Continue => "Continue",
            Self::Open(Panel::Menu(MenuPage::Main)) => "Menu",
            Self::Open(Panel::Menu(MenuPage::Play)) => "Play",
            Self::Open(Panel::Menu(MenuPage::Twists)) => "Twists",
            Self::Open(Panel::Menu(MenuPage::Versus)) => "Versus",
            Self::Open(Panel::Menu(MenuPage::Records)) => "Records",
            Self::Open(Panel::Menu(MenuPage::Settings)) => "Settings",
            Self::Open(Panel::Map) => "Campaign",
            Self::Open(Panel::Puzzles) => "Puzzles",
            Self::Open(Panel::Scores) => "Scores",
            Self::Open(Panel::Replays) => "Replays",
            Self::Open(Panel::Saves) => "Saved games",
            Self::Open(Panel::Keys) => "Keys",
            Self::Open(Panel::Help) => "Help",
            Self::Open(Panel::Menu(MenuPage::Daily)) => "Daily",
            Self::Daily => "Today's game",
            Self::DailyPuzzle => "Today's puzzle",
            Self::Open(Panel::EarlierPuzzles) => "Earlier puzzles",
            Self::Start(None) => "Start a new game",
            Self::Start(Some(Rival::Computer(skill))) => name_of_skill(skill),
            Self::Start(Some(Rival::Person)) => "A friend",
            Self::Start(Some(Rival::Program)) => "Your program",
            Self::Autopilot => "Watch the autopilot",
            Self::Setting(setting) => setting.label(),
            Self::Twist(twist) => return capitalised(twist.name()),
        };
        label.to_owned()
    }

    /// The label, in bold unless a value stands beside it, and after its sign if it has one.
    pub fn title(self, situation: &Situation) -> Line {
        let label = if self.is_a_choice() {
            Line::plain(self.label())
        } else {
            Line::bold(self.label(), Tone::Plain)
        };
        match self.sign() {
            Some((sign, tone))
                if situation.is_roomy() && situation.charset() == Charset::Unicode =>
            {
                Line::toned(format!("{sign}  "), tone).and(label)
            }
            Some(_) | None => label,
        }
    }

    /// The items of the first page each have one, so that the eye finds them again.
    fn sign(self) -> Option<(char, Tone)> {
        Some(match self {
            Self::Continue => ('►', Tone::Good),
            Self::Open(Panel::Menu(MenuPage::Play)) => ('●', Tone::Snake(0)),
            Self::Open(Panel::Map) => ('★', Tone::Accent),
            Self::Open(Panel::Puzzles) => ('▼', Tone::World(1)),
            Self::Open(Panel::Menu(MenuPage::Daily)) => ('■', Tone::Bad),
            Self::Open(Panel::Menu(MenuPage::Versus)) => ('◆', Tone::Snake(1)),
            Self::Open(Panel::Menu(MenuPage::Records)) => ('▲', Tone::Dim),
            Self::Open(Panel::Menu(MenuPage::Settings)) => ('≡', Tone::Dim),
            _ => return None,
        })
    }

    fn is_a_choice(self) -> bool {
        matches!(
            self,
            Self::Setting(_) | Self::Twist(_) | Self::Open(Panel::Menu(MenuPage::Twists))
        )
    }

    /// What stands beside the label.
    pub fn detail(self, situation: &Situation, is_selected: bool) -> Line {
        match (self.value(situation), self.summary(situation)) {
            (Some(value), _) if is_selected => Line::plain(format!("< {value} >")),
            (Some(value), _) => Line::bold(format!("  {value}"), Tone::Plain),
            (None, Some(summary)) if self.is_a_choice() => {
                Line::bold(format!("  {summary}"), Tone::Plain)
            }
            (None, Some(summary)) => Line::toned(format!("  {summary}"), Tone::Dim),
            (None, None) => Line::default(),
        }
    }

    /// The value of an item that the arrows change.
    pub fn value(self, situation: &Situation) -> Option<String> {
        let settings = &situation.cx.settings;
        match self {
            Self::Setting(setting) => Some(setting.value(settings, situation.surroundings())),
            Self::Twist(twist) => Some(settings.overrides.twists.contains(twist).name().into()),
            Self::Continue
            | Self::Open(_)
            | Self::Daily
            | Self::DailyPuzzle
            | Self::Start(_)
            | Self::Autopilot => None,
        }
    }

    /// What waits behind the item.
    fn summary(self, situation: &Situation) -> Option<String> {
        let cx = situation.cx;
        let (settings, progress) = (&cx.settings, &cx.records.progress);
        Some(match self {
            Self::Continue => match situation.resumable_save() {
                Some(save) => {
                    format!("saved game: {}", wording::saved_game(save, &settings.bindings))
                }
                None => game_in_brief(situation.activity.runner.session(), &settings.bindings),
            },
            Self::Open(Panel::Menu(MenuPage::Play)) => rules_in_brief(situation),
            Self::Open(Panel::Menu(MenuPage::Twists)) => {
                settings.overrides.twists.to_string().replace(',', ", ")
            }
            Self::Open(Panel::Menu(MenuPage::Versus)) => "the computer or a friend".to_owned(),
            Self::Open(Panel::Menu(MenuPage::Records)) => "scores, replays, saved games".to_owned(),
            Self::Open(Panel::Menu(MenuPage::Settings)) => "look, sound, keys".to_owned(),
            Self::Open(Panel::Map) => stage::summary(progress, &cx.campaign),
            Self::Open(Panel::Puzzles) => puzzle::summary(progress),
            Self::Daily | Self::Open(Panel::Menu(MenuPage::Daily)) => {
                daily::summary(progress, cx.today())
            }
            Self::DailyPuzzle => daily_puzzle::summary(progress, cx.today()),
            Self::Open(Panel::Scores) => {
                let tables = cx.records.scores.tables();
                let best = tables.iter().map(|table| table[0].tally.score).max();
                best.map_or("none yet".to_owned(), |best| format!("your highest is {best}"))
            }
            Self::Open(Panel::Replays) => "your last game, and your best".to_owned(),
            Self::Open(Panel::Saves) if cx.saves.is_empty() => "none".to_owned(),
            Self::Open(Panel::Saves) => counted(cx.saves.len() as u64, "game"),
            Self::Start(Some(Rival::Computer(skill))) => {
                let record = progress.matches(skill);
                let has_met = record.won > 0 || record.lost > 0;
                let record = if has_met { record.to_string() } else { String::new() };
                format!("{:<17}{record}", format!("{} computer", skill.name()))
            }
            Self::Start(Some(Rival::Person)) => {
                let letters = settings.bindings.steering_letters(Hand::Letters);
                format!("arrows against {}", letters.to_uppercase())
            }
            _ => return None,
        })
    }

    /// A sentence for the foot of the page.
    pub fn about(self, situation: &Situation) -> String {
        let about = match self {
            Self::Continue if situation.resumable_save().is_some() => "Go on with your saved game.",
            Self::Continue => "Go back to the game on the board.",
            Self::Open(Panel::Menu(MenuPage::Play)) => {
                "Pick a mode, a maze and twists for a new game."
            }
            Self::Open(Panel::Menu(MenuPage::Twists)) => {
                "Extra rules, which you can mix as you like."
            }
            Self::Open(Panel::Menu(MenuPage::Versus)) => {
                "Two snakes on one board. The survivor wins."
            }
            Self::Open(Panel::Menu(MenuPage::Records)) => {
                "Look back at the games that you have played."
            }
            Self::Open(Panel::Menu(MenuPage::Settings)) => {
                "Change the colours, the sound or the keys."
            }
            Self::Open(Panel::Menu(MenuPage::Main) | Panel::Help) => "",
            Self::Open(Panel::Map) => "Clear stages, learn the twists, earn stars.",
            Self::Open(Panel::Puzzles) => "One key, one step. Think, undo, and take a hint.",
            Self::Open(Panel::Scores) => "Your best ten under each set of rules.",
            Self::Open(Panel::Replays) => "Watch a game again, at any speed.",
            Self::Open(Panel::Saves) => "Go on with a game that you left, or delete it.",
            Self::Open(Panel::Keys) => "Choose which key does what.",
            Self::Open(Panel::Menu(MenuPage::Daily)) => {
                "A game and a puzzle a day, the same for everyone."
            }
            Self::Daily => "Ninety seconds, and a medal for your best score.",
            Self::DailyPuzzle => "They get harder from Monday to Sunday.",
            Self::Open(Panel::EarlierPuzzles) => "They earn stars, but do not count for a streak.",
            Self::Start(None) if situation.is_in_progress() => {
                "The game that you are in is saved first."
            }
            Self::Start(None) => "Play alone, with the rules below.",
            Self::Start(Some(_)) => {
                let rules = rules_in_brief(situation);
                return format!(
                    "First to {} rounds. Rules from Play: {rules}.",
                    Duel::ROUNDS_TO_WIN
                );
            }
            Self::Autopilot => "The computer plays. Steer to take over.",
            Self::Setting(setting) => return setting.about(&situation.cx.settings),
            Self::Twist(twist) => twist.about(),
        };
        about.to_owned()
    }

    /// What Enter asks for, unless the item has a value to turn.
    pub fn request(self, situation: &Situation) -> Option<Request> {
        Some(match self {
            Self::Continue => Request::Continue,
            Self::Open(panel) => Request::Open(panel),
            Self::Daily => Request::PlayDaily,
            Self::DailyPuzzle => Request::PlayPuzzle(Listed::Daily(situation.cx.today())),
            Self::Start(rival) => Request::Start(rival),
            Self::Autopilot => Request::Autopilot,
            Self::Setting(_) | Self::Twist(_) => return None,
        })
    }

    pub fn turn(self, way: Direction, situation: &Situation) -> Option<Request> {
        let settings = &situation.cx.settings;
        let (setting, changed) = match self {
            Self::Setting(setting) => {
                (setting, setting.turned(settings, way, situation.surroundings())?)
            }
            Self::Twist(twist) => (MenuOption(Flag::Twist), settings.with_twist_switched(twist)),
            Self::Continue
            | Self::Open(_)
            | Self::Daily
            | Self::DailyPuzzle
            | Self::Start(_)
            | Self::Autopilot => {
                return None;
            }
        };
        Some(Request::Change(setting, changed.into()))
    }
}

fn rules_in_brief(situation: &Situation) -> String {
    let value = |flag| MenuOption(flag).value(&situation.cx.settings, situation.surroundings());
    let board = if situation.cx.settings.has_drawn_maze() { Flag::Maze } else { Flag::Size };
    format!("{} {}", value(Flag::Mode), value(board))
}

fn game_in_brief(session: &Session, keys: &Bindings) -> String {
    match (&session.recording().occasion, session.standing()) {
        (Occasion::Ordinary, Some(duel)) => Names::for_player(session, keys).standing(duel),
        (Occasion::Ordinary, None) => {
            counted(session.position().tally().score, "point") + " so far"
        }
        (Occasion::Stage { .. } | Occasion::Daily(_) | Occasion::Race, _) => {
            session.recording().title.clone()
        }
    }
}
