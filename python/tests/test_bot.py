import contextlib
import itertools
import random
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future

import numpy as np
import pytest

import lozenge
from lozenge import Bot, Game, IllegalMove, ServerError
from rig import ROOT, Person


def at_random(turn):
    return random.choice(turn.legal)


def results(bot, count):
    with contextlib.closing(bot.results()) as ended:
        return list(itertools.islice(ended, count))


def playing(bot, count):
    """Runs the bot beside the test, until `count` matches have ended."""
    future = Future()

    def run():
        try:
            future.set_result(results(bot, count))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def against_easy(bot, game="combat", **terms):
    terms.setdefault("options", {"max_turns": 10})
    return bot.request("POST", "/matches", {"game": game, "bots": ["easy"], **terms})


def test_the_example_is_ten_lines_and_takes_a_challenge_as_a_marked_bot(server):
    example = ROOT / "python/examples/bot.py"
    assert len(example.read_text().splitlines()) <= 10
    command = [sys.executable, example, server.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            player, ada = bot.stdout.readline().split()[-1], Person(server)
            match = ada.play(ada.challenge(player))
            assert bot.stdout.readline() == f"combat {match['code']} winners: {match['winners']}\n"
        finally:
            bot.kill()
    seat = next(it for it in match["players"] if it["player"]["id"] == player)
    assert seat["player"]["bot"] is True
    record = ada.call("GET", f"/matches/{match['id']}/record")
    assert len(record["proof"]["nonces"][seat["seat"]]) == 32
    assert Game.from_record(record, verify=True).winners == match["winners"]


def test_it_takes_challenges_from_before_and_after_it_listens_in_a_game_from_outside(server):
    bot, ada = Bot(server.address, at_random), Person(server)
    early = ada.challenge(bot.id, "keystone")
    ended = playing(bot, 2)
    ada.play(early, until=lambda match: match["ply"] > 2)
    late = ada.play(ada.challenge(bot.id, "keystone"))
    early = ada.play(early)
    assert early["status"] == late["status"] == "finished"
    assert [match["id"] for match in ended.result()] == [late["id"], early["id"]]


def test_it_declines_what_accept_refuses(server):
    bot = Bot(server.address, at_random, accept=lambda match: match["game"] == "combat")
    ada, ended = Person(server), playing(bot, 1)
    assert ada.play(ada.challenge(bot.id, "baseball"))["ending"] == "declined"
    assert ada.play(ada.challenge(bot.id))["id"] == ended.result()[0]["id"]


def test_it_plays_on_when_the_server_is_killed_as_it_thinks_and_as_it_waits(server, caplog):
    thinking, killed = threading.Event(), threading.Event()

    def choose(turn):
        if turn.match["ply"] >= 4:
            thinking.set()
            killed.wait()
        return at_random(turn)

    bot, ada = Bot(server.address, choose), Person(server)
    ended = playing(bot, 2)
    match = ada.play(
        ada.challenge(bot.id), until=lambda match: match["ply"] >= 4 and not match["legal"]
    )
    thinking.wait()
    server.kill()
    killed.set()
    server.start()

    ada.play(match, until=lambda match: match["ply"] >= 10 and match["legal"])
    server.kill()
    server.start()

    assert ada.play(match)["ply"] == 20
    second = ada.play(ada.challenge(bot.id))
    assert [it["id"] for it in ended.result()] == [match["id"], second["id"]]
    assert caplog.text.count("reconnecting") >= 2


def test_a_match_that_ended_while_it_was_away_is_reported_once(server):
    bot, ada = Bot(server.address, at_random), Person(server)
    first, second = ada.challenge(bot.id), ada.challenge(bot.id)
    ended = playing(bot, 1)
    ada.play(second, until=lambda match: match["ply"] > 2)
    ada.play(first)
    ended.result()
    ada.call("POST", f"/matches/{second['id']}/resign")
    third = against_easy(bot)
    assert [match["id"] for match in results(bot, 2)] == [second["id"], third["id"]]


def test_a_move_that_is_overtaken_by_a_resignation_is_dropped(server):
    ada = Person(server)

    def choose(turn):
        ada.call("POST", f"/matches/{turn.match['id']}/resign")
        return turn.legal[0]

    bot = Bot(server.address, choose)
    match, ended = ada.challenge(bot.id), playing(bot, 1)
    ada.play(match, until=lambda match: match["ply"] > 0)
    assert ended.result()[0]["ply"] <= 1


def test_an_offer_made_while_it_thinks_does_not_make_it_think_again(server):
    ada, plies = Person(server), []

    def choose(turn):
        plies.append(turn.match["ply"])
        if len(plies) == 3:
            ada.call("PUT", f"/matches/{turn.match['id']}/offers/draw")
        return turn.legal[0]

    bot = Bot(server.address, choose)
    ended = playing(bot, 1)
    ada.play(ada.challenge(bot.id))
    assert ended.result()[0]["ply"] == 20
    assert len(plies) == 10


@pytest.mark.parametrize(
    ("game", "terms"),
    [
        ("combat", {"rules": 2}),
        ("fantan", {"seats": 3, "bots": ["easy"] * 2, "options": {}}),
        ("baseball", {"options": {"innings": 1}}),
        ("cornerstones", {"bots": [], "options": {}}),
        ("tomb", {"bots": [], "options": {}}),
    ],
)
def test_a_turn_has_the_built_in_bot_and_an_environments_observations_and_actions(
    server, game, terms
):
    seen = {}

    def choose(turn):
        seen[turn.match["ply"]] = observation = turn.observe()
        if turn.match["ply"] % 3 == 1:
            return np.flatnonzero(observation["action_mask"])[0]
        return turn.bot_move("easy")

    bot = Bot(server.address, choose)
    against_easy(bot, game, **terms)
    [match] = results(bot, 1)
    record = bot.request("GET", f"/matches/{match['id']}/record")
    env = lozenge.env(
        game, match["seats"], rules=match["rules"], seed=record["seed"], **match["options"]
    )
    for ply, move in enumerate(record["moves"]):
        if env.agent_selection == f"player_{match['seat']}":
            np.testing.assert_equal(env.last()[0], seen.pop(ply))
        env.step(env.action_of(move))
    assert not seen


@pytest.mark.parametrize(
    ("choose", "error", "says"),
    [
        (lambda turn: "pass", IllegalMove, "pass in match .*: .*pass"),
        (lambda turn: "sideways", IllegalMove, "is not a move"),
        (lambda turn: None, TypeError, "choose must return a move or an action, not None"),
        (lambda turn: open("/no/such/weights"), FileNotFoundError, "weights"),  # noqa: SIM115
    ],
)
def test_a_mistake_in_choose_is_raised_and_a_mended_bot_plays_on(server, choose, error, says):
    bot = Bot(server.address, choose)
    match = against_easy(bot)
    with pytest.raises(error, match=says):
        bot.run()
    mended = Bot(f"http://{server.address}/", at_random, token=bot.token)
    assert results(mended, 1)[0]["id"] == match["id"]


def test_in_a_game_from_outside_the_built_in_bot_plays_on_but_there_is_no_observation(server):
    bot = Bot(server.address, lambda turn: turn.bot_move())
    against_easy(bot, "keystone", options={})
    assert results(bot, 1)[0]["status"] == "finished"

    bot = Bot(server.address, lambda turn: turn.observe())
    against_easy(bot, "keystone", options={})
    with pytest.raises(ValueError, match="keystone is not a built-in game"):
        bot.run()


def test_a_game_that_fails_on_its_move_harms_no_other_match(server):
    tried = threading.Event()

    def choose(turn):
        if turn.game != "faulty":
            return at_random(turn)
        tried.set()
        return "panic"

    bot, ada = Bot(server.address, choose), Person(server)
    with contextlib.closing(bot.results()) as ended:
        faulty = bot.request("POST", "/matches", {"game": "faulty", "seating": "in_order"})
        ada.call("POST", f"/matches/{faulty['id']}/join")
        sound = against_easy(bot)
        assert next(it for it in ended if it["id"] == sound["id"])["status"] == "finished"
    assert tried.is_set()


def test_a_request_takes_any_name_and_returns_a_file_as_bytes(server):
    bot = Bot(server.address, at_random, name="Zoë B")
    with pytest.raises(ServerError) as refusal:
        bot.request("get", "/players/Zoë B")
    assert refusal.value.status == 404
    assert bot.request("GET", "/print/rules/tomb").startswith(b"%PDF")
    with pytest.raises(TypeError, match="given as text"):
        Bot(8080, at_random)


def test_a_persons_account_is_neither_played_nor_marked(server, monkeypatch):
    ada = Person(server)
    monkeypatch.setenv("LOZENGE_TOKEN", ada.token)
    with pytest.raises(ValueError, match="Ada is not marked as a bot"):
        Bot(server.address, at_random)
    assert not ada.call("GET", "/me").get("bot")


def test_it_stops_when_its_token_is_revoked(server):
    bot, ada = Bot(server.address, at_random), Person(server)
    ended = playing(bot, 1)
    ada.play(ada.challenge(bot.id), until=lambda match: match["ply"] > 2)
    bot.request("DELETE", "/sessions/current")
    with pytest.raises(ServerError) as refusal:
        ended.result()
    assert (refusal.value.status, refusal.value.code) == (401, "unauthorized")


def test_a_server_that_is_not_there_is_an_error_at_once():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        with pytest.raises(ConnectionError, match=f"no Lozenge server answers at http://{address}"):
            Bot(address, at_random)
    with pytest.raises(ValueError, match="host:port"):
        Bot("ftp://127.0.0.1", at_random)


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("localhost", "http://localhost:8080"),
        ("[::1]", "http://[::1]:8080"),
        ("club.example", "https://club.example"),
        ("club.example:8000/games/", "http://club.example:8000/games"),
    ],
)
def test_an_address_is_read_as_the_terminal_reads_it(address, url):
    assert lozenge._server.Server(address, None).url == url
