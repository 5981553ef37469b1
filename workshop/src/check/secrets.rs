//! Secrets stay secret: a viewer is told the same of the real game as of a twin that is imagined
//! from that viewer's view.

use std::collections::BTreeSet;

use fastrand::Rng;
use lozenge_rules::{Game, Seat, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Checked, json, legal, need, onlookers};

/// How many twins are made of one position. Another seat's move is legal in only some.
const TWINS: usize = 4;

/// How many moves a twin is given to differ from the real game.
const FORESIGHT: usize = 50;

/// What the twins have shown so far.
#[derive(Default)]
pub(super) struct Secrets {
    /// Whether the game says that it has any.
    pub(super) exist: bool,
    twins_differ: bool,
    /// Whether a seat among rivals has seen more than spectators do.
    seats_see_more: bool,
    /// Whether a seat's twin has looked different to another seat.
    seats_differ: bool,
}

impl Secrets {
    pub(super) fn new(exist: bool) -> Self {
        Self { exist, ..Self::default() }
    }

    /// Checks `game`, in which `mv` is about to be made, for one viewer.
    pub(super) fn probe<G: Game<View: Serialize, Event: Serialize>>(
        &mut self,
        game: &G,
        mv: G::Move,
        seats: u8,
        met: &[G::Move],
        rng: &mut Rng,
    ) -> Checked {
        let viewer =
            onlookers(seats).nth(rng.usize(..=usize::from(seats))).unwrap_or(Viewer::Spectator);
        let seen = |game: &G, viewer| json(&game.view(viewer));
        if !self.exist {
            return need(seen(game, viewer)? == seen(game, Viewer::Replay)?, || {
                format!("{} does not see everything: describe it `with_secrets`", who(viewer))
            });
        }
        let (view, attempts) = (game.view(viewer), rng.choose_multiple(met, 8));
        let (real, after) = (told(game, viewer, &attempts)?, told_of(game, mv, viewer)?);
        hides_what_it_does_not_show(game, mv, viewer, rng)?;
        for _ in 0..TWINS {
            let twin = G::imagine(&view, rng.u64(..)).ok_or("`imagine` gives no game")?;
            differ(&real, &told(&twin, viewer, &attempts)?, viewer)?;
            need(seen(&twin, Viewer::Spectator)? == seen(game, Viewer::Spectator)?, || {
                format!("a spectator sees what {} does not", who(viewer))
            })?;
            if let (Some((view, event)), Some((twin_view, twin_event))) =
                (&after, told_of(&twin, mv, viewer)?)
                && *view == twin_view
            {
                differ(event, &twin_event, viewer)
                    .map_err(|fault| format!("after {mv}, {fault}"))?;
            }
            self.twins_differ = self.twins_differ || part_ways(game.clone(), twin.clone(), rng)?;
            if let Viewer::Seat(own) = viewer {
                let rival = Viewer::Seat(own.next(seats));
                self.seats_see_more |= seats > 1 && json(&view)? != seen(game, Viewer::Spectator)?;
                self.seats_differ |= seen(&twin, rival)? != seen(game, rival)?;
            }
        }
        Ok(())
    }

    /// What no single position can show.
    pub(super) fn verdict(&self) -> Checked {
        need(!self.exist || self.twins_differ, || {
            "its views hide nothing: `imagine` always makes the real game from them".into()
        })?;
        need(!self.seats_see_more || self.seats_differ, || {
            "what is hidden from spectators is known to the next seat too".into()
        })
    }
}

/// Whether two games come to look different in a replay, if the same moves are made in both.
fn part_ways<G: Game<View: Serialize>>(mut one: G, mut other: G, rng: &mut Rng) -> Checked<bool> {
    for _ in 0..FORESIGHT {
        if json(&one.view(Viewer::Replay))? != json(&other.view(Viewer::Replay))? {
            return Ok(true);
        }
        let Some(mv) = rng.choice(legal(&one)) else { break };
        if one.play(mv).is_ok() != other.play(mv).is_ok() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Where two moves of another seat differ only in what `viewer` cannot see, as sealed bids do, it
/// must not be told which was made.
fn hides_what_it_does_not_show<G: Game<View: Serialize, Event: Serialize>>(
    game: &G,
    mv: G::Move,
    viewer: Viewer,
    rng: &mut Rng,
) -> Checked {
    let Some(mover) = game.to_move().filter(|&mover| !viewer.sees(mover)) else { return Ok(()) };
    let after = |mv| {
        let mut game = game.clone();
        let played = game.play(mv).ok()?;
        Some((json(&game.view(Viewer::Seat(mover))).ok()?, game.hides(&played, viewer)))
    };
    let Some(other) = rng.choice(legal(game)).filter(|&other| other != mv) else { return Ok(()) };
    let told = told_of(game, mv, viewer)?.zip(told_of(game, other, viewer)?);
    if let Some(((view, event), (other_view, other_event))) = told
        && let Some(((own, is_hidden), (other_own, _))) = after(mv).zip(after(other))
        && view == other_view
        && own != other_own
    {
        need(is_hidden && event == other_event, || {
            let who = who(viewer);
            format!(
                "{who} cannot see whether {mv} or {other} was played, but is told: see `hides` and `event`"
            )
        })?;
    }
    Ok(())
}

fn who(viewer: Viewer) -> String {
    match viewer {
        Viewer::Seat(Seat(seat)) => format!("seat {seat}"),
        Viewer::Spectator | Viewer::Replay => "a spectator".into(),
    }
}

/// Names the first part in which the real game and its twin are told differently.
fn differ(real: &Value, twin: &Value, viewer: Viewer) -> Checked {
    let mut parts = real.as_object().into_iter().flatten();
    parts.try_for_each(|(part, told)| {
        need(*told == twin[part], || {
            format!(
                "{} learns a secret from its {part}, or `imagine` does not agree with the view\n  real:     {told}\n  imagined: {}",
                who(viewer),
                twin[part]
            )
        })
    })
}

/// All that `viewer` is told of `game`, if it tries each of `attempts` when it is to move.
fn told<G: Game<View: Serialize>>(
    game: &G,
    viewer: Viewer,
    attempts: &[&G::Move],
) -> Checked<Value> {
    let mut told = json!({ "view": json(&game.view(viewer))?, "scores": game.scores(), "turn": game.to_move() });
    if game.to_move().is_some_and(|seat| viewer.sees(seat)) {
        let refusal = |&&mv| game.clone().play(mv).err().map(|rule| rule.to_string());
        told["legal moves"] =
            json!(BTreeSet::from_iter(legal(game).iter().map(ToString::to_string)));
        told["refusals"] = json!(Vec::from_iter(attempts.iter().map(refusal)));
    }
    Ok(told)
}

/// The view after `mv`, and what `viewer` is told of the move, if it is legal.
fn told_of<G: Game<View: Serialize, Event: Serialize>>(
    game: &G,
    mv: G::Move,
    viewer: Viewer,
) -> Checked<Option<(Value, Value)>> {
    let mut game = game.clone();
    let Ok(played) = game.play(mv) else { return Ok(None) };
    let event = game.event(&played, viewer);
    let told = json!({ "event": json(&event)?, "event's text": event.to_string() });
    Ok(Some((json(&game.view(viewer))?, told)))
}
