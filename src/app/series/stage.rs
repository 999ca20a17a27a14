//! The stages of a campaign.
//!
//! All that is needed to play and credit a stage is in its recording. So a saved stage goes on even
//! when its campaign is not at hand, and only the way to the next stage is missing then.

use super::{NextRound, Series, repeat};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::round::Round;
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names, counted};
use crate::game::{Duel, Position, Rival};
use crate::levels::campaign::{Campaign, StageKey};
use crate::options::Action;
use crate::saves::{BestOf, Occasion, OpenFor, Recording, StageResult, StoreRequest};
use crate::view::{Bars, Dialog, Line, Row, Tone};

struct StageRun {
    /// Its place in the campaign at hand, if it is part of that.
    index: Option<usize>,
    targets: [u64; 2],
    /// The best result before this try.
    to_beat: Option<StageResult>,
}

pub fn start(index: usize, cx: &mut Context) -> NextRound {
    let campaign = cx.campaign.clone();
    let stage = &campaign.stages()[index];
    let occasion = Occasion::Stage {
        campaign: campaign.id.clone(),
        stage: stage.id.clone(),
        world: stage.world,
        targets: stage.targets,
    };
    let duel = stage.rival.map(|skill| Duel { rival: Rival::Computer(skill), wins: [0; 2] });
    let session = Session::new(stage.name.clone(), cx.new_game_id(), stage.setup.clone(), duel);
    enter(Round::waiting(session.on(Some(occasion))), cx)
}

pub(super) fn enter(round: Round, cx: &mut Context) -> NextRound {
    let recording = round.session().recording();
    let Some(Occasion::Stage { targets, .. }) = &recording.occasion else {
        unreachable!("only a stage is entered")
    };
    let run = StageRun {
        index: index_of(recording, &cx.campaign),
        targets: *targets,
        to_beat: StageKey::of(recording).and_then(|stage| cx.records.progress.stage(&stage)),
    };
    cx.request(StoreRequest::OpenBest(BestOf::stage(recording), OpenFor::Ghost));
    NextRound::new(run, round)
}

/// The place in a campaign of the stage that a game was played on.
pub fn index_of(game: &Recording, at_hand: &Campaign) -> Option<usize> {
    let Some(Occasion::Stage { stage: id, .. }) = &game.occasion else { return None };
    let key = StageKey::of(game)?;
    let places = (0..at_hand.keys.len()).filter(|&index| at_hand.keys[index] == key);
    // A folder may hold one board twice, and then the file's name decides.
    places.min_by_key(|&index| at_hand.ids[index] != *id)
}

/// The player's progress in a few words.
pub fn summary(cx: &Context) -> String {
    match cx.records.progress.stars(&cx.campaign) {
        0 => counted(cx.campaign.ids.len() as u64, "stage") + " to clear",
        stars => format!("{stars} of {} stars", cx.campaign.ids.len() * 3),
    }
}

pub fn stars(earned: u8, cx: &Context) -> String {
    (0..3).map(|star| if star < earned { cx.glyph("★", "*") } else { cx.glyph("☆", ".") }).collect()
}

/// The moves that two stars and three stars allow.
pub fn targets([two, three]: [u64; 2], cx: &Context) -> Line {
    let target = |count, moves| {
        Line::toned(stars(count, cx), Tone::Accent).and(Line::plain(format!(": {moves}")))
    };
    Line::toned("Moves for ", Tone::Dim).and(Line::joined([target(2, two), target(3, three)], "  "))
}

impl StageRun {
    /// `None` for a stage that was lost, or cleared with the autopilot.
    fn result(&self, session: &Session) -> Option<StageResult> {
        StageResult::of(&session.snapshot(), session.winner())
    }

    /// The best stars that are still possible, and the moves that they allow.
    fn next_target(&self, position: &Position, cx: &Context) -> Line {
        let [two, three] = self.targets;
        let (count, limit) = match position.moves {
            moves if moves <= three => (3, format!(" up to {three}")),
            moves if moves <= two => (2, format!(" up to {two}")),
            _ => (1, String::new()),
        };
        let stars = Line::toned(format!("  {}", stars(count, cx)), Tone::Accent);
        Line::figure("Moves", position.moves).and(stars).and(Line::toned(limit, Tone::Dim))
    }
}

impl Series for StageRun {
    fn again(&self, last: &Round, cx: &mut Context) -> Result<NextRound, String> {
        let game = last.session().recording();
        Ok(match self.index {
            Some(index) => start(index, cx),
            None => enter(Round::waiting(repeat(game, game.setup.clone(), cx)), cx),
        })
    }

    fn onward(&self, last: &Session, cx: &Context) -> Option<Command> {
        let next = self.index.filter(|_| self.result(last).is_some())? + 1;
        Some(if next < cx.campaign.ids.len() { Command::PlayStage(next) } else { Command::Finale })
    }

    fn next_keys(&self, last: &Session, cx: &Context) -> Vec<Line> {
        let onward = self.onward(last, cx).map(|command| {
            Line::hint(
                "Enter",
                if matches!(command, Command::Finale) { "your prize" } else { "next stage" },
            )
        });
        onward
            .into_iter()
            .chain([cx.hint(Action::Restart, "retry"), cx.hint(Action::Campaign, "map")])
            .collect()
    }

    fn restarts_in_flight(&self) -> bool {
        true
    }

    fn status(&self, round: &Round, names: &Names, cx: &Context) -> Bars {
        let position = round.shown();
        let to_go = |index| match position.meals_to_go(index) {
            Some(0) | None => "Door open!".to_owned(),
            Some(meals) => format!("Eat {meals}"),
        };
        let mut figures = match position.snakes.len() {
            1 if position.may_leave(0) => vec![Line::badge(to_go(0), Tone::Good)],
            1 => vec![Line::bold(to_go(0), Tone::Plain)],
            _ => {
                let side = |index| {
                    Line::badge(
                        format!("{}: {}", names.of(index), to_go(index).to_lowercase()),
                        Tone::Snake(index),
                    )
                };
                vec![side(0), side(1)]
            }
        };
        figures.extend(status::clock(position));
        figures.push(self.next_target(position, cx));
        let lead = status::lead(round, cx).filter(|_| position.moves > 0);
        let name = || Line::bold(&round.session().recording().title, Tone::Plain);
        Bars { figures, extras: vec![lead.unwrap_or_else(name)], hints: Vec::new() }
    }

    fn advice(&self, _: &Session, cx: &Context) -> Option<Line> {
        Some(Line::bold(&cx.campaign.stages()[self.index?].idea, Tone::Accent))
    }

    fn ending(&self, round: &Round, names: &Names, cx: &Context) -> Dialog {
        let session = round.session();
        let Some(result) = self.result(session) else {
            let mut rows = wording::causes(session, names);
            if session.recording().assisted {
                rows.push(Row::centred("The autopilot earns no stars"));
                return Dialog::new("No stars", rows);
            }
            let to_go = session.position().meals_to_go(0).filter(|&meals| meals > 0);
            let to_go = to_go.map(|meals| format!("{} to go", counted(meals.into(), "meal")));
            rows.push(Row::centred(to_go.unwrap_or_else(|| "The door was open!".into())));
            return Dialog { tone: Tone::Bad, ..Dialog::new("Not this time", rows) };
        };
        let earned = Line::bold(stars(result.stars, cx), Tone::Accent);
        let mut rows = vec![Row::Centred(
            earned.and(Line::plain(format!(" in {}", counted(result.moves, "move")))),
        )];
        if session.standing().is_some() {
            rows.extend(wording::causes(session, names));
        }
        rows.extend(self.to_beat.map(|old| match old.moves.checked_sub(result.moves) {
            Some(saved @ 1..) => {
                Row::Centred(Line::bold(format!("New best, by {saved}!"), Tone::Accent))
            }
            _ => Row::centred(format!("Your best is {}", old.moves)),
        }));
        rows.push(Row::Centred(targets(self.targets, cx)));
        Dialog::new(format!("{} cleared!", session.recording().title), rows)
    }
}
