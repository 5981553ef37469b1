//! The positions that a practice cannot begin from, and which only a long match reaches.

use lozenge_protocol::NewPractice;
use lozenge_rules::{Notation, Options, Position};

use super::*;

/// Combat for six, played while `choose` has a move, and then ended as it stands.
fn played(mut choose: impl FnMut(&Position) -> Option<Notation>) -> Referee {
    let mut referee = lobby(GameId::Combat, 6, None, false);
    let options = Options::default().with("max_turns", 1000);
    referee.terms.options = referee.terms.game.description().check_options(&options).unwrap();
    referee.terms.secret = "practice".into();
    referee.log(Entry::Started { redeals: 0 }, 0);
    while let Some(mv) = choose(&referee.play.as_ref().unwrap().position) {
        let seat = referee.to_move().unwrap();
        referee.log(Entry::Moved { seat, mv }, 0);
    }
    referee.log(Entry::Judged, 0);
    referee
}

fn practise(source: &Referee, ply: Ply, seat: Option<Seat>) -> Result<Ply, String> {
    let mut request = NewPractice::new(ply);
    request.seat = seat;
    let founding =
        source.found_practice(&request, player(Seat(7)), BotLevel::Easy.into(), at(0), &Counting);
    founding.map(|it| it.referee.at(0).ply).map_err(|refusal| refusal.to_string())
}

#[test]
fn a_practice_begins_within_the_first_five_thousand_moves() {
    // Each seat moves one peg to and fro.
    let mut next = [const { None }; 6];
    let source = played(|position| {
        let own: &mut Option<Notation> = &mut next[position.to_move()?.index()];
        let legal = position.legal();
        let mv = own.take().filter(|back| legal.contains(back)).unwrap_or_else(|| legal[0].clone());
        *own = mv.as_str().split_once('-').map(|(from, to)| format!("{to}-{from}").as_str().into());
        (position.ply() <= Ply(5000)).then_some(mv)
    });
    assert_eq!(practise(&source, Ply(5000), None), Ok(Ply(5000)));
    assert!(practise(&source, Ply(5001), None).unwrap_err().contains("within the first"));
}

#[test]
fn a_seat_can_be_taken_until_the_rules_put_it_out() {
    let out = |position: &Position| Seat::all(6).find(|&seat| position.is_out(seat));
    let source = played(|position| {
        let (legal, aimless) = (position.legal(), position.ply().index().pow(2) % 1009);
        out(position).is_none().then(|| legal[aimless % legal.len()].clone())
    });
    let position = &source.play.as_ref().unwrap().position;
    let (seat, last) = (out(position), position.ply());
    assert!(practise(&source, last, seat).unwrap_err().contains("out of the game"));
    assert_eq!(practise(&source, last, None), Ok(last));
    assert_eq!(practise(&source, Ply(last.0 - 1), seat), Ok(Ply(last.0 - 1)));
}
