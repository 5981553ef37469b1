"""Random games of classic Combat from Python, beside OpenSpiel's Chinese Checkers.

Both have two players on the 121-hole star, and end after 500 turns each. For each decision Python
asks for the legal moves, picks one and plays it. OpenSpiel makes each hop of a chain a decision,
so turns are counted afterwards, as runs of one player's decisions. Time is the thread's processor
time, and the sides take short rounds in turn, so that a busy machine slows both alike.
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any

import pyspiel

import lozenge

TURNS_EACH = 500
GAMES_A_ROUND = 20
WANTED = 2.0

CHINESE_CHECKERS = pyspiel.load_game("chinese_checkers", {"max_moves": 2 * TURNS_EACH})

Loop = Callable[[Any], None]


def plain_lozenge(game: lozenge.Game) -> None:
    while game.to_move is not None:
        game.play(random.choice(game.legal()))


def plain_open_spiel(state: Any) -> None:
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))


def lean(legal: Callable[[], Sequence[Any]], play: Callable[[Any], None]) -> None:
    """One call fewer, and no methods looked up. Both cost more in OpenSpiel, so this suits it."""
    while moves := legal():
        play(random.choice(moves))


def listed_lozenge(game: lozenge.Game) -> None:
    """Lozenge makes a move's string when it is read, and this reads them all."""
    while game.to_move is not None:
        game.play(random.choice(list(game.legal())))


LOOPS: dict[str, tuple[Loop, Loop]] = {
    "plain": (plain_lozenge, plain_open_spiel),
    "lean": (
        lambda game: lean(game.legal, game.play),
        lambda state: lean(state.legal_actions, state.apply_action),
    ),
    "listed": (listed_lozenge, plain_open_spiel),
}


def lozenge_game(loop: Loop) -> tuple[int, float]:
    """Plays one game, and returns its turns and its seconds."""
    began = time.thread_time()
    game = lozenge.Game("combat", board="classic", max_turns=TURNS_EACH)
    loop(game)
    # The classic board has no revivals, so every move is a whole turn.
    return game.ply, time.thread_time() - began


def open_spiel_game(loop: Loop) -> tuple[int, float]:
    began = time.thread_time()
    state = CHINESE_CHECKERS.new_initial_state()
    loop(state)
    seconds = time.thread_time() - began
    return len(list(itertools.groupby(it.player for it in state.full_history()))), seconds


def rate(game: Callable[[Loop], tuple[int, float]], loop: Loop) -> float:
    played = [game(loop) for _ in range(GAMES_A_ROUND)]
    return sum(turns for turns, _ in played) / sum(seconds for _, seconds in played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=51, help=f"of {GAMES_A_ROUND} games a side")
    rounds = range(parser.parse_args().rounds)

    print("| loop | Lozenge | OpenSpiel | ratio | its quartiles |")
    print("|---|--:|--:|--:|--:|")
    ratios = {}
    for name, (our_loop, their_loop) in LOOPS.items():
        rates = [(rate(lozenge_game, our_loop), rate(open_spiel_game, their_loop)) for _ in rounds]
        ours, theirs = map(statistics.median, zip(*rates, strict=True))
        low, ratios[name], high = statistics.quantiles(first / second for first, second in rates)
        spread = f"{ratios[name]:.2f} | {low:.2f}-{high:.2f}"
        print(f"| {name} | {round(ours, -3):,.0f} | {round(theirs, -3):,.0f} | {spread} |")
    for name, ratio in ratios.items():
        if ratio < WANTED:
            print(f"The {name} loop is short of {WANTED} times OpenSpiel's speed.")


if __name__ == "__main__":
    main()
