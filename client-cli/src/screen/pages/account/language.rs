//! The page on which the terminal's language is chosen.

use std::future::ready;

use lozenge_languages::Language;

use super::carry_on;
use crate::catalogue::t;
use crate::language;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{List, Row, Sheet};

pub(super) fn languages(session: &Session) -> Step {
    Step::open(List::new(t!("term-language"), session, |_| {
        let named = language::offered().map(|it| (it.name(), Some(it)));
        let rows = named
            .chain([(t!("term-language-system"), None)])
            .map(|(name, language)| Row::action(name, move |session| choose(session, language)));
        ready(Ok(Sheet::headed([t!("term-language-model-made")], rows)))
    }))
}

/// The pages that are open hold words of the old language, so all begins again from the first.
fn choose(session: &Session, language: Option<Language>) -> Step {
    let Session { identity, me } = session.clone();
    Step::work(async move {
        language::choose(language)?;
        language::tell_server(&me).await;
        carry_on(identity, me).await
    })
}
