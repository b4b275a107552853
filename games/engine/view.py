"""What one seat may know. Pages, hints and computers get this and nothing else."""

from dataclasses import dataclass
from functools import cached_property

from .deck import DECK, HEARTS, NO_CARDS, SUIT_CARDS, TWO_OF_CLUBS, Cards
from .errors import Illegal
from .hand import Hand, Phase
from .legality import Choice, choice_of
from .rules import Rules
from .scoring import Scores, points
from .seats import BySeat, Direction, Seat, by_seat
from .trick import Play, Trick, cards_taken


@dataclass(frozen=True)
class SeatView:
    seat: Seat
    rules: Rules
    totals: Scores
    """The totals before this hand."""
    direction: Direction
    phase: Phase
    to_act: tuple[Seat, ...]
    cards: Cards
    passed: Cards
    received: Cards
    """Empty until all four have passed."""
    tricks: tuple[Trick, ...]
    trick: Trick | None
    hearts_broken: bool

    @cached_property
    def choice(self) -> Choice:
        """What the seat may play or pass now: nothing when it is not its turn."""
        if self.seat not in self.to_act:
            return Choice(NO_CARDS, Illegal.NOT_YOUR_TURN)
        if self.trick is None:
            return Choice(self.cards)
        return choice_of(
            self.cards,
            self.trick,
            self.rules,
            first_trick=not self.tricks,
            hearts_broken=self.hearts_broken,
        )

    @property
    def legal(self) -> Cards:
        return self.choice.legal

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """The finished tricks and the one under way."""
        return self.tricks if self.trick is None else (*self.tricks, self.trick)

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        return tuple(play for trick in self.all_tricks for play in trick.plays())

    @cached_property
    def taken(self) -> BySeat[Cards]:
        return cards_taken(self.tricks)

    @cached_property
    def points_taken(self) -> Scores:
        return tuple(points(cards, self.rules) for cards in self.taken)

    @cached_property
    def outstanding(self) -> Cards:
        """The cards that the other three still hold between them."""
        return DECK.difference(self.cards, *(trick.cards for trick in self.all_tricks))

    @cached_property
    def possible(self) -> BySeat[Cards]:
        """The cards that each seat may hold, given the pass and what the rules made it play."""
        possible = [self.outstanding - self.passed] * 4
        possible[self.direction.receiver(self.seat)] = self.outstanding
        broken = False
        for number, trick in enumerate(self.all_tricks):
            for seat, card in trick.plays():
                if trick.suit is not None and card.suit is not trick.suit:
                    possible[seat] -= SUIT_CARDS[trick.suit]
                if number == 0 and card in self.rules.barred_on_first_trick:
                    possible[seat] &= self.rules.barred_on_first_trick
                if seat is trick.leader and card in HEARTS and not broken:
                    possible[seat] &= HEARTS
                broken = broken or card in self.rules.heart_breakers
        if self.trick is not None and not self.plays:
            for seat in self.trick.leader.others:
                possible[seat] -= {TWO_OF_CLUBS}
        return by_seat(lambda seat: self.cards if seat is self.seat else possible[seat])


def seat_view(hand: Hand, seat: Seat) -> SeatView:
    phase = hand.phase
    return SeatView(
        seat=seat,
        rules=hand.rules,
        totals=hand.totals_before,
        direction=hand.direction,
        phase=phase,
        to_act=hand.to_act,
        cards=hand.held[seat],
        passed=hand.passes[seat],
        received=NO_CARDS if phase is Phase.PASS else hand.passes[hand.direction.passer(seat)],
        tricks=hand.tricks,
        trick=hand.trick,
        hearts_broken=hand.hearts_broken,
    )
