//! How each format pairs, and ends.

use super::*;

#[test]
fn whatever_people_do_every_format_ends_and_its_log_replays_to_the_same_standings() {
    let mut luck = fastrand::Rng::with_seed(16);
    for case in 0..400 {
        let format = [Format::Swiss, Format::RoundRobin, Format::Knockout, Format::Arena][case % 4];
        let (game, seats) = match format {
            Format::Swiss | Format::Arena => luck
                .choice([(GameId::Tomb, 1), (GameId::Baseball, 2), (GameId::Fantan, 4)])
                .unwrap(),
            _ => (GameId::Baseball, 2),
        };
        let mut asked = request(game, seats, format);
        (asked.limit_seconds, asked.break_seconds) = (Some(100), Some(luck.u32(..3)));
        asked.duplicate = case % 4 < 2 && luck.bool();
        asked.best_of = (format == Format::Knockout).then(|| 1 + 2 * luck.u32(..2));
        let mut evening = Evening::started(&asked, luck.usize(4..12));
        for step in 0.. {
            assert!(step < 5000, "case {case} does not end");
            let (who, tables) = (player(luck.usize(..14)), evening.tables());
            let mut seated = Vec::from_iter(tables.iter().flat_map(|(_, players)| players.clone()));
            seated.sort_unstable();
            assert!(seated.is_sorted_by(|a, b| a < b), "case {case} has someone at two tables");
            match (luck.u8(..20), luck.choice(tables)) {
                _ if evening.director.status() == Status::Finished => break,
                (0, _) => drop(evening.act(&Action::Join(who))),
                (1, _) => drop(evening.act(&Action::Leave(who))),
                (2, Some((table, _))) => evening.end(table, Verdict::default()),
                (3, Some((table, players))) => {
                    let points = players.iter().map(|_| luck.f64()).collect();
                    drop(evening.act(&Action::Correct(table as u32 + 1, points)));
                }
                (4..12, Some((table, players))) => {
                    evening.end(
                        table,
                        scored(&Vec::from_iter(players.iter().map(|_| luck.i32(..3) % 3))),
                    );
                }
                _ => evening.wait(luck.i64(1..20)),
            }
        }
        assert!(evening.director.points().iter().all(Option::is_some), "case {case}");
        let before = evening.standings();
        evening.director = Director::new(evening.director.charter.clone());
        for Logged { seq, at, entry } in evening.log.clone() {
            let entry = serde_json::from_value(serde_json::to_value(entry).unwrap()).unwrap();
            evening.director.apply(Logged { seq, at, entry }).unwrap();
        }
        assert_eq!(evening.standings(), before, "case {case}");
    }
}

#[test]
fn eight_players_play_seven_swiss_rounds_and_seven_have_one_bye_each() {
    for players in [7, 8] {
        let mut asked = combat(Format::Swiss);
        asked.rounds = Some(7);
        let mut evening = Evening::started(&asked, players);
        evening.play_out(by_seed);
        assert_eq!(evening.director.ending, Some(TournamentEnding::PlayedOut));
        // Everyone has beaten all below them, and had the bye if there is one.
        let wanted = (0..players).map(|it| (it, it as u32 + 1, (7 - it) as f64));
        assert_eq!(evening.standings(), Vec::from_iter(wanted));
    }
}

#[test]
fn a_swiss_whose_last_players_have_met_ends_with_its_standings() {
    let mut evening = Evening::started(&combat(Format::Swiss), 4);
    let tables = evening.tables();
    for &who in &tables[1].1 {
        evening.act(&Action::Leave(player(who))).unwrap();
    }
    evening.play_round(by_seed);
    assert_eq!(evening.director.ending, Some(TournamentEnding::NoPairing));
    assert_eq!(evening.standings().len(), 4);
}

#[test]
fn a_knockout_gives_byes_to_the_best_and_places_by_how_far_each_came() {
    let mut evening = Evening::started(&combat(Format::Knockout), 6);
    assert!(!evening.is_playing(0) && !evening.is_playing(1));
    evening.play_out(by_seed);
    let mut places = Vec::from_iter(evening.standings().into_iter().map(|row| (row.0, row.1)));
    places.sort_unstable();
    assert_eq!(places, [(0, 1), (1, 2), (2, 3), (3, 3), (4, 5), (5, 5)]);
}

#[test]
fn a_series_stops_once_it_is_won_and_its_seats_alternate() {
    let mut asked = request(GameId::Baseball, 2, Format::Knockout);
    asked.best_of = Some(5);
    let (mut evening, mut winners) = (Evening::started(&asked, 2), [1, 0, 1, 1].into_iter());
    evening.play_out(|players| {
        let winner = winners.next().unwrap();
        scored(&Vec::from_iter(players.iter().map(|&it| i32::from(it == winner))))
    });
    assert_eq!(evening.standings(), [(1, 1, 3.0), (0, 2, 1.0)]);
    assert_eq!([0, 1, 2, 3].map(|table| evening.at(table)[0]), [0, 1, 0, 1]);
}

#[test]
fn a_drawn_tie_gets_two_deciders_and_then_goes_to_the_better_seed() {
    let mut evening = Evening::started(&combat(Format::Knockout), 2);
    evening.play_out(|_| scored(&[0, 0]));
    assert_eq!(evening.standings(), [(0, 1, 1.5), (1, 2, 1.5)]);
    assert_eq!(evening.director.ending, Some(TournamentEnding::PlayedOut));
}

#[test]
fn an_arena_waits_a_little_for_a_new_opponent_and_is_judged_when_time_is_up() {
    let mut evening = Evening::started(&combat(Format::Arena), 4);
    let (table, players) = evening.tables().remove(0);
    evening.end(table, by_seed(&players));
    assert!(!evening.is_playing(players[0]));
    evening.wait(15);
    assert!(evening.is_playing(players[0]) && evening.is_playing(players[1]));
    evening.wait(1800);
    assert_eq!(evening.director.ending, Some(TournamentEnding::PlayedOut));
    assert_eq!(evening.points_of(*players.iter().min().unwrap()), 1.5);
}
