//! Which language the terminal speaks: the one that was chosen on this machine, or else the system's.

use std::fs;

use anyhow::{Context, Result};
use lozenge_languages::Language;
use lozenge_protocol::NewPreferences;

use crate::catalogue::{self, t};
use crate::identity::{self, Me};
use crate::terminal::Look;

// not-words: a file's name, which has no ending and so is no profile's.
const FILE: &str = "language";

/// Few terminals can lay out a line from right to left, so such languages are left out.
fn is_offered(language: &Language) -> bool {
    !language.is_right_to_left()
}

pub(crate) fn offered() -> impl Iterator<Item = Language> {
    Language::all().filter(is_offered)
}

/// The language that `typed` is the tag or the name of.
pub(crate) fn find(typed: &str) -> Option<Language> {
    let is_named =
        |language: &Language| language.name().to_lowercase() == typed.trim().to_lowercase();
    Language::of_tag(typed).filter(is_offered).or_else(|| offered().find(is_named))
}

/// None if the system is followed, as it is when the file cannot be made out.
fn chosen() -> Option<Language> {
    let text = fs::read_to_string(identity::folder().ok()?.join(FILE)).ok()?;
    Language::of_tag(text.trim_start_matches('\u{feff}')).filter(is_offered)
}

/// The locale `C` asks for no translation.
fn of_system() -> Option<Language> {
    // not-words: the names of the locale that has no language.
    let wishes = sys_locale::get_locales().take_while(|tag| !["C", "POSIX"].contains(&&**tag));
    wishes.filter_map(|tag| Language::of_tag(&tag)).find(is_offered)
}

/// Speaks the language that is wanted from now on. A locale that is not in UTF-8 could show none.
pub(crate) fn follow() {
    let wanted = Look::locale_is_utf8().then(|| chosen().or_else(of_system));
    catalogue::speak(wanted.flatten().unwrap_or_default());
}

/// Keeps `language`, or none, as this machine's, and follows that.
pub(crate) fn choose(language: Option<Language>) -> Result<()> {
    let folder = identity::folder()?;
    let file = folder.join(FILE);
    identity::make_folder(&folder)
        .and_then(|()| fs::write(&file, language.map_or("", Language::tag)))
        .with_context(|| t!("term-cannot-write", file = file.display().to_string()))?;
    follow();
    Ok(())
}

/// Has the player's mail and pushes follow. An older server has no such preference, and the choice
/// stands without it.
pub(crate) async fn tell_server(me: &Me) {
    let mut new = NewPreferences::default();
    new.language = Some(catalogue::language().tag().to_owned());
    let _ = me.client.set_preferences(&new).await;
}
