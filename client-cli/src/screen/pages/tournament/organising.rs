//! What can be asked of a tournament, and the organiser's menu.

use crossterm::event::KeyCode;
use lozenge_protocol::{
    Correction, EnterBots, EntrantState, Pairing, PlayerId, Status, Tournament, TournamentId,
};

use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::pages::question::{self, Question};
use crate::screen::pages::setup::count_field;
use crate::screen::widgets::{Field, List, Row, Sheet};
use crate::strength::LEVELS;
use crate::tournament::{self, Names};
use crate::words;

const MAX_BOTS: u32 = 32;

#[derive(Clone)]
pub(super) enum Act {
    Join,
    Leave,
    Start,
    Pause,
    Resume,
    End,
    Bots(EnterBots),
    Remove(PlayerId),
    Readmit(PlayerId),
    Correct(u32, Correction),
}

impl Act {
    /// Does it, and then closes so many `pages`. The page that is left shows what has changed.
    pub(super) fn step(&self, session: &Session, id: TournamentId, pages: usize) -> Step {
        let (act, client, at) = (self.clone(), session.me.client.clone(), id.to_string());
        Step::work(async move {
            match act {
                Self::Join => client.join_tournament(&at).await,
                Self::Leave => client.leave_tournament(&at).await,
                Self::Start => client.start_tournament(&at).await,
                Self::Pause => client.pause_tournament(&at).await,
                Self::Resume => client.resume_tournament(&at).await,
                Self::End => client.end_tournament(&at).await,
                Self::Bots(bots) => client.enter_bots(&at, &bots).await,
                Self::Remove(player) => client.remove_entrant(&at, player).await,
                Self::Readmit(player) => client.readmit_entrant(&at, player).await,
                Self::Correct(number, points) => client.correct_result(&at, number, &points).await,
            }?;
            Ok((0..pages).map(|_| Step::Back).reduce(Step::then).unwrap_or(Step::Refresh))
        })
    }
}

/// A list that `rows` makes of the tournament as it is.
fn list(
    title: String,
    session: &Session,
    id: TournamentId,
    rows: fn(&Tournament) -> Sheet,
) -> List {
    List::new(title, session, move |Session { me, .. }| async move {
        Ok(rows(&me.client.tournament(&id.to_string()).await?))
    })
}

pub(super) fn menu(session: &Session, id: TournamentId) -> List {
    list(t!("term-organise"), session, id, |shown| {
        let (id, is_on) = (shown.info.id, !tournament::is_over(shown));
        let runs_itself = shown.info.status == Status::Playing || shown.next_at.is_some();
        let direct = |name, act: Act| Row::action(name, move |session| act.step(session, id, 1));
        let further = |name: String, rows| {
            Row::action(name.clone(), move |session| {
                Step::open(list(name.clone(), session, id, rows))
            })
        };
        let end = move |session: &Session| {
            question::confirm(session, t!("term-end-question"), move |session| {
                Act::End.step(session, id, 2)
            })
        };
        let rows = [
            (shown.info.status == Status::Waiting, direct(t!("term-organise-start"), Act::Start)),
            (is_on && !shown.paused && runs_itself, direct(t!("term-organise-pause"), Act::Pause)),
            (shown.paused, direct(t!("term-organise-resume"), Act::Resume)),
            (
                shown.open && !shown.info.settings.rated,
                Row::action(t!("term-organise-bots"), move |session| bots(session, id)),
            ),
            (is_on, further(t!("term-organise-players"), players)),
            (!shown.pairings.is_empty(), further(t!("term-organise-correct"), results)),
            (is_on, Row::action(t!("term-organise-end"), end)),
        ];
        let rows = rows.into_iter().filter_map(|(applies, row)| applies.then_some(row));
        Sheet::headed(
            [shown.info.name.clone(), t!("term-organise-export", code = shown.info.code.as_str())],
            rows,
        )
    })
}

fn bots(session: &Session, id: TournamentId) -> Step {
    let fields = [
        Field::choice(
            t!("term-setup-bots"),
            t!("term-setup-bots-meaning"),
            LEVELS.map(words::level),
            1,
        ),
        count_field(t!("term-field-count"), t!("term-bots-count-meaning"), MAX_BOTS),
    ];
    let session = session.clone();
    Step::open(Question::new(t!("term-organise-bots"), fields, move |[level, count]| {
        let mut bots = EnterBots::default();
        (bots.level, bots.count) = (LEVELS[level.chosen()], count.value().parse().ok());
        Act::Bots(bots).step(&session, id, 2)
    }))
}

fn players(shown: &Tournament) -> Sheet {
    let id = shown.info.id;
    let row = |(player, name, is_removed): (PlayerId, String, bool)| {
        if is_removed {
            let readmit = move |session: &Session| Act::Readmit(player).step(session, id, 0);
            let row = Row::new(player, t!("term-removed-name", name = name));
            return row.key(KeyCode::Enter, t!("term-does-readmit"), readmit);
        }
        Row::new(player, name.clone()).key(KeyCode::Enter, t!("term-does-remove"), move |session| {
            let remove = move |session: &Session| Act::Remove(player).step(session, id, 1);
            question::confirm(session, t!("term-remove-question", name = name.as_str()), remove)
        })
    };
    let listed = shown.standings.iter();
    let listed =
        listed.map(|it| (it.player.id, tournament::name(it), it.state == EntrantState::Removed));
    let removed = shown.removed.iter().map(|player| (player.id, words::player(player), true));
    Sheet::new(listed.chain(removed).map(row), t!("term-standings-empty"))
}

fn results(shown: &Tournament) -> Sheet {
    let (id, names) = (shown.info.id, Names::of(shown));
    let row = |pairing: &Pairing| {
        let (number, players) = (pairing.number, names.players(pairing, usize::MAX));
        Row::new(number, names.line(pairing)).key(
            KeyCode::Enter,
            t!("term-does-correct"),
            move |session| {
                let field = Field::text(
                    t!("term-field-points"),
                    t!("term-points-meaning", players = players.as_str()),
                );
                let session = session.clone();
                Step::open(Question::new(t!("term-organise-correct"), [field], move |[typed]| {
                    tournament::points(&typed.value()).map_or_else(Step::Toast, |points| {
                        let mut correction = Correction::default();
                        correction.points = points;
                        Act::Correct(number, correction).step(&session, id, 1)
                    })
                }))
            },
        )
    };
    Sheet::new(shown.pairings.iter().rev().map(row), t!("term-pairings-empty"))
}
