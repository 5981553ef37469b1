//! The query by which a list is asked to hold games from outside too.

use lozenge_protocol::Shelf;
use serde::Deserialize;
use utoipa::IntoParams;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OnShelf {
    /// With `all`, games from outside too.
    #[serde(default)]
    #[param(required = false)]
    pub games: Shelf,
}
