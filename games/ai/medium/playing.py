"""Playing to avoid points, and in Omnibus to win the jack."""

from math import comb

from games.engine import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    SeatView,
    Suit,
    of_suit,
    points,
)

from ..endings.prospects import standings
from ..position import (
    HIGH_SPADES,
    JACK_CATCHERS,
    beats_trick,
    higher,
    is_discarding,
    jack_is_out,
    lower,
    may_follow,
    on_table,
    queen_is_out,
    spade_guards,
    still_to_play,
    suit_led,
    surely_wins,
)

LIABILITY_WEIGHT = 0.45
LEAD_COST = 0.25
"""What being on lead costs, for each trick already played."""
SPADE_HUNT_WORTH = 1.5
HEART_WORTH = 0.3
HEART_ON_LEADER = 0.7
CLEAR_LEAD = 5


def defensive_card(view: SeatView, among: Cards) -> Card:
    """The card whose likely cost in this trick is least, net of the trouble it is rid of."""
    if QUEEN_OF_SPADES in among and not beats_trick(view, QUEEN_OF_SPADES):
        return QUEEN_OF_SPADES
    return min(sorted(among, reverse=True), key=lambda card: _cost(view, card))


def _heart_worth(view: SeatView) -> float:
    """What a discarded heart gains: more when the best of the other three is winning the trick."""
    now = standings(view)
    leader, second, _ = sorted(view.seat.others, key=now.__getitem__)
    on_leader = view.trick is not None and view.trick.winner is leader
    return HEART_ON_LEADER if on_leader and now[second] - now[leader] >= CLEAR_LEAD else HEART_WORTH


def _cost(view: SeatView, card: Card) -> float:
    relief = LIABILITY_WEIGHT * _liability(view, card)
    if is_discarding(view):
        return -relief - (_heart_worth(view) if card in HEARTS else 0)
    chance = _chance_to_win(view, card)
    at_stake = points(on_table(view) | {card}, view.rules) + _points_to_come(view, card)
    cost = chance * (at_stake + LEAD_COST * len(view.tricks)) - relief
    if suit_led(view) is None and card.suit is Suit.SPADES:
        if queen_is_out(view) and not view.cards & HIGH_SPADES:
            cost -= SPADE_HUNT_WORTH
        elif QUEEN_OF_SPADES in view.cards or queen_is_out(view):
            cost += 4 / max(len(spade_guards(view.cards)), 1)
    return cost


def _chance_to_win(view: SeatView, card: Card) -> float:
    """Each seat to come ducks if it can, so the card wins unless one has only higher cards."""
    if not beats_trick(view, card):
        return 0.0
    chance = 1.0
    for seat in still_to_play(view):
        theirs = view.possible[seat]
        if card == JACK_OF_DIAMONDS and view.rules.jack_scores:
            chance *= 0.6 ** len(higher(theirs, card))
        else:
            cannot_duck = _chance_of_none(view, len(lower(theirs, card)), len(theirs))
            void = _chance_of_none(view, len(of_suit(theirs, card.suit)), len(theirs))
            chance *= 1 - (cannot_duck - void)
    # On an early, clean trick the last seats often go up to shed a high card.
    sheds = len(higher(may_follow(view), card)) if card not in HEARTS else 0
    return chance * (0.9**sheds if card != QUEEN_OF_SPADES else 1.0)


def _chance_of_none(view: SeatView, wanted: int, possible: int) -> float:
    """The chance that a seat holds none of so many among the cards it may hold."""
    held = min(len(view.cards), possible)
    return comb(possible - wanted, held) / comb(possible, held)


def _points_to_come(view: SeatView, card: Card) -> float:
    expected = 0.0
    for seat in still_to_play(view):
        theirs = view.possible[seat]
        if not view.tricks:
            theirs -= view.rules.barred_on_first_trick
        void = _chance_of_none(view, len(of_suit(theirs, card.suit)), len(theirs))
        holders = sum(QUEEN_OF_SPADES in view.possible[other] for other in view.seat.others)
        if QUEEN_OF_SPADES in theirs:
            drops = 1.0 if card in HIGH_SPADES else 0.0 if card.suit is Suit.SPADES else void
            expected += 13 * drops / holders
        if theirs & HEARTS:
            expected += 1 - void / 2 if card in HEARTS else 0.7 * void
        if card in JACK_CATCHERS and jack_is_out(view) and JACK_OF_DIAMONDS in theirs:
            expected -= (
                10
                / 3
                * _chance_of_none(view, len(lower(theirs, card) - {JACK_OF_DIAMONDS}), len(theirs))
            )
    return expected


def _liability(view: SeatView, card: Card) -> float:
    """The trouble that the card promises if it is kept; negative for one worth keeping."""
    guards = len(spade_guards(view.cards))
    if card == QUEEN_OF_SPADES:
        return 0.0
    if card in HIGH_SPADES and queen_is_out(view):
        return 4 + 12 / (1 + guards)
    if view.rules.jack_scores:
        if card == JACK_OF_DIAMONDS:
            return -12.0 if not surely_wins(view, card) else -6.0
        if card in JACK_CATCHERS and jack_is_out(view):
            return -3.0
    out, own = of_suit(view.outstanding, card.suit), of_suit(view.cards, card.suit)
    if not out:
        return 0.5
    exposure = len(lower(out, card)) / len(out)
    liability = 4 * exposure / (1 + 0.35 * len(lower(own, card))) + 1 / len(own)
    if card.suit is Suit.SPADES and (queen_is_out(view) or QUEEN_OF_SPADES in view.cards):
        return liability * 0.2
    return liability
