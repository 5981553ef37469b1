"""A seat's view as plain text, for an environment's `render`."""

from collections.abc import Callable, Iterator
from typing import Any

from lozenge._native import Game

View = dict[str, Any]


def draw(game: Game, seat: int) -> str:
    event = game.event(seat)
    last = [f"player_{event['seat']}: {event['text']}"] if event else []
    state = f"winners {game.winners}" if game.to_move is None else f"player_{game.to_move} to move"
    table = _TABLES[game.id](game.view(seat))
    return "\n".join([*last, *table, f"scores {game.scores}, {state}"])


def _combat(view: View) -> Iterator[str]:
    """A common peg is its seat's number, and a super a letter: A for seat 0."""
    pegs: dict[str, str] = {}
    for number, seat in enumerate(view["seats"]):
        pegs |= dict.fromkeys(seat["commons"], str(number))
        pegs |= dict.fromkeys(seat["supers"], "ABCDEF"[number])
    for r in range(-8, 9):
        row = ""
        for q in range(max(-8, -8 - r), min(8, 8 - r) + 1):
            in_star = max(q, r, -q - r) <= 4 or min(q, r, -q - r) >= -4
            empty = "." if in_star or view["board"] == "diamond" else " "
            row += " " + pegs.get(f"{chr(ord('i') + q)}{r + 9}", empty)
        yield f"{r + 9:2}{' ' * abs(r)}{row}".rstrip()


def _fantan(view: View) -> Iterator[str]:
    for foundation in range(view["foundations"]):
        yield f"foundation {foundation}"
        yield from _grid([laid for laid in view["table"] if laid["foundation"] == foundation])
    for number, seat in enumerate(view["seats"]):
        yield f"player_{number}: {_hand(seat)}"


def _cornerstones(view: View) -> Iterator[str]:
    yield from _grid(view["table"])
    yield f"hand: {_hand(view)}"
    yield f"stock {view['stock_size']}, pass {view['pass']} of {view['passes']}"


def _baseball(view: View) -> Iterator[str]:
    yield f"{view['half']} of inning {view['inning']}, {view['outs']} out"
    for base in view["bases"]:
        runner = "" if base["runner"] is None else ", with a runner"
        yield f"{base['base']}: {base['card']}{runner}"
    for number, side in enumerate(view["sides"]):
        yield f"side {number}: {_hand(side)}"


def _tomb(view: View) -> Iterator[str]:
    for pile in view["piles"]:
        yield " ".join([f"{pile['place']}:", *pile["cards"]])
    yield f"stock {view['stock_size']}"


def _grid(table: list[View]) -> Iterator[str]:
    cards = {(laid["cell"]["x"], laid["cell"]["y"]): laid["card"] for laid in table}
    xs, ys = (range(min(along), max(along) + 1) for along in zip(*cards, strict=True))
    yield "    " + "".join(f"{x:4}" for x in xs)
    for y in reversed(ys):
        yield f"{y:4}" + "".join(f"{cards.get((x, y), '.'):>4}" for x in xs)


def _hand(holder: View) -> str:
    return " ".join(holder["hand"] or ["##"] * holder["hand_size"])


_TABLES: dict[str, Callable[[View], Iterator[str]]] = {
    "combat": _combat,
    "fantan": _fantan,
    "cornerstones": _cornerstones,
    "baseball": _baseball,
    "tomb": _tomb,
}
