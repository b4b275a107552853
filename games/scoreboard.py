"""A game's scores, hand by hand, in the order that one seat sees the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from . import engine
from .access import is_open
from .models import Game, Seat
from .names import Names, import_of, imported_names


class Column(NamedTuple):
    seat: Seat
    name: str
    starting_total: int
    place: int | None

    @property
    def is_identified(self) -> bool:
        """Whether it goes by the seat's own name, and so may show its face."""
        is_renamed = self.seat.is_computer and not import_of(self.seat.game)
        return is_renamed or self.name == self.seat.name


class Cell(NamedTuple):
    score: int
    total: int


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    direction: str
    cells: Sequence[Cell]
    seed_hash: str
    seed: str
    """Blank until the hand is open."""


@dataclass(frozen=True, slots=True)
class Scoreboard:
    columns: Sequence[Column]
    lines: Sequence[Line]
    has_open_hands: bool

    @property
    def has_starting_totals(self) -> bool:
        return any(column.starting_total for column in self.columns)


def scoreboard_of(
    game: Game, viewer: engine.Seat = engine.Seat.SOUTH, names: Names = ()
) -> Scoreboard:
    order = (viewer, *viewer.others)
    seats = {seat.position: seat for seat in game.seats.select_related("player")}
    hands = list(game.hands.order_by("number"))
    totals = start = tuple(hands[0].totals_before) if hands else engine.NO_SCORES
    lines = []
    for hand in hands:
        if not (scores := hand.scores):
            continue
        totals = engine.add_scores(totals, scores)
        cells = [Cell(scores[seat], totals[seat]) for seat in order]
        seed_hash = engine.seed_hash(hand.seed) if hand.seed else ""
        seed = hand.seed if is_open(game, hand) else ""
        lines.append(Line(hand.number, hand.direction, cells, seed_hash, seed))
    has_open_hands = any(is_open(game, hand) for hand in hands)
    names = names or imported_names(game)
    # An import is stored as finished, wherever its record stops.
    has_places = not import_of(game) or engine.ends_game(totals, game.rules)
    columns = [
        Column(
            seat, names[at] if names else seat.name, start[at], seat.place if has_places else None
        )
        for at in order
        if (seat := seats.get(at))
    ]
    return Scoreboard(columns, lines, has_open_hands)
