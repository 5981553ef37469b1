//! `lozenge verify`: the record's own proof, held against what this profile saw before the deal.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use lozenge_protocol::{Deal, Ending, Export};
use lozenge_rules::{Position, Proof};
use serde_json::json;

use super::{Context, records};
use crate::identity::{Store, Witnessed};
use crate::played::Played;
use crate::words;

pub(super) async fn verify(context: &Context, source: &Path) -> Result<()> {
    let played = records::load(context, source).await?;
    let last = played.record.verify()?;
    let proof = played.record.proof.as_ref().context("the record has no proof")?;
    let id = played.export.as_ref().map(|export| export.id);
    let seen = Store::locate(&context.global.profile)?.witnessed(id, &proof.commitment)?;
    check_kind_of_deal(&played, proof, &seen)?;
    played.export.iter().try_for_each(|export| check_outcome(export, &last))?;
    let witnessed = check_own_part(&seen, proof)?;

    let moves = played.record.moves.len();
    let summary = json!({
        "verified": true,
        "commitment": proof.commitment,
        "seed": played.record.seed,
        "redeals": proof.redeals,
        "moves": moves,
        "own_nonce": witnessed,
    });
    let out = context.out;
    Ok(out.listing(&summary, || {
        out.line(format!("ok  The secret matches the commitment {}", proof.commitment))?;
        out.line("ok  The seed follows from the secret and the nonces")?;
        if proof.redeals > 0 {
            let passed = words::count(proof.redeals, "deal");
            out.line(format!("    The server passed over {passed} to find one that can be won"))?;
        }
        out.line(format!("ok  Every move is legal ({moves} in all)"))?;
        out.line(if witnessed {
            "ok  You saw that commitment before you gave your nonce, which is in the seed"
        } else {
            "    This profile gave no nonce, so it cannot vouch for when the commitment was made"
        })?;
        out.line("Verified.")
    })?)
}

/// Passing over deals lets a server choose one, which it may do only where that was asked for.
fn check_kind_of_deal(played: &Played, proof: &Proof, seen: &[Witnessed]) -> Result<()> {
    let claimed = played.export.as_ref().map(|export| export.settings.deal);
    ensure!(
        claimed != Some(Deal::Daily) || proof.nonces.iter().all(String::is_empty),
        "a daily deal takes no nonce, or it would not be the same for everyone"
    );
    let mut deals = seen.iter().map(|seen| seen.deal).chain([claimed]);
    let asked = deals.all(|deal| deal != Some(Deal::Random));
    ensure!(
        proof.redeals == 0 || (asked && played.record.game.description().patience),
        "the server passed over {}, though no winnable deal was asked for",
        words::count(proof.redeals, "deal")
    );
    Ok(())
}

fn check_outcome(export: &Export, last: &Position) -> Result<()> {
    let outcome = &export.outcome;
    ensure!(outcome.scores == last.scores(), "the outcome's scores are not those of the moves");
    let by_the_rules = outcome.ending == Ending::PlayedOut
        && export.players.iter().all(|seated| seated.forfeit.is_none());
    ensure!(
        !by_the_rules || outcome.winners == last.winners(),
        "the outcome's winners are not those of the moves"
    );
    Ok(())
}

/// Whether this profile gave a nonce to the match. It is an error if the proof does not bear it out.
fn check_own_part(deals: &[Witnessed], proof: &Proof) -> Result<bool> {
    for deal in deals {
        ensure!(
            deal.commitment.eq_ignore_ascii_case(&proof.commitment),
            "the commitment is not the one that you were shown, {}",
            deal.commitment
        );
    }
    let included = deals.iter().any(|deal| proof.nonces.contains(&deal.nonce));
    ensure!(
        included || deals.is_empty(),
        "the nonce that you gave is not in the seed (unless another device of yours gave one first)"
    );
    Ok(included)
}
