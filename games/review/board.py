"""What the felt shows of one position: in a replay, or from one seat at a kitchen table."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games import engine
from games.ai.grading import Grade
from games.engine.following import cards_left, scores_in
from games.engine.scoring import moon_shooter
from games.names import Names
from games.table.display import wording
from games.table.display.sorting import sort_cards
from games.table.display.wording import side_of
from games.vocabulary import card_name

from .position import TRICK, Position, choice_at, hand_at

MARKS = {
    "chosen": pgettext_lazy("a card", "chosen"),
    "better": pgettext_lazy("a card", "better"),
    "received": pgettext_lazy("a card", "received"),
}


class Shown(NamedTuple):
    card: engine.Card
    mark: str
    """`chosen`, `better`, `received` or nothing."""
    query: str
    """Where playing it leads, if it may be played."""

    @property
    def label(self) -> str:
        name = card_name(self.card)
        return f"{name}, {MARKS[self.mark]}" if self.mark else name


class Holding(NamedTuple):
    side: str
    name: str
    total: int
    points: int
    is_acting: bool
    cards: list[Shown]
    hidden: range
    """One for each card that lies face down."""

    @property
    def rows(self) -> list[list[Shown]]:
        """At the sides, each suit has a row."""
        if self.side in ("top", "bottom"):
            return [self.cards] if self.cards else []
        return [list(row) for _suit, row in groupby(self.cards, lambda shown: shown.card.suit)]


class Laid(NamedTuple):
    side: str
    name: str
    card: engine.Card
    has_lost: bool


class Handed(NamedTuple):
    giver: str
    receiver: str
    cards: list[engine.Card]


class Felt:
    def __init__(
        self,
        view: engine.SeatView,
        names: Names,
        face_up: Mapping[engine.Seat, engine.Cards],
        marks: Mapping[engine.Card, str],
        queries: Mapping[engine.Card, str],
    ) -> None:
        """`view` is the bottom seat's."""
        self.view, self.names, self.face_up = view, names, face_up
        self._marks, self._queries = marks, queries

    @property
    def is_over(self) -> bool:
        return len(self.view.tricks) == engine.HAND_SIZE

    @property
    def is_passing(self) -> bool:
        return self.view.phase is engine.Phase.PASS

    @property
    def holdings(self) -> list[Holding]:
        return [self._holding(seat) for seat in (*self.view.seat.others, self.view.seat)]

    def _holding(self, seat: engine.Seat) -> Holding:
        view = self.view
        cards = sort_cards(self.face_up.get(seat, engine.NO_CARDS), whole_hand=engine.DECK)
        return Holding(
            side_of(seat, view.seat),
            self.names[seat],
            view.totals[seat],
            (scores_in(view) if self.is_over else view.points_taken)[seat],
            is_acting=view.trick is not None and seat in view.to_act,
            cards=[Shown(c, self._marks.get(c, ""), self._queries.get(c, "")) for c in cards],
            hidden=range(0 if seat in self.face_up else cards_left(view, seat)),
        )

    @cached_property
    def _tricks(self) -> list[engine.Trick]:
        """The last of them lies on the felt."""
        return [trick for trick in self.view.all_tricks if trick.cards]

    @property
    def trick(self) -> list[Laid]:
        return [
            Laid(side_of(seat, self.view.seat), self.names[seat], card, seat in losers)
            for trick in self._tricks[-1:]
            for losers in [trick.winner.others if trick.is_complete else ()]
            for seat, card in trick.plays()
        ]

    @property
    def stage(self) -> str:
        if self.is_over or self.is_passing:
            return _("The end") if self.is_over else _("The pass")
        return _("Trick %(number)d") % {"number": len(self._tricks) or 1}

    @property
    def words(self) -> str:
        view = self.view
        if self.is_passing and view.passed:
            return _("The three cards are passed.")
        if self.is_passing:
            return {
                "left": _("The cards as dealt. Three go left."),
                "right": _("The cards as dealt. Three go right."),
                "across": _("The cards as dealt. Three go across."),
            }[view.direction]
        if not self._tricks:
            return _("The cards after the pass.") if view.passed else _("There is no pass.")
        if not (trick := self._tricks[-1]).is_complete:
            return wording.play_line(self.names[trick.to_play.after(-1)], trick.cards[-1])
        if self.is_over and (shooter := moon_shooter(view.taken, view.rules)) is not None:
            if (name := self.names[shooter]) is wording.YOU:
                return _("You shot the moon!")
            return _("%(name)s shot the moon!") % {"name": name}
        points = engine.points(frozenset(trick.cards), view.rules)
        return wording.trick_line(self.names[trick.winner], points)


class Board(Felt):
    """A replay's, where every card is known."""

    def __init__(
        self, hand: engine.Hand, position: Position, names: Names, grades: Sequence[Grade] = ()
    ) -> None:
        self.hand, self.position, self.now = hand, position, hand_at(hand, position)
        now, bottom = self.now, position.seat
        here = (grade for grade in grades if grade.at == position.at and not position.line)
        self.grade = next(here, None)
        held = now.deal if now.phase is engine.Phase.PASS else now.held
        face_up = {
            seat: held[seat] for seat in ([bottom] if position.hides_others else engine.SEATS)
        }
        playable = now.legal_cards() if now.trick and now.to_play in face_up else engine.NO_CARDS
        queries = {card: self.query_after(frozenset({card})) for card in playable}
        super().__init__(engine.seat_view(now, bottom), names, face_up, self._marked(), queries)

    def after(self, cards: engine.Cards) -> Position:
        """Where this pass or card leads: on through the game, if it is what happened."""
        position = self.position
        if cards == self.chosen and self.hand.phase is not engine.Phase.PASS:
            return position._replace(at=0 if position.at is None else position.at + 1)
        return position._replace(line=(*position.line, *sorted(cards)))

    def query_after(self, cards: engine.Cards) -> str:
        return self.after(cards).query

    @cached_property
    def chosen(self) -> engine.Cards:
        return choice_at(self.hand, self.position)

    def _marked(self) -> dict[engine.Card, str]:
        position, marks = self.position, dict[engine.Card, str]()
        if self.now.phase is engine.Phase.PASS:
            passes = (self.now if position.line else self.hand).passes
            marks = dict.fromkeys(engine.NO_CARDS.union(*passes), "chosen")
        elif not self.now.plays:
            marks = dict.fromkeys(engine.NO_CARDS.union(*self.now.passes), "received")
        marks |= dict.fromkeys(self.chosen, "chosen")
        return dict.fromkeys(self.grade.better if self.grade else (), "better") | marks

    @property
    def passes(self) -> list[Handed]:
        seat, direction = self.position.seat, self.hand.direction
        passes = (self.now if self.position.line else self.hand).passes
        return [
            Handed(self.names[giver], self.names[direction.receiver(giver)], sorted(cards))
            for giver in (seat, *seat.others)
            if (cards := passes[giver])
            and (giver in self.face_up or (self.view.received and giver is direction.passer(seat)))
        ]


def stage_of(number: int, at: int | None) -> str:
    if at is None:
        return _("Hand %(hand)d, the pass") % {"hand": number}
    return _("Hand %(hand)d, trick %(trick)d") % {"hand": number, "trick": at // TRICK + 1}
