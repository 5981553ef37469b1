//! Moves of the card games, in the forms that people type and paste.

use lozenge_rules::GameId::{self, Baseball, Cornerstones, Fantan, Tomb};

#[track_caller]
fn all_read_as(game: GameId, exact: &str, forms: &[&str]) {
    for form in forms.iter().chain([&exact]) {
        assert_eq!(game.notation(form).unwrap(), exact, "{form:?}");
    }
}

#[track_caller]
fn error(game: GameId, text: &str) -> String {
    game.notation(text).expect_err(text).to_string()
}

#[test]
fn a_card_is_read_in_any_case_with_t_for_10_and_any_kind_of_suit() {
    let forms = [
        "hit 10h",
        "HIT TH",
        "hit 10♥",
        "hit t♡",
        "hit 10♥\u{fe0f}",
        "hit 10❤\u{fe0f}",
        "hit 10 H",
        "hit ♥10",
        "hit ten of hearts",
        "ｈｉｔ\u{3000}１０Ｈ",
    ];
    all_read_as(Baseball, "hit 10H", &forms);
    all_read_as(Baseball, "hit AC", &["hit a♣", "hit A♧", "hit ace of clubs"]);
    all_read_as(Baseball, "hit QD", &["hit q♦", "hit Q♢", "hit Queen Diamonds", "hit virgo"]);
    all_read_as(Baseball, "hit KS", &["hit k♠", "hit K♤", "hit AQUARIUS"]);
    all_read_as(Baseball, "discard X2", &["discard x2", "discard Joker 2"]);
}

#[test]
fn stray_and_invisible_spaces_are_ignored() {
    let forms =
        ["  base   home 3D\r\n", "base\u{a0}home\t3D", "\u{feff}base home\u{202f}3D\u{200b}"];
    all_read_as(Baseball, "base home 3D", &forms);
}

#[test]
fn a_cell_is_read_with_a_space_for_the_at_sign_and_any_minus() {
    let forms = [
        "8d 0,-1",
        "8D @ 0 , -1",
        "8♦@0, −1",
        "8D 0 –1",
        "8D at (0, -1)",
        "8D@+0,-01",
        "8D@-0,-1",
        "8D＠0，－1",
    ];
    all_read_as(Fantan, "8D@0,-1", &forms);
    all_read_as(Cornerstones, "8D@0,-1", &forms);
    all_read_as(Cornerstones, "JD@-1,2", &["Taurus -1,2", "jd-1,2"]);
}

#[test]
fn a_foundation_is_written_unless_it_is_the_first() {
    all_read_as(Fantan, "8D@2:0,1", &["8d 2:0,1", "8D @ 2 : 0, 1"]);
    all_read_as(Fantan, "8D@0,1", &["8D@0:0,1"]);
    all_read_as(Fantan, "QS@new", &["qs new", "Q♠ @ NEW"]);
}

#[test]
fn relief_takes_its_cards_in_either_order() {
    all_read_as(
        Baseball,
        "relief JH AS",
        &["relief AS JH", "relief as, jh", "relief Cancer and A♠"],
    );
    all_read_as(Baseball, "relief 2C 10C", &["relief TC 2C"]);
    all_read_as(Baseball, "relief KS X1", &["relief X1 KS"]);
    all_read_as(Baseball, "relief 2C X1", &["relief X1 2C"]);
}

#[test]
fn a_wild_cards_rank_is_read_as_it_is_written_or_told() {
    all_read_as(Baseball, "hit RH=12", &["hit rh = 12", "hit RH 12", "hit R♥ as 12"]);
    all_read_as(Baseball, "challenge X1=1", &["challenge x1 1", "challenge Joker 1 as 1"]);
}

#[test]
fn baseballs_words_are_read_as_players_say_them() {
    all_read_as(Baseball, "pickoff first 9C", &["pick off 1st 9c", "Pick-off first base with 9♣"]);
    all_read_as(Baseball, "sacrifice third 3D", &["sac 3rd 3d"]);
    all_read_as(Baseball, "order 3 1 2", &["order 312", "order 3, 1, 2", "order 3-1-2"]);
}

#[test]
fn a_move_of_tomb_is_read_with_a_space_any_dash_or_an_arrow() {
    all_read_as(
        Tomb,
        "waste-ne",
        &["WASTE NE", "waste - ne", "waste–ne", "waste->ne", "waste → ne", "waste to ne"],
    );
    all_read_as(Tomb, "n-tomb", &["n tomb", "N to Tomb"]);
}

#[test]
fn text_that_is_no_move_gets_an_error_that_shows_how_to_write_one() {
    assert_eq!(
        error(Fantan, "hello"),
        "\"hello\" is not a move: write a move like 8D@0,1, 8D@2:0,1, QS@new, pass or draw"
    );
    for (game, text, advice) in [
        (Fantan, "8D", "a cell is two whole numbers"),
        (Fantan, "13D@0,1", "write a move like"),
        (Fantan, "1D@0,1", "write a move like"),
        (Fantan, "8D@0,1,2", "there is more after the end"),
        (Fantan, "passing", "there is more after the end"),
        (Cornerstones, "8D@1:0,2", "a cell is two whole numbers"),
        (Cornerstones, "", "write a move like 8D@0,2, draw or stop"),
        (Baseball, "bunt 3D", "a move begins with hit, sacrifice"),
        (Baseball, "steal 9D", "name a base before the card"),
        (Baseball, "hit", "it needs a card"),
        (Baseball, "hit X3", "it needs a card"),
        (Baseball, "hit RH=K", "a wild card names its rank as a number"),
        (Baseball, "discard RH=3", "a rank is named only for a wild card played for its value"),
        (Baseball, "relief JH", "relief takes two cards"),
        (Baseball, "order 1 2 4", "list the places 1, 2 and 3"),
        (Tomb, "waste-north", "the piles are waste, sixes, tomb"),
    ] {
        assert!(error(game, text).contains(advice), "{}", error(game, text));
    }
}

#[test]
fn huge_numbers_are_refused_rather_than_wrapped_round() {
    for number in ["1000", "32768", "-32768", "65536", "4294967296", "-99999999999999999999999"] {
        for game in [Fantan, Cornerstones] {
            assert!(error(game, &format!("8D@{number},1")).contains("from -999 to 999"));
            assert!(error(game, &format!("8D@0,{number}")).contains("from -999 to 999"));
        }
    }
    assert!(Fantan.notation("8D@256:0,1").is_err());
    assert!(Fantan.notation("264D@0,1").is_err());
    assert!(Baseball.notation("hit RH=257").is_err());
}

#[test]
fn overlong_text_is_refused_with_a_short_error_that_is_safe_to_print() {
    for &game in GameId::ALL {
        let error = error(game, &"\u{1b}[2J♦".repeat(1000));
        assert!(error.ends_with("is not a move: it is over 200 bytes long"), "{error}");
        assert!(error.len() < 200 && !error.contains(char::is_control), "{error:?}");
    }
}

#[test]
fn every_form_that_the_records_page_lists_is_read_as_it_says() {
    let page = include_str!("../../../docs/records.md");
    let table = page.split_once("| what | typed | read as |").unwrap().1;
    let rows: Vec<_> = table.lines().skip(2).take_while(|row| !row.is_empty()).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let [_, exact, _, typed] = row.rsplit('`').take(4).collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let reads = |game: &GameId| game.notation(typed).is_ok_and(|read| read == exact);
        assert!(GameId::ALL.iter().any(reads), "{row}");
    }
}
