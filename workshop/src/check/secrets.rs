//! Secrets stay secret: a viewer is told the same of the real game as of a twin that is imagined
//! from that viewer's view.

use fastrand::Rng;
use lozenge_rules::{Game, Seat, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Checked, json, legal, need, onlookers};

/// How many twins are made of one position. Another seat's move is legal in only some.
const TWINS: usize = 4;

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
            self.twins_differ |= format!("{twin:?}") != format!("{game:?}");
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
        told["legal moves"] = legal(game).iter().map(ToString::to_string).collect();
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
