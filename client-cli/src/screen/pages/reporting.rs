//! The forms that report a player, a name or a line of chat.

use crossterm::event::KeyCode;
use lozenge_protocol::{ChatLine, MatchRef, NewReport, Player, Subject};

use super::question::Question;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{Field, List, Row, Sheet};
use crate::{report, words};

pub(super) fn player(session: &Session, player: &Player, at: Option<MatchRef>) -> Step {
    let (session, id, name) = (session.clone(), player.id, words::player(player));
    let subjects = [t!("term-report-conduct"), t!("term-report-their-name")];
    let fields = [reason(), Field::choice(t!("term-report-subject"), name.clone(), subjects, 0)];
    Step::open(Question::new(t!("term-report"), fields, move |[reason, subject]| {
        let subject = [Subject::Player, Subject::Name][subject.chosen()];
        let new = report::of_player(subject, id.to_string(), at.clone(), &reason.value());
        file(&session, new, name.clone(), Step::Back)
    }))
}

/// Others' lines, newest first, to choose one from.
pub(super) fn lines(session: &Session, lines: Vec<ChatLine>, at: MatchRef) -> List {
    List::new(t!("term-report-which-line"), session, move |_| {
        let rows = lines.iter().rev().map(|said| {
            let (said, at) = (said.clone(), at.clone());
            Row::new(said.number, report::quoted(&said)).key(
                KeyCode::Enter,
                t!("term-does-report"),
                move |session| line(session, &said, at.clone()),
            )
        });
        std::future::ready(Ok(Sheet::new(rows, t!("term-chat-empty"))))
    })
}

fn line(session: &Session, line: &ChatLine, at: MatchRef) -> Step {
    let (session, number, quoted) = (session.clone(), line.number, report::quoted(line));
    Step::open(Question::new(t!("term-report"), [reason()], move |[reason]| {
        let new = report::of_line(at.clone(), number, &reason.value());
        file(&session, new, quoted.clone(), Step::Back.then(Step::Back))
    }))
}

fn reason() -> Field {
    Field::text(t!("term-report-reason"), t!("term-report-reason-meaning"))
}

fn file(session: &Session, new: NewReport, what: String, next: Step) -> Step {
    let client = session.me.client.clone();
    Step::doing(
        async move { Ok(client.report(&new).await.map(|_| t!("term-reported", what = what))?) },
        next,
    )
}
