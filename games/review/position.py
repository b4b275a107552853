"""A moment in a game, as a replay's URL names it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import Http404

from games import engine
from games.access import SHARE_FIELD, Reader
from games.models import Hand

PASS_STEP = "pass"  # noqa: S105
TRICK = len(engine.SEATS)


class Position(NamedTuple):
    number: int
    """The hand's."""
    at: int | None
    """How many cards have been played; none before the pass."""
    seat: engine.Seat
    """Who sits at the bottom."""
    hides_others: bool = False
    share_key: str = ""
    """A stranger's, so that every step keeps it."""

    @property
    def fields(self) -> dict[str, str]:
        at = PASS_STEP if self.at is None else str(self.at)
        own = {"cards": "own"} if self.hides_others else {}
        key = {SHARE_FIELD: self.share_key} if self.share_key else {}
        return {"hand": str(self.number), "at": at, "seat": self.seat.letter, **own, **key}

    @property
    def query(self) -> str:
        return f"?{urlencode(self.fields)}"


def steps_of(hand: Hand) -> list[int | None]:
    """Every value of `at` that a hand has. A record may stop anywhere, even during the pass."""
    cards = range(len(hand.plays.split()) + 1)
    if hand.direction == engine.Direction.HOLD:
        return [*cards]
    return [None, *cards] if all(hand.passes_by_seat) else [None]


def position_or_404(
    fields: Mapping[str, object], hands: Sequence[Hand], reader: Reader
) -> tuple[Position, Hand]:
    """The position that a URL or a form names. By default, the start from the reader's seat."""

    def chosen(name: str, options: Mapping[str, object]) -> str:
        text = str(fields.get(name, "")).strip().lower() or next(iter(options), "")
        if text not in options:
            raise Http404
        return text

    seat, by_number = reader.seat.compass, {str(hand.number): hand for hand in hands}
    hand = by_number[chosen("hand", by_number)]
    steps = {PASS_STEP if at is None else str(at): at for at in steps_of(hand)}
    seats = {each.letter.lower(): each for each in (seat, *seat.others)}
    hides_others = fields.get("cards") == "own"
    at, seat = steps[chosen("at", steps)], seats[chosen("seat", seats)]
    return Position(hand.number, at, seat, hides_others, reader.share_key), hand


def hand_at(hand: engine.Hand, position: Position) -> engine.Hand:
    """The hand as it stood. Before the pass the others have chosen as they did, unseen."""
    return hand.before_pass(position.seat) if position.at is None else hand.rewound(position.at)


class Step(NamedTuple):
    name: str
    label: str
    to: Position | None


def steps_from(position: Position, hands: Sequence[Hand]) -> list[Step]:
    """Where a replay's buttons lead. Stepping off either end of a hand enters its neighbour."""
    nearby = [hand for hand in hands if abs(hand.number - position.number) <= 1]
    line = [
        (position._replace(number=hand.number, at=at), at == steps[-1] or (at or 0) % TRICK == 0)
        for hand in nearby
        for steps in [steps_of(hand)]
        for at in steps
    ]
    here = [each for each, _ in line].index(position)
    before, after = line[:here][::-1], line[here + 1 :]

    def nearest(stops: list[tuple[Position, bool]], *, by_trick: bool) -> Position | None:
        return next((each for each, ends_trick in stops if ends_trick or not by_trick), None)

    return [
        Step("trick-back", "Previous trick", nearest(before, by_trick=True)),
        Step("card-back", "Previous card", nearest(before, by_trick=False)),
        Step("card-on", "Next card", nearest(after, by_trick=False)),
        Step("trick-on", "Next trick", nearest(after, by_trick=True)),
    ]
