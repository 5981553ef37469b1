//! Fitting the coach's chances to games between mixed levels, and measuring them on others.

mod fit;
mod samples;

use lozenge_bots::lab::{Curve, Outlook, shares};

use self::samples::{CURVES, Sample};

/// What to do. Without --fit it is the measurement that docs/coach.md publishes.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Print new curves, for bots/src/coaching/fitted.rs. They are fitted on deals of their own
    #[arg(long)]
    fit: bool,
    /// The games for each curve
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Only the curves whose names are given, such as race or tomb
    curves: Vec<String>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let is_wanted = |curve: &Curve| {
        let is_named = |name: &String| format!("{curve:?}").eq_ignore_ascii_case(name);
        arguments.curves.is_empty() || arguments.curves.iter().any(is_named)
    };
    if !arguments.fit {
        println!(
            "| curve | games | Brier | by the score alone | worst tenth | happened, by tenth |"
        );
        println!("|---|--:|--:|--:|--:|---|");
    }
    for curve in CURVES.into_iter().filter(is_wanted) {
        let samples = samples::play(curve, arguments.fit, arguments.games)?;
        if arguments.fit {
            let weights = fit::weights(&samples, |sample| sample.outlook.signs());
            println!("    [{}], // {curve:?}", weights.map(|it| format!("{it:.2}")).join(", "));
        } else {
            println!("| {curve:?} | {} | {} |", arguments.games, measure(&samples));
        }
    }
    Ok(())
}

/// The baseline is fitted on the very games that it is scored on, which can only flatter it.
fn measure(samples: &[Sample]) -> String {
    let weights = fit::weights(samples, Sample::by_score);
    let baseline = forecasts(samples, |sample| shares(&sample.by_score(), &weights));
    let own = forecasts(samples, |sample| Outlook::chances(&sample.outlook));

    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for &(chance, result) in &own {
        let (said, happened, count) = &mut tenths[((chance * 10.0) as usize).min(9)];
        (*said, *happened, *count) = (*said + chance, *happened + result, *count + 1.0);
    }
    let tenths =
        tenths.map(|(said, happened, count)| [said, happened].map(|it| 100.0 * it / count));
    let worst = tenths.iter().map(|[said, happened]| (said - happened).abs()).fold(0.0, f64::max);
    let happened =
        tenths.map(|[_, it]| if it.is_nan() { "–".into() } else { format!("{it:.0}") }).join(" ");
    format!("{:.3} | {:.3} | {worst:.1} | {happened}", brier(&own), brier(&baseline))
}

/// Each seat's chance in each sample, with its share of the win.
fn forecasts(samples: &[Sample], chances: impl Fn(&Sample) -> Vec<f64>) -> Vec<(f64, f64)> {
    samples.iter().flat_map(|it| chances(it).into_iter().zip(it.result.iter().copied())).collect()
}

fn brier(forecasts: &[(f64, f64)]) -> f64 {
    let errors = forecasts.iter().map(|(chance, result)| (chance - result).powi(2));
    errors.sum::<f64>() / forecasts.len() as f64
}
