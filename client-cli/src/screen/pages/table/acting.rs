//! Carrying out an action, however it was chosen.

use std::io::stdout;

use crossterm::clipboard::CopyToClipboard;
use lozenge_rules::Notation;

use super::TablePage;
use super::actions::Action;
use super::controls::Popup;
use crate::catalogue::t;
use crate::draw;
use crate::screen::page::Step;
use crate::screen::pages::{Replay, help};
use crate::screen::widgets::{Reader, Tab};
use crate::table::{Deed, Order, SAY};
use crate::terminal::wrap;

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
                let leaves = deed == Deed::Leave;
                self.is_moving |= matches!(deed, Deed::Move(_));
                return Some(match self.table.command(deed) {
                    Ok(command) if leaves => Step::Send(command).then(Step::Back),
                    Ok(command) => Step::Send(command),
                    Err(reason) => Step::Toast(reason),
                });
            }
            Action::Order(Order::Mute(who)) => return Some(self.mute(who)),
            Action::Order(Order::Chat) => {
                let chat = self.table.journal.chat_lines();
                let lay_out = move |width| {
                    chat.iter().flat_map(|line| wrap(line, width)).map(Into::into).collect()
                };
                return Some(Step::open(Reader::new(
                    t!("term-chat"),
                    vec![Tab::flowing(t!("term-chat"), lay_out)],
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
            Action::Order(Order::Board | Order::Who) | Action::Nothing => {}
            Action::Talk => self.line.set(SAY),
            Action::CopyLink => {
                let link =
                    self.session.identity.server().invite_link(&self.table.current.info.code);
                let asked = crossterm::execute!(stdout(), CopyToClipboard::to_clipboard_from(link));
                self.table
                    .journal
                    .note(asked.map_or_else(|e| e.to_string(), |()| t!("term-link-copied")));
            }
            Action::Replay => return Some(Replay::fetch(&self.session, &self.table.current)),
        }
        None
    }

    fn mute(&self, who: String) -> Step {
        let (client, player) = (self.session.me.client.clone(), self.table.find_player(&who));
        Step::work(async move {
            client.mute(&player.map_err(anyhow::Error::msg)?.to_string()).await?;
            Ok(Step::Toast(t!("term-muted", name = who)))
        })
    }
}
