//! Seeded random games, at every table that a game can be set up with.

use std::fmt::{self, Display};

use fastrand::Rng;
use lozenge_rules::{GameId, OptionType, OptionValue, Options, Position, Seat, Start, Viewer};

/// Longer than any game at these tables.
const MOST_PLIES: u32 = 20_000;

/// One way to set a game up.
pub struct Variant {
    pub game: GameId,
    pub seats: u8,
    pub options: Options,
    pub seed: String,
    pub rng: Rng,
}

/// Every combination of the game's options, with each number of seats in turn, and at least
/// `at_least` tables. A number is tried low, which keeps games short, and absent if it can be.
pub fn variants(game: GameId, at_least: usize) -> Vec<Variant> {
    let description = game.description();
    let mut combinations = vec![Options::default()];
    for spec in &description.options {
        let values: Vec<OptionValue> = match &spec.accepts {
            OptionType::Boolean => vec![false.into(), true.into()],
            OptionType::Choice { values } => values.iter().map(|v| v.as_str().into()).collect(),
            OptionType::Integer { min, max } => {
                let least = spec.default.as_ref().map_or(OptionValue::Null, |_| (*min).into());
                vec![least, (min + 1 + max / 32).min(*max).into()]
            }
            other => panic!("no values are tried for {other:?}"),
        };
        let with_each = |base: &Options| {
            values
                .iter()
                .map(|value| base.clone().with(&spec.name, value.clone()))
                .collect::<Vec<_>>()
        };
        combinations = combinations.iter().flat_map(with_each).collect();
    }
    let tables = combinations.iter().cycle().take(at_least.max(combinations.len()));
    let variant = |(number, options): (u64, &Options)| {
        let mut rng = Rng::with_seed(number);
        let seats = rng.u8(description.min_seats..=description.max_seats);
        Variant { game, seats, options: options.clone(), seed: format!("table {number}"), rng }
    };
    (0..).zip(tables).map(variant).collect()
}

impl Variant {
    pub fn start(&self) -> Start<'_> {
        Start::new(self.game, self.seats, &self.options, &self.seed)
    }

    /// Every seat, and a spectator.
    pub fn onlookers(&self) -> impl Iterator<Item = Viewer> + use<> {
        Seat::all(self.seats).map(Viewer::Seat).chain([Viewer::Spectator])
    }

    /// Plays to the end, and shows `visit` every position.
    pub fn play_out(&self, mut visit: impl FnMut(&Position, &mut Rng)) {
        let mut position = Position::start(&self.start()).unwrap();
        let mut rng = self.rng.clone();
        visit(&position, &mut rng);
        while position.to_move().is_some() {
            assert!(position.ply().0 < MOST_PLIES, "{self} does not end");
            position.play(choose(&position.legal(), &mut rng).as_str()).unwrap();
            visit(&position, &mut rng);
        }
    }
}

impl Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {} with {:?}, seed {:?}", self.game, self.seats, self.options, self.seed)
    }
}

/// A random move. Its first word is chosen before the rest, so that rare kinds of move are made
/// often, and `stop` is kept for when nothing else is left.
pub fn choose<M: Display + Clone>(moves: &[M], rng: &mut Rng) -> M {
    let verb = |mv: &M| mv.to_string().split(' ').next().unwrap().to_owned();
    let verbs: Vec<_> = moves.iter().map(verb).collect();
    let mut kinds: Vec<_> =
        verbs.iter().filter(|&verb| verb != "stop" || moves.len() == 1).collect();
    kinds.sort();
    kinds.dedup();
    let kind = rng.choice(kinds).expect("the seat to move has no move");
    let of_kind: Vec<_> = moves.iter().zip(&verbs).filter(|&(_, verb)| verb == kind).collect();
    rng.choice(of_kind).unwrap().0.clone()
}
