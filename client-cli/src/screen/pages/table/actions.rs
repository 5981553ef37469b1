//! All that can be done at a table as things stand: by pointing, and from the menu.

use lozenge_bots::Step;
use lozenge_protocol::{Offer, Practice, Status};
use lozenge_rules::{Notation, View};

use crate::args::values::TALKS;
use crate::catalogue::t;
use crate::draw::Spot;
use crate::screen::widgets::{Pick, Route};
use crate::strength::{LEVELS, Strength};
use crate::table::{Deed, Errand, INVITE, Order, PLAN, SAY, Table};
use crate::{games, told, words};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Order(Order),
    /// Do this without asking again.
    Confirmed(Deed),
    /// Start a line with this order, such as that for chat.
    Type(&'static str),
    /// Open a further menu, with this title.
    Choose(String, Vec<(String, Action)>),
    Challenge,
    People,
    ReportLine,
    CopyLink,
    Replay,
    /// Go back to the review of the match that this practice came from.
    Source(Practice),
    Nothing,
}

impl Pick for Action {
    fn as_move(&self) -> Option<&Notation> {
        match self {
            Self::Order(Order::Deed(Deed::Move(mv))) => Some(mv),
            _ => None,
        }
    }
}

impl From<Notation> for Action {
    fn from(mv: Notation) -> Self {
        Deed::Move(mv).into()
    }
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        Self::Order(Order::Deed(deed))
    }
}

impl From<Errand> for Action {
    fn from(errand: Errand) -> Self {
        Self::Order(Order::Errand(errand))
    }
}

pub(super) fn routes(table: &Table, suggested: Option<Strength>) -> Vec<Route<Action>> {
    let (info, game) = (&table.current.info, games::describe(table.game()));
    let state = &table.current.state;
    let mut routes = state.view.as_ref().map_or(Vec::new(), |it| Route::to_moves(it, &state.legal));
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
        Status::Waiting if table.is_invited() => {
            button(&[t!("term-button-accept-challenge")], Deed::Accept(None).into());
            button(&[t!("term-button-decline")], Deed::Decline.into());
        }
        Status::Waiting if table.empty_seats() > 0 => {
            if table.is_host() && table.open_seats() > 0 && !info.settings.rated {
                let (add, seat) =
                    (t!("term-button-add-a-bot"), |bot| Action::Order(Order::bot(bot)));
                for bot in suggested.into_iter().chain(LEVELS.map(Strength::Named)) {
                    button(&[add.clone(), bot.label(suggested)], seat(bot));
                }
                for step in Step::all() {
                    let labels = [add.clone(), t!("term-button-step"), step.to_string()];
                    button(&labels, seat(Strength::Step(step)));
                }
            }
            if table.is_host() && table.open_seats() > 0 {
                button(&[t!("term-button-invite")], Action::Type(INVITE));
            }
            for invited in info.invited.iter().filter(|_| table.is_host()) {
                let withdraw = Errand::Uninvite(invited.id.to_string());
                button(&[t!("term-button-uninvite"), words::player(invited)], withdraw.into());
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
            if table.mine().is_some() || table.is_host() {
                button(&[t!("term-button-leave")], Deed::Leave.into());
            }
        }
        Status::Playing if table.is_in_tournament() => {}
        Status::Playing if game.patience && table.is_playing() && table.current.state.ply.0 > 0 => {
            button(&[t!("term-button-undo")], Deed::Offer(Offer::Takeback).into());
        }
        Status::Finished | Status::Aborted => {
            if table.is_in_tournament() {
                button(&[t!("term-button-tournament")], Action::Order(Order::Quit));
            }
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
            if table.can_be_studied() {
                button(&[t!("term-button-review")], Action::Order(Order::Review(None)));
                button(&[t!("term-button-replay")], Action::Replay);
            }
            if let Some(practice) = info.practice {
                button(&[t!("term-button-source")], Action::Source(practice));
            }
            if !table.is_in_tournament() {
                if table.others().next().is_some() {
                    button(&[t!("term-button-new-challenge")], Action::Challenge);
                }
                button(&[t!("term-button-home")], Action::Order(Order::Quit));
            }
        }
        Status::Waiting | Status::Playing => {}
    }
    routes
}

pub(super) fn menu(table: &Table) -> Vec<(String, Action)> {
    let (info, game) = (&table.current.info, games::describe(table.game()));
    let plays = table.status() == Status::Playing && table.is_playing();
    let is_casual = plays && !info.settings.rated && !table.is_in_tournament();
    let is_duel = info.seats == 2 && info.players.iter().all(|seated| seated.player.is_some());
    let keeps_seat = table.is_playing() && !table.status().is_over();
    let rows = [
        (true, t!("term-menu-back"), Action::Nothing),
        (true, t!("term-menu-say"), Action::Type(SAY)),
        (!table.journal.chat.is_empty(), t!("term-menu-chat"), Action::Order(Order::Chat)),
        (is_casual && table.is_my_turn(), t!("term-menu-hint"), Deed::Hint.into()),
        (
            is_casual && (game.patience || !game.secrets),
            t!("term-menu-undo"),
            Deed::Offer(Offer::Takeback).into(),
        ),
        (plays && is_duel, t!("term-menu-draw"), Deed::Offer(Offer::Draw).into()),
        (table.takes_orders(), t!("term-menu-orders"), orders(table)),
        (plays, t!("term-menu-resign"), Deed::Resign.into()),
        (
            info.practice.is_some(),
            t!("term-menu-source"),
            info.practice.map_or(Action::Nothing, Action::Source),
        ),
        (!table.people().is_empty(), t!("term-people-here"), Action::People),
        (table.others_lines().next().is_some(), t!("term-menu-report"), Action::ReportLine),
        (table.is_host() && info.seats > 1, t!("term-menu-who-chats"), talks()),
        (true, t!("term-home-inbox"), Action::Order(Order::Inbox)),
        (
            matches!(table.current.state.view, Some(View::Outside(_))),
            t!("term-shared-in-words"),
            Action::Order(Order::Board),
        ),
        (true, t!("term-menu-rules"), Action::Order(Order::Rules)),
        (
            true,
            match keeps_seat {
                _ if table.is_in_tournament() => t!("term-menu-tournament"),
                true => t!("term-menu-home-seated"),
                false => t!("term-menu-home"),
            },
            Action::Order(Order::Quit),
        ),
    ];
    rows.into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, name, action)| (name, action))
        .collect()
}

pub(super) fn orders(table: &Table) -> Action {
    let specs = &games::describe(table.game()).orders;
    let standing = specs
        .iter()
        .map(|spec| (told::order(spec), Errand::Standing(Some(spec.id.clone())).into()));
    let rest = [
        (t!("term-menu-no-standing"), Errand::Standing(None).into()),
        (t!("term-menu-plan"), Action::Type(PLAN)),
        (t!("term-menu-no-plan"), Errand::Plan(Vec::new()).into()),
    ];
    Action::Choose(t!("term-orders"), standing.chain(rest).collect())
}

fn talks() -> Action {
    let names = [t!("term-talk-anyone"), t!("term-talk-seats"), t!("term-talk-off")];
    let rows = names.into_iter().zip(TALKS.map(|who| Errand::SetChat(who).into()));
    Action::Choose(t!("term-menu-who-chats"), rows.collect())
}
