"""One WebSocket, on which commands are asked and answered in turn while news is passed on."""

import contextlib
import itertools
import json
import time
from collections.abc import Callable, Iterator
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from lozenge._server import Server, ServerError

Message = dict[str, Any]

_PROTOCOL = 1
# How often the link is pinged, and how long an answer may take before it counts as dead.
_PING_INTERVAL, _PING_TIMEOUT = 3.0, 10.0


class LinkLost(Exception):
    """The server is out of reach for now. It is no `OSError`, which `choose` could raise too."""


class Link:
    """An open socket. Every message that is not a refusal goes to `hear`, in order."""

    def __init__(self, socket: ClientConnection, hear: Callable[[Message], None]) -> None:
        self._socket = socket
        self._hear = hear
        self._ids = itertools.count(1)

    def ask(self, command: str, **fields: Any) -> Message:
        """The answer to a command, once the rate limit allows it. A refusal is a `ServerError`."""
        while True:
            ticket = next(self._ids)
            with _losses():
                self._socket.send(json.dumps({"id": ticket, "type": command, **fields}))
            while (answer := self._receive(None)) is None or answer.get("id") != ticket:
                pass
            if answer["type"] != "error":
                return answer
            refusal = ServerError(answer["problem"])
            # A game that the server has closed stays closed, and its other games play on.
            is_closed = answer["problem"].get("sentence", {}).get("key") == "error-game-closed"
            if refusal.code in ("unavailable", "too_slow") and not is_closed:
                raise LinkLost(refusal)
            if refusal.code != "rate_limited":
                raise refusal
            time.sleep(refusal.retry_after or 1)

    def listen(self, timeout: float | None) -> None:
        """Waits for news, and hears all that has come."""
        while self._receive(timeout) is not None:
            timeout = 0

    def _receive(self, timeout: float | None) -> Message | None:
        with _losses():
            try:
                message: Message = json.loads(self._socket.recv(timeout))
            except TimeoutError:
                return None
        if message["type"] != "error":
            self._hear(message)
        return message


@contextlib.contextmanager
def open_link(server: Server, hear: Callable[[Message], None]) -> Iterator[Link]:
    with contextlib.ExitStack() as stack:
        with _losses():
            opening = connect(
                f"ws{server.url.removeprefix('http')}/api/v1/ws",
                proxy=None if server.is_local else True,
                ping_interval=_PING_INTERVAL,
                ping_timeout=_PING_TIMEOUT,
                close_timeout=1,
                max_size=None,
                # A full queue would stop the pings' answers while the bot thinks.
                max_queue=None,
            )
            link = Link(stack.enter_context(opening), hear)
        link.ask("hello", version=_PROTOCOL, token=server.token)
        yield link


@contextlib.contextmanager
def _losses() -> Iterator[None]:
    try:
        yield
    except (OSError, WebSocketException) as error:
        raise LinkLost(error) from error
