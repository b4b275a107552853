"""The moment of a game that a report is about, kept safe from later cards and from undo."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from games import engine
from games.models import Game, Hand, Seat
from games.models.hand import NO_PASSES

_TURN = re.compile(r"(?P<hand>\d+)\.(?P<step>pass|\d+)\.(?P<undos>\d+)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Snapshot:
    seat: int
    hand: int
    passes: str
    plays: str

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    def replay(self, row: Hand, rules: engine.Rules) -> engine.Hand:
        then = Hand(deal=row.deal, direction=row.direction, totals_before=row.totals_before)
        then.passes, then.plays = self.passes, self.plays
        return then.replay(rules)


def take_snapshot(seat: Seat, turn: str = "") -> Snapshot | None:
    """The position at that turn, since a live table plays on while its player types.

    A turn that is missing, malformed or undone gives the present one, and a room has none.
    Nothing is replayed, because a broken game is just the kind that gets reported.
    """
    row = _at_turn(seat.game, turn) or seat.game.hands.order_by("-number").first()
    return Snapshot(seat.position, row.number, row.passes, row.plays) if row else None


def _at_turn(game: Game, turn: str) -> Hand | None:
    named = _TURN.fullmatch(turn)
    if named is None or int(named["undos"]) != game.undos:
        return None
    if (row := game.hands.filter(number=int(named["hand"])).first()) is None:
        return None
    if named["step"] != "pass":
        row.plays = " ".join(row.plays.split()[: int(named["step"])])
    elif all(row.passes_by_seat):
        row.passes, row.plays = NO_PASSES, ""
    return row
