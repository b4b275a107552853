"""One hand, from the deal to the last trick."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .deal import Deal
from .deck import DECK, HAND_SIZE, NO_CARDS, TWO_OF_CLUBS, Card, Cards
from .errors import Illegal, IllegalActionError
from .legality import Choice, choice_of
from .rules import Rules
from .scoring import NO_SCORES, Scores, add_scores, ends_game, hand_scores, moon_shooter
from .seats import SEATS, BySeat, Direction, Seat, by_seat
from .trick import Play, Trick, cards_taken

PASS_SIZE = 3


class Phase(StrEnum):
    PASS = "pass"  # noqa: S105
    PLAY = "play"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


class Pass(NamedTuple):
    seat: Seat
    cards: Cards


Action = Pass | Play


def cards_of(action: Action) -> Cards:
    return action.cards if isinstance(action, Pass) else frozenset({action.card})


@dataclass(frozen=True, slots=True)
class Hand:
    """The whole truth about a hand. Make one with `start`; change it with `apply`."""

    rules: Rules
    totals_before: Scores
    deal: Deal
    direction: Direction
    passes: BySeat[Cards]
    held: BySeat[Cards]
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick under way: none during the pass, and none after the last."""
    hearts_broken: bool = False

    @classmethod
    def start(
        cls, rules: Rules, deal: Deal, direction: Direction, totals: Scores = NO_SCORES
    ) -> "Hand":
        if [len(cards) for cards in deal] != [HAND_SIZE] * 4 or NO_CARDS.union(*deal) != DECK:
            raise IllegalActionError("A deal gives each seat 13 different cards")
        hand = cls(rules, totals, deal, direction, passes=(NO_CARDS,) * 4, held=deal)
        return hand._with_first_lead() if direction is Direction.HOLD else hand

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.GAME_OVER if ends_game(self.totals, self.rules) else Phase.HAND_OVER
        return Phase.PASS if self.trick is None else Phase.PLAY

    @property
    def to_act(self) -> tuple[Seat, ...]:
        """The seat to play, or all those that have yet to pass."""
        if self.trick is not None:
            return (self.trick.to_play,)
        return () if self.is_over else tuple(seat for seat in SEATS if not self.passes[seat])

    @property
    def to_play(self) -> Seat | None:
        """The seat to play, or the first that has yet to pass."""
        return next(iter(self.to_act), None)

    @property
    def plays(self) -> tuple[Play, ...]:
        tricks = self.tricks if self.trick is None else (*self.tricks, self.trick)
        return tuple(play for trick in tricks for play in trick.plays())

    @property
    def taken(self) -> BySeat[Cards]:
        return cards_taken(self.tricks)

    @property
    def shooter(self) -> Seat | None:
        return moon_shooter(self.taken, self.rules)

    @property
    def scores(self) -> Scores:
        """What the hand adds to each total: nothing until it is over."""
        if not self.is_over:
            return NO_SCORES
        return hand_scores(self.taken, self.rules, self.totals_before)

    @property
    def totals(self) -> Scores:
        return add_scores(self.totals_before, self.scores)

    def legal_cards(self) -> Cards:
        """What `to_play` may play, or choose a pass from."""
        if self.trick is not None:
            return self._choice(self.trick).legal
        return NO_CARDS if self.to_play is None else self.held[self.to_play]

    def apply(self, action: Action) -> "Hand":
        """The hand after this action, or an `IllegalActionError` that says why not."""
        if self.is_over:
            raise IllegalActionError(Illegal.HAND_OVER)
        return self._pass(*action) if isinstance(action, Pass) else self._play(*action)

    def play(self, *cards: Card) -> "Hand":
        """Play each card for whichever seat's turn it is."""
        hand = self
        for card in cards:
            hand = hand.apply(Play(hand.trick.to_play if hand.trick else Seat.NORTH, card))
        return hand

    def with_passes(self, passes: Iterable[Cards]) -> "Hand":
        """Apply the seats' passes, North first; an empty one has not been made."""
        hand = self
        for seat, cards in zip(SEATS, passes, strict=True):
            if cards:
                hand = hand.apply(Pass(seat, cards))
        return hand

    def rewound(self, cards_played: int) -> "Hand":
        """This hand as it stood after the pass and that many cards."""
        start = Hand.start(self.rules, self.deal, self.direction, self.totals_before)
        played = (play.card for play in self.plays[:cards_played])
        return start.with_passes(self.passes).play(*played)

    def before_pass(self, seat: Seat) -> "Hand":
        """This hand as it stood with that seat still to pass, and the others' passes as made."""
        start = Hand.start(self.rules, self.deal, self.direction, self.totals_before)
        return start.with_passes(NO_CARDS if each is seat else self.passes[each] for each in SEATS)

    def _pass(self, seat: Seat, cards: Cards) -> "Hand":
        if self.direction is Direction.HOLD:
            raise IllegalActionError(Illegal.NO_PASS)
        if self.passes[seat]:
            raise IllegalActionError(Illegal.PASSED)
        if len(cards) != PASS_SIZE:
            raise IllegalActionError(Illegal.NOT_THREE)
        if missing := cards - self.held[seat]:
            raise IllegalActionError(Illegal.NOT_HELD, card=min(missing).name)
        passes = by_seat(lambda each: cards if each is seat else self.passes[each])
        if not all(passes):
            held = by_seat(lambda each: self.deal[each] - passes[each])
            return replace(self, passes=passes, held=held)
        passer = self.direction.passer
        held = by_seat(lambda each: (self.deal[each] - passes[each]) | passes[passer(each)])
        return replace(self, passes=passes, held=held)._with_first_lead()

    def _with_first_lead(self) -> "Hand":
        leader = next(seat for seat in SEATS if TWO_OF_CLUBS in self.held[seat])
        return replace(self, trick=Trick(leader))

    def _choice(self, trick: Trick) -> Choice:
        return choice_of(
            self.held[trick.to_play],
            trick,
            self.rules,
            first_trick=not self.tricks,
            hearts_broken=self.hearts_broken,
        )

    def _play(self, seat: Seat, card: Card) -> "Hand":
        if self.trick is None:
            raise IllegalActionError(Illegal.STILL_PASSING)
        if seat is not self.trick.to_play:
            raise IllegalActionError(Illegal.NOT_YOUR_TURN)
        if card not in self.held[seat]:
            raise IllegalActionError(Illegal.NOT_HELD, card=card.name)
        choice = self._choice(self.trick)
        if card not in choice.legal:
            raise IllegalActionError(choice.restriction)

        held = (*self.held[:seat], self.held[seat] - {card}, *self.held[seat + 1 :])
        tricks, trick = self.tricks, self.trick.with_card(card)
        if trick.is_complete:
            tricks, trick = (*tricks, trick), Trick(trick.winner)
        # Built directly: `replace` costs as much as the rest of a move.
        return Hand(
            self.rules,
            self.totals_before,
            self.deal,
            self.direction,
            self.passes,
            held,
            tricks,
            trick if len(tricks) < HAND_SIZE else None,
            self.hearts_broken or card in self.rules.heart_breakers,
        )
