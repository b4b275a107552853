"""Positions of the kinds that other programs get wrong, in hands played by computers.

Each kind is a function of a view that gives the right cards, or nothing if it does not apply.
"""

from dataclasses import replace
from functools import cache
from itertools import count, islice
from random import Random

from games.ai import decide, load_computer
from games.engine import (
    HEARTS,
    JACK_OF_DIAMONDS,
    NO_CARDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    Hand,
    Rules,
    Suit,
    by_seat,
    cards,
    deal_from_seed,
    of_suit,
    seat_view,
)

HIGH_SPADES = cards("KS AS")


def takers(view):
    return [seat for seat in SEATS if view.taken[seat] & PENALTY_CARDS]


def no_moon(view):
    return len(takers(view)) > 1


def winners(view):
    """The seat's cards that would beat the trick so far."""
    return frozenset(c for c in of_suit(view.legal, view.trick.suit) if c > view.trick.best_card)


def follows(view, place=None):
    played = len(view.trick.cards) if view.trick else 0
    return played and place in (None, played + 1) and of_suit(view.cards, view.trick.suit)


def duck_the_queen(view):
    if follows(view, 4) and QUEEN_OF_SPADES in view.trick.cards and no_moon(view):
        return view.legal - winners(view)
    return None


def drop_the_queen_under_a_higher_spade(view):
    on_spades = follows(view) and view.trick.best_card in HIGH_SPADES
    return on_spades and no_moon(view) and view.legal & {QUEEN_OF_SPADES}


def keep_the_queen_off_a_low_spade(view):
    guarded = (
        follows(view, 2) and QUEEN_OF_SPADES in view.legal and len(view.legal - HIGH_SPADES) > 2
    )
    could_not_shoot = takers(view) and takers(view) != [view.seat]
    return (
        guarded
        and could_not_shoot
        and QUEEN_OF_SPADES in winners(view)
        and view.legal - {QUEEN_OF_SPADES}
    )


def stop_the_moon(view):
    if follows(view, 4) and view.trick.suit is Suit.HEARTS and takers(view) == [view.trick.winner]:
        taken = view.taken[view.trick.winner]
        # With the top heart, ducking now and stopping the moon later can be cheaper.
        can_be_beaten = max(view.legal) < max(view.outstanding)
        is_last_stopper = len(winners(view)) == 1 and len(view.legal) == 2 and can_be_beaten
        return (
            QUEEN_OF_SPADES in taken
            and len(taken & HEARTS) >= 4
            and is_last_stopper
            and winners(view)
        )
    return None


def leave_a_dead_suit(view):
    if view.trick and not view.trick.cards and len(view.cards) == 2 and no_moon(view):
        dead = frozenset(c for c in view.legal if not of_suit(view.outstanding, c.suit))
        exits = frozenset(
            c for c in view.legal - dead if c < min(of_suit(view.outstanding, c.suit))
        )
        return (
            dead and view.outstanding & PENALTY_CARDS and not view.cards & PENALTY_CARDS and exits
        )
    return None


def take_the_jack(view):
    if follows(view, 4) and JACK_OF_DIAMONDS in view.trick.cards and view.rules.jack_scores:
        return PENALTY_CARDS.isdisjoint(view.trick.cards) and winners(view)
    return None


def give_up_the_moon(view):
    """The seat has the queen and could add hearts to her, but someone else has points too."""
    if follows(view, 4) and view.trick.suit is Suit.HEARTS and no_moon(view):
        is_all_hearts = HEARTS.issuperset(view.trick.cards)
        has_queen = QUEEN_OF_SPADES in view.taken[view.seat]
        return has_queen and is_all_hearts and len(view.legal) > 2 and view.legal - winners(view)
    return None


KINDS = {
    duck_the_queen: ("classic", [2, 15, 74, 80, 90, 107]),
    drop_the_queen_under_a_higher_spade: ("classic", [25, 59, 233, 249, 275, 316]),
    keep_the_queen_off_a_low_spade: ("classic", [4, 47, 126, 151, 153, 289]),
    stop_the_moon: ("classic", [971, 2617, 3821, 4339, 5300, 7026]),
    leave_a_dead_suit: ("classic", [220, 236, 333, 363, 393, 414]),
    take_the_jack: ("omnibus", [4, 23, 29, 36, 39, 45]),
    give_up_the_moon: ("classic", [14, 48, 112, 145, 209, 231]),
}
"""Each kind's rules, and the first six hands that hold one. They follow from how `easy` plays."""


def views_in(words, number):
    """Every choice of cards in one hand played by `easy`."""
    rules, rng, easy, views = Rules.parse(words), Random(number), load_computer("easy"), []
    hand = Hand.start(rules, deal_from_seed(f"positions:{number}"), rules.direction(number))
    while not hand.is_over:
        views.append(seat_view(hand, hand.to_play))
        hand = hand.apply(decide(easy, views[-1], rng))
    return [view for view in views if view.trick and len(view.legal) > 1]


def positions_in(kind, words, number):
    """Those in which there is a right choice and a wrong one."""
    rights = ((view, kind(view) or NO_CARDS) for view in views_in(words, number))
    return [(view, right) for view, right in rights if NO_CARDS < right < view.legal]


@cache
def positions_of(kind):
    words, numbers = KINDS[kind]
    found = [positions_in(kind, words, number) for number in numbers]
    assert all(found), "easy plays differently now: find new hands with positions_in"
    return [first for first, *_ in found]


def may_drop_the_queen(view):
    """Last to play, void in the suit led, with the queen and some other card to give."""
    is_last = len(view.trick.cards) == 3 and not of_suit(view.cards, view.trick.suit)
    return is_last and QUEEN_OF_SPADES in view.legal and no_moon(view) and len(view.cards) > 3


@cache
def chances_to_drop_the_queen():
    views = (view for number in count(1) for view in views_in("classic", number))
    return list(islice(filter(may_drop_the_queen, views), 20))


def with_totals(view, winner, own, others):
    totals = {view.trick.winner: winner - view.points_taken[view.trick.winner], view.seat: own}
    return replace(view, totals=by_seat(lambda seat: totals.get(seat, others)))
