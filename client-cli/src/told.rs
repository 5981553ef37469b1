//! What the server, the rules and the libraries have to say, in the catalogue's words.

use std::error::Error;

use lozenge_coach::ReviewError;
use lozenge_protocol::{Entry, MatchInfo, ParseMatchRefError, Problem};
use lozenge_rules::baseball::{BaseballAnnounced, BaseballView};
use lozenge_rules::table::Label;
use lozenge_rules::{
    Event, GameId, MoveError, Notation, OptionError, OptionSpec, OrderSpec, ParseMoveError, Preset,
    RecordError, StartError,
};
use lozenge_words::{Arg, Say, Sentence};

use crate::catalogue::{own, sent, t};
use crate::games;

pub(crate) fn event(event: &Event) -> String {
    sent(event.sentence.as_ref(), &event.text)
}

/// Nothing for a move, whose words are its event's.
pub(crate) fn entry(entry: &Entry) -> Option<String> {
    Some(sent(entry.sentence.as_ref(), entry.text.as_ref()?))
}

pub(crate) fn problem(problem: &Problem) -> String {
    sent(problem.sentence.as_ref(), &problem.detail)
}

/// Why a match that is listed cannot be opened, if it cannot.
pub(crate) fn unavailable(info: &MatchInfo) -> Option<String> {
    info.unavailable.as_ref().map(|why| sent(Some(&why.sentence), &why.detail))
}

pub(crate) fn label(label: &Label) -> String {
    sent(label.sentence.as_ref(), &label.text)
}

pub(crate) fn announced(action: &BaseballAnnounced) -> String {
    sent(action.sentence.as_ref(), &action.text)
}

/// What `mv` would do on the field, if the view says.
pub(crate) fn preview(view: &BaseballView, mv: &Notation) -> Option<String> {
    let text = view.previews.get(mv.as_str())?;
    let choice = view.choices.iter().find(|choice| choice.mv == *mv);
    Some(sent(choice.and_then(|choice| choice.preview.as_ref()), text))
}

/// A game's name.
pub(crate) fn game(game: GameId) -> String {
    let game = games::describe(game);
    sent(game.sentences.as_ref().map(|said| &said.name), &game.name)
}

/// A game in a word, which in English is its id.
pub(crate) fn game_label(game: GameId) -> String {
    t!("term-game-label", id = game.text())
}

pub(crate) fn summary(game: GameId) -> String {
    let game = games::describe(game);
    sent(game.sentences.as_ref().map(|said| &said.summary), &game.summary)
}

pub(crate) fn meaning(option: &OptionSpec) -> String {
    sent(option.sentence.as_ref(), &option.meaning)
}

pub(crate) fn preset_name(preset: &Preset) -> String {
    sent(Some(&preset.sentences.name), &preset.name)
}

/// What sets a preset apart.
pub(crate) fn preset_meaning(preset: &Preset) -> String {
    sent(Some(&preset.sentences.meaning), &preset.meaning)
}

pub(crate) fn order(order: &OrderSpec) -> String {
    sent(Some(&order.sentence), &order.meaning)
}

/// How a game's moves are written, a line for each kind.
pub(crate) fn move_help(game: GameId) -> impl Iterator<Item = String> {
    let mut sentences = help_sentences(game);
    games::describe(game).move_help.iter().map(move |text| sent(sentences.next(), text))
}

/// The same in two columns: an example of each kind, and what it means.
pub(crate) fn move_forms(game: GameId) -> impl Iterator<Item = (String, String)> {
    // not-words: the names of arguments.
    let names = ["example", "meaning"];
    help_sentences(game).filter_map(move |line| {
        let [example, meaning] = names.map(|name| line.args().find(|arg| arg.0 == name));
        Some((alone(example?.1.clone()), alone(meaning?.1.clone())))
    })
}

fn help_sentences(game: GameId) -> impl Iterator<Item = &'static Sentence> {
    games::describe(game).sentences.iter().flat_map(|said| &said.move_help)
}

/// What would fill a gap in a sentence, by itself.
pub(crate) fn alone(arg: impl Into<Arg>) -> String {
    // not-words: the argument is a name, a number or another sentence.
    t!("verbatim", text = arg.into())
}

/// An error, and then each of its causes.
pub(crate) fn error(error: &(dyn Error + 'static)) -> String {
    let join = |error, cause| t!("term-error-cause", error = error, cause = cause);
    anyhow::Chain::new(error).map(one_error).reduce(join).unwrap_or_default()
}

/// What the system or a parser says stays in its own words.
fn one_error(error: &(dyn Error + 'static)) -> String {
    use lozenge_client::Error as Failure;
    match error.downcast_ref() {
        Some(Failure::Refused(refusal)) => problem(refusal),
        Some(Failure::Unreachable { address, reason, .. }) => {
            t!("term-error-unreachable", server = address.as_str(), reason = reason.as_str())
        }
        Some(Failure::Lost(reason)) => t!("term-error-lost", reason = reason.as_str()),
        Some(Failure::Unexpected(reason)) => t!("term-error-unexpected", reason = reason.as_str()),
        Some(Failure::Backlog) => t!("term-error-backlog"),
        _ if error.is::<ParseMatchRefError>() => t!("term-error-invite"),
        _ => of_the_rules(error).map_or_else(|| error.to_string(), |sentence| own(&sentence)),
    }
}

fn of_the_rules(error: &(dyn Error + 'static)) -> Option<Sentence> {
    fn as_a<E: Error + Say + 'static>(error: &(dyn Error + 'static)) -> Option<Sentence> {
        error.downcast_ref().map(E::sentence)
    }
    as_a::<RecordError>(error)
        .or_else(|| as_a::<StartError>(error))
        .or_else(|| as_a::<OptionError>(error))
        .or_else(|| as_a::<MoveError>(error))
        .or_else(|| as_a::<ParseMoveError>(error))
        .or_else(|| as_a::<ReviewError>(error))
}
