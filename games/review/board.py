"""What a replay shows of one position."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from games import engine
from games.ai.grading import Grade
from games.names import Names
from games.table.display import wording
from games.table.display.sorting import sort_cards
from games.table.display.wording import side_of

from .position import TRICK, Position, hand_at


class Shown(NamedTuple):
    card: engine.Card
    mark: str
    """`chosen`, `better`, `received` or nothing."""


class Holding(NamedTuple):
    side: str
    name: str
    total: int
    points: int
    is_acting: bool
    cards: list[Shown]
    hidden: range
    """One for each card that lies face down."""


class Laid(NamedTuple):
    side: str
    name: str
    card: engine.Card
    has_lost: bool


class Handed(NamedTuple):
    giver: str
    receiver: str
    cards: list[engine.Card]


class Board:
    def __init__(
        self, hand: engine.Hand, position: Position, names: Names, grades: Sequence[Grade] = ()
    ) -> None:
        self.hand, self.position, self.names = hand, position, names
        self.now = hand_at(hand, position)
        self.grade = next((grade for grade in grades if grade.at == position.at), None)

    def _shows(self, seat: engine.Seat) -> bool:
        return seat is self.position.seat or not self.position.hides_others

    def _side(self, seat: engine.Seat) -> str:
        return side_of(seat, self.position.seat)

    @cached_property
    def _marks(self) -> dict[engine.Card, str]:
        at, passed = self.position.at, engine.NO_CARDS.union(*self.hand.passes)
        if at is None:
            marks = dict.fromkeys(passed, "chosen")
        else:
            marks = dict.fromkeys(() if at else passed, "received")
            marks |= {play.card: "chosen" for play in self.hand.plays[at : at + 1]}
        return dict.fromkeys(self.grade.better if self.grade else (), "better") | marks

    @property
    def holdings(self) -> list[Holding]:
        bottom = self.position.seat
        return [self._holding(seat) for seat in (*bottom.others, bottom)]

    def _holding(self, seat: engine.Seat) -> Holding:
        now = self.now
        held = (now.deal if self.position.at is None else now.held)[seat]
        face_up = sort_cards(held, whole_hand=engine.DECK) if self._shows(seat) else []
        return Holding(
            self._side(seat),
            self.names[seat],
            now.totals_before[seat],
            now.scores[seat] if now.is_over else engine.points(now.taken[seat], now.rules),
            is_acting=now.trick is not None and seat is now.to_play,
            cards=[Shown(card, self._marks.get(card, "")) for card in face_up],
            hidden=range(len(held) - len(face_up)),
        )

    @property
    def _trick(self) -> engine.Trick | None:
        """The trick that the last card was played to."""
        if self.now.trick and self.now.trick.cards:
            return self.now.trick
        return self.now.tricks[-1] if self.now.tricks else None

    @property
    def trick(self) -> list[Laid]:
        if (trick := self._trick) is None:
            return []
        losers = trick.winner.others if trick.is_complete else ()
        return [
            Laid(self._side(seat), self.names[seat], card, seat in losers)
            for seat, card in trick.plays()
        ]

    @property
    def passes(self) -> list[Handed]:
        seat, direction = self.position.seat, self.hand.direction
        has_received = self.position.at is not None
        return [
            Handed(self.names[giver], self.names[direction.receiver(giver)], sorted(cards))
            for giver in (seat, *seat.others)
            if (cards := self.hand.passes[giver])
            and (self._shows(giver) or (has_received and giver is direction.passer(seat)))
        ]

    @property
    def stage(self) -> str:
        return "The end" if self.now.is_over else stage_of(self.position.at).capitalize()

    @property
    def words(self) -> str:
        if self.position.at is None:
            return f"The cards as dealt. Three go {self.hand.direction}."
        if (trick := self._trick) is None:
            return "There is no pass." if not any(self.hand.passes) else "The cards after the pass."
        if not trick.is_complete:
            return wording.play_line(self.names[trick.to_play.after(-1)], trick.cards[-1])
        if self.now.is_over and self.now.shooter is not None:
            return f"{self.names[self.now.shooter]} shot the moon!"
        return wording.trick_line(self.names[trick.winner], trick, self.now.rules)


def stage_of(at: int | None) -> str:
    return "the pass" if at is None else f"trick {at // TRICK + 1}"
