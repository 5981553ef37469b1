"""A program that plays on a server."""

import contextlib
import logging
import os
import random
import secrets
import time
from collections.abc import Callable, Generator, Iterator
from typing import Any, SupportsIndex

from lozenge._link import Link, LinkLost, open_link
from lozenge._native import IllegalMove
from lozenge._server import Server, ServerError
from lozenge._tables import Match, Table, Tables
from lozenge._turn import Turn, sight_of

log = logging.getLogger("lozenge")

# The first and the longest pause before reconnecting. After an outage the server gives a clock
# three seconds for its player to come back.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 1.0
# The refusals that no new socket can mend.
_FINAL = ("unauthorized", "banned", "unsupported_version")
# How often a move is tried that the server fails on, before its match is left alone.
_TRIES = 3


class Bot:
    """A player that takes challenges, and moves by `choose` in all its matches.

    `choose` returns a legal move, or an environment's action for one. `accept` is shown the
    `Match` of each challenge, and declines it by returning False. Without a `token`, here or in
    `LOZENGE_TOKEN`, the bot is a new guest called `name`, and marked as a bot.
    """

    def __init__(
        self,
        server: str,
        choose: Callable[[Turn], str | SupportsIndex],
        *,
        name: str = "Python bot",
        token: str | None = None,
        accept: Callable[[dict[str, Any]], bool] | None = None,
    ) -> None:
        if not callable(choose):
            raise TypeError(f"choose must be a function of a Turn, not {type(choose).__name__}")
        self._choose = choose
        self._accept = accept
        self._tables = Tables()
        self._server = Server(server, (token or os.environ.get("LOZENGE_TOKEN", "")).strip())
        if self._server.token:
            player = self.request("GET", "/me")
        else:
            self._server.token = self.request("POST", "/guests", {"name": name})["token"]
            player = self.request("PUT", "/me/bot")
        if not player.get("bot"):
            raise ValueError(
                f"{player['name']} is not marked as a bot. The mark is for good, so set it "
                "yourself, with `lozenge account bot`, or give no token and play as a guest"
            )
        self.id: str = player["id"]
        self.name: str = player["name"]

    @property
    def token(self) -> str:
        """What makes it the same player again in a later run."""
        return self._server.token or ""

    def request(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        """Makes any request of the HTTP API as this player, once. Returns its JSON or its file."""
        return self._server.request(method, path, body)

    def run(self) -> None:
        """Plays until the program is stopped."""
        for match in self.results():
            log.info("match %s is %s: winners %s", match["code"], match["status"], match["winners"])

    def results(self) -> Generator[dict[str, Any], None, None]:
        """Plays for as long as it is iterated, and yields each `Match` that ends."""
        pause = _FIRST_PAUSE
        while True:
            try:
                self._tables.resume()
                with contextlib.ExitStack() as stack:
                    with _unless_final():
                        link = stack.enter_context(open_link(self._server, self._tables.hear))
                        link.ask("watch_notices", since=self._tables.channel)
                    while True:
                        while self._tables.ended:
                            yield self._tables.ended.popleft()
                        if self._work(link):
                            pause = _FIRST_PAUSE
            except LinkLost as loss:
                level = logging.WARNING if pause == _FIRST_PAUSE else logging.DEBUG
                log.log(level, "reconnecting to %s: %s", self._server.url, loss)
            # The jitter keeps a restarted server from meeting all its clients at once.
            time.sleep(pause * random.SystemRandom().uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _work(self, link: Link) -> bool:
        """Does the next thing, or waits for one. Says whether the bot had caught up."""
        tables = self._tables
        link.listen(0)
        if tables.ended:
            return False
        if tables.is_behind:
            tables.is_behind = False
            self._catch_up(link)
        elif tables.to_watch:
            match_id = next(iter(tables.to_watch))
            _attempt(link, "watch", match_id)
            tables.to_watch.discard(match_id)
        elif tables.to_unwatch:
            _attempt(link, "unwatch", tables.to_unwatch.pop())
        elif table := tables.most_urgent():
            self._act(link, table)
            return True
        else:
            link.listen(None)
            return True
        return False

    def _catch_up(self, link: Link) -> None:
        with _unless_final():
            challenges = self.request("GET", "/me/invitations?games=all")["matches"]
            matches = self.request("GET", "/me/matches?games=all")["matches"]
        for match in matches:
            if not match.get("unavailable"):
                self._tables.follow(match["id"])
        for match in challenges:
            is_wanted = self._accept is None or self._accept(match)
            if not (is_wanted and _attempt(link, "join", match["id"], nonce_follows=True)):
                _attempt(link, "decline_challenge", match["id"])

    def _act(self, link: Link, table: Table) -> None:
        match = table.match
        table.acted_at = match["seq"]
        if table.owes_nonce:
            _attempt(link, "nonce", match["id"], nonce=secrets.token_hex(16))
            return
        move = self._move_in(match)
        try:
            made = link.ask(
                "move", match=match["id"], ply=match["ply"], seq=match["seq"], move=move
            )
        except ServerError as refusal:
            self._recover(link, table, move, refusal)
        else:
            # An offer that was made meanwhile comes with the same legal moves.
            table.acted_at, table.failures = made["seq"] - 1, 0

    def _move_in(self, match: Match) -> str:
        turn = Turn(match["game"], match["seat"], list(match["legal"]), match["view"], match)
        choice = self._choose(turn)
        if isinstance(choice, str):
            return choice
        if not isinstance(choice, SupportsIndex):
            raise TypeError(f"choose must return a move or an action, not {choice!r}")
        return sight_of(turn).move_of(choice)

    def _recover(self, link: Link, table: Table, move: str, refusal: ServerError) -> None:
        """Raises the bot's own mistakes. Any other refusal harms no match but its own."""
        if refusal.code in _FINAL:
            raise refusal
        if refusal.code in ("illegal_move", "malformed", "invalid"):
            raise IllegalMove(f"{move} in match {table.match['code']}: {refusal}") from None
        tried_at = table.acted_at
        _attempt(link, "watch", table.match["id"])
        if table.match["seq"] == tried_at:
            log.warning("%s in match %s was refused: %s", move, table.match["code"], refusal)
            table.failures += 1
            if table.failures < _TRIES:
                table.acted_at -= 1


def _attempt(link: Link, command: str, match_id: str, **fields: Any) -> bool:
    """A command that may fairly be refused, since a match can change while it is on its way."""
    try:
        link.ask(command, match=match_id, **fields)
    except ServerError as refusal:
        if refusal.code in _FINAL:
            raise
        log.warning("%s in match %s was refused: %s", command, match_id, refusal)
        return False
    return True


@contextlib.contextmanager
def _unless_final() -> Iterator[None]:
    """Takes a failure for a lost link, unless trying again cannot help."""
    try:
        yield
    except (ConnectionError, ServerError) as error:
        if isinstance(error, ServerError) and error.code in _FINAL:
            raise
        raise LinkLost(error) from error
