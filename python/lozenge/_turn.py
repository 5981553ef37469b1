"""What a bot is told when it must move in a match."""

import operator
import random
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex

from lozenge._native import Sight, games
from lozenge._observation import Observation, observe


@dataclass(frozen=True)
class Turn:
    """A position in which the bot must move. `match` is the server's whole `Match`."""

    game: str
    seat: int
    legal: list[str]
    view: dict[str, Any] = field(repr=False)
    match: dict[str, Any] = field(repr=False)

    def bot_move(
        self,
        level: Literal["easy", "normal", "hard"] | int | None = None,
        *,
        seed: SupportsIndex | None = None,
        effort: int | None = None,
    ) -> str:
        """As `Game.bot_move`. In a game from outside, whose rules it lacks, any legal move."""
        if self.game not in _BUILT_IN:
            return random.Random(None if seed is None else operator.index(seed)).choice(self.legal)
        return sight_of(self).bot_move(level, seed, effort)

    def observe(self) -> Observation:
        """What an environment would show the seat here, in one of the built-in games."""
        return observe(sight_of(self))


_BUILT_IN = frozenset(games())


def sight_of(turn: Turn) -> Sight:
    if turn.game not in _BUILT_IN:
        raise ValueError(f"{turn.game} is not a built-in game: choose from turn.legal")
    return Sight(turn.match["rules"], turn.seat, turn.view, turn.legal)
