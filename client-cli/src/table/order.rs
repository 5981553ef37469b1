//! What can be typed at a table, and the command that each order sends.

use lozenge_protocol::{BotLevel, Command, Offer, Player, Seated};
use lozenge_rules::{GameId, Notation, Ply};

use super::phrase::Phrase;
use super::{Errand, Table};
use crate::args::values;
use crate::catalogue::t;
use crate::spread::Spread;
use crate::strength::Strength;
use crate::told;
use crate::words::is_named;

// not-words: what is typed.
/// How a line of chat begins.
pub(crate) const SAY: &str = "say ";
// not-words: what is typed.
pub(crate) const INVITE: &str = "invite ";
// not-words: what is typed.
pub(crate) const PLAN: &str = "plan ";

// not-words: orders are typed alike in every language.
/// Each order as it is typed, and its meaning.
pub(crate) fn orders() -> Vec<(&'static str, String)> {
    vec![
        ("moves", t!("term-order-moves")),
        ("board", t!("term-order-board")),
        ("who", t!("term-order-who")),
        ("say TEXT", t!("term-order-say")),
        ("chat", t!("term-order-chat")),
        ("hint", t!("term-order-hint")),
        ("undo", t!("term-order-undo")),
        ("offer draw", t!("term-order-offer")),
        ("accept", t!("term-order-accept")),
        ("decline", t!("term-order-decline")),
        ("resign", t!("term-order-resign")),
        ("rematch", t!("term-order-rematch")),
        ("review N", t!("term-order-review")),
        ("practise N", t!("term-order-practise")),
        ("standing ORDER", t!("term-order-standing")),
        ("plan MOVES", t!("term-order-plan")),
        ("invite WHO", t!("term-order-invite")),
        ("uninvite WHO", t!("term-order-uninvite")),
        ("bot LEVEL", t!("term-order-bot")),
        ("remove WHO", t!("term-order-remove")),
        ("start", t!("term-order-start")),
        ("leave", t!("term-order-leave")),
        ("set chat WHO", t!("term-order-set-chat")),
        ("follow WHO", t!("term-order-follow")),
        ("mute WHO", t!("term-order-mute")),
        ("block WHO", t!("term-order-block")),
        ("report line WORDS", t!("term-order-report-line")),
        ("report name WHO", t!("term-order-report-name")),
        ("report player WHO", t!("term-order-report-player")),
        ("inbox", t!("term-order-inbox")),
        ("rules", t!("term-order-rules")),
        ("help", t!("term-order-help")),
        ("quit", t!("term-order-quit")),
    ]
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    Deed(Deed),
    Errand(Errand),
    /// The coach's review, or what it says of one move.
    Review(Option<Ply>),
    Inbox,
    Chat,
    Moves,
    Board,
    Who,
    Rules,
    Help,
    Quit,
}

/// An order for the server.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Move(Notation),
    /// A move in words, which only the position can make exact.
    Phrase(Phrase),
    Say(String),
    Hint,
    Offer(Offer),
    /// Accept the open offer, or only one of this kind.
    Accept(Option<Offer>),
    Decline,
    Resign,
    Bot(BotLevel),
    Remove(String),
    Start,
    Leave,
}

impl Order {
    /// The order that seats a bot. The table's socket takes only the named levels.
    pub(crate) fn bot(strength: Strength) -> Self {
        match strength {
            Strength::Named(level) => Self::Deed(Deed::Bot(level)),
            Strength::Step(step) => Self::Errand(Errand::Bot(step)),
        }
    }

    /// Reads a line. A move wins over an order of the same name (`draw`), unless a `/` comes first.
    /// In a game from outside, whatever is no order is a move for the server to read.
    pub(super) fn read(line: &str, game: GameId) -> Result<Self, String> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let not_a_move = match game.is_built_in().then(|| game.notation(line)) {
            Some(Ok(mv)) => return Ok(Self::Deed(Deed::Move(mv))),
            Some(Err(error)) => Some(told::error(&error)),
            None => None,
        };
        let words = line.strip_prefix('/').unwrap_or(line);
        let (verb, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let (verb, rest) = (verb.to_lowercase(), rest.trim());
        if let Some(errand) = Errand::read(&verb, rest, game)? {
            return Ok(Self::Errand(errand));
        }
        let deed = match (verb.as_str(), rest.to_lowercase().as_str()) {
            ("moves" | "legal", "") => return Ok(Self::Moves),
            ("board" | "table", "") => return Ok(Self::Board),
            ("who" | "clock" | "clocks", "") => return Ok(Self::Who),
            ("rules", "") => return Ok(Self::Rules),
            ("help" | "?", _) => return Ok(Self::Help),
            ("quit" | "exit" | "q", "") => return Ok(Self::Quit),
            ("chat", "") => return Ok(Self::Chat),
            ("inbox", "") => return Ok(Self::Inbox),
            ("say", "") => return Err(t!("term-say-what")),
            ("remove" | "kick", "") => {
                return Err(t!("term-order-whom", order = verb.as_str()));
            }
            ("say" | "chat", _) => Deed::Say(rest.into()),
            ("hint", "") => Deed::Hint,
            ("draw", "") | ("offer", "draw" | "a draw") => Deed::Offer(Offer::Draw),
            ("undo" | "takeback", "") | ("take", "back") | ("offer", "takeback") => {
                Deed::Offer(Offer::Takeback)
            }
            ("rematch", "") | ("offer", "rematch") => Deed::Offer(Offer::Rematch),
            ("accept", what) | ("yes", what @ "") => {
                let offers = [Offer::Draw, Offer::Takeback, Offer::Rematch];
                Deed::Accept(offers.into_iter().find(|offer| what.contains(offer.as_str())))
            }
            ("decline" | "withdraw", _) | ("no", "") => Deed::Decline,
            ("resign", "") => Deed::Resign,
            ("bot", "") => Deed::Bot(BotLevel::default()),
            ("bot", level) => return Ok(Self::bot(level.parse()?)),
            ("review" | "analyse" | "analyze", "") => return Ok(Self::Review(None)),
            ("review" | "analyse" | "analyze", number) => {
                return Ok(Self::Review(Some(values::move_number(number)?)));
            }
            ("practise" | "practice", "") => return Ok(Self::Errand(Errand::Practise(Ply(0)))),
            ("practise" | "practice", number) => {
                return Ok(Self::Errand(Errand::Practise(values::move_number(number)?)));
            }
            ("remove" | "kick", _) => Deed::Remove(rest.into()),
            ("start", "") => Deed::Start,
            ("leave", "") => Deed::Leave,
            _ => match not_a_move {
                Some(reason) => in_words(line, game)
                    .ok_or_else(|| t!("term-not-understood", reason = reason))?,
                None if line.is_empty() || words != line => {
                    return Err(t!("term-not-understood", reason = t!("term-no-such-order")));
                }
                None => Deed::Move(line.into()),
            },
        };
        Ok(Self::Deed(deed))
    }
}

/// Reads a line where nothing but a move can be made.
pub(crate) fn read_move(line: &str, spread: &Spread) -> Result<Notation, String> {
    let game = spread.game;
    game.notation(line).or_else(|not_a_move| match in_words(line, game) {
        Some(Deed::Move(mv)) => Ok(mv),
        Some(Deed::Phrase(phrase)) => phrase.resolve(game, &spread.view, &spread.legal),
        _ => Err(told::error(&not_a_move)),
    })
}

/// A move as the log would tell it, or a part of one.
pub(super) fn in_words(line: &str, game: GameId) -> Option<Deed> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or_default();
    // not-words: what is typed.
    let is_lead =
        ["lay", "play", "put", "move"].contains(&first.to_lowercase().trim_end_matches('s'));
    if is_lead && let Ok(mv) = game.notation(rest) {
        return Some(Deed::Move(mv));
    }
    let phrase = Phrase::read(line, game)?;
    Some(phrase.as_move(game).map_or(Deed::Phrase(phrase), Deed::Move))
}

impl Table {
    /// The move that `phrase` means in this position, or why there is not one.
    pub(crate) fn resolve(&self, phrase: &Phrase) -> Result<Notation, String> {
        let state = &self.current.state;
        let view = state.view.as_ref().filter(|_| self.is_my_turn());
        phrase.resolve(self.game(), view.ok_or_else(|| t!("term-not-your-turn"))?, &state.legal)
    }

    /// The command that carries `deed` out as things stand, or why there is none.
    pub(crate) fn command(&self, deed: Deed) -> Result<Command, String> {
        let (at, state) = (self.at(), &self.current.state);
        Ok(match deed {
            Deed::Move(mv) => {
                Command::Move { at, ply: state.ply, mv: self.exact(mv), seq: Some(state.seq) }
            }
            Deed::Phrase(phrase) => self.command(Deed::Move(self.resolve(&phrase)?))?,
            Deed::Say(text) => Command::Say { at, text },
            Deed::Hint => Command::Hint { at },
            Deed::Offer(offer) => Command::Offer { at, offer },
            Deed::Accept(None) if self.is_invited() => super::join(at),
            Deed::Decline if self.is_invited() => Command::DeclineChallenge { at },
            Deed::Accept(Some(offer)) if self.is_offered(offer) => Command::Accept { at, offer },
            Deed::Accept(Some(offer)) => {
                return Err(t!("term-not-on-offer", offer = offer.as_str()));
            }
            Deed::Accept(None) => Command::Accept {
                at,
                offer: self.offer_to_me().ok_or_else(|| t!("term-no-offer"))?.offer,
            },
            Deed::Decline => {
                let open = self.offer_to_me().or(self.current.info.offers.first());
                Command::Decline { at, offer: open.ok_or_else(|| t!("term-no-offer"))?.offer }
            }
            Deed::Resign => Command::Resign { at },
            Deed::Bot(level) => Command::AddBot { at, level },
            Deed::Remove(who) => Command::Remove { at, seat: self.find_seat(&who)?.seat },
            Deed::Start => Command::Start { at },
            Deed::Leave => Command::Leave { at },
        })
    }

    fn is_offered(&self, offer: Offer) -> bool {
        let info = &self.current.info;
        let mut open = info.offers.iter().filter(|open| open.offer == offer);
        open.any(|open| info.seat.is_some_and(|seat| !open.seats.contains(&seat)))
    }

    /// The person whom `who` names: a seat's holder, the host, or a spectator who has spoken.
    pub(crate) fn find_player(&self, who: &str) -> Result<&Player, String> {
        let info = &self.current.info;
        let mut standing =
            self.journal.speakers.iter().rev().chain(&info.organiser).chain(&info.invited);
        match self.find_seat(who) {
            Ok(seated) => seated.player.as_ref().ok_or_else(|| t!("term-not-a-person")),
            Err(reason) => standing.find(|player| is_named(player, who)).ok_or(reason),
        }
    }

    fn find_seat(&self, who: &str) -> Result<&Seated, String> {
        let mut found = self.current.info.players.iter().filter(|seated| {
            who.parse() == Ok(seated.seat.0)
                || self.name(seated.seat).eq_ignore_ascii_case(who)
                || seated.player.iter().any(|p| is_named(p, who))
        });
        match (found.next(), found.next()) {
            (Some(seated), None) => Ok(seated),
            (Some(_), Some(_)) => Err(t!("term-several-here", name = who)),
            (None, _) => Err(t!("term-nobody-here", name = who)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deed(line: &str, game: GameId) -> Deed {
        match Order::read(line, game) {
            Ok(Order::Deed(deed)) => deed,
            other => panic!("{line:?} was read as {other:?}"),
        }
    }

    #[test]
    fn draw_is_a_move_where_the_game_has_one_and_an_offer_elsewhere() {
        assert_eq!(deed("draw", GameId::Fantan), Deed::Move("draw".into()));
        assert_eq!(deed("/draw", GameId::Fantan), Deed::Offer(Offer::Draw));
        assert_eq!(deed("Draw", GameId::Combat), Deed::Offer(Offer::Draw));
    }

    #[test]
    fn a_line_is_read_in_any_case_with_any_ending_and_chat_keeps_its_own() {
        assert_eq!(deed("\u{feff} N4 m5\r", GameId::Combat), Deed::Move("n4-m5".into()));
        assert_eq!(deed("SAY  Good Luck\r", GameId::Combat), Deed::Say("Good Luck".into()));
    }

    #[test]
    fn every_order_in_the_help_is_understood_in_every_game() {
        for &game in GameId::ALL {
            for (form, _) in orders() {
                let form =
                    form.replace("LEVEL", "easy").replace("MOVES", "none").replace(" N", " 3");
                let form =
                    form.replace("chat WHO", "chat off").replace("player WHO", "player A: b");
                let order = Order::read(&form, game);
                assert!(
                    !matches!(order, Err(_) | Ok(Order::Deed(Deed::Move(_)))),
                    "{game}: {form}"
                );
            }
        }
    }
}
