//! Carrying out an action, however it was chosen.

use lozenge_protocol::Command;
use lozenge_rules::Notation;

use super::TablePage;
use super::actions::{self, Action};
use super::controls::Popup;
use crate::catalogue::t;
use crate::draw;
use crate::screen::console;
use crate::screen::page::{Fetched, Step};
use crate::screen::pages::setup::Setup;
use crate::screen::pages::{Replay, help, inbox, people, reporting};
use crate::screen::widgets::Reader;
use crate::table::{Deed, Errand, Order, Outcome};

impl TablePage {
    pub(super) fn act(&mut self, action: Action) -> Option<Step> {
        let (game, state) = (self.table.game(), &self.table.current.state);
        match action {
            Action::Order(Order::Deed(deed)) => {
                let question = match (&deed, &state.view) {
                    (Deed::Resign, _) => Some(t!("term-confirm-resign")),
                    (Deed::Move(mv), Some(view)) => draw::second_thought(view, mv, &state.legal),
                    _ => self.table.spoils_daily(&deed).then(|| t!("term-confirm-off-daily")),
                };
                let Some(question) = question else { return self.act(Action::Confirmed(deed)) };
                self.popup = Some(Popup::confirm(question, deed));
            }
            Action::Confirmed(deed) => {
                self.is_moving |= matches!(deed, Deed::Move(_));
                return Some(match self.table.command(deed) {
                    Ok(command @ (Command::Leave { .. } | Command::DeclineChallenge { .. })) => {
                        Step::Send(command).then(Step::Back)
                    }
                    Ok(command) => Step::Send(command),
                    Err(reason) => Step::Toast(reason),
                });
            }
            Action::Order(Order::Errand(Errand::ShowOrders)) if self.table.takes_orders() => {
                return self.act(actions::orders(&self.table));
            }
            Action::Order(Order::Errand(errand)) => return Some(self.run(errand)),
            Action::Order(Order::Inbox) => return Some(Step::open(inbox::inbox(&self.session))),
            Action::Order(Order::Chat) => {
                return Some(Step::open(Reader::plain(
                    t!("term-chat"),
                    self.table.journal.chat_lines(),
                )));
            }
            Action::Order(Order::Moves) => {
                let legal: Vec<_> =
                    self.table.current.state.legal.iter().map(Notation::as_str).collect();
                self.table.journal.note(t!("term-legal-moves", moves = legal.join("; ")));
            }
            Action::Order(Order::Rules) => return Some(Step::open(help::rules(game))),
            Action::Order(Order::Help) => return Some(Step::open(help(Some(game)))),
            Action::Order(Order::Quit) => return Some(Step::Back),
            Action::Order(Order::Board) => {
                let view = state.view.as_ref()?;
                let lines = [draw::in_words(view), draw::beneath(view)].concat();
                let page = Reader::plain(t!("term-shared-in-words"), lines.clone());
                return (!lines.is_empty()).then(|| Step::open(page));
            }
            Action::Order(Order::Who) | Action::Nothing => {}
            Action::Type(start) => self.line.set(&self.table.as_order(start)),
            Action::Choose(title, rows) => self.popup = Some(Popup::new(title, rows)),
            Action::CopyLink => {
                let link =
                    self.session.identity.server().invite_link(&self.table.current.info.code);
                self.table.journal.note(console::copy(&link));
            }
            Action::Challenge => {
                let others = self.table.others().cloned().collect();
                return Some(Step::open(Setup::challenge(&self.session, Some(game), others)));
            }
            Action::People => {
                return Some(Step::open(people::met(
                    &self.session,
                    self.table.people(),
                    self.table.at(),
                )));
            }
            Action::ReportLine => {
                let lines = self.table.others_lines().cloned().collect();
                return Some(Step::open(reporting::lines(&self.session, lines, self.table.at())));
            }
            Action::Replay => return Some(Replay::fetch(&self.session, &self.table.current)),
            Action::Order(Order::Review(ply)) => {
                let seat = self.table.current.info.seat;
                return Some(Replay::fetch_review(&self.session, self.table.at(), seat, ply));
            }
            Action::Source(practice) => {
                let (at, seat) = (practice.match_id.into(), self.table.current.info.seat);
                return Some(Replay::fetch_review(&self.session, at, seat, Some(practice.ply)));
            }
        }
        None
    }

    fn run(&self, errand: Errand) -> Step {
        let outcome = self.table.run(errand, &self.session.me.client);
        Step::work(async move {
            Ok(match outcome.await? {
                Outcome::Logged => Step::Refresh,
                Outcome::Said(text) => Step::Toast(text),
                Outcome::Orders(orders) => Step::Load(Fetched::Orders(orders)).then(Step::Refresh),
                Outcome::Opens(command) => Step::Send(*command),
            })
        })
    }
}
