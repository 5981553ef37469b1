//! Each field of the form that sets a match up, as it begins.

use super::{CLOCKS, Setup, Term};
use crate::catalogue::t;
use crate::screen::widgets::Field;
use crate::strength::Strength;
use crate::{games, told, words};

impl Setup {
    pub(super) fn new_field(&self, term: Term) -> Field {
        let game = games::describe(self.game);
        match term {
            Term::Game => Field::choice(
                t!("term-setup-game"),
                told::summary(self.game),
                self.games().map(told::game),
                self.games().position(|game| game == self.game).unwrap_or(0),
            ),
            Term::Invite => Field::text(t!("term-setup-invite"), t!("term-setup-invite-meaning"))
                .holding(&self.invited()),
            Term::Chat => Field::choice(
                t!("term-chat"),
                t!("term-setup-chat-meaning"),
                [t!("term-talk-anyone"), t!("term-talk-seats"), t!("term-talk-off")],
                0,
            ),
            Term::Sits => Field::switch(t!("term-setup-sits"), t!("term-setup-sits-meaning"), true),
            Term::Programs => {
                Field::switch(t!("term-setup-programs"), t!("term-setup-programs-meaning"), false)
            }
            Term::Seats => Field::choice(
                t!("term-setup-seats"),
                t!("term-setup-seats-meaning"),
                (game.min_seats..=game.max_seats).map(|seats| seats.to_string()),
                (self.seats_needed().unwrap_or(game.usual_seats()) - game.min_seats).into(),
            ),
            Term::Deal => Field::choice(
                t!("term-setup-deal"),
                t!("term-setup-deal-meaning"),
                [t!("term-setup-deal-random"), t!("term-winnable"), t!("term-daily")],
                0,
            ),
            Term::Bots => Field::choice(
                t!("term-setup-bots"),
                t!("term-setup-bots-meaning"),
                Strength::all().map(|bots| bots.label(self.suggested())),
                Strength::all().position(|bots| bots == self.bots()).unwrap_or(0),
            ),
            Term::Variant(part) => self.variant.field(part),
            Term::Clock => Field::choice(
                t!("term-setup-clock"),
                t!("term-setup-clock-meaning"),
                CLOCKS.map(words::clock),
                0,
            ),
            Term::Rated => {
                Field::switch(t!("term-setup-rated"), t!("term-setup-rated-meaning"), false)
            }
            Term::Private => {
                Field::switch(t!("term-setup-private"), t!("term-setup-private-meaning"), false)
            }
            Term::Spectators => Field::choice(
                t!("term-setup-spectators"),
                t!("term-setup-spectators-meaning"),
                [t!("term-setup-spectators-anyone"), t!("term-setup-spectators-nobody")],
                0,
            ),
            Term::Seating => Field::choice(
                t!("term-setup-seating"),
                t!("term-setup-seating-meaning"),
                [t!("term-setup-seating-random"), t!("term-setup-seating-in-order")],
                0,
            ),
        }
    }
}
