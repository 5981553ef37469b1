//! Baseball's options, and what it says about itself.

use serde::Deserialize;

use crate::cards::Deck;
use crate::{Description, OptionSpec, Pool};

/// The choices made before a game of Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The deck.
    #[serde(flatten)]
    pub deck: Deck,
    /// How many innings are played, before any extra ones.
    pub innings: u8,
}

pub(super) fn describe() -> Description {
    let innings =
        OptionSpec::integer("innings", "How many innings; the quick game is 3", 1..=9, Some(9));
    let move_help = [
        "hit 7H: at bat, hit with a card; a red card counts 1 more",
        "sacrifice first 3D: at bat, spend any card to move that runner up one base",
        "steal second 9D: at bat, that runner advances if the card is worth the next base, else is out",
        "pickoff first 9C: in the field, that runner is out if the card beats its base and margin",
        "force third JS: in the field, a Jack puts that runner out",
        "relief JH AS: in the field, discard two cards and draw two",
        "base home 3D: replace a base's card",
        "peek QS: a Queen shows you the stock's top three cards",
        "order 3 1 2: after a peek, list their old places in the new order, top first",
        "allow: let the announced action take effect",
        "challenge 10H: against a hit, a higher value or a Jack makes an out; a black card counts 1 more",
        "cancel KC: a King or a Water sign makes the announced action void",
        "discard 4C: give up a card after a King has cancelled your action",
        "air JS: before your action, discard an Air sign and draw two",
        "earth first QD: before your action, make an Earth sign a base card",
        "hit RH=12: a wild card played for its value, or to a base, names its rank",
    ];
    Description {
        id: "baseball".into(),
        name: "Diamond Baseball".into(),
        summary: "Bat and field with the same deck, and score more runs than the other side."
            .into(),
        rules: 1,
        min_seats: 1,
        max_seats: 2,
        secrets: true,
        patience: false,
        options: Deck::options().into_iter().chain([innings]).collect(),
        move_help: move_help.map(String::from).into(),
        pool: Some(Pool { seats: 2, options: crate::Options::default().with("innings", 3) }),
    }
}
