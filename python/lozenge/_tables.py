"""What a bot knows of its matches, across sockets. It does no I/O."""

import math
import time
from collections import deque
from dataclasses import dataclass
from typing import Any

Match = dict[str, Any]


@dataclass
class Table:
    match: Match
    # When the seat to move runs out of time, by `time.monotonic`.
    deadline: float = math.inf
    # The `seq` at which the bot last acted, which it must not act on again.
    acted_at: int = -1
    # The refusals in a row that nothing explains.
    failures: int = 0

    @property
    def owes_nonce(self) -> bool:
        seat, players = self.match["seat"], self.match["players"]
        is_due = any(it["seat"] == seat and it.get("nonce_due") for it in players)
        return is_due and self.match["status"] == "waiting"

    @property
    def is_due(self) -> bool:
        return self.match["seq"] > self.acted_at and bool(self.match["legal"] or self.owes_nonce)


class Tables:
    """The open matches, and the work that the news has left to do."""

    def __init__(self) -> None:
        self.open: dict[str, Table] = {}
        self.to_watch: set[str] = set()
        self.to_unwatch: set[str] = set()
        self.ended: deque[Match] = deque()
        # Whether the lists of challenges and matches must be read again.
        self.is_behind = True
        # How far the bot's own channel has been heard.
        self.channel: int | None = None
        # A short match can end before the notice that it began has come.
        self._lately_ended: deque[str] = deque(maxlen=1000)

    def resume(self) -> None:
        """Plans a new socket's work. A move that got no answer is chosen again if still due."""
        self.is_behind = True
        self.to_watch |= self.open.keys()
        self.to_unwatch.clear()
        self.open.clear()

    def follow(self, match_id: str) -> None:
        if match_id not in self.open and match_id not in self._lately_ended:
            self.to_watch.add(match_id)

    def most_urgent(self) -> Table | None:
        """Of the tables that wait for the bot, the one with least time, or else longest wait."""
        due = (table for table in self.open.values() if table.is_due)
        return min(due, key=lambda table: table.deadline, default=None)

    def hear(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "watching":
                self._see(message["match"])
            case "update" if table := self.open.get(message["match"]):
                self._see(table.match | (message.get("info") or {}) | message["state"])
            case "closed":
                self.open.pop(message["match"], None)
            case "notices":
                self.channel = message["seq"]
                self.is_behind |= message["missed"]
                for notice in message["notices"]:
                    self.is_behind |= notice["kind"] == "challenge"
                    if notice["kind"] in ("match_began", "your_turn"):
                        self.follow(notice["match"])

    def _see(self, match: Match) -> None:
        match_id = match["id"]
        self.to_watch.discard(match_id)
        # Putting it back last keeps the tables in the order in which they changed.
        table = self.open.pop(match_id, Table(match))
        if match["seat"] is None:
            self.to_unwatch.add(match_id)
        elif match["status"] in ("finished", "aborted"):
            self.to_unwatch.add(match_id)
            if match_id not in self._lately_ended:
                self._lately_ended.append(match_id)
                self.ended.append(match)
        else:
            left = match.get("deadline_ms")
            table.match = match
            table.deadline = math.inf if left is None else time.monotonic() + left / 1000
            self.open[match_id] = table
            self.to_unwatch.discard(match_id)
