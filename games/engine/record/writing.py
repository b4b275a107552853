"""A record as a value, and its text."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..deck import codes
from ..game import Game
from ..hand import Hand
from ..notation import format_deal, format_totals
from ..seats import SEATS, BySeat


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    names: BySeat[str] = ("", "", "", "")
    date: str = ""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What the reader skipped or assumed, each with its line."""


def write_record(record: Record) -> str:
    game = record.game
    lines = [_tag("Rules", str(game.rules)), _tag("Limit", str(game.rules.limit))]
    if any(game.starting_totals):
        lines.append(_tag("Totals", format_totals(game.starting_totals)))
    lines += [_tag(seat.label, record.names[seat]) for seat in SEATS if record.names[seat]]
    if record.date:
        lines.append(_tag("Date", record.date))
    for hand in game.hands:
        lines += ["", *_hand_lines(hand)]
    return "\n".join(lines) + "\n"


def _hand_lines(hand: Hand) -> Iterator[str]:
    yield _tag("Deal", format_deal(hand.deal))
    yield _tag("Pass", hand.direction)
    for seat in SEATS:
        if hand.passes[seat]:
            yield _tag(f"Pass{seat.letter}", codes(sorted(hand.passes[seat])))
    for trick in (*hand.tricks, hand.trick):
        if trick is not None and trick.cards:
            yield codes(trick.cards)


def _tag(name: str, value: str) -> str:
    one_line = " ".join(value.splitlines())
    escaped = one_line.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
