//! `lozenge language`.

use anyhow::Result;
use lozenge_languages::Language;
use serde_json::json;

use super::Context;
use crate::catalogue::{self, t};
use crate::exit::Usage;
use crate::terminal::{columns, indented};
use crate::{language, words};

// not-words: what is typed.
const SYSTEM: &str = "system";

pub(super) async fn run(context: &Context, typed: Option<&str>) -> Result<()> {
    if let Some(typed) = typed {
        language::choose(read(typed)?)?;
        if let Ok(me) = context.identity()?.known().await {
            language::tell_server(&me).await;
        }
    }
    let (out, now) = (context.out, catalogue::language());
    let tags = Vec::from_iter(language::offered().map(Language::tag));
    let rows = language::offered().map(|it| [it.tag().to_owned(), it.name()]);
    let rows = Vec::from_iter(rows.chain([[SYSTEM.to_owned(), t!("term-language-system")]]));
    Ok(out.listing(&json!({ "language": now.tag(), "languages": tags }), || {
        out.line(t!("term-language-now", name = now.name()))?;
        out.lines(columns(&rows).into_iter().map(indented))?;
        out.line(t!("term-language-model-made"))
    })?)
}

fn read(typed: &str) -> Result<Option<Language>, Usage> {
    if typed.trim().eq_ignore_ascii_case(SYSTEM) {
        return Ok(None);
    }
    language::find(typed).map(Some).ok_or_else(|| {
        let tags = language::offered().map(Language::tag).chain([SYSTEM]).map(str::to_owned);
        Usage(t!("term-language-unknown", typed = typed, tags = words::commas(tags)))
    })
}
