"""The questions that a card player asks of a position, answered from a seat's view."""

from games.engine import (
    JACK_OF_DIAMONDS,
    NO_CARDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    Card,
    Cards,
    Seat,
    SeatView,
    Suit,
    cards,
    of_suit,
    points,
)

HIGH_SPADES = cards("KS AS")
JACK_CATCHERS = cards("QD KD AD")
ALARM_POINTS = 7


def by_rank(card: Card) -> tuple[int, int]:
    return card.rank, card.suit


def lower(among: Cards, card: Card) -> Cards:
    return frozenset(other for other in of_suit(among, card.suit) if other < card)


def higher(among: Cards, card: Card) -> Cards:
    return frozenset(other for other in of_suit(among, card.suit) if other > card)


def spade_guards(held: Cards) -> Cards:
    return lower(held, QUEEN_OF_SPADES)


def on_table(view: SeatView) -> Cards:
    return frozenset(view.trick.cards) if view.trick else NO_CARDS


def suit_led(view: SeatView) -> Suit | None:
    return view.trick.suit if view.trick else None


def is_discarding(view: SeatView) -> bool:
    led = suit_led(view)
    return led is not None and not of_suit(view.cards, led)


def still_to_play(view: SeatView) -> tuple[Seat, ...]:
    return view.seat.others[: 3 - len(on_table(view))]


def may_follow(view: SeatView) -> Cards:
    """Every card that might yet come to this trick."""
    return NO_CARDS.union(*(view.possible[seat] for seat in still_to_play(view)))


def beats_trick(view: SeatView, card: Card) -> bool:
    if view.trick is None or not view.trick.cards:
        return True
    return card.suit is view.trick.suit and card > view.trick.best_card


def surely_wins(view: SeatView, card: Card) -> bool:
    return beats_trick(view, card) and not higher(may_follow(view), card)


def queen_is_out(view: SeatView) -> bool:
    return QUEEN_OF_SPADES in view.outstanding


def jack_is_out(view: SeatView) -> bool:
    return view.rules.jack_scores and JACK_OF_DIAMONDS in view.outstanding


def lone_taker(view: SeatView) -> Seat | None:
    """The seat that has taken every scoring card so far, and so may still shoot the moon."""
    takers = [seat for seat in SEATS if view.taken[seat] & view.rules.moon_cards]
    return takers[0] if len(takers) == 1 else None


def moon_threat(view: SeatView) -> Seat | None:
    """The lone taker, once it has enough points to look like a shooter."""
    seat = lone_taker(view)
    if seat is None or points(view.taken[seat] & PENALTY_CARDS, view.rules) < ALARM_POINTS:
        return None
    return seat


def can_shoot(view: SeatView) -> bool:
    return not any(view.taken[seat] & view.rules.moon_cards for seat in view.seat.others)
