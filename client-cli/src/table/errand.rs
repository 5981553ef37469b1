//! The orders at a table that go by HTTP, and not through the table's socket.

use anyhow::{Error, Result, bail};
use futures_util::future::{FutureExt, LocalBoxFuture};
use lozenge_bots::Step;
use lozenge_client::Client;
use lozenge_protocol::{Command, NewMatch, NewOrders, NewPractice, Orders, Status, Subject, Talk};
use lozenge_rules::{GameId, Notation, Ply};

use super::order::in_words;
use super::{Deed, Table, practise, seats_needed, should_wait_for_all};
use crate::args::values;
use crate::catalogue::t;
use crate::{players, report, told, words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    Follow(String),
    Mute(String),
    Block(String),
    /// Keep these players seats. After the end: challenge them, or else the others, on the same terms.
    Invite(String),
    Uninvite(String),
    SetChat(Talk),
    Bot(Step),
    /// Play on from the position after so many moves, as the seat that is to move there.
    Practise(Ply),
    ShowOrders,
    Standing(Option<String>),
    Plan(Vec<Notation>),
    /// What kind of thing, the words that name it, and the reason.
    Report(Subject, String, String),
}

/// What an errand ends in.
pub(crate) enum Outcome {
    /// The table's own log tells of it.
    Logged,
    Said(String),
    Orders(Orders),
    /// The command that opens another table.
    Opens(Box<Command>),
}

type Running = LocalBoxFuture<'static, Result<Outcome>>;

impl Errand {
    /// Reads a line whose first word is `verb`, if that begins an errand.
    pub(super) fn read(verb: &str, rest: &str, game: GameId) -> Result<Option<Self>, String> {
        let (second, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        Ok(Some(match (verb, second.to_lowercase().as_str()) {
            ("follow" | "mute" | "block" | "uninvite", "") => {
                return Err(t!("term-order-whom", order = verb));
            }
            ("follow", _) => Self::Follow(rest.into()),
            ("mute", _) => Self::Mute(rest.into()),
            ("block", _) => Self::Block(rest.into()),
            ("invite", _) => Self::Invite(rest.into()),
            ("uninvite", _) => Self::Uninvite(rest.into()),
            ("set", "chat") => Self::SetChat(values::talk(after)?),
            ("standing" | "plan" | "orders", "") => Self::ShowOrders,
            ("standing", "none" | "off") => Self::Standing(None),
            ("standing", _) => Self::Standing(Some(rest.into())),
            ("plan", "none" | "off") => Self::Plan(Vec::new()),
            ("plan", _) => Self::Plan(plan(rest, game)?),
            ("report", "line" | "chat") => complaint(Subject::Chat, after)?,
            ("report", "name") => complaint(Subject::Name, after)?,
            ("report", "player") => complaint(Subject::Player, after)?,
            ("report", _) => return Err(t!("term-report-how")),
            _ => return Ok(None),
        }))
    }
}

fn complaint(subject: Subject, text: &str) -> Result<Errand, String> {
    let (what, reason) = text.split_once(": ").unwrap_or((text, ""));
    if what.trim().is_empty() || (subject == Subject::Player && reason.trim().is_empty()) {
        return Err(t!("term-report-how"));
    }
    Ok(Errand::Report(subject, what.trim().into(), reason.into()))
}

/// Moves with semicolons between them. In a built-in game, spaces will do for moves of one word each.
fn plan(text: &str, game: GameId) -> Result<Vec<Notation>, String> {
    let mut moves = Vec::new();
    for part in text.split(';').map(str::trim).filter(|part| !part.is_empty()) {
        let each = || part.split_whitespace().map(|word| game.notation(word.trim_end_matches(',')));
        match (game.notation(part), in_words(part, game)) {
            _ if !game.is_built_in() => moves.push(part.into()),
            (Ok(mv), _) => moves.push(mv),
            _ if each().all(|mv| mv.is_ok()) => moves.extend(each().flatten()),
            (_, Some(Deed::Move(mv))) => moves.push(mv),
            (Err(error), _) => {
                return Err(t!("term-bad-plan", part = part, reason = told::error(&error)));
            }
        }
    }
    Ok(moves)
}

impl Table {
    /// Starts `errand` as things stand. It does not hold the table while it runs.
    pub(crate) fn run(&self, errand: Errand, client: &Client) -> Running {
        self.start(errand, client.clone())
            .unwrap_or_else(|reason| async { Err(Error::msg(reason)) }.boxed_local())
    }

    fn start(&self, errand: Errand, client: Client) -> Result<Running, String> {
        let at = self.at();
        let named =
            |who: &str| self.find_player(who).map(|it| (it.id.to_string(), words::player(it)));
        Ok(match errand {
            Errand::Follow(who) => {
                let (id, name) = named(&who)?;
                saying(t!("term-followed", name = name), async move { client.follow(&id).await })
            }
            Errand::Mute(who) => {
                let (id, _) = named(&who)?;
                saying(t!("term-muted", name = who), async move { client.mute(&id).await })
            }
            Errand::Block(who) => {
                let (id, name) = named(&who)?;
                saying(t!("term-blocked", name = name), async move { client.block(&id).await })
            }
            Errand::Invite(list) => self.invite(list, client)?,
            Errand::Uninvite(who) => {
                let player = players::among(&self.current.info.invited, &who);
                async move { Ok(client.uninvite(&at, &player?).await.map(|_| Outcome::Logged)?) }
                    .boxed_local()
            }
            Errand::SetChat(who) => {
                async move { Ok(client.set_chat(&at, who).await.map(|_| Outcome::Logged)?) }
                    .boxed_local()
            }
            Errand::Bot(step) => async move {
                Ok(client.add_bot_at(&at, step.number()).await.map(|_| Outcome::Logged)?)
            }
            .boxed_local(),
            Errand::Practise(ply) => async move {
                Ok(Outcome::Opens(Box::new(practise(&client, &at, &NewPractice::new(ply)).await?)))
            }
            .boxed_local(),
            Errand::ShowOrders | Errand::Standing(_) | Errand::Plan(_) if !self.takes_orders() => {
                return Err(t!("term-takes-no-orders"));
            }
            Errand::ShowOrders => {
                async move { Ok(Outcome::Orders(client.orders(&at).await?)) }.boxed_local()
            }
            Errand::Standing(id) => self.change_orders(client, move |orders| orders.standing = id),
            Errand::Plan(moves) => self.change_orders(client, move |orders| orders.moves = moves),
            Errand::Report(subject, typed, reason) => {
                let (new, what) = if subject == Subject::Chat {
                    let line = report::find_line(self.journal.lines.values(), self.me, &typed)?;
                    (report::of_line(at, line.number, &reason), report::quoted(line))
                } else {
                    let (id, name) = named(&typed)?;
                    (report::of_player(subject, id, Some(at), &reason), name)
                };
                saying(t!("term-reported", what = what), async move { client.report(&new).await })
            }
        })
    }

    /// Orders are replaced whole, so the half that is not changed is read first.
    fn change_orders(
        &self,
        client: Client,
        change: impl FnOnce(&mut NewOrders) + 'static,
    ) -> Running {
        let (at, seq) = (self.at(), self.current.state.seq);
        async move {
            let (old, mut new) = (client.orders(&at).await?, NewOrders::default());
            (new.standing, new.moves, new.seq) = (old.standing, old.moves, Some(seq));
            change(&mut new);
            Ok(Outcome::Orders(client.set_orders(&at, &new).await?))
        }
        .boxed_local()
    }

    fn invite(&self, list: String, client: Client) -> Result<Running, String> {
        if self.status() == Status::Playing {
            return Err(t!("term-invite-in-play"));
        }
        let (at, again) = (self.at(), self.status().is_over().then(|| self.same_terms()));
        let others: Vec<_> = self.others().cloned().collect();
        let known = self.people();
        Ok(async move {
            let mut invited = players::find_all(&client, &known, &list).await?;
            if invited.is_empty() && again.is_some() {
                invited.extend(others.iter().map(|other| other.id.to_string()));
            }
            if invited.is_empty() {
                bail!(t!("term-invite-whom"));
            }
            if let Some(mut new) = again {
                new.invite = invited;
                new.seats = Some(seats_needed(&new));
                new.wait_for_all = should_wait_for_all(&new);
                return Ok(Outcome::Opens(Box::new(Command::Create(new))));
            }
            for player in invited {
                client.invite(&at, &player).await?;
            }
            Ok(Outcome::Logged)
        }
        .boxed_local())
    }

    fn same_terms(&self) -> NewMatch {
        let (info, settings) = (&self.current.info, self.current.info.settings);
        let mut new = NewMatch::new(info.game);
        (new.rules, new.options) = (Some(info.rules), info.options.clone());
        (new.clock, new.rated, new.private) = (settings.clock, settings.rated, settings.private);
        (new.spectators, new.chat) = (settings.spectators, settings.chat);
        new.club = info.club.map(|club| club.to_string());
        new.host_only = self.is_host() && self.mine().is_none();
        new
    }
}

fn saying<T>(
    done: String,
    request: impl Future<Output = Result<T, lozenge_client::Error>> + 'static,
) -> Running {
    async move { Ok(request.await.map(|_| Outcome::Said(done))?) }.boxed_local()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_is_read_with_semicolons_commas_or_spaces_and_a_slip_is_named() {
        for typed in ["n4-m5; o3-n4;", "N4 m5;o3 n4", "n4-m5, o3-n4", "n4-m5 o3-n4"] {
            assert_eq!(
                plan(typed, GameId::Combat),
                Ok(vec!["n4-m5".into(), "o3-n4".into()]),
                "{typed}"
            );
        }
        assert!(plan("n4-m5; oops", GameId::Combat).unwrap_err().contains("`oops`"));
    }
}
