"""What stands behind a grade's reason: where the cards probably were, and one typical deal."""

from typing import NamedTuple

from games import engine
from games.ai.reasons import Reason

from .board import Board
from .position import TRICK


class Imagined(NamedTuple):
    number: int
    trick: engine.Trick
    winner: str
    is_won: bool
    points: int


class Line(NamedTuple):
    choice: engine.Cards
    tricks: list[Imagined]


class Evidence(NamedTuple):
    rivals: list[str]
    holders: list[tuple[engine.Card, list[float]]]
    """For each card that matters, each rival's chance of holding it."""
    lines: list[Line]


def evidence_for(board: Board, seat: engine.Seat) -> Evidence | None:
    reason = board.grade.reason if board.grade else ""
    if isinstance(reason, str) or not reason.lines:
        return None
    rivals = seat.others
    holders = [(card, [held[each] for each in rivals]) for card, held in reason.holders.items()]
    return Evidence([board.names[each] for each in rivals], holders, _lines(board, seat, reason))


def _lines(board: Board, seat: engine.Seat, reason: Reason) -> list[Line]:
    def imagined(number: int, trick: engine.Trick) -> Imagined:
        points = engine.points(frozenset(trick.cards), board.hand.rules)
        return Imagined(number, trick, board.names[trick.winner], trick.winner is seat, points)

    first = (board.position.at or 0) // TRICK + 1
    return [
        Line(choice, [imagined(*each) for each in enumerate(tricks, first)])
        for choice, tricks in zip((reason.better, reason.other), reason.lines, strict=True)
    ]
