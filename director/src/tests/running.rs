//! Coming and going, the organiser's acts, and time.

use super::*;

#[test]
fn one_who_never_came_loses_and_is_not_paired_until_they_return() {
    let mut evening = Evening::started(&combat(Format::Swiss), 8);
    evening.play_round(|players| {
        let mut verdict = by_seed(players);
        verdict.seats.iter_mut().zip(players).for_each(|(seat, &who)| seat.absent = who == 7);
        verdict
    });
    assert_eq!(evening.director.state_of(player(7)), Some(EntrantState::Paused));
    assert!(!evening.is_playing(7));
    evening.act(&Action::Join(player(7))).unwrap();
    evening.act(&Action::Leave(player(0))).unwrap();
    evening.act(&Action::Join(player(8))).unwrap();
    evening.play_round(by_seed);
    assert!(evening.is_playing(7) && evening.is_playing(8) && !evening.is_playing(0));
    assert_eq!([0, 7, 8].map(|who| evening.points_of(who)), [2.0, 0.0, 0.0]);
}

#[test]
fn it_starts_at_its_time_with_the_rounds_that_the_field_allows_or_not_at_all() {
    let mut asked = combat(Format::Swiss);
    (asked.starts_at, asked.rounds) = (Some(Time::UNIX_EPOCH + TimeDelta::hours(1)), Some(9));
    let (mut evening, mut lonely) =
        (Evening::new(&asked, 4).unwrap(), Evening::new(&asked, 1).unwrap());
    let refusal = evening.act(&Action::Start(HashMap::new())).unwrap_err().to_string();
    assert!(refusal.ends_with("the most is 3"), "{refusal}");
    assert_eq!(evening.director.due_at(evening.now), asked.starts_at);
    evening.wait(3599);
    assert_eq!(evening.director.status(), Status::Waiting);
    evening.wait(1);
    assert_eq!((evening.tables().len(), evening.director.rounds), (2, Some(3)));
    lonely.wait(3600);
    assert_eq!(lonely.director.ending, Some(TournamentEnding::Cancelled));
}

#[test]
fn seeds_go_by_rating() {
    let mut evening = Evening::new(&combat(Format::Knockout), 3).unwrap();
    evening.act(&Action::Start([(player(2), 1700), (player(1), 1600)].into())).unwrap();
    assert_eq!([0, 1, 2].map(|seed| evening.name(seed)), [2, 1, 0]);
}

#[test]
fn a_round_is_judged_at_its_limit_and_a_break_or_a_pause_holds_the_next() {
    let mut asked = combat(Format::Swiss);
    (asked.limit_seconds, asked.break_seconds) = (Some(600), Some(20));
    let mut evening = Evening::started(&asked, 4);
    evening.wait(599);
    assert_eq!(evening.tables().len(), 2);
    evening.wait(1);
    assert_eq!(evening.director.show_table(0, Some(Vec::new())).note, Some(PairingNote::Judged));
    evening.wait(19);
    assert_eq!(evening.tables(), []);
    evening.act(&Action::Pause).unwrap();
    evening.wait(100);
    assert_eq!(evening.tables(), []);
    evening.act(&Action::Resume).unwrap();
    assert_eq!(evening.director.round(), 2);
    evening.act(&Action::Stop).unwrap();
    assert_eq!(
        (evening.director.ending, evening.points_of(0)),
        (Some(TournamentEnding::Stopped), 1.0)
    );
}

#[test]
fn a_correction_turns_a_tie_only_until_the_bracket_has_moved_on() {
    let mut asked = combat(Format::Knockout);
    asked.break_seconds = Some(20);
    let mut evening = Evening::started(&asked, 4);
    evening.play_round(by_seed);
    let points = Vec::from_iter(evening.at(0).iter().map(|&who| f64::from(who == 3)));
    evening.act(&Action::Correct(1, points)).unwrap();
    evening.wait(20);
    assert!(evening.is_playing(3) && !evening.is_playing(0));
    let refusal = evening.act(&Action::Correct(1, vec![0.5, 0.5])).unwrap_err().to_string();
    assert!(refusal.contains("settled"), "{refusal}");
}

#[test]
fn a_field_stops_at_its_limit() {
    for (format, most) in [(Format::RoundRobin, 40), (Format::Swiss, 2000)] {
        let mut evening = Evening::new(&combat(format), most).unwrap();
        let refusal = evening.act(&Action::Join(player(most))).unwrap_err().to_string();
        assert!(
            refusal.replace(',', "").contains(&format!("limited to {most} players")),
            "{refusal}"
        );
    }
}

#[test]
fn a_correction_that_decides_a_tie_ends_its_decider() {
    let mut evening = Evening::started(&combat(Format::Knockout), 2);
    evening.end(0, scored(&[0, 0]));
    evening.act(&Action::Correct(1, vec![0.0, 1.0])).unwrap();
    assert_eq!((evening.director.status(), evening.standings()[0].0), (Status::Finished, 1));
}

#[test]
fn a_correction_cannot_leave_a_finished_knockout_without_a_champion() {
    let mut evening = Evening::started(&combat(Format::Knockout), 2);
    evening.play_out(by_seed);
    let refusal = evening.act(&Action::Correct(1, vec![0.5, 0.5])).unwrap_err().to_string();
    assert!(refusal.contains("undecided"), "{refusal}");
    evening.act(&Action::Correct(1, vec![0.0, 1.0])).unwrap();
    assert_eq!(evening.standings()[0], (1, 1, 1.0));
}

#[test]
fn a_final_that_both_have_left_crowns_neither() {
    let mut evening = Evening::started(&combat(Format::Knockout), 2);
    [0, 1].into_iter().for_each(|who| evening.act(&Action::Leave(player(who))).unwrap());
    evening.end(0, scored(&[0, 0]));
    assert_eq!(evening.director.ending, Some(TournamentEnding::NoPairing));
}
