//! `lozenge verify`: the record's own proof, held against what this profile saw before the deal.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use lozenge_protocol::{Deal, Ending, Export};
use lozenge_rules::{Position, Proof, RecordError};
use serde_json::json;

use super::{Context, records};
use crate::catalogue::t;
use crate::games;
use crate::identity::{Store, Witnessed};
use crate::played::Played;

pub(super) async fn verify(context: &Context, source: &Path) -> Result<()> {
    let played = records::load(context, source).await?;
    let last = played.has_rules().then(|| played.record.verify()).transpose()?;
    let proof = played.record.proof.as_ref().with_context(|| t!("term-verify-no-proof"))?;
    if last.is_none() {
        ensure!(played.record.setup.is_none(), RecordError::SetupWithProof);
        proof.check(&played.record.seed).map_err(RecordError::from)?;
    }
    let id = played.export.as_ref().map(|export| export.id);
    let seen = Store::locate(&context.global.profile)?.witnessed(id, &proof.commitment)?;
    check_kind_of_deal(&played, proof, &seen)?;
    played.export.iter().zip(&last).try_for_each(|(export, last)| check_outcome(export, last))?;
    let witnessed = check_own_part(&seen, proof)?;

    let moves = played.record.moves.len();
    let summary = json!({
        "verified": last.is_some(),
        "commitment": proof.commitment,
        "seed": played.record.seed,
        "redeals": proof.redeals,
        "moves": moves,
        "own_nonce": witnessed,
    });
    let out = context.out;
    let passed = |check: String| out.line(t!("term-verify-passed", check = check));
    let note = |note: String| out.line(format!("    {note}"));
    out.listing(&summary, || {
        passed(t!("term-verify-secret", commitment = proof.commitment.as_str()))?;
        passed(t!("term-verify-seed"))?;
        if proof.redeals > 0 {
            note(t!("term-verify-redeals", deals = proof.redeals))?;
        }
        last.iter().try_for_each(|_| passed(t!("term-verify-moves", moves = moves)))?;
        if witnessed {
            passed(t!("term-verify-witnessed"))?;
        } else {
            note(t!("term-verify-not-witnessed"))?;
        }
        out.lines(last.as_ref().map(|_| t!("term-verified")))
    })?;
    ensure!(last.is_some(), t!("term-verify-no-rules", game = played.record.game.text()));
    Ok(())
}

/// Passing over deals lets a server choose one, which it may do only where that was asked for.
fn check_kind_of_deal(played: &Played, proof: &Proof, seen: &[Witnessed]) -> Result<()> {
    let claimed = played.export.as_ref().map(|export| export.settings.deal);
    ensure!(
        claimed != Some(Deal::Daily) || proof.nonces.iter().all(String::is_empty),
        t!("term-verify-daily-nonce")
    );
    let mut deals = seen.iter().map(|seen| seen.deal).chain([claimed]);
    let game = played.record.game;
    let may_be_patience = match games::is_known(game) {
        true => games::describe(game).patience,
        false => played.record.seats == 1,
    };
    let asked = deals.all(|deal| deal != Some(Deal::Random));
    ensure!(
        proof.redeals == 0 || (asked && may_be_patience),
        t!("term-verify-unasked-redeals", deals = proof.redeals)
    );
    Ok(())
}

fn check_outcome(export: &Export, last: &Position) -> Result<()> {
    let outcome = &export.outcome;
    ensure!(outcome.scores == last.scores(), t!("term-verify-wrong-scores"));
    let by_the_rules = outcome.ending == Ending::PlayedOut
        && export.players.iter().all(|seated| seated.forfeit.is_none());
    ensure!(!by_the_rules || outcome.winners == last.winners(), t!("term-verify-wrong-winners"));
    Ok(())
}

/// Whether this profile gave a nonce to the match. It is an error if the proof does not bear it out.
fn check_own_part(deals: &[Witnessed], proof: &Proof) -> Result<bool> {
    for deal in deals {
        ensure!(
            deal.commitment.eq_ignore_ascii_case(&proof.commitment),
            t!("term-verify-other-commitment", commitment = deal.commitment.as_str())
        );
    }
    let included = deals.iter().any(|deal| proof.nonces.contains(&deal.nonce));
    ensure!(included || deals.is_empty(), t!("term-verify-nonce-left-out"));
    Ok(included)
}
