//! Making a match long without playing it move by move.

use lozenge_rules::{GameId, Options, Position, Proof, Start};
use sqlx::types::Json;

use crate::{Party, Server};

impl Party {
    /// Writes `count` first legal moves straight into the log of a Combat match that has just begun
    /// without nonces, as a node that stores no states would.
    pub async fn write_moves(&self, server: &Server, count: usize) {
        let mut db = server.database().await;
        let terms = sqlx::query_as("SELECT secret, options FROM matches WHERE id = $1::uuid");
        let (secret, Json::<Options>(options)) =
            terms.bind(&self.id).fetch_one(&mut db).await.unwrap();
        let seed = Proof::new(secret, vec![String::new(); self.players.len()], 0).seed();
        let start = Start::new(GameId::Combat, self.players.len() as u8, &options, &seed);
        let mut position = Position::start(&start).unwrap();
        let play = |_| {
            let (seat, mv) = (position.to_move().unwrap(), position.legal().swap_remove(0));
            (i16::from(seat.0), position.play(mv.as_str()).unwrap().to_string())
        };
        let (seats, moves): (Vec<_>, Vec<_>) = (0..count).map(play).unzip();
        let insert = sqlx::query(
            "INSERT INTO match_log (match_id, at, seat, move, seq)
             SELECT $1::uuid, now(), seat, move,
                    n + (SELECT max(seq) FROM match_log WHERE match_id = $1::uuid)
             FROM unnest($2, $3) WITH ORDINALITY AS made (seat, move, n)",
        );
        insert.bind(&self.id).bind(seats).bind(moves).execute(&mut db).await.unwrap();
    }
}
