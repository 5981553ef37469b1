//! The way to the puzzles, under the solver's record.

use anyhow::Result;
use lozenge_rules::GameId;

use super::PuzzlePage;
use super::question::Question;
use crate::catalogue::t;
use crate::puzzle::{self, Solving, Which};
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{Field, List, Row, Sheet};
use crate::told;

pub(super) fn puzzles(session: &Session) -> List {
    List::new(t!("term-home-puzzles"), session, fetch)
}

async fn fetch(session: Session) -> Result<Sheet> {
    let solver = session.me.client.solver().await?;
    let row = |name, which: Which| Row::action(name, move |session| open(session, which.clone()));
    let mut rows = vec![
        row(t!("term-puzzle-daily", solved = solver.solved_today), Which::Daily),
        row(t!("term-puzzle-next"), Which::Next(None)),
    ];
    let has_some =
        |game: &GameId| lozenge_coach::puzzles::all().iter().any(|it| it.game() == *game);
    for game in GameId::ALL.iter().copied().filter(has_some) {
        rows.push(row(t!("term-puzzle-next-of", game = told::game(game)), Which::Next(Some(game))));
    }
    rows.push(Row::action(t!("term-puzzle-by-id"), by_id));
    let tally = t!(
        "term-puzzle-tally",
        solved = solver.solved,
        tried = solver.tried,
        best = solver.best_streak
    );
    Ok(Sheet::headed([puzzle::record(&solver, None), tally], rows))
}

fn open(session: &Session, which: Which) -> Step {
    let solving = Solving::fetch(session.me.client.clone(), which);
    Step::work(async move { Ok(Step::open(PuzzlePage::new(solving.await?))) })
}

fn by_id(session: &Session) -> Step {
    let (session, id) =
        (session.clone(), Field::text(t!("term-puzzle-id"), t!("term-puzzle-id-meaning")));
    Step::open(Question::new(t!("term-puzzle-by-id"), [id], move |[id]| {
        id.value().parse().map_or_else(Step::Toast, |which| open(&session, which))
    }))
}
