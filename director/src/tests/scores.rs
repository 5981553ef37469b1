//! Points and tie-breaks.

use super::*;

fn points(evening: &Evening, table: usize) -> Option<Vec<f64>> {
    evening.director.show_table(table, evening.director.points()[table].clone()).points
}

fn one_round(game: GameId, seats: u8, players: usize, duplicate: bool) -> Evening {
    let mut asked = request(game, seats, Format::Swiss);
    (asked.duplicate, asked.rounds) = (duplicate, Some(1));
    Evening::started(&asked, players)
}

#[test]
fn a_table_is_scored_by_the_share_of_it_that_each_has_beaten() {
    let mut evening = one_round(GameId::Fantan, 5, 5, false);
    evening.end(0, scored(&[9, 7, 7, 3, 1]));
    assert_eq!(points(&evening, 0).unwrap(), [1.0, 0.625, 0.625, 0.25, 0.0]);
}

#[test]
fn with_duplicate_deals_a_narrow_loss_beats_a_heavy_one_once_the_last_table_has_ended() {
    let mut evening = one_round(GameId::Baseball, 2, 6, true);
    evening.end(0, scored(&[4, 5]));
    evening.end(1, scored(&[1, 9]));
    assert_eq!(points(&evening, 0), None);
    assert!(evening.standings().iter().all(|&(_, rank, points)| (rank, points) == (1, 0.0)));
    evening.end(2, scored(&[2, 6]));
    assert_eq!(
        [0, 1, 2].map(|it| points(&evening, it).unwrap()),
        [[1.0, 0.0], [0.0, 1.0], [0.5, 0.5]]
    );
}

#[test]
fn a_table_that_someone_gave_up_is_scored_by_place_and_is_no_yardstick() {
    let (mut evening, mut resigned) = (one_round(GameId::Baseball, 2, 6, true), scored(&[0, 30]));
    resigned.seats[0].forfeited = true;
    evening.end(0, resigned);
    evening.end(1, scored(&[1, 9]));
    evening.end(2, scored(&[2, 6]));
    assert_eq!(
        [0, 1, 2].map(|it| points(&evening, it).unwrap()),
        [[0.0, 1.0], [0.0, 1.0], [1.0, 0.0]]
    );
}

#[test]
fn a_race_goes_to_the_quickest_win_and_then_to_who_came_furthest() {
    let mut evening = one_round(GameId::Tomb, 1, 5, false);
    for (table, (score, millis)) in
        [(52, 900), (52, 800), (40, 1), (30, 5), (30, 9)].into_iter().enumerate()
    {
        let mut verdict = scored(&[score]);
        (verdict.seats[0].won, verdict.seats[0].millis) = (score == 52, millis);
        evening.end(table, verdict);
    }
    assert_eq!([0, 1, 2, 3, 4].map(|who| evening.points_of(who)), [0.75, 1.0, 0.5, 0.125, 0.125]);
}

#[test]
fn a_bye_is_a_point_but_no_game_in_any_tie_break() {
    let mut asked = combat(Format::Swiss);
    asked.rounds = Some(2);
    let mut evening = Evening::started(&asked, 3);
    evening.play_out(by_seed);
    // 0 beats 1 and then 2, each of whom has one bye.
    let rows = evening.director.standings(&evening.director.points()).into_iter();
    let rows = rows.map(|row| {
        let figures = Vec::from_iter(row.tiebreaks.iter().map(|it| it / i64::from(POINT)));
        (row.rank, row.points / POINT, row.played, figures)
    });
    let wanted = [(1, 2, 2, vec![2, 2, 2]), (2, 1, 1, vec![2, 0, 0]), (2, 1, 1, vec![2, 0, 0])];
    assert_eq!(Vec::from_iter(rows), wanted);
}

#[test]
fn of_two_with_equal_points_the_one_who_met_the_stronger_is_first() {
    let mut asked = combat(Format::Swiss);
    asked.rounds = Some(3);
    let mut evening = Evening::started(&asked, 8);
    evening.play_out(by_seed);
    let standings = evening.standings();
    let met = |who: usize| {
        let tables = (0..12).map(|table| evening.at(table)).filter(|table| table.contains(&who));
        tables.flatten().filter(|&other| other != who).map(|it| evening.points_of(it)).sum::<f64>()
    };
    let keys = Vec::from_iter(standings.iter().map(|&(who, _, points)| (points, met(who))));
    assert!(keys.is_sorted_by(|a, b| a >= b), "{keys:?}");
    assert!(
        keys.windows(2).any(|two| two[0].0.total_cmp(&two[1].0).is_eq() && two[0].1 > two[1].1)
    );
}

#[test]
fn to_resign_a_race_while_ahead_is_worse_than_to_lose_it() {
    let (mut evening, mut resigned) = (one_round(GameId::Baseball, 1, 2, false), scored(&[3]));
    resigned.seats[0].forfeited = true;
    evening.end(0, resigned);
    evening.end(1, scored(&[-1]));
    assert_eq!([0, 1].map(|who| evening.points_of(who)), [0.0, 1.0]);
}

#[test]
fn an_arena_of_patience_hides_how_far_each_came_until_its_end() {
    let mut evening = Evening::started(&request(GameId::Tomb, 1, Format::Arena), 2);
    evening.end(0, scored(&[8]));
    let best = |it: &Evening| it.director.standings(&it.director.points())[0].tiebreaks[1];
    assert_eq!(best(&evening), 0);
    evening.act(&Action::Stop).unwrap();
    assert_eq!(best(&evening), 8 * i64::from(POINT));
}

#[test]
fn everyone_beats_one_who_never_came_even_at_a_table_that_is_judged_level() {
    let (mut evening, mut level) = (one_round(GameId::Fantan, 3, 3, false), scored(&[0, 0, 0]));
    level.seats[0].absent = true;
    evening.end(0, level);
    assert_eq!(points(&evening, 0).unwrap(), [0.0, 0.75, 0.75]);
}

#[test]
fn one_who_is_removed_keeps_their_points_but_comes_last() {
    let mut evening = Evening::started(&combat(Format::RoundRobin), 2);
    evening.act(&Action::Remove(player(0))).unwrap();
    evening.play_out(by_seed);
    assert_eq!(evening.standings(), [(1, 1, 0.0), (0, 2, 1.0)]);
}
