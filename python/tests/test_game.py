import copy
import json
import pickle
import random

import numpy as np
import pytest

import lozenge
from lozenge import Game, IllegalMove
from rig import ROOT

GAMES = ["baseball", "combat", "cornerstones", "fantan", "tomb"]
PINNED = sorted(ROOT.glob("tests/fixtures/stored/*/records/*.json"))


def played(game, moves, seed=1):
    luck = random.Random(seed)
    while game.ply < moves and game.to_move is not None:
        game.play(luck.choice(sorted(set(game.legal()) - {"stop"}) or ["stop"]))
    return game


def state(game):
    return game.record(), game.legal(), [game.view(seat) for seat in range(game.seats)]


def test_the_games_are_described():
    assert list(lozenge.games()) == GAMES
    assert lozenge.games()["fantan"]["min_seats"] == 3


def test_a_game_has_two_seats_if_it_can_and_else_its_usual_number():
    assert [Game(game).seats for game in GAMES] == [2, 2, 1, 4, 1]


def test_a_seed_deals_as_the_docs_on_fair_deals_say():
    game = Game("tomb", seed="example")
    for _ in range(3):
        game.play("draw")
    assert game.view()["piles"][-1]["cards"] == ["2H", "7C", "3H"]


def test_a_number_is_the_seed_of_its_digits_and_no_seed_is_a_new_deal():
    assert state(Game("fantan", seed=np.int64(7))) == state(Game("fantan", seed="7"))
    assert Game("fantan").view(0) != Game("fantan").view(0)


def test_a_preset_gives_its_rules_and_options_and_keywords_outrank_it():
    record = Game("combat", preset="quick", max_turns=np.int32(30)).record()
    assert record["rules"] == 2
    assert record["options"] == {"board": "diamond", "max_turns": 30, "race": True}
    assert Game("combat").record()["rules"] == 1
    assert Game("fantan", deck=500, jokers=True).view()["top_rank"] == 15


def test_a_setup_stands_in_for_the_start():
    game = Game("combat", setup={"to_move": 1, "pegs": [{"supers": ["i9"]}, {"supers": ["a9"]}]})
    assert sorted(game.legal()) == ["a9-a10", "a9-b8", "a9-b9"]


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("board", ["diamond", "classic"])
@pytest.mark.parametrize("player", ["random", "easy"])
def test_the_quick_list_of_combats_moves_is_that_of_the_rules(seats, board, player):
    """Random play reaches the edges, and bots make the crowds in which chains of hops are long."""
    game, luck = (
        Game("combat", seats, board=board, max_turns=180 // seats, seed=3),
        random.Random(3),
    )
    while game.to_move is not None:
        sight = game._sight(game.to_move)
        assert sorted(map(sight.action_of, game.legal())) == sorted(sight.legal_actions())
        is_bot = player == "easy"
        game.play(game.bot_move("easy", seed=game.ply) if is_bot else luck.choice(game.legal()))


@pytest.mark.parametrize("name", ["combat", "baseball"])
def test_the_legal_moves_read_as_a_list_that_later_moves_leave_alone(name):
    game = Game(name, seed=1)
    legal, listed = game.legal(), list(game.legal())
    game.play(legal[np.int64(0)])
    assert legal == listed == pickle.loads(pickle.dumps(legal))
    assert legal != game.legal()
    assert game.legal() == game.legal()
    assert (repr(legal), legal[-1], legal[1:4]) == (repr(listed), listed[-1], listed[1:4])
    assert (legal.index(listed[2]), legal.count(listed[2]), "fly" in legal) == (2, 1, False)
    assert list(reversed(legal)) == listed[::-1]
    assert set(random.sample(legal, len(legal))) == set(listed)
    for index in (len(listed), -len(listed) - 1):
        with pytest.raises(IndexError):
            legal[index]


def test_a_move_is_read_as_typed_and_kept_in_its_exact_form():
    game = Game("combat", seed="example")
    game.play("O3 M5")
    assert game.record()["moves"] == ["o3-m5"]
    assert game.event()["text"] == "Hops a peg from o3 to m5"


@pytest.mark.parametrize(
    ("name", "move", "rule"),
    [
        ("combat", "p2-p5", "a common peg can hop over only one peg"),
        ("combat", "sideways", "is not a move"),
        ("fantan", "draw", "penalty deck"),
        ("cornerstones", "X1@9,9", "hand"),
        ("baseball", "allow", "announce"),
        ("tomb", "waste-ne", "waste"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(name, move, rule):
    game = Game(name, seed="example")
    before = state(game)
    with pytest.raises(IllegalMove, match=rule):
        game.play(move)
    assert state(game) == before


def test_an_ended_game_has_winners_and_takes_no_move():
    game = Game("combat", max_turns=10, seed=1)
    assert game.winners is None
    played(game, 100)
    assert (game.ply, game.to_move, game.legal()) == (20, None, [])
    assert game.winners == [game.scores.index(min(game.scores))]
    with pytest.raises(IllegalMove, match="over"):
        game.play("pass")
    with pytest.raises(ValueError, match="over"):
        game.bot_move()


def test_a_view_shows_only_its_own_hand():
    game = Game("fantan", 3)
    shown = lambda view: [seat["hand"] is not None for seat in view["seats"]]  # noqa: E731
    assert shown(game.view(1)) == [False, True, False]
    assert shown(game.view()) == [False] * 3


@pytest.mark.parametrize(
    ("call", "error", "says"),
    [
        (lambda: Game("chess"), ValueError, "combat, fantan"),
        (lambda: Game("fantan", 2), ValueError, "seats must be from 3 to 8, not 2"),
        (lambda: Game("combat", 2**70), ValueError, "seats must be from 2 to 6"),
        (lambda: Game("combat", "2"), TypeError, "seats must be a whole number, not str"),
        (lambda: Game("combat", rules=0), ValueError, "rules must be from 1 to 2"),
        (lambda: Game("combat", rules=1, preset="quick"), ValueError, "not both"),
        (lambda: Game("combat", preset="slow"), ValueError, "quick, full"),
        (lambda: Game("combat", bored="classic"), ValueError, "board, max_turns"),
        (lambda: Game("combat", max_turns=10**30), ValueError, "1,?000"),
        (lambda: Game("combat", max_turns=1.5), TypeError, "max_turns must be .* not float"),
        (lambda: Game("combat", seed=0.5), TypeError, "seed must be"),
        (lambda: Game("combat", seed="x" * 1025), ValueError, "1024 bytes"),
        (lambda: Game("tomb", setup={"deck": ["2C"]}), ValueError, "impossible setup"),
        (lambda: Game("combat").view(2), ValueError, "seat must be from 0 to 1"),
        (lambda: Game("combat").event(-1), ValueError, "seat must be from 0 to 1"),
        (lambda: Game("combat").play(3), TypeError, "str"),
        (lambda: Game("combat").bot_move("expert"), ValueError, "easy, normal and hard"),
        (lambda: Game("combat").bot_move(13), ValueError, "step must be from 1 to 12"),
        (lambda: Game("combat").bot_move(effort=0), ValueError, "effort must be from 1"),
        (lambda: Game.from_record(b""), ValueError, "not a record"),
        (lambda: Game.from_record([]), TypeError, "a dict, a string or bytes, not list"),
        (lambda: Game.from_record(Game("tomb").record(), ply=1), ValueError, "must be 0, not 1"),
    ],
)
def test_a_bad_argument_says_what_would_do(call, error, says):
    with pytest.raises(error, match=says):
        call()


def test_a_panic_is_an_ordinary_exception():
    seat_that_is_not_there = 5
    view = Game("combat").view()
    turn = lozenge.Turn("combat", seat_that_is_not_there, [], view, {"rules": 1})
    with pytest.raises(RuntimeError, match="Rust code failed: index out of bounds"):
        turn.observe()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_on_by_itself_with_the_same_hidden_cards(name, clone):
    game = played(Game(name, preset=lozenge.games()[name]["presets"][0]["id"], seed=5), 4)
    before, twin = state(game), clone(game)
    played(twin, 20)
    assert state(game) == before != state(twin)
    assert state(played(game, 20)) == state(twin)


def test_a_record_is_read_as_a_dict_or_a_file_and_up_to_any_ply():
    game = played(Game("baseball", seed=2), 30)
    text = json.dumps(game.record())
    for form in (game.record(), text, text.encode("utf-16")):
        assert state(Game.from_record(form)) == state(game)
    assert state(Game.from_record(text, ply=9)) == state(played(Game("baseball", seed=2), 9))


def test_a_bad_record_names_the_ply_and_the_rule():
    record = Game("tomb", seed="example").record() | {"moves": ["draw", "waste-ne"]}
    with pytest.raises(ValueError, match=r"ply 1, .* it takes a 7 next"):
        Game.from_record(record)


def test_every_released_record_verifies_and_a_doctored_one_does_not():
    assert len(PINNED) > 10
    for path in PINNED:
        game = Game.from_record(path.read_bytes(), verify=True)
        assert game.record()["proof"] == json.loads(path.read_bytes())["proof"]
    doctored = game.record() | {"seed": "another", "moves": []}
    Game.from_record(doctored)
    with pytest.raises(ValueError, match="seed"):
        Game.from_record(doctored, verify=True)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", ["easy", "normal", "hard", 4])
def test_a_bot_makes_a_legal_move_and_the_same_for_one_seed(name, level):
    game = played(Game(name, seed=4), 6)
    move = game.bot_move(level, seed=1, effort=500)
    assert move in game.legal()
    assert game.bot_move(level, seed=1, effort=500) == move


@pytest.mark.parametrize("levels", [("easy", "normal"), (1, 6)])
def test_the_better_level_wins(levels):
    game = Game("combat", preset="classic", seed=1)
    while (seat := game.to_move) is not None:
        game.play(game.bot_move(levels[seat], seed=game.ply))
    assert game.winners == [1]
