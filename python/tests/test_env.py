import copy
import hashlib
import itertools
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import lozenge
from lozenge import Game, IllegalMove

GAMES = list(lozenge.games())
DECKS = ["standard", "royal-ace", "500", "zodiac"]


def each(game, **choices):
    for values in itertools.product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        yield pytest.param(game, options, id=" ".join(map(str, [game, *values])))


TABLES = [
    *each("combat", seats=[2, 3, 4, 5, 6], board=["diamond", "classic"], max_turns=[10]),
    *each("combat", seats=[2, 6], preset=["quick"]),
    *each("fantan", deck=DECKS, jokers=[True], diamond_force=[False, True], seats=[3]),
    *each("fantan", seats=[8], columns=["any"], branches=["spine"], target=[30]),
    *each("cornerstones", deck=DECKS, jokers=[True], columns=["any", "suit"]),
    *each("baseball", deck=DECKS, jokers=[True], innings=[1], seats=[2]),
    *each("baseball", seats=[1], innings=[1], league=[True]),
    *each("tomb", passes=[None, 3]),
]


def legal_actions(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def walk(env, seed):
    """Plays at random without giving up, and yields each agent before it moves."""
    env.reset(seed=seed)
    luck = random.Random(seed)
    for agent in env.agent_iter():
        if env.terminations[agent]:
            env.step(None)
            continue
        yield agent
        moves = sorted(env.game.legal())
        env.step(env.action_of(luck.choice([mv for mv in moves if mv != "stop"] or moves)))


def state(env):
    seen = [env.observe(agent) for agent in env.possible_agents]
    arrays = [array.tobytes() for observation in seen for array in observation.values()]
    tallies = env.rewards, env.terminations, env.last(observe=False), env.agents
    return arrays, env.agent_selection, env.game.record(), copy.deepcopy(tallies)


def play(env, *moves):
    for move in moves:
        env.step(env.action_of(move))


# The mask of an agent that is done is all zeros, as in PettingZoo's own games.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests_pass(game):
    api_test(lozenge.env(game), num_cycles=250)
    seed_test(lambda: lozenge.env(game), num_cycles=50)
    render_test(lambda render_mode: lozenge.env(game, render_mode=render_mode))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_mask_is_exactly_the_legal_moves_and_observations_stay_in_their_space(game, options):
    env = lozenge.env(game, **options)
    for agent in walk(env, 1):
        assert env.observation_space(agent).contains(env.observe(agent))
        assert sorted(map(env.move_of, legal_actions(env))) == sorted(env.game.legal())
    for agent in env.possible_agents:
        assert env.observation_space(agent).contains(env.observe(agent))
        assert not env.observe(agent)["action_mask"].any()


def test_a_card_can_go_beside_the_second_of_twins():
    env = lozenge.env("fantan", 3, diamond_force=True, columns="any")
    env.reset(seed=1)
    # Passing empties the penalty deck, which gives every card its twin.
    while env.game.view()["penalty_size"]:
        play(env, "pass" if "pass" in env.game.legal() else "draw")
    beside = set()
    while env.game.to_move is not None:
        actions = legal_actions(env)
        assert sorted(map(env.move_of, actions)) == sorted(env.game.legal())
        assert env.observation_space("player_0").contains(env.observe("player_0"))
        beside |= {action // 4 % 132 for action in actions if action < 66 * 132 * 4}
        env.step(actions[0])
    assert max(beside) >= 66


def test_a_revival_and_its_refusal_are_actions():
    pegs = [{"supers": ["e13"]}, {"supers": ["i9"]}]
    env = lozenge.env("combat", setup={"pegs": pegs})
    play(env, "e13-d14")
    assert env.parts(env.observe("player_0")["observation"])["reviving"] == 1
    moves = list(map(env.move_of, legal_actions(env)))
    assert sorted(moves) == sorted(env.game.legal())
    assert {"revive o2", "pass"} < set(moves)


@pytest.mark.parametrize("game", GAMES)
def test_every_masked_action_is_refused_and_changes_nothing(game):
    env = lozenge.env(game)
    for _ in itertools.islice(walk(env, 2), 14):
        pass
    before = state(env)
    masked = np.flatnonzero(env.last()[0]["action_mask"] == 0)
    near = [action + step for action in legal_actions(env) for step in range(-4, 5)]
    for action in {*masked[:: len(masked) // 100], *np.intersect1d(masked, near)}:
        with pytest.raises(IllegalMove, match=f"^action {action}"):
            env.step(action)
    assert state(env) == before


def test_a_cell_with_two_neighbours_has_only_one_action():
    env = lozenge.env("cornerstones", seed=0)
    cards = [f"{face}{suit}" for suit in "CDHS" for face in ["A", *range(2, 13), *"JQKR"]]
    table = {(it["cell"]["x"], it["cell"]["y"]): it["card"] for it in env.game.view()["table"]}
    while not (corner := [mv for mv in env.game.legal() if mv.endswith("@1,1")]):
        play(env, "draw")
    card, up, right = cards.index(corner[0].split("@")[0]), 0, 3
    first = (card * 66 + cards.index(table[0, 1])) * 4 + right
    assert env.action_of(corner[0]) == first
    with pytest.raises(IllegalMove, match=f"first laid neighbour, .* is action {first}$"):
        env.step((card * 66 + cards.index(table[1, 0])) * 4 + up)


@pytest.mark.parametrize(
    ("action", "error", "says"),
    [
        (0, IllegalMove, "action 0 is ne-ne: "),
        (123, IllegalMove, "an action must be from 0 to 122, not 123"),
        (-1, IllegalMove, "an action must be from 0 to 122, not -1"),
        (None, IllegalMove, "player_0 must move"),
        (1.0, TypeError, "an action must be a whole number, not float"),
        (np.zeros(3), TypeError, "an action must be a whole number, not ndarray"),
    ],
)
def test_a_bad_action_says_why(action, error, says):
    env = lozenge.env("tomb")
    before = state(env)
    with pytest.raises(error, match=says):
        env.step(action)
    assert state(env) == before


def test_an_illegal_action_names_the_rule():
    env = lozenge.env("combat", seed="example")
    holes = [env.move_of(hole * 217 + hole).split()[1] for hole in range(217)]
    with pytest.raises(IllegalMove, match="p2-p5: a common peg can hop over only one peg"):
        env.step(holes.index("p2") * 217 + holes.index("p5"))
    with pytest.raises(IllegalMove, match="a common peg can hop over only one peg"):
        env.action_of("p2-p5")


def test_a_bad_argument_fails_when_the_environment_is_made():
    with pytest.raises(ValueError, match="render_mode must be"):
        lozenge.env("combat", render_mode="rgb_array")
    with pytest.raises(ValueError, match="seats must be from 3 to 8"):
        lozenge.env("fantan", seats=2)


@pytest.mark.parametrize(
    ("game", "seats", "swapped"),
    [
        ("fantan", 3, (1, 2)),
        ("baseball", 2, (8, 40)),
        ("cornerstones", 1, (30, 40)),
        ("tomb", 1, (0, 9)),
    ],
)
def test_an_observation_is_blind_to_hidden_cards(game, seats, swapped):
    deck = [f"{face}{suit}" for suit in "CDHS" for face in ["A", *range(2, 11), *"JQK"]]
    other = deck.copy()
    other[swapped[0]], other[swapped[1]] = deck[swapped[1]], deck[swapped[0]]
    envs = [lozenge.env(game, seats, setup={"deck": cards}) for cards in (deck, other)]

    def agree(agent):
        first, second = (env.observe(agent) for env in envs)
        return all(np.array_equal(first[key], second[key]) for key in first)

    assert agree("player_0")
    # Whoever holds or draws one of the two cards does see a difference.
    if seats == 1:
        for env in envs:
            play(env, *["draw"] * 10)
    assert not agree(envs[0].possible_agents[-1])


def test_only_the_agent_to_move_has_a_mask():
    env = lozenge.env("fantan")
    assert [it for it in env.agents if env.observe(it)["action_mask"].any()] == [
        env.agent_selection
    ]


def test_every_seat_of_combat_sees_the_board_from_its_own_home():
    env = lozenge.env("combat", 6)
    parts = env.parts(np.stack([env.observe(agent)["observation"] for agent in env.agents]))
    assert parts["supers"].shape == (6, 6, 217)
    assert all((parts[name] == parts[name][0]).all() for name in ("supers", "commons", "home"))
    own = env.parts(env.last()[0]["observation"])
    starts = np.array(legal_actions(env)) // 217
    assert (own["supers"][0] + own["commons"][0])[starts].all()


def test_a_seed_fixes_this_deal_and_the_next_ones():
    def deals(env, seed):
        return [env.reset(seed=it) or env.game.view(0) for it in (seed, None, None)]

    first = deals(lozenge.env("fantan"), 9)
    assert first[0] == Game("fantan", seed=9).view(0) != first[1] != first[2]
    assert first == deals(lozenge.env("fantan"), np.int64(9))
    assert first == deals(lozenge.env("fantan", seed=9), None)
    assert first != deals(lozenge.env("fantan"), 10)
    assert deals(lozenge.env("fantan"), None) != deals(lozenge.env("fantan"), None)


def rewards(env):
    """Steps the agents that are done, and returns what they were given."""
    given = {}
    while env.agents and env.last()[2]:
        given[env.agent_selection] = env.last()[1]
        env.step(None)
    return given


def test_a_seat_that_is_out_loses_at_once_and_the_others_play_on():
    pegs = [
        {"supers": ["i9"], "commons": ["j9"]},
        {"supers": ["k9"]},
        {"supers": ["m9"], "commons": ["l9"]},
    ]
    env = lozenge.env("combat", 3, setup={"pegs": pegs})
    play(env, "i9-k9")
    assert rewards(env) == {"player_1": -1}
    assert (env.agents, env.agent_selection) == (["player_0", "player_2"], "player_2")
    play(env, "m9-k9")
    assert rewards(env) == {"player_0": -1, "player_2": 1}
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)


def test_a_draw_is_worth_nothing_and_a_lost_patience_is_a_loss():
    env = lozenge.env("combat", max_turns=10, seed=1)
    # The same action is the mirror image of the other seat's move.
    for _ in range(10):
        action = legal_actions(env)[0]
        env.step(action)
        env.step(action)
    assert rewards(env) == {"player_0": 0, "player_1": 0}
    env = lozenge.env("tomb")
    play(env, "stop")
    assert rewards(env) == {"player_0": -1}


def test_an_environment_can_be_pickled_in_mid_game():
    env = lozenge.env("baseball", preset="short")
    for _ in itertools.islice(walk(env, 3), 10):
        pass
    twin = pickle.loads(pickle.dumps(env))
    assert state(twin) == state(env)
    env.reset()
    twin.reset()
    assert state(twin) == state(env)


def test_a_rendering_shows_only_the_selected_agents_hand():
    env = lozenge.env("baseball", render_mode="ansi", seed=1)
    own, hidden = (env.game.view(seat)["sides"][seat]["hand"] for seat in (0, 1))
    words = set(env.render().split())
    assert words >= set(own)
    assert not words & set(hidden)


@pytest.mark.parametrize(
    ("game", "actions", "values", "digest"),
    [
        ("combat", 47090, 877, "c8e0d529a1a6"),
        ("fantan", 17492, 548, "5943768938e1"),
        ("cornerstones", 17426, 799, "c062e9999717"),
        ("baseball", 4876, 501, "a06484930230"),
        ("tomb", 123, 799, "89f162502235"),
    ],
)
def test_the_numbers_that_trained_agents_rely_on_never_change(game, actions, values, digest):
    env, seen = lozenge.env(game), hashlib.sha256()
    for agent in itertools.islice(walk(env, 0), 80):
        observation, mask = env.observe(agent).values()
        seen.update(observation.astype("<f4").tobytes() + mask.tobytes())
    assert (len(mask), len(observation), seen.hexdigest()[:12]) == (actions, values, digest)
