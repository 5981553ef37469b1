//! Combat's puzzles, proved against every reply.

use std::cmp::Reverse;

use lozenge_rules::combat::{Combat, Move, Peg};
use lozenge_rules::{Game, Notation, Seat};

use super::Aim;
use super::quest::{Quest, after, legal, read};

/// A game for two in which one seat has an aim.
pub(super) struct Duel {
    game: Combat,
    solver: Seat,
    is_hunt: bool,
    /// The turns that the solver has left.
    turns: u8,
    /// Whether it has made a capture.
    has_captured: bool,
    nodes: u64,
}

impl Duel {
    pub(super) fn new(game: Combat, aim: Aim, nodes: u64) -> Option<Self> {
        let (Aim::Capture(turns) | Aim::Finish(turns)) = aim else { return None };
        let (solver, is_hunt) = (game.to_move()?, matches!(aim, Aim::Capture(_)));
        Some(Self { game, solver, is_hunt, turns, has_captured: false, nodes })
    }

    /// Whether the aim is sure in `game`, where the solver has `turns` left to begin.
    fn is_sure(&mut self, game: &Combat, turns: u8) -> Option<bool> {
        let Some(mover) = game.to_move() else { return Some(game.winners() == [self.solver]) };
        let is_own = mover == self.solver;
        if turns == 0 && !(is_own && game.is_reviving()) {
            return Some(false);
        }
        if is_own && self.is_hunt && !game.is_reviving() && turns == 1 {
            let mut supers = game.field().moves(mover, Peg::Super);
            return Some(supers.any(|(_, reach)| !(reach & game.field().occupied()).is_empty()));
        }
        // One sure move is enough for the solver, and one refutation for the rival.
        for mv in legal(game) {
            if self.is_sure_after(game, turns, mv)? == is_own {
                return Some(is_own);
            }
        }
        Some(!is_own)
    }

    fn is_sure_after(&mut self, game: &Combat, turns: u8, mv: Move) -> Option<bool> {
        let is_own = game.to_move() == Some(self.solver);
        if self.is_hunt && is_capture(game, mv) {
            return Some(is_own);
        }
        let turns = turns.saturating_sub((is_own && !game.is_reviving()).into());
        // A last move that neither arrives nor captures cannot win.
        if let (true, 0, Move::Peg { to, .. }) = (is_own, turns, mv)
            && !game.field().destination(self.solver).contains(to)
            && !is_capture(game, mv)
        {
            return Some(false);
        }
        self.nodes = self.nodes.checked_sub(1)?;
        self.is_sure(&after(game, mv)?, turns)
    }

    /// The reply that puts the aim off longest; of those, the one that does most for the rival.
    fn reply(&mut self) -> Option<Move> {
        let (game, rival) = (self.game.clone(), self.game.to_move()?);
        let mut replies: Vec<_> =
            legal(&game).into_iter().filter_map(|mv| Some((mv, after(&game, mv)?))).collect();
        replies.sort_by_key(|(mv, next)| {
            (Reverse(is_capture(&game, *mv)), next.field().distance(rival))
        });
        for (mv, next) in &replies {
            if !self.is_sure(next, self.turns.saturating_sub(1))? {
                return Some(*mv);
            }
        }
        replies.first().map(|&(mv, _)| mv)
    }
}

impl Quest for Duel {
    fn is_reached(&self) -> bool {
        (self.is_hunt && self.has_captured) || self.game.winners() == [self.solver]
    }

    fn moves(&self) -> Vec<Notation> {
        let mut moves = legal(&self.game);
        let left = |&mv: &Move| after(&self.game, mv).map(|it| it.field().distance(self.solver));
        moves.sort_by_cached_key(|mv| (Reverse(is_capture(&self.game, *mv)), left(mv)));
        moves.iter().map(Notation::of).collect()
    }

    fn is_right(&mut self, mv: &Notation) -> Option<bool> {
        self.is_sure_after(&self.game.clone(), self.turns, read::<Combat>(mv)?)
    }

    fn play(&mut self, mv: &Notation) -> Option<Vec<Notation>> {
        let mv = read::<Combat>(mv)?;
        self.has_captured |= is_capture(&self.game, mv);
        self.turns = self.turns.saturating_sub((!self.game.is_reviving()).into());
        self.game.play(mv).ok()?;
        let mut replies = Vec::new();
        while !self.is_reached() && self.game.to_move()? != self.solver {
            let reply = self.reply()?;
            self.game.play(reply).ok()?;
            replies.push(Notation::of(&reply));
        }
        Some(replies)
    }
}

fn is_capture(game: &Combat, mv: Move) -> bool {
    matches!(mv, Move::Peg { to, .. } if game.field().occupied().contains(to))
}
