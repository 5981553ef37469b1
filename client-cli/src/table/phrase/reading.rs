//! Picks the cards, places and verb out of a move that is written in words.
//!
//! not-words: these are words that a player types, and none of them is shown.

use lozenge_rules::GameId;
use lozenge_rules::cards::Card;
use lozenge_rules::combat::Hole;
use lozenge_rules::grid::Direction;
use lozenge_rules::tomb::Place;

use super::Phrase;

/// What the log adds after a move, to say what came of it.
const COMMENTARY: [&str; 12] = [
    ", and ",
    ", value",
    ", as rank",
    ", building",
    ", capturing",
    ", which",
    ", but",
    " by way of",
    " and draws",
    " as a ",
    ". ",
    ": ",
];

/// The log's words, and what a move's notation has for them.
const SYNONYMS: &[(&str, &str)] = &[
    ("has no move", "pass"),
    ("declines to revive", "pass"),
    ("turns up", "draw"),
    ("begins pass", "draw"),
    // The log names the base ahead of the runner.
    ("tries to steal second", "steal first"),
    ("tries to steal third", "steal second"),
    ("tries to steal home", "steal third"),
    ("pick off", "pickoff"),
    ("swings", "hit"),
    ("swing", "hit"),
    ("starts foundation", "new"),
    ("1st", "first"),
    ("2nd", "second"),
    ("3rd", "third"),
    ("north east", "ne"),
    ("north west", "nw"),
    ("south east", "se"),
    ("south west", "sw"),
    ("north", "n"),
    ("east", "e"),
    ("south", "s"),
    ("west", "w"),
];

const VERBS: &str = "pass draw stop allow revive hit sacrifice steal pickoff force relief base \
                     peek order challenge cancel discard air earth";

/// The words that add nothing. Any other makes a line no move, so that talk is never played.
const FILLERS: &str = "a and at call card cell change corner fire for foundation from high hop in \
                       lay low move no of on one out peg penalty pile play put runner short sign \
                       step stock stock's super table the three to top tries two four up water \
                       wild with";

/// The most words in a card's name, as in "royal ace of hearts".
const LONGEST_CARD: usize = 4;

impl Phrase {
    /// What `line` names, if it holds only the words of a move of `game`.
    pub(in crate::table) fn read(line: &str, game: GameId) -> Option<Self> {
        let text = tidied(line, game);
        let words: Vec<_> = text.split_whitespace().map(|w| w.trim_end_matches(',')).collect();
        let (mut phrase, mut rest) = (Self::default(), &words[..]);
        while !rest.is_empty() {
            rest = &rest[phrase.take(rest, game)?..];
        }
        // "Plays 3♦ to home" is a change of base, and not any other play at that base.
        if game == GameId::Baseball && text.contains(" to ") && !phrase.places.is_empty() {
            phrase.verb.get_or_insert("base");
        }
        (phrase != Self::default()).then_some(phrase)
    }

    /// Takes in what `words` begin with, and says how many of them that was.
    fn take(&mut self, words: &[&str], game: GameId) -> Option<usize> {
        let word = words[0];
        if let ["as", rank, ..] = words
            && let Ok(rank) = rank.parse()
        {
            self.rank = Some(rank);
            return Some(2);
        }
        if let Some(direction) = direction(word) {
            let lead = 1 + usize::from(words.get(1) == Some(&"of"));
            let (card, length) = card(&words[lead..], game)?;
            return self.beside.replace((direction, card)).is_none().then_some(lead + length);
        }
        if let Some((card, length)) = card(words, game) {
            self.cards.push(card);
            return Some(length);
        }
        if is_place(word, game) {
            self.places.push(word.to_owned());
        } else if let Some(verb) = among(VERBS, word) {
            // Outside Baseball, "the Air sign" only describes a card.
            if game == GameId::Baseball || !matches!(verb, "air" | "earth") {
                self.verb.get_or_insert(verb);
            }
        } else if word.parse::<u8>().is_ok() {
            let counts = matches!(self.verb, Some("draw" | "stop" | "order"));
            return (counts || self.places == ["new"]).then_some(1);
        } else {
            among(FILLERS, word)?;
        }
        Some(1)
    }
}

/// `line` in lower case, without commentary, and with the notation's word for each of the log's.
fn tidied(line: &str, game: GameId) -> String {
    let mut text = line.trim_end_matches('.').to_lowercase();
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    if first.len() > 2 && first.ends_with('s') {
        let end = COMMENTARY.iter().filter_map(|start| text.find(start)).min();
        text.truncate(end.unwrap_or(text.len()));
    }
    text = text.replace('@', " at ").replace('=', " as ");
    if !matches!(game, GameId::Fantan | GameId::Cornerstones) {
        text = text.replace('-', " ");
    }
    let padded = format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    let swap = |text: String, (from, to): &(&str, &str)| {
        text.replace(&format!(" {from} "), &format!(" {to} "))
    };
    SYNONYMS.iter().fold(padded, swap)
}

/// The word of `list` that `word` is, with or without the ending of "lays" or "passes".
fn among(list: &'static str, word: &str) -> Option<&'static str> {
    let is = |known: &&str| matches!(word.strip_prefix(*known), Some("" | "s" | "es"));
    list.split_whitespace().find(is)
}

/// The card that `words` begin with, and its number of words.
fn card(words: &[&str], game: GameId) -> Option<(Card, usize)> {
    // Combat has no cards, and its `d6` would read as one.
    let longest = if game == GameId::Combat { 0 } else { words.len().min(LONGEST_CARD) };
    (1..=longest).rev().find_map(|length| Some((words[..length].join(" ").parse().ok()?, length)))
}

fn direction(word: &str) -> Option<Direction> {
    match word {
        "above" | "over" => Some(Direction::Up),
        "below" | "under" => Some(Direction::Down),
        "left" => Some(Direction::Left),
        "right" => Some(Direction::Right),
        _ => None,
    }
}

fn is_place(word: &str, game: GameId) -> bool {
    match game {
        GameId::Combat => word.parse::<Hole>().is_ok(),
        GameId::Tomb => Place::ALL.iter().any(|place| place.to_string() == word),
        GameId::Baseball => matches!(word, "home" | "first" | "second" | "third"),
        _ => game.notation(&format!("QS@{word}")).is_ok(),
    }
}
