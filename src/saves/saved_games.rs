//! Saved games. A save is only ever replaced or deleted by a game that outdates it, or on request.
//!
//! `saved.snake` is the one that `snake resume` opens. The others are `saved-ID.snake`.
//! A saved race also has a copy of the run that it is against, in `ghost-ID.snake`.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::best_runs::BestOf;
use super::listing::{StoredGame, has_points};
use super::losses::Part;
use super::recording::playback::Playback;
use super::recording::{GameId, Recording};
use super::store::{Store, disk, files, recordings};

const PREFIX: &str = "saved";
const FIRST: &str = "saved.snake";
const LIST: &str = "the list of saved games";

impl Store {
    /// The one to resume comes first: a game with points, and of those the one saved last.
    /// Old attempts come after all others.
    pub fn saves(&mut self) -> Vec<StoredGame> {
        let mut saves = self.describe(self.recordings_named(PREFIX));
        saves.retain(|save| !save.is_over);
        let last = self.describe(self.last_path()).pop();
        for save in &mut saves {
            let is_followed = last
                .as_ref()
                .is_some_and(|last| last.id != save.id && last.written >= save.written);
            save.is_old_attempt = is_followed && self.is_of_a_cleared_stage(save);
        }
        saves.sort_by_key(|save| {
            Reverse((!save.is_old_attempt, save.has_points, save.path.ends_with(FIRST)))
        });
        saves
    }

    fn is_of_a_cleared_stage(&mut self, save: &StoredGame) -> bool {
        save.stage.is_some()
            && self.load(&save.path).and_then(|game| self.best_path(BestOf::stage(&game))).is_some()
    }

    /// The game that `snake resume` opens.
    pub fn first_save(&mut self) -> Option<Playback> {
        self.saves().into_iter().find_map(|save| self.load(&save.path))
    }

    /// A save changes its name when another takes its place, and another window may play it on.
    pub fn open_save(&mut self, game: &StoredGame) -> Option<Playback> {
        let states = self.saves().into_iter().filter(|save| save.id == game.id);
        self.load(&states.min_by_key(|save| save.state != game.state)?.path)
    }

    /// The latest save of another attempt at the same stage or day. It keeps the rules with which
    /// it began, which an older release may have written.
    pub fn saved_attempt(&mut self, game: &Recording) -> Option<Playback> {
        let saves = self.describe(self.recordings_named(PREFIX));
        let mut attempts = saves.iter().filter(|save| !save.is_over && save.is_attempt_at(game));
        attempts.find_map(|save| self.load(&save.path))
    }

    /// This window goes on from that state, so it may replace a save that holds it.
    pub fn note_resumed(&mut self, game: Recording) {
        self.own_save = Some(game);
    }

    /// The save that holds this state of a game, or one that goes on from it.
    pub fn save_holding(&self, game: &Recording) -> Option<PathBuf> {
        let mut states = self.states_of(game.id).into_iter();
        states.find(|(_, save)| save.continues(game)).map(|(path, _)| path)
    }

    /// Returns whether the game is on disk.
    pub fn write_save(&mut self, recording: &Recording) -> bool {
        let is_saved = self.write_part(recording, Part::Save, |store, directory| {
            let states = store.states_of(recording.id);
            if states.iter().any(|(_, old)| old.continues(recording)) {
                return Ok(());
            }
            let first = directory.join(FIRST);
            let path = match store.load_to_replace::<Recording>(&first) {
                Ok(None) => first,
                Ok(Some(old)) if store.supersedes(recording, &old) => first,
                Ok(Some(old)) if has_points(recording) || !has_points(&old) => {
                    disk::rename(&first, &own_name(directory, &old))?;
                    first
                }
                // The first place belongs to a game with points, or to a file that we cannot read.
                Ok(Some(_)) | Err(_) => own_name(directory, recording),
            };
            recordings::write(&path, recording)?;
            for (old_path, old) in states {
                if old_path != path && store.supersedes(recording, &old) {
                    disk::delete(&old_path)?;
                }
            }
            Ok(())
        });
        if is_saved {
            self.own_save = Some(recording.clone());
            self.delete_rounds_before(recording);
        }
        is_saved
    }

    /// Whether nothing is lost if `new` takes the place of the save `old`.
    fn supersedes(&self, new: &Recording, old: &Recording) -> bool {
        // The moves of a puzzle can be undone, but only this window's were undone on purpose.
        let is_own = new.is_same_game(old)
            && self
                .own_save
                .as_ref()
                .is_some_and(|own| own.is_same_game(old) && own.moves == old.moves);
        // A game that the autopilot has joined no longer shows which points were earned by hand.
        let has_lost_points =
            self.losses.has(new.id, Part::Result) || self.losses.has(new.id, Part::BestRun);
        let hides_points = new.assisted && !old.assisted && has_lost_points;
        (new.outdates(old) || is_own) && !hides_points
    }

    /// Deletes the saves that a game has left behind, now that it is over or given up.
    pub(super) fn delete_saves_of(&mut self, recording: &Recording) {
        let outdated = |store: &Self| {
            let states = store.states_of(recording.id).into_iter();
            let outdated = states.filter(|(_, old)| store.supersedes(recording, old));
            outdated.map(|(path, _)| path).collect::<Vec<_>>()
        };
        // Most games leave no save, and need no lock. The saves are listed again once it is held.
        if !outdated(self).is_empty() {
            self.change(LIST, |store, directory| store.remove_saves(directory, outdated(store)));
        }
        self.delete_ghost(recording.id);
    }

    /// Deletes the saves of a match that had to stay until this later round was on disk.
    pub(super) fn delete_rounds_before(&mut self, round: &Recording) {
        let is_earlier = |other: &mut Recording| other.id == round.id && other.setup != round.setup;
        let earlier: Vec<_> = self.unreplaced_rounds.extract_if(.., is_earlier).collect();
        for round in earlier {
            self.delete_saves_of(&round);
        }
    }

    /// Another window may have moved the save or played it on, so it is looked for by its content.
    pub fn delete_save(&mut self, save: &StoredGame) {
        self.change(LIST, |store, directory| {
            let found = store
                .saves()
                .into_iter()
                .find(|other| (other.id, other.state) == (save.id, save.state));
            store.remove_saves(directory, found.map(|save| save.path))
        });
        self.delete_ghost(save.id);
    }

    pub fn open_ghost(&mut self, race: GameId) -> Option<Playback> {
        self.load(&self.path(&ghost_name(race))?)
    }

    pub fn write_ghost(&mut self, race: &Recording, run: &Recording) {
        self.write_part(race, Part::Ghost, |_, directory| {
            recordings::write(&directory.join(ghost_name(race.id)), run)
        });
    }

    /// The copy of a race's ghost goes with the last save of that race.
    fn delete_ghost(&self, race: GameId) {
        // Most games are no race, and have no such file.
        if let Some(path) = self.path(&ghost_name(race)).filter(|path| path.exists())
            && self.states_of(race).is_empty()
        {
            _ = disk::delete(&path);
        }
    }

    /// Gives the first place to the next save, if it falls free.
    fn remove_saves(
        &mut self,
        directory: &Path,
        paths: impl IntoIterator<Item = PathBuf>,
    ) -> io::Result<()> {
        paths.into_iter().try_for_each(|path| disk::delete(&path))?;
        let first = directory.join(FIRST);
        match self.saves().first() {
            Some(next) if !first.exists() => disk::rename(&next.path, &first),
            _ => Ok(()),
        }
    }

    /// Every save of the game with this id.
    fn states_of(&self, game: GameId) -> Vec<(PathBuf, Recording)> {
        let paths = self.recordings_named(&format!("{PREFIX}-{game}"));
        let read = |path: PathBuf| Some((path.clone(), recordings::read::<Recording>(&path).ok()?));
        let saves = self.path(FIRST).into_iter().chain(paths).filter_map(read);
        saves.filter(|(_, save)| save.id == game).collect()
    }
}

/// Two copies of one game that were played on differently have the same id, so a number follows.
fn own_name(directory: &Path, game: &Recording) -> PathBuf {
    let suffixes = [String::new()].into_iter().chain((2u64..).map(|number| format!("-{number}")));
    files::first_free(
        suffixes.map(|suffix| directory.join(format!("{PREFIX}-{}{suffix}.snake", game.id))),
    )
}

fn ghost_name(race: GameId) -> String {
    format!("ghost-{race}.snake")
}
