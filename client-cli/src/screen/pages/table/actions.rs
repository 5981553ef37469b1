//! All that can be done at a table as things stand: by pointing, and from the menu.

use lozenge_protocol::{BotLevel, Offer, Status};
use lozenge_rules::Notation;

use super::picker::Route;
use crate::draw::{self, Spot};
use crate::table::{Deed, Order, Table};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Order(Order),
    /// Do this without asking again.
    Confirmed(Deed),
    /// Start the line with this text.
    Type(&'static str),
    CopyLink,
    Replay,
    Nothing,
}

impl Action {
    pub(super) fn as_move(&self) -> Option<&Notation> {
        match self {
            Self::Order(Order::Deed(Deed::Move(mv))) => Some(mv),
            _ => None,
        }
    }
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        Self::Order(Order::Deed(deed))
    }
}

pub(super) fn routes(table: &Table) -> Vec<Route> {
    let (info, game) = (&table.current.info, table.game().description());
    let mut routes = Vec::new();
    for mv in &table.current.state.legal {
        let route = |steps| Route { steps, action: Deed::Move(mv.clone()).into() };
        routes.extend(draw::routes(info.game, mv).into_iter().map(route));
    }
    let mut button = |words: &[&str], action: Action| {
        routes.push(Route { steps: words.iter().copied().map(Spot::word).collect(), action });
    };
    if let Some(open) = table.offer_to_me() {
        button(
            &[&format!("accept {}", open.offer.as_str())],
            Deed::Accept(Some(open.offer)).into(),
        );
        button(&["decline"], Deed::Decline.into());
    } else if table.mine().is_some() && !info.offers.is_empty() {
        button(&["withdraw offer"], Deed::Decline.into());
    }
    match table.status() {
        Status::Waiting if table.empty_seats() > 0 => {
            if table.is_host() && !info.settings.rated {
                for level in [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard] {
                    button(&["add a bot", &level.to_string()], Deed::Bot(level).into());
                }
            }
            if table.is_host() && info.players.len() >= game.min_seats.into() {
                button(&["start now"], Deed::Start.into());
            }
            for other in
                info.players.iter().filter(|at| table.is_host() && Some(at.seat) != info.seat)
            {
                let name = format!("{} {}", other.seat, table.name(other.seat));
                button(&["remove", &name], Deed::Remove(other.seat.to_string()).into());
            }
            button(&["copy link"], Action::CopyLink);
            if table.mine().is_some() {
                button(&["leave"], Deed::Leave.into());
            }
        }
        Status::Playing if game.patience && table.is_playing() && table.current.state.ply.0 > 0 => {
            button(&["undo"], Deed::Offer(Offer::Takeback).into());
        }
        Status::Finished | Status::Aborted => {
            if table.can_play_again() && info.offers.is_empty() && info.rematch.is_none() {
                button(
                    &[if info.seats == 1 { "play again" } else { "rematch" }],
                    Deed::Offer(Offer::Rematch).into(),
                );
            }
            if table.status() == Status::Finished && !table.is_daily() {
                button(&["replay"], Action::Replay);
            }
            button(&["home"], Action::Order(Order::Quit));
        }
        Status::Waiting | Status::Playing => {}
    }
    routes
}

pub(super) fn menu(table: &Table) -> Vec<(&'static str, Action)> {
    let (info, game) = (&table.current.info, table.game().description());
    let plays = table.status() == Status::Playing && table.is_playing();
    let is_casual = plays && !info.settings.rated;
    let is_duel = info.seats == 2 && info.players.iter().all(|seated| seated.player.is_some());
    let keeps_seat = table.is_playing() && !table.status().is_over();
    let rows = [
        (true, "Back to the table", Action::Nothing),
        (true, "Say something", Action::Type("say ")),
        (!table.journal.chat.is_empty(), "Read the chat", Action::Order(Order::Chat)),
        (is_casual && table.is_my_turn(), "Ask for a hint", Deed::Hint.into()),
        (
            is_casual && (game.patience || !game.secrets),
            "Take a move back",
            Deed::Offer(Offer::Takeback).into(),
        ),
        (plays && is_duel, "Offer a draw", Deed::Offer(Offer::Draw).into()),
        (plays, "Resign", Deed::Resign.into()),
        (true, "Read the rules", Action::Order(Order::Rules)),
        (
            true,
            if keeps_seat { "Home (your seat is kept)" } else { "Home" },
            Action::Order(Order::Quit),
        ),
    ];
    rows.into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, name, action)| (name, action))
        .collect()
}
