//! The keys, each of which is rebound by pressing the new one.

use super::navigation::stepped;
use super::situation::{PAGE_WIDTH, Situation};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::game::{Direction, Size};
use crate::options::{Action, Bindings, KEY_SETTINGS, KeySetting};
use crate::term::Key;
use crate::text::padded;
use crate::view::{Dialog, Line, Row, Tone};

const LABEL_WIDTH: u16 = 15;
const COLUMN_WIDTH: u16 = PAGE_WIDTH / 2;
/// Each key, and then the entry that resets them all.
const ENTRIES: usize = KEY_SETTINGS.len() + 1;

#[derive(Clone, Default)]
pub struct KeyList {
    selected: usize,
    /// Whether the next key is the new one, whatever it means now.
    pub is_listening: bool,
    /// What has come of the last key, where the list alone would not show it.
    remark: Option<String>,
}

impl KeyList {
    pub fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        self.remark = None;
        let height = column_height(cx.window);
        match action {
            Action::Steer(_, way @ (Direction::Up | Direction::Down)) => {
                self.selected = stepped(self.selected, ENTRIES, way);
            }
            Action::Steer(_, Direction::Left) if self.selected < height => {
                return Some(Request::Back);
            }
            Action::Steer(_, Direction::Left) => self.selected -= height,
            Action::Steer(_, Direction::Right) if self.selected < height && height < ENTRIES => {
                self.selected = (self.selected + height).min(ENTRIES - 1);
            }
            // Only a key that cannot be bound asks, since one that is held would also answer.
            Action::Confirm if self.setting().is_some() => self.is_listening = true,
            Action::Confirm => {
                self.remark = Some("All keys are back to the usual ones.".into());
                return Some(Request::Rebind(cx.settings.bindings.reset()));
            }
            _ => {}
        }
        None
    }

    /// Takes a key while it `is_listening`.
    pub fn hear(&mut self, key: Key, bindings: &Bindings) -> Option<Request> {
        let action = self.setting()?.action;
        let changed = match key {
            Key::Char(character) => bindings.with_key(action, character),
            Key::Arrow(_) | Key::Enter | Key::Backspace | Key::CtrlC | Key::CtrlL => None,
            Key::Escape => {
                *self = Self { selected: self.selected, ..Self::default() };
                return None;
            }
        };
        let Some(changed) = changed else {
            self.refuse();
            return None;
        };
        let other = KeySetting::changed(bindings, &changed).find(|other| other.action != action);
        self.remark = other.map(|other| {
            let (taken, left) = (changed.name(action), changed.name(other.action));
            format!("'{taken}' was the key for {}. That is now '{left}'.", other.label)
        });
        self.is_listening = false;
        Some(Request::Rebind(changed))
    }

    /// For a key that cannot be bound.
    pub fn refuse(&mut self) {
        self.remark = Some("Not that key. Press a letter, a digit or a sign.".into());
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        let cx = situation.cx;
        let height = column_height(cx.window);
        let row = |first: usize| {
            let entries = (first..ENTRIES).step_by(height);
            let line =
                Line::joined(entries.map(|entry| self.entry(entry, &cx.settings.bindings)), "");
            if self.selected % height == first { Row::Focused(line) } else { Row::Left(line) }
        };
        let note = match (&self.remark, self.setting()) {
            (Some(remark), _) => Line::toned(remark, Tone::Accent),
            (None, Some(setting)) if self.is_listening => {
                Line::bold(format!("Press the new key for {}.", setting.label), Tone::Accent)
            }
            (None, Some(_)) => Line::toned("The arrows, Enter and Esc always work too.", Tone::Dim),
            (None, None) => Line::toned("Give everything its usual key again.", Tone::Dim),
        };
        let rows = situation.is_roomy().then(Row::blank).into_iter().chain((0..height).map(row));
        Dialog { note: situation.note(note), least_width: PAGE_WIDTH, ..Dialog::new("Keys", rows) }
    }

    pub fn hints(&self) -> Vec<Line> {
        if self.is_listening {
            return vec![Line::hint("Esc", "keep the old key")];
        }
        let enter = if self.setting().is_some() { "change" } else { "reset" };
        vec![Line::hint("arrows", "choose"), Line::hint("Enter", enter), Line::hint("Esc", "back")]
    }

    fn setting(&self) -> Option<&'static KeySetting> {
        KEY_SETTINGS.get(self.selected)
    }

    fn entry(&self, entry: usize, bindings: &Bindings) -> Line {
        let is_selected = entry == self.selected;
        let (label, keys) = match KEY_SETTINGS.get(entry) {
            Some(setting) if is_selected && self.is_listening => (setting.label, "...".to_owned()),
            Some(setting) => (setting.label, bindings.names(setting.action)),
            None => ("Reset all", String::new()),
        };
        // A badge has a space at each end, and one more parts the columns.
        let (label, keys) =
            (padded(label, LABEL_WIDTH), padded(&keys, COLUMN_WIDTH - LABEL_WIDTH - 3));
        if is_selected {
            Line::badge(label + &keys, Tone::Accent).and(Line::plain(" "))
        } else {
            Line::plain(format!(" {label}")).and(Line::bold(keys + "  ", Tone::Plain))
        }
    }
}

/// The entries stand in two columns where the window is wide enough.
fn column_height(window: Size) -> usize {
    if window.width >= PAGE_WIDTH + 2 { ENTRIES.div_ceil(2) } else { ENTRIES }
}
