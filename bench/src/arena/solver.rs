//! How often the patience solver finds a win, and how long it takes, with every set of options.

use std::time::Duration;

use lozenge_rules::{GameId, OptionType, OptionValue, Options, Start};

use super::processor_time;

pub fn report(games: impl Iterator<Item = GameId>, deals: u32, seed: u64) {
    println!("| game | deals | found winnable | mean time | longest |");
    println!("|---|--:|--:|--:|--:|");
    for game in games.filter(|game| game.description().patience) {
        for options in every_option_set(game) {
            let (mut found, mut total, mut longest) = (0, Duration::ZERO, Duration::ZERO);
            for deal in 0..deals {
                let (deal, began) = (format!("arena {seed} {deal}"), processor_time());
                found += u32::from(lozenge_bots::winnable(&Start::new(game, 1, &options, &deal)));
                let took = processor_time() - began;
                (total, longest) = (total + took, longest.max(took));
            }
            let set: String =
                options.iter().map(|(name, value)| format!(", {name}={value}")).collect();
            let [mean, longest] = [total / deals, longest].map(|time| time.as_secs_f64() * 1e3);
            println!("| {game}{set} | {deals} | {found} | {mean:.1} ms | {longest:.0} ms |");
        }
    }
}

fn every_option_set(game: GameId) -> Vec<Options> {
    game.description().options.iter().fold(vec![Options::default()], |sets, option| {
        let values: Vec<OptionValue> = match &option.accepts {
            OptionType::Boolean => vec![false.into(), true.into()],
            OptionType::Choice { values } => {
                values.iter().map(|word| word.as_str().into()).collect()
            }
            _ => return sets,
        };
        let with_each = |set: Options| {
            values.iter().map(move |value| set.clone().with(&option.name, value.clone()))
        };
        sets.into_iter().flat_map(with_each).collect()
    })
}
