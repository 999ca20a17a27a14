//! A race against somebody's recording, under its own rules and seed.

use std::rc::Rc;

use super::{NextRound, Series, repeat};
use crate::app::context::Context;
use crate::app::ghost::Lead;
use crate::app::round::Round;
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names, counted};
use crate::game::Outcome;
use crate::options::Action;
use crate::saves::{Occasion, Recording, StoreRequest};
use crate::text;
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// The run to beat is the round's ghost.
struct Race;

pub fn start(challenge: Recording, cx: &mut Context) -> NextRound {
    let title = text::excerpt(&format!("race: {}", challenge.title.trim_start_matches("race: ")));
    let session = Session::new(title, cx.new_game_id(), challenge.setup.clone(), None);
    let mut round = Round::waiting(session.on(Some(Occasion::Race)));
    round.set_ghost(Rc::new(challenge));
    NextRound::new(Race, round)
}

pub(super) fn resume(round: Round, cx: &mut Context) -> NextRound {
    cx.request(StoreRequest::OpenChallenge(round.session().recording().id));
    NextRound::new(Race, round)
}

impl Series for Race {
    fn again(&self, last: &Round, cx: &mut Context) -> Result<NextRound, String> {
        let game = last.session().recording();
        let mut round = Round::waiting(repeat(game, game.setup.clone(), cx));
        if let Some(ghost) = last.ghost() {
            round.set_ghost(ghost.run().clone());
        }
        Ok(NextRound::new(Race, round))
    }

    fn restarts_in_flight(&self) -> bool {
        true
    }

    fn first_move(&self, round: &Round, cx: &mut Context) {
        if let Some(ghost) = round.ghost() {
            let race = round.session().recording().id;
            cx.request(StoreRequest::KeepChallenge(race, Recording::clone(ghost.run()).into()));
        }
    }

    fn status(&self, round: &Round, _: &Names, cx: &Context) -> Bars {
        let position = round.shown();
        let mut bars = status::solo(position, cx);
        bars.figures.splice(1..1, status::lead(round, cx).filter(|_| position.moves > 0));
        bars.extras.extend(round.ghost().map(|ghost| Line::figure("To beat", ghost.result())));
        bars
    }

    fn advice(&self, _: &Session, _: &Context) -> Option<Line> {
        Some(Line::bold("Race the ghost", Tone::Plain))
    }

    fn ending(&self, round: &Round, names: &Names, _: &Context) -> Dialog {
        let (session, position) = (round.session(), round.session().position());
        let mut dialog = wording::solo_ending(session, names);
        let (margin, unit) = match round.ghost().map(|ghost| ghost.final_lead(position)) {
            Some(Lead::Points(margin)) => (margin, "point"),
            Some(Lead::Moves(margin)) if position.outcome == Some(Outcome::Cleared) => {
                (margin, "move")
            }
            Some(Lead::Moves(_)) | None => return dialog,
        };
        let amount = counted(margin.unsigned_abs(), unit);
        dialog.rows.push(match margin {
            _ if session.recording().assisted => Row::centred(wording::NOT_COUNTED),
            0 => Row::centred("A dead heat with the ghost"),
            1.. => {
                Row::Centred(Line::bold(format!("You beat the ghost by {amount}!"), Tone::Accent))
            }
            _ => Row::centred(format!("The ghost won by {amount}")),
        });
        dialog
    }

    fn next_keys(&self, _: &Session, cx: &Context) -> Vec<Line> {
        vec![cx.hint(Action::Restart, "race again")]
    }
}
