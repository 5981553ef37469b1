"""Trains an agent for classic Combat with NumPy alone, and measures it against `easy`.

The agent is a smooth surface over the board, which says how good it is to have a peg in each hole,
and it makes the move that climbs most. Its weights start at zero, so it does not even know which
way to go. They are learned by the cross-entropy method: try many agents near the present one, and
move toward those whose games ended best.
"""

import argparse
import time
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import lozenge

Floats = NDArray[np.float64]

AGENTS_A_ROUND = 40
BEST_KEPT = 8
GAMES_AN_AGENT = 4
# What a win is worth in steps, so that finishing counts for more than coming close.
WIN = 20
# Training's seeds are below this, and those that measure it are not.
FRESH_SEEDS = 2**32


def surfaces() -> Floats:
    """For each hole of the star, in reading order, its coordinates' products up to degree 3."""
    span = range(-8, 9)
    holes = [(q, r, -q - r) for r in span for q in span]
    q, r, _ = np.array([hole for hole in holes if max(hole) <= 4 or min(hole) >= -4]).T / 8
    x, y = q, r + q / 2
    return np.stack([x**i * y**j for i in range(4) for j in range(4 - i) if i + j], axis=1)


SURFACES = surfaces()
HOLES, WEIGHTS = SURFACES.shape


def play(env: lozenge.Env, weights: Floats, seed: int) -> tuple[bool, int]:
    """One game against `easy`: whether the agent won outright, and by how many steps it led."""
    env.reset(seed=seed)
    seat, luck, worth = seed % 2, np.random.default_rng(seed), SURFACES @ weights
    while not env.terminations[agent := env.agent_selection]:
        if agent == env.possible_agents[seat]:
            # An action is `start * HOLES + end`. The last, `pass`, is legal only if no other is.
            actions = np.flatnonzero(env.observe(agent)["action_mask"] == 1)
            climbs = worth[actions % HOLES] - worth[actions // HOLES % HOLES]
            env.step(actions[climbs.argmax()])
        else:
            env.step(env.action_of(env.game.bot_move("easy", seed=luck.integers(2**32))))
    distances = env.game.scores
    return env.rewards[env.possible_agents[seat]] > 0, distances[1 - seat] - distances[seat]


def train(
    env: lozenge.Env, rounds: int, luck: np.random.Generator
) -> Iterator[tuple[Floats, float]]:
    """Yields the weights after each round, and the mean lead of the agents that it tried."""
    weights, spread = np.zeros(WEIGHTS), np.ones(WEIGHTS)
    for done in range(rounds):
        agents = luck.normal(weights, spread, (AGENTS_A_ROUND, WEIGHTS))
        seeds = luck.integers(FRESH_SEEDS, size=GAMES_AN_AGENT).tolist()
        wins, leads = np.mean([[play(env, it, seed) for it in agents] for seed in seeds], axis=0).T
        best = agents[(WIN * wins + leads).argsort()[-BEST_KEPT:]]
        # The extra spread keeps the search from settling too soon.
        weights, spread = best.mean(axis=0), best.std(axis=0) + 0.5 / (1 + done)
        yield weights, leads.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="of training")
    parser.add_argument("--games", type=int, default=1000, help="against easy, to measure it")
    parser.add_argument("--seed", type=int, default=0, help="of the training")
    arguments = parser.parse_args()

    env, weights = lozenge.env("combat", preset="classic"), np.zeros(WEIGHTS)
    began = time.process_time()
    rounds = train(env, arguments.rounds, np.random.default_rng(arguments.seed))
    for done, (weights, lead) in enumerate(rounds, 1):  # noqa: B007
        print(f"round {done}: a mean lead of {lead:+.1f} steps", flush=True)
    print(f"training took {time.process_time() - began:.0f} s of processor time")
    wins = sum(play(env, weights, FRESH_SEEDS + game)[0] for game in range(arguments.games))
    print(f"against easy it wins {wins} of {arguments.games}")


if __name__ == "__main__":
    main()
