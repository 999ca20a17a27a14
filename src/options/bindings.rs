//! Which key does what.

use super::keyboard_layouts::{Keyboard, latin_letter};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::Key;
use crate::text;

/// Which side of the keyboard a steering key is on. In a match each side has its own snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Arrows,
    Letters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Hand, Direction),
    Pause,
    Restart,
    Undo,
    Hint,
    Continue,
    Campaign,
    Puzzles,
    Daily,
    Replay,
    /// Copies the result of the daily game.
    Copy,
    Delete,
    Autopilot,
    Menu,
    Help,
    Quit,
    Confirm,
    Redraw,
    Faster,
    Slower,
    StepBack,
    StepOn,
    /// Jump to this many tenths of the way through a replay.
    Jump(u32),
}

const DEFAULTS: [(&str, Action); 27] = [
    ("w", Action::Steer(Hand::Letters, Up)),
    ("a", Action::Steer(Hand::Letters, Left)),
    ("s", Action::Steer(Hand::Letters, Down)),
    ("d", Action::Steer(Hand::Letters, Right)),
    ("h", Action::Steer(Hand::Arrows, Left)),
    ("j", Action::Steer(Hand::Arrows, Down)),
    ("k", Action::Steer(Hand::Arrows, Up)),
    ("l", Action::Steer(Hand::Arrows, Right)),
    ("p ", Action::Pause),
    ("r", Action::Restart),
    ("u", Action::Undo),
    ("i", Action::Hint),
    ("c", Action::Continue),
    ("g", Action::Campaign),
    ("n", Action::Puzzles),
    ("t", Action::Daily),
    ("v", Action::Replay),
    ("y", Action::Copy),
    ("x", Action::Delete),
    ("b", Action::Autopilot),
    ("m", Action::Menu),
    ("?", Action::Help),
    ("q", Action::Quit),
    ("+=", Action::Faster),
    ("-_", Action::Slower),
    (",", Action::StepBack),
    (".", Action::StepOn),
];

/// Which character does what. Arrows, Esc, Enter, Backspace, Ctrl+L and Ctrl+C cannot be rebound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    pairs: Vec<(char, Action)>,
    /// The keyboard layout that the player most likely has.
    layout: Option<Keyboard>,
}

impl Default for Bindings {
    fn default() -> Self {
        let pairs = |(keys, action): (&'static str, _)| keys.chars().map(move |key| (key, action));
        Self { pairs: DEFAULTS.into_iter().flat_map(pairs).collect(), layout: None }
    }
}

impl Bindings {
    /// Reads letters as the keyboard layout of this locale's language places them.
    pub fn follow_locale(&mut self, locale: &str) {
        self.layout = Keyboard::of_locale(locale);
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        match key {
            Key::Arrow(direction) => Some(Action::Steer(Hand::Arrows, direction)),
            Key::Enter => Some(Action::Confirm),
            Key::Escape => Some(Action::Menu),
            Key::Backspace => Some(Action::Undo),
            Key::CtrlC => Some(Action::Quit),
            Key::CtrlL => Some(Action::Redraw),
            Key::Char(character) => {
                let character = lower(character);
                let bound = |key| self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
                bound(character)
                    .or_else(|| bound(latin_letter(character, self.layout)?))
                    .or_else(|| character.to_digit(10).map(Action::Jump))
            }
        }
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = char> {
        self.pairs.iter().filter(move |pair| pair.1 == action).map(|pair| pair.0)
    }

    /// Gives an action these keys in place of its own, taking them from any other action.
    pub fn rebind(&mut self, action: Action, keys: &[char]) {
        self.pairs.retain(|pair| pair.1 != action);
        for key in keys.iter().copied().map(lower) {
            self.pairs.retain(|pair| pair.0 != key);
            self.pairs.push((key, action));
        }
    }

    /// The bindings after the player has pressed `key` for an action, in place of its first key.
    /// An action that loses its only key gets the one that has come free. `None` if the key is
    /// none that a file could name.
    pub fn with_key(&self, action: Action, key: char) -> Option<Self> {
        if key != ' ' && (key.is_whitespace() || text::columns(key) == 0) {
            return None;
        }
        // Stored as a Latin letter, a key works in both layouts of its keyboard.
        let key = latin_letter(lower(key), self.layout).unwrap_or(lower(key));
        let old: Vec<char> = self.keys(action).collect();
        let mut changed = self.clone();
        if old.contains(&key) {
            return Some(changed);
        }
        changed.rebind(action, &[&[key], old.get(1..).unwrap_or_default()].concat());
        let loser = self.pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
        match (loser, old.first()) {
            // This action still has its arrow key, and no setting could store a new letter for it.
            (Some(Action::Steer(Hand::Arrows, _)), _) => {}
            (Some(loser), Some(&freed)) if changed.keys(loser).next().is_none() => {
                changed.rebind(loser, &[freed]);
            }
            _ => {}
        }
        changed.return_free_letters_to_the_arrows();
        Some(changed)
    }

    /// Any of `hjkl` that nothing has taken steers, as it will at the next start.
    fn return_free_letters_to_the_arrows(&mut self) {
        for (key, action) in Self::default().pairs {
            let is_free = self.pairs.iter().all(|pair| pair.0 != key);
            if is_free && matches!(action, Action::Steer(Hand::Arrows, _)) {
                self.pairs.push((key, action));
            }
        }
    }

    /// The usual keys, on the same keyboard.
    pub fn reset(&self) -> Self {
        Self { layout: self.layout, ..Self::default() }
    }

    /// Every key of an action, or else what `name` gives.
    pub fn names(&self, action: Action) -> String {
        let keys: Vec<String> = self.keys(action).map(Self::spell).collect();
        if keys.is_empty() { self.name(action) } else { keys.join(" ") }
    }

    /// The key to show for an action.
    pub fn name(&self, action: Action) -> String {
        let fixed = match action {
            Action::Quit => "Ctrl+C",
            Action::Menu => "Esc",
            Action::Undo => "Backspace",
            _ => "(no key)",
        };
        self.keys(action).next().map_or_else(|| fixed.to_owned(), Self::spell)
    }

    /// The four steering letters of one hand, such as "wasd".
    pub fn steering_letters(&self, hand: Hand) -> String {
        let order = match hand {
            Hand::Letters => [Up, Left, Down, Right],
            Hand::Arrows => [Left, Down, Up, Right],
        };
        order.into_iter().filter_map(|way| self.keys(Action::Steer(hand, way)).next()).collect()
    }

    /// How to name a character key to a person.
    pub fn spell(key: char) -> String {
        if key == ' ' { "space".to_owned() } else { key.to_string() }
    }
}

fn lower(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn actions(bindings: &Bindings, keys: &str) -> Vec<Option<Action>> {
        keys.chars().map(|key| bindings.action(Key::Char(key))).collect()
    }

    #[test]
    fn letters_steer_in_either_case_and_on_a_cyrillic_layout() {
        let steering = |hand| [Up, Left, Down, Right].map(|way| Some(Action::Steer(hand, way)));
        for keys in ["wasd", "WASD", "цфыв", "ЦФЫВ", "ЦФІВ"] {
            assert_eq!(actions(&Bindings::default(), keys), steering(Hand::Letters));
        }
        assert_eq!(actions(&Bindings::default(), "kHjL"), steering(Hand::Arrows));
    }

    #[test]
    fn a_pressed_key_leaves_no_action_without_one() {
        let left = Action::Steer(Hand::Letters, Left);
        let azerty = Bindings::default().with_key(left, 'Q').unwrap();
        assert_eq!(actions(&azerty, "qa"), [Some(left), Some(Action::Quit)]);
        let shared = Bindings::default().with_key(left, '+').unwrap();
        assert_eq!((shared.names(Action::Faster), actions(&shared, "a")), ("=".into(), vec![None]));
        let pause = Bindings::default().with_key(Action::Pause, 'щ').unwrap();
        assert_eq!(pause.names(Action::Pause), "o space");
        assert_eq!(pause.with_key(left, '\u{a0}'), None);
    }

    #[test]
    fn a_letter_of_hjkl_steers_again_once_it_is_free() {
        let taken = Bindings::default().with_key(Action::Help, 'h').unwrap();
        assert_eq!(actions(&taken, "h?"), [Some(Action::Help), None]);
        let freed = taken.with_key(Action::Help, 'e').unwrap();
        assert_eq!(actions(&freed, "h"), [Some(Action::Steer(Hand::Arrows, Left))]);
    }

    #[test]
    fn rebinding_replaces_the_old_key_and_takes_the_new_one() {
        let mut bindings = Bindings::default();
        let left = Action::Steer(Hand::Letters, Left);
        bindings.rebind(left, &['Q']);
        assert_eq!(actions(&bindings, "qap"), [Some(left), None, Some(Action::Pause)]);
        assert_eq!(bindings.keys(Action::Quit).count(), 0);
        assert_eq!(bindings.action(Key::CtrlC), Some(Action::Quit));
    }
}
