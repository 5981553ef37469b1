//! Standing orders, in random games.

use lozenge_rules::GameId;

use crate::random_play::variants;

#[test]
fn an_order_calls_only_for_a_legal_move() {
    for &game in GameId::ALL {
        let (orders, mut obeyed) = (&game.description().orders, 0);
        for table in variants(game, 1).into_iter().filter(|_| !orders.is_empty()) {
            table.play_out(|position, _| {
                let legal = position.legal();
                assert_eq!(position.obey("nonsense"), None);
                for mv in orders.iter().filter_map(|order| position.obey(&order.id)) {
                    assert!(legal.contains(&mv), "{mv} at {table}");
                    obeyed += 1;
                }
            });
        }
        assert!(obeyed > 0 || game == GameId::Combat || orders.is_empty(), "{game}");
    }
}
