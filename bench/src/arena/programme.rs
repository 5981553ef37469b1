//! The contests whose results docs/bots.md publishes.

use lozenge_bots::Level;
use lozenge_rules::{GameId, Options};

use super::contest::Contest;
use super::player::Player;
use super::table::Table;

const GREEDY: Player = Player::Greedy;
const EASY: Player = Player::Bot(Level::Easy);
const NORMAL: Player = Player::Bot(Level::Normal);
const HARD: Player = Player::Bot(Level::Hard);

/// A player, who it plays against, and on how many deals.
type Pairing = (Player, Player, u32);

pub fn contests() -> Vec<Contest> {
    let mut contests = Vec::new();
    let mut table = |game, seats, options: &Options, pairings: &[Pairing]| {
        contests.extend(pairings.iter().map(|&(player, against, deals)| Contest {
            table: Table { seats, options: options.clone(), ..Table::usual(game) },
            player,
            against,
            deals,
        }));
    };
    let usual = Options::default();
    let classic = Options::default().with("board", "classic");
    let spine = Options::default().with("branches", "spine");
    // Only `hard` uses its whole budget, so the other players can afford many more games.
    let levels = |quick, against_greedy, against_normal| {
        [
            (EASY, GREEDY, quick),
            (NORMAL, GREEDY, quick),
            (HARD, GREEDY, against_greedy),
            (NORMAL, EASY, quick),
            (HARD, NORMAL, against_normal),
        ]
    };
    let alone = |deals| [GREEDY, EASY, NORMAL, HARD].map(|player| (player, GREEDY, deals));

    table(GameId::Combat, 2, &usual, &levels(100, 100, 20));
    table(GameId::Combat, 2, &usual, &[(NORMAL, NORMAL, 150), (HARD, HARD, 10)]);
    table(GameId::Combat, 2, &classic, &levels(100, 20, 20));
    table(GameId::Combat, 2, &classic, &[(NORMAL, NORMAL, 100), (HARD, HARD, 5)]);
    table(GameId::Combat, 4, &usual, &[(NORMAL, EASY, 10), (HARD, NORMAL, 5)]);
    table(GameId::Fantan, 4, &spine, &levels(1000, 100, 100));
    table(GameId::Baseball, 2, &usual, &levels(100, 30, 30));
    table(GameId::Cornerstones, 1, &usual, &alone(200));
    table(GameId::Tomb, 1, &usual, &alone(1000));
    contests
}
