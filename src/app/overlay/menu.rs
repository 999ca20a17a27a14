//! The menu: every feature, without a flag.

use super::navigation::stepped;
use super::situation::Situation;
use crate::app::activity::Role;
use crate::app::captions::{daily, stage};
use crate::app::request::{MenuPage as Page, Panel, Request};
use crate::app::wording::{self, counted};
use crate::game::{Direction, Named, Rival, Twist};
use crate::options::{Action, Flag, Opponent, Setting};
use crate::text;
use crate::view::{Dialog, Line, Row, Tone};

const WIDTH: u16 = 46;
const LABEL_WIDTH: usize = 13;

#[derive(Clone)]
pub struct Menu {
    page: Page,
    selected: usize,
    /// While mazes are being leafed through, the menu shrinks to one item so that they can be seen.
    is_leafing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    NewGame,
    Campaign,
    Daily,
    Page(Page),
    Setting(Setting),
    Twist(Twist),
    Saves,
    Replays,
    Scores,
    Autopilot,
    Help,
    Quit,
}

impl Menu {
    pub fn new(page: Page) -> Self {
        Self { page, selected: 0, is_leafing: false }
    }

    /// The items that make sense now.
    fn items(&self, Situation { cx, activity }: &Situation) -> Vec<Item> {
        use Flag::{Edges, Food, Maze, Mode, Size, Skill, Speed};
        let settings = |flags: &[Flag]| -> Vec<Item> {
            flags.iter().map(|&flag| Item::Setting(Setting(flag))).collect()
        };
        let (rules, look) = (Item::Page(Page::Rules), Item::Page(Page::Look));
        match (self.page, &activity.role) {
            (Page::Main, Role::Play(_) | Role::Finale) => {
                let mut items = vec![
                    Item::Continue,
                    Item::NewGame,
                    Item::Campaign,
                    Item::Daily,
                    Item::Page(Page::Duel),
                    rules,
                    look,
                ];
                items.extend([Item::Saves, Item::Replays, Item::Scores]);
                let is_alone = activity.round.session().standing().is_none();
                items.extend((is_alone && activity.as_play().is_some()).then_some(Item::Autopilot));
                [items, vec![Item::Help, Item::Quit]].concat()
            }
            (Page::Main, Role::Watch(_)) => {
                vec![Item::Continue, Item::NewGame, rules, look, Item::Help, Item::Quit]
            }
            (Page::Main, Role::Replay(_)) => vec![Item::Continue, look, Item::Help, Item::Quit],
            (Page::Rules, _) => {
                let mut items = settings(&[Mode, Maze, Size, Edges, Food]);
                items.push(Item::Page(Page::Twists));
                match activity.role {
                    Role::Play(_) | Role::Replay(_) | Role::Finale => {
                        items.push(Item::Setting(Setting(Speed)))
                    }
                    // Its speed has keys of its own.
                    Role::Watch(_) => {}
                }
                [items, vec![Item::NewGame]].concat()
            }
            (Page::Duel, _) => {
                let mut items = settings(&[Flag::Opponent]);
                items.extend(
                    (cx.settings.opponent == Opponent::Bot)
                        .then_some(Item::Setting(Setting(Skill))),
                );
                [items, vec![Item::NewGame]].concat()
            }
            (Page::Twists, _) => Twist::all().map(Item::Twist).collect(),
            (Page::Look, _) => Setting::of_the_look().map(Item::Setting).collect(),
        }
    }

    pub fn act(&mut self, action: Action, situation: &Situation) -> Option<Request> {
        let items = self.items(situation);
        let selected = items[self.selected.min(items.len() - 1)];
        self.is_leafing = selected == Item::Setting(Setting(Flag::Maze))
            && !matches!(action, Action::Steer(_, Direction::Up | Direction::Down));
        match (action, selected) {
            (Action::Steer(_, way @ (Direction::Up | Direction::Down)), _) => {
                self.selected = stepped(self.selected, items.len(), way);
                None
            }
            (Action::Steer(_, way), item @ (Item::Setting(_) | Item::Twist(_))) => {
                item.turn(way, situation)
            }
            (Action::Steer(_, Direction::Left), _) => {
                (self.page != Page::Main).then_some(Request::Back)
            }
            (Action::Steer(..), item @ Item::Page(_)) | (Action::Confirm | Action::Pause, item) => {
                item.choose(situation)
            }
            (Action::Restart, _) if items.contains(&Item::NewGame) => Some(Request::NewGame),
            (Action::Campaign, _) if items.contains(&Item::Campaign) => {
                Item::Campaign.choose(situation)
            }
            (Action::Daily, _) if items.contains(&Item::Daily) => Item::Daily.choose(situation),
            _ => None,
        }
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        let items = self.items(situation);
        let selected = items[self.selected.min(items.len() - 1)];
        let room = WIDTH
            .min(situation.cx.window.width.saturating_sub(4))
            .saturating_sub(LABEL_WIDTH as u16);
        let row = |&item: &Item| {
            let label = if item == Item::NewGame && self.page != Page::Main {
                "Play"
            } else {
                item.label()
            };
            let value = match item.value(situation) {
                Some(value) if item == selected => Line::plain(format!("< {value} >")),
                Some(value) => Line::bold(format!("  {value}"), Tone::Plain),
                // A summary is a courtesy, so it goes before it would wrap.
                None => Line::toned(
                    item.summary(situation)
                        .map(|summary| format!("  {summary}"))
                        .filter(|summary| text::width(summary) <= room)
                        .unwrap_or_default(),
                    Tone::Dim,
                ),
            };
            Row::item(Line::plain(format!("{label:<LABEL_WIDTH$}")).and(value), item == selected)
        };
        let title = Item::Page(self.page).label();
        let has_rules = matches!(self.page, Page::Duel | Page::Rules | Page::Twists);
        let waits = situation
            .activity
            .as_play()
            .is_some_and(|play| !play.series.takes_new_rules(situation.activity.round.session()));
        let is_shown = |&&item: &&Item| item == selected || !self.is_leafing || waits;
        Dialog {
            note: vec![Line::toned(selected.about(situation), Tone::Dim)],
            footer: Line::plain(if has_rules && waits { "for the next game" } else { "" }),
            least_width: WIDTH,
            ..Dialog::new(title, items.iter().filter(is_shown).map(row))
        }
    }
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Page(Page::Main) => "Menu",
            Self::NewGame => "New game",
            Self::Campaign => "Campaign",
            Self::Daily => "Daily",
            Self::Page(Page::Duel) => "Two snakes",
            Self::Page(Page::Rules) => "Game setup",
            Self::Page(Page::Twists) => "Twists",
            Self::Page(Page::Look) => "Look & sound",
            Self::Setting(setting) => setting.label(),
            Self::Twist(Twist::Portals) => "Portals",
            Self::Twist(Twist::Bricks) => "Bricks",
            Self::Twist(Twist::Flip) => "Flip",
            Self::Twist(Twist::Clock) => "Clock",

            Self::Saves => "Saved games",
            Self::Replays => "Replays",
            Self::Scores => "Scores",
            Self::Autopilot => "Autopilot",
            Self::Help => "Help",
            Self::Quit => "Quit",
        }
    }

    /// The value of an item that the arrows change.
    fn value(self, situation: &Situation) -> Option<String> {
        let settings = &situation.cx.settings;
        match self {
            Self::Setting(setting) => Some(setting.value(settings, situation.surroundings())),
            Self::Twist(twist) => Some(settings.overrides.twists.contains(twist).name().into()),
            _ => None,
        }
    }

    fn turn(self, way: Direction, situation: &Situation) -> Option<Request> {
        let settings = &situation.cx.settings;
        let (setting, changed) = match self {
            Self::Setting(setting) => {
                (setting, setting.turned(settings, way, situation.surroundings())?)
            }
            Self::Twist(twist) => (Setting(Flag::Twist), settings.with_twist_switched(twist)),
            _ => return None,
        };
        Some(Request::Change(setting, changed.into()))
    }

    /// What waits behind the item.
    fn summary(self, situation @ Situation { cx, activity }: &Situation) -> Option<String> {
        let value = |flag| Setting(flag).value(&cx.settings, situation.surroundings());
        Some(match (self, &activity.role) {
            (Self::Continue, Role::Play(play)) => {
                format!("saved: {}", wording::saved_game(play.resumable_save(&activity.round, cx)?))
            }
            (Self::Campaign, _) => stage::summary(&cx.records.progress, &cx.campaign),
            (Self::Daily, _) => daily::summary(&cx.records.progress, cx.today()),
            (Self::Page(Page::Duel), _) => match cx.settings.duel().map(|duel| duel.rival) {
                None => "off".to_owned(),
                Some(Rival::Person) => "against a friend".to_owned(),
                Some(rival) => format!("against {}", rival.name()),
            },
            (Self::Page(Page::Rules), _) => {
                format!("{} {}", value(Flag::Mode), value(Flag::Size))
            }
            (Self::Page(Page::Twists), _) => {
                cx.settings.overrides.twists.to_string().replace(',', ", ")
            }
            (Self::Page(Page::Look), _) => value(Flag::Theme) + " theme",
            (Self::Saves, _) if !cx.saves.is_empty() => counted(cx.saves.len() as u64, "game"),
            _ => return None,
        })
    }

    fn about(self, situation: &Situation) -> String {
        let about = match self {
            Self::Setting(Setting(Flag::Skill)) => {
                let skill = situation.cx.settings.skill;
                let record = situation.cx.records.progress.matches(skill);
                return format!("Your matches against {}: {record}.", skill.name());
            }
            Self::Setting(setting) => return setting.about(&situation.cx.settings),
            Self::Twist(twist) => twist.about(),
            Self::Continue if self.summary(situation).is_some() => "Go on with your saved game.",
            Self::Continue | Self::Page(Page::Main) => "Back to the board.",
            Self::NewGame => "Start afresh. A game in progress is saved.",
            Self::Campaign => "Clear stages, learn the twists, earn stars.",
            Self::Daily => "One game a day, the same for everyone.",
            Self::Page(Page::Duel) => "Play against the computer or a friend.",
            Self::Page(Page::Rules) => "Mode, maze, size, food, twists and speed.",
            Self::Page(Page::Twists) => "Portals, bricks, flip and clock, in any mix.",
            Self::Page(Page::Look) => "Theme, guides, ghost and bell.",
            Self::Saves => "Open or delete a game that you left.",
            Self::Replays => "Watch your last game, or a best one.",
            Self::Scores => "Your best ten under each set of rules.",
            Self::Autopilot => "Let the computer steer. A key takes over.",
            Self::Help => "The keys, and the rules of this game.",
            Self::Quit => "Save and leave.",
        };
        about.to_owned()
    }

    fn choose(self, situation: &Situation) -> Option<Request> {
        Some(match self {
            Self::Continue => Request::Continue,
            Self::NewGame => Request::NewGame,
            Self::Campaign => Request::Open(Panel::Map),
            Self::Daily => Request::PlayDaily,
            Self::Page(page) => Request::Open(Panel::Menu(page)),
            Self::Setting(_) | Self::Twist(_) => return self.turn(Direction::Right, situation),
            Self::Saves => Request::Open(Panel::Saves),
            Self::Replays => Request::Open(Panel::Replays),
            Self::Scores => Request::Open(Panel::Scores),
            Self::Autopilot => Request::Autopilot,
            Self::Help => Request::Open(Panel::Help),
            Self::Quit => Request::Quit,
        })
    }
}
