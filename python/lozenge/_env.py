"""The games as PettingZoo environments."""

import math
import operator
import random
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from lozenge._drawing import draw
from lozenge._native import Game, IllegalMove, Sight
from lozenge._observation import Observation, observe

RenderMode = Literal["ansi", "human"]
RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    seats: int | None = None,
    *,
    render_mode: RenderMode | None = None,
    **options: Any,
) -> "Env":
    """An AEC environment of `game`. It takes all that `Game` does, and `seed` is the first reset's.

    Without `seats` there are 2, or the usual number if the game cannot have 2.
    """
    return Env(game, seats, render_mode, options)


class Env(AECEnv[str, Observation, SupportsIndex | None]):
    """One game with fixed seats and options, as `lozenge.env` makes it. Seat N is `player_N`."""

    def __init__(
        self, game: str, seats: int | None, render_mode: RenderMode | None, options: dict[str, Any]
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._game = Game(game, seats, **options)
        self._options = {name: value for name, value in options.items() if name != "seed"}
        self._seeds = random.Random(self._game.record()["seed"])
        self.metadata = {
            "name": f"lozenge_{self._game.id}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.seats)]

        sight = self._game._sight(0)
        self._layout = sight.layout()
        self.action_spaces = {
            agent: spaces.Discrete(sight.actions()) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _space_of(sight) for agent in self.possible_agents}
        self._first_seed = options.get("seed")
        self._begin()

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, with every secret in it."""
        return self._game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game` does with `seed`, which also fixes the deals of later resets without one.

        `options` is ignored: the game's were fixed with the spaces.
        """
        if seed is None:
            seed = self._first_seed
        deal = f"{self._seeds.getrandbits(128):032x}" if seed is None else seed
        self._game = Game(self._game.id, self._game.seats, seed=deal, **self._options)
        if seed is not None:
            self._seeds.seed(self._game.record()["seed"])
        self._first_seed = None
        self._begin()

    def observe(self, agent: str) -> Observation:
        return observe(self._game._sight(self._seat(agent)))

    def step(self, action: SupportsIndex | None) -> None:
        """Acts for the selected agent, or raises `IllegalMove` and changes nothing."""
        if not self.agents:
            raise IllegalMove("the game is over: call reset() for another")
        agent = self.agent_selection
        if self.terminations[agent]:
            if action is not None:
                raise IllegalMove(f"the game is over for {agent}, whose only action is None")
            self._was_dead_step(None)
            return
        if action is None:
            raise IllegalMove(f"{agent} must move: None is the action of an agent that is done")
        move = self.move_of(action)
        try:
            self._game.play(move)
        except IllegalMove as rule:
            raise IllegalMove(f"action {operator.index(action)} is {move}: {rule}") from None
        self._cumulative_rewards[agent] = 0.0
        self._settle()
        if self.render_mode == "human":
            self.render()

    def move_of(self, action: SupportsIndex) -> str:
        """The move that `action` stands for now, for the selected agent."""
        return self._game._sight(self._seat(self.agent_selection)).move_of(action)

    def action_of(self, move: str) -> int:
        """The action of a move that is legal now."""
        self._game.copy().play(move)
        return self._game._sight(self._game.to_move or 0).action_of(move)

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The named parts of an observation's array, or of a batch of them, each in its shape."""
        sizes = [math.prod(shape) for _, shape, _, _ in self._layout]
        if observation.shape[-1:] != (sum(sizes),):
            raise ValueError(f"an observation has {sum(sizes)} values, not {observation.shape}")
        pieces = np.split(observation, np.cumsum(sizes[:-1]), axis=-1)
        return {
            name: piece.reshape((*observation.shape[:-1], *shape))
            for (name, shape, _, _), piece in zip(self._layout, pieces, strict=True)
        }

    def render(self) -> str | None:
        """What the selected agent sees, as text: returned if `ansi`, printed if `human`."""
        if self.render_mode is None:
            raise ValueError("to render, make the environment with render_mode='ansi' or 'human'")
        text = draw(self._game, self._seat(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Does nothing, since nothing is held open."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        return self.possible_agents.index(agent)

    def _begin(self) -> None:
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._settle()

    def _settle(self) -> None:
        """Rewards the agents for whom the game has just ended, and selects who steps next."""
        game, winners = self._game, self._game.winners
        self.rewards = dict.fromkeys(self.agents, 0.0)
        for agent in self.agents:
            seat = self._seat(agent)
            if winners is not None or game._is_out(seat):
                self.terminations[agent] = True
                self.rewards[agent] = _reward(seat, winners or [], game.seats)
        self._accumulate_rewards()
        if game.to_move is not None:
            self.agent_selection = self.possible_agents[game.to_move]
        self._deads_step_first()


def _reward(seat: int, winners: list[int], seats: int) -> float:
    if seat not in winners:
        return -1.0
    is_draw = len(winners) == seats > 1
    return 0.0 if is_draw else 1.0


def _space_of(sight: Sight) -> spaces.Space[Any]:
    _, shapes, lows, highs = zip(*sight.layout(), strict=True)
    sizes = [math.prod(shape) for shape in shapes]
    low, high = (np.repeat(bounds, sizes).astype(np.float32) for bounds in (lows, highs))
    mask = spaces.Box(0, 1, (sight.actions(),), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})
