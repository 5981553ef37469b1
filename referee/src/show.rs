//! A match on the wire. Everything here is built for one viewer, from that viewer's view.

use lozenge_protocol as wire;
use lozenge_protocol::{Export, Happening, Match, MatchInfo, MatchState, Outcome, Seated, Time};
use lozenge_rules::{GameId, Notation, Ply, Position, Proof, Record, Seat, Sight, View};

use lozenge_words::say;

use crate::clock::millis;
use crate::{
    Duty, Entry, Error, Holder, Logged, Nonce, Occupant, Person, Play, Referee, Result, Timing,
};

/// All that a bot is given.
#[derive(Debug)]
pub struct Turn {
    pub game: GameId,
    pub rules: u32,
    pub ply: Ply,
    pub view: View,
    pub legal: Vec<Notation>,
    pub sight: Sight,
}

impl Referee {
    pub fn show(&self, seat: Option<Seat>, timing: &Timing, now: Time) -> Match {
        let legal = self.awaiting(seat).map(Position::legal).unwrap_or_default();
        let state = MatchState { legal, ..self.state(seat, timing, now) };
        Match { info: self.info(seat, now), state }
    }

    /// The update for `logged`, which must be the last entry applied. It lacks the legal moves,
    /// so that more viewers can share it.
    pub fn update(
        &self,
        logged: &Logged,
        seat: Option<Seat>,
        timing: &Timing,
        with_info: bool,
    ) -> wire::Update {
        wire::Update {
            match_id: self.terms.id,
            entry: self.tell(logged, seat),
            state: self.state(seat, timing, logged.at),
            info: with_info.then(|| Box::new(self.info(seat, logged.at))),
        }
    }

    /// The position, if the person in `seat` is to move in it and so is sent its legal moves.
    pub fn awaiting(&self, seat: Option<Seat>) -> Option<&Position> {
        let is_to_move = seat.is_some() && seat == self.to_move() && self.person_is_to_move();
        self.play.as_ref().filter(|_| is_to_move).map(|play| &play.position)
    }

    /// Whether a seat may see more of the game than spectators do.
    pub fn has_secrets(&self) -> bool {
        self.terms.game.description().secrets
    }

    /// Whether any offer is open, which the next move may sweep away.
    pub fn has_offers(&self) -> bool {
        !self.offers.is_empty()
    }

    pub fn first_mover(&self) -> Option<Seat> {
        self.play.as_ref()?.first_mover
    }

    /// The decision that is due, as its seat may know it.
    pub fn turn(&self) -> Option<Turn> {
        let (seat, position) = (self.to_move()?, &self.play.as_ref()?.position);
        Some(Turn {
            game: self.terms.game.id(),
            rules: self.terms.rules,
            ply: position.ply(),
            view: position.view(Some(seat).into()),
            legal: position.legal(),
            sight: position.sight(Some(seat).into()),
        })
    }

    /// For a winnable deal, the game so far, from which the solver can show the way.
    pub fn winnable_game(&self) -> Option<Record> {
        let is_winnable = self.terms.settings.deal == wire::Deal::Winnable;
        self.play.as_ref().filter(|_| is_winnable).and_then(|play| self.record(play).ok())
    }

    fn record(&self, play: &Play) -> Result<Record> {
        let moves = play.all_moves()?.iter().map(|(_, mv)| mv.into()).collect();
        Ok(Record::new(&play.start(&self.terms, self.seat_count()), moves))
    }

    /// What `seat` may know of `logged`, which must be the last entry applied.
    pub fn tell(&self, logged: &Logged, seat: Option<Seat>) -> wire::Entry {
        let what = match logged.entry {
            Entry::Joined { seat, occupant, .. } => Happening::Joined {
                seat,
                player: self.person(occupant).map(|person| person.player.clone()),
                bot: occupant.bot().map(|bot| bot.level),
                step: occupant.bot().and_then(|bot| bot.step),
            },
            Entry::Left { seat, removed, .. } => Happening::Left { seat, removed },
            Entry::Arrived { seat } => Happening::Arrived { seat },
            Entry::Renamed { seat } => Happening::Renamed { seat },
            Entry::NonceGiven { seat, .. } => Happening::NonceGiven { seat },
            Entry::Started { .. } => Happening::Started,
            Entry::Moved { .. } => {
                let viewer = self.viewer(seat, logged.at);
                let event = self.play.as_ref().and_then(|play| play.position.event(viewer));
                event.map_or(Happening::Unknown, |event| Happening::Moved { event: event.into() })
            }
            Entry::Forfeited { seat, how } | Entry::Conceded { seat, how } => {
                Happening::Forfeited { seat, how }
            }
            Entry::WalkedOut { seat } => {
                Happening::Forfeited { seat, how: wire::Forfeit::Resigned }
            }
            Entry::Offered { seat, offer } => Happening::Offered { seat, offer },
            Entry::Declined { seat, offer } => {
                Happening::Declined { seat, offer, withdrawn: self.withdrawn }
            }
            Entry::TookBack { ply } | Entry::Rewound { ply } => Happening::TookBack { ply },
            Entry::Drawn => Happening::Drawn,
            Entry::Assisted { seat } => Happening::Assisted { seat },
            Entry::Credited { ms } => Happening::Credited { ms },
            Entry::Aborted { ending } => Happening::Aborted { ending },
            Entry::Rematched { id } => Happening::Rematched { match_id: id },
            Entry::Hosted { player } => Happening::Hosted { player },
            Entry::HostLeft { .. } => Happening::HostLeft,
            Entry::Invited { player } => Happening::Invited { player },
            Entry::Uninvited { player, declined } => Happening::Uninvited { player, declined },
            Entry::ChatSet { chat } => Happening::ChatSet { chat },
            Entry::Paused { seat, until, .. } => {
                Happening::Holiday { seat, back_on: Some(until.date_naive()) }
            }
            Entry::Resumed { seat } => Happening::Holiday { seat, back_on: None },
            Entry::Judged => Happening::Judged,
            Entry::Unsealed => Happening::Unsealed,
            Entry::Inherited { source, ply, .. } => Happening::Inherited { match_id: source, ply },
            Entry::Voided => Happening::Aborted { ending: wire::Ending::Operator },
            Entry::Illegible => Happening::Unknown,
        };
        let sentence = self.sentence(&logged.entry);
        let text = sentence.as_ref().map(ToString::to_string);
        wire::Entry { seq: logged.seq, at: logged.at, text, sentence, what }
    }

    /// The record, which shows everything and so exists only once the match has ended.
    pub fn export(&self, now: Time) -> Result<Export> {
        let end = self.end.ok_or_else(|| Error::wrong_state(say!("error-unfinished")))?;
        let play =
            self.play.as_ref().ok_or_else(|| Error::wrong_state(say!("error-never-played")))?;
        let closed =
            if self.is_sealed() { say!("error-sealed") } else { say!("error-daily-record") };
        let proof = self.revealed_proof(now).ok_or(Error::wrong_state(closed))?;
        let mut record = self.record(play)?;
        record.proof = Some(proof);
        Ok(Export {
            record,
            id: self.terms.id,
            code: Some(self.terms.code.clone()),
            first_mover: play.first_mover,
            players: self.seated(now),
            settings: self.terms.settings,
            assisted: self.is_assisted(),
            practice: self.practice(),
            created_at: self.terms.created_at,
            started_at: play.started_at,
            ended_at: end.at,
            outcome: Outcome {
                status: self.status(),
                ending: end.ending,
                scores: play.position.scores(),
                winners: self.winners(),
            },
        })
    }

    pub(crate) fn info(&self, seat: Option<Seat>, now: Time) -> MatchInfo {
        let terms = &self.terms;
        let named = |&id: &_| Some(self.person(Occupant::Person(id))?.player.clone());
        MatchInfo {
            id: terms.id,
            code: terms.code.clone(),
            game: terms.game.id(),
            rules: terms.rules,
            seats: self.seat_count(),
            options: terms.options.clone(),
            preset: terms.preset(),
            settings: terms.settings,
            seat,
            host: self.host(),
            organiser: self.organiser.as_ref().and_then(named),
            invited: self.invited.iter().filter_map(named).collect(),
            club: terms.club.map(|club| club.id),
            tournament: terms.fixture.map(|fixture| fixture.tournament),
            sealed: self.is_sealed(),
            unavailable: None,
            practice: self.practice(),
            players: self.seated(now),
            offers: self.offers.clone(),
            assisted: self.is_assisted(),
            commitment: Proof::commit(terms.secret.expose()),
            proof: self.revealed_proof(now),
            ending: self.end.map(|end| end.ending),
            series: terms.series.as_ref().map(|_| self.tally()),
            rematch: self.rematch,
            created_at: terms.created_at,
            started_at: self.play.as_ref().map(|play| play.started_at),
            ended_at: self.end.map(|end| end.at),
        }
    }

    fn state(&self, seat: Option<Seat>, timing: &Timing, now: Time) -> MatchState {
        let position = self.play.as_ref().map(|play| &play.position);
        let running = self.to_move().filter(|_| self.person_is_to_move());
        MatchState {
            seq: self.seq,
            status: self.status(),
            ply: position.map_or(Ply(0), |position| position.ply()),
            to_move: self.to_move(),
            legal: Vec::new(),
            view: position.map(|position| position.view(self.viewer(seat, now))),
            scores: position.map(|position| position.scores()).unwrap_or_default(),
            winners: self.winners(),
            clocks: self.play.as_ref().and_then(|play| play.clocks.read(running, now)),
            deadline_ms: match self.duty(timing) {
                Some((_, Duty::Log(Entry::Started { .. }))) => None,
                Some((at, Duty::Log(_))) => Some(millis(at - now)),
                _ => None,
            },
        }
    }

    fn seated(&self, now: Time) -> Vec<Seated> {
        let ranks = self.ranks();
        let waiting = self.status() == wire::Status::Waiting;
        let seated = self.holders().map(|(seat, holder)| {
            let person = self.person(holder.occupant);
            let away_until = holder.away_until.filter(|&until| until > now && self.end.is_none());
            Seated {
                seat,
                player: person.map(|person| person.player.clone()),
                bot: holder.occupant.bot().map(|bot| bot.level),
                step: holder.occupant.bot().and_then(|bot| bot.step),
                bot_number: self.bot_number(holder),
                awaited: self.awaited().any(|(awaited, _)| awaited == seat),
                forfeit: holder.forfeit.map(|(_, how)| how),
                nonce_due: waiting && matches!(holder.nonce, Nonce::Promised),
                back_on: away_until.map(|until| until.date_naive()),
                rating: person.and_then(|person| person.rating),
                rating_change: person.and_then(|person| person.rating_change),
                rank: ranks.as_ref().map(|ranks| ranks[seat.index()]),
            }
        });
        seated.collect()
    }

    /// Bots are numbered in the order in which they came, which a rematch keeps.
    fn bot_number(&self, bot: &Holder) -> Option<u8> {
        let level_of = |holder: &Holder| holder.occupant.bot().map(|bot| bot.level);
        let level = level_of(bot)?;
        let alike = || self.holders().filter(|(_, other)| level_of(other) == Some(level));
        let number = alike().filter(|(_, other)| other.joined <= bot.joined).count();
        (alike().count() > 1).then_some(number as u8)
    }

    fn revealed_proof(&self, now: Time) -> Option<Proof> {
        let redeals = self.play.as_ref().map_or(0, |play| play.redeals);
        self.is_revealed(now).then(|| self.proof(redeals))
    }

    pub(crate) fn person(&self, occupant: Occupant) -> Option<&Person> {
        self.visitor(occupant.person())?.person.as_ref()
    }
}
