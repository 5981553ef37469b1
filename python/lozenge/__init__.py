"""Lozenge's rules, records and bots, its PettingZoo environments, and a client for its server."""

from lozenge._bot import Bot
from lozenge._env import Env, env
from lozenge._native import Game, IllegalMove, games
from lozenge._observation import Observation
from lozenge._server import ServerError
from lozenge._turn import Turn

__all__ = [
    "Bot",
    "Env",
    "Game",
    "IllegalMove",
    "Observation",
    "ServerError",
    "Turn",
    "env",
    "games",
]
