//! What one viewer knows of a position, in a form that a search can play on from.

use std::fmt;

use crate::watched::outcome;
use crate::{Game, Position, Viewer};

/// A viewer's knowledge of a position. It gives nothing away that the viewer's view does not.
#[derive(Clone)]
pub struct Sight {
    position: Position,
    viewer: Viewer,
}

/// Makes whole games that agree with what a viewer knows, each from a seed. It makes none if the
/// game has secrets and does not [imagine](Game::imagine) them.
pub type Imagination<'a, G> = &'a dyn Fn(u64) -> Option<G>;

impl Position {
    /// What `viewer` knows of this position.
    pub fn sight(&self, viewer: Viewer) -> Sight {
        Sight { position: self.clone(), viewer }
    }
}

impl Sight {
    /// What `search` finds in games that it imagines; `None` if the game is not a `G`.
    pub fn explore<G: Game, T: Send + 'static>(
        &self,
        search: impl FnOnce(Imagination<'_, G>) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let Self { position, viewer } = self.clone();
        let explore = move || {
            let game = position.state.typed().downcast_ref::<G>()?;
            if viewer == Viewer::Replay || !position.has_secrets {
                return search(&|_| Some(game.clone()));
            }
            let view = game.view(viewer);
            search(&|seed| G::imagine(&view, seed))
        };
        outcome(|job| self.position.state.host(job), explore)
    }
}

impl fmt::Debug for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sight").field(&self.position).field(&self.viewer).finish()
    }
}
