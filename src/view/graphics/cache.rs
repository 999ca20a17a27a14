//! Remembers tiles by their keys, within a bound.

use std::collections::HashMap;

use crate::view::tiles::Key;

pub struct Cache<T> {
    entries: HashMap<Key, Entry<T>>,
    /// Counts the look-ups, to tell which entry was used last.
    clock: u64,
    bytes: usize,
    /// What the last `trim` had to keep. It does not count toward the bounds.
    kept: Load,
}

struct Entry<T> {
    value: T,
    bytes: usize,
    used_at: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Load {
    pub entries: usize,
    pub bytes: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { entries: HashMap::new(), clock: 0, bytes: 0, kept: Load::default() }
    }
}

impl<T> Cache<T> {
    pub fn get(&mut self, key: Key) -> Option<&T> {
        self.clock += 1;
        let entry = self.entries.get_mut(&key)?;
        entry.used_at = self.clock;
        Some(&entry.value)
    }

    pub fn insert(&mut self, key: Key, value: T, bytes: usize) {
        self.bytes += bytes;
        self.entries.insert(key, Entry { value, bytes, used_at: self.clock });
    }

    pub fn exceeds(&self, bound: Load) -> bool {
        self.entries.len() > self.kept.entries + bound.entries
            || self.bytes > self.kept.bytes + bound.bytes
    }

    /// Takes out the eighth that has gone unused for longest, of those that need not be kept.
    pub fn trim(&mut self, must_keep: impl Fn(&T) -> bool) -> Vec<T> {
        self.kept = Load::default();
        let mut spare = Vec::new();
        for (&key, entry) in &self.entries {
            if must_keep(&entry.value) {
                self.kept.entries += 1;
                self.kept.bytes += entry.bytes;
            } else {
                spare.push((entry.used_at, key));
            }
        }
        spare.sort_unstable_by_key(|&(used_at, _)| used_at);
        spare.truncate(spare.len().div_ceil(8));
        let removed = spare.iter().filter_map(|(_, key)| self.entries.remove(key));
        let removed: Vec<Entry<T>> = removed.collect();
        self.bytes -= removed.iter().map(|entry| entry.bytes).sum::<usize>();
        removed.into_iter().map(|entry| entry.value).collect()
    }
}
