//! All that can be done at a table as things stand: by pointing, and from the menu.

use lozenge_protocol::{BotLevel, Offer, Status};
use lozenge_rules::Notation;

use super::picker::Route;
use crate::catalogue::t;
use crate::draw::{self, Spot};
use crate::table::{Deed, Order, Table};
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Order(Order),
    /// Do this without asking again.
    Confirmed(Deed),
    /// Start a line of chat.
    Talk,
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
    let mut button = |labels: &[String], action: Action| {
        routes.push(Route { steps: labels.iter().cloned().map(Spot::button).collect(), action });
    };
    if let Some(open) = table.offer_to_me() {
        button(
            &[t!("term-button-accept", offer = open.offer.as_str())],
            Deed::Accept(Some(open.offer)).into(),
        );
        button(&[t!("term-button-decline")], Deed::Decline.into());
    } else if table.mine().is_some() && !info.offers.is_empty() {
        button(&[t!("term-button-withdraw-offer")], Deed::Decline.into());
    }
    match table.status() {
        Status::Waiting if table.empty_seats() > 0 => {
            if table.is_host() && !info.settings.rated {
                for level in [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard] {
                    button(
                        &[t!("term-button-add-a-bot"), words::level(level)],
                        Deed::Bot(level).into(),
                    );
                }
            }
            if table.is_host() && info.players.len() >= game.min_seats.into() {
                button(&[t!("term-button-start-now")], Deed::Start.into());
            }
            for other in
                info.players.iter().filter(|at| table.is_host() && Some(at.seat) != info.seat)
            {
                let name = format!("{} {}", other.seat, table.name(other.seat));
                button(
                    &[t!("term-button-remove"), name],
                    Deed::Remove(other.seat.to_string()).into(),
                );
            }
            button(&[t!("term-button-copy-link")], Action::CopyLink);
            if table.mine().is_some() {
                button(&[t!("term-button-leave")], Deed::Leave.into());
            }
        }
        Status::Playing if game.patience && table.is_playing() && table.current.state.ply.0 > 0 => {
            button(&[t!("term-button-undo")], Deed::Offer(Offer::Takeback).into());
        }
        Status::Finished | Status::Aborted => {
            if table.can_play_again() && info.offers.is_empty() && info.rematch.is_none() {
                button(
                    &[if info.seats == 1 {
                        t!("term-button-play-again")
                    } else {
                        t!("term-button-rematch")
                    }],
                    Deed::Offer(Offer::Rematch).into(),
                );
            }
            if table.status() == Status::Finished && !table.is_daily() {
                button(&[t!("term-button-replay")], Action::Replay);
            }
            button(&[t!("term-button-home")], Action::Order(Order::Quit));
        }
        Status::Waiting | Status::Playing => {}
    }
    routes
}

pub(super) fn menu(table: &Table) -> Vec<(String, Action)> {
    let (info, game) = (&table.current.info, table.game().description());
    let plays = table.status() == Status::Playing && table.is_playing();
    let is_casual = plays && !info.settings.rated;
    let is_duel = info.seats == 2 && info.players.iter().all(|seated| seated.player.is_some());
    let keeps_seat = table.is_playing() && !table.status().is_over();
    let rows = [
        (true, t!("term-menu-back"), Action::Nothing),
        (true, t!("term-menu-say"), Action::Talk),
        (!table.journal.chat.is_empty(), t!("term-menu-chat"), Action::Order(Order::Chat)),
        (is_casual && table.is_my_turn(), t!("term-menu-hint"), Deed::Hint.into()),
        (
            is_casual && (game.patience || !game.secrets),
            t!("term-menu-undo"),
            Deed::Offer(Offer::Takeback).into(),
        ),
        (plays && is_duel, t!("term-menu-draw"), Deed::Offer(Offer::Draw).into()),
        (plays, t!("term-menu-resign"), Deed::Resign.into()),
        (true, t!("term-menu-rules"), Action::Order(Order::Rules)),
        (
            true,
            if keeps_seat { t!("term-menu-home-seated") } else { t!("term-menu-home") },
            Action::Order(Order::Quit),
        ),
    ];
    rows.into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, name, action)| (name, action))
        .collect()
}
