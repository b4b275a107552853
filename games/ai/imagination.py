"""A whole hand that looks just like a seat's view, for bots that need one to search from."""

from itertools import combinations
from random import Random

from games.engine import (
    HAND_SIZE,
    NO_CARDS,
    PASS_SIZE,
    SEATS,
    Card,
    Cards,
    Direction,
    Hand,
    Phase,
    Seat,
    SeatView,
    by_seat,
)


def imagine_hand(view: SeatView, rng: Random) -> Hand:
    """Deal the hidden cards at random, within what the seat knows, and replay the hand so far."""
    held = hidden_cards(view, rng)
    for seat, card in view.plays:
        held[seat].add(card)
    passes = dict.fromkeys(SEATS, NO_CARDS)
    if view.phase is Phase.PASS:
        held[view.seat] |= view.passed
        for seat in set(SEATS).difference(view.to_act):
            passes[seat] = view.passed if seat is view.seat else _any_pass(held[seat], rng)
    elif view.direction is not Direction.HOLD:
        receiver, passer = view.direction.receiver, view.direction.passer
        passes = {seat: _any_pass(held[receiver(seat)], rng) for seat in SEATS}
        passes |= {view.seat: view.passed, passer(view.seat): view.received}
        held = {seat: held[seat] - passes[passer(seat)] | passes[seat] for seat in SEATS}
    deal = by_seat(lambda seat: frozenset(held[seat]))
    hand = Hand.start(view.rules, deal, view.direction, view.totals).with_passes(passes.values())
    return hand.play(*(card for _, card in view.plays))


def _any_pass(cards: set[Card], rng: Random) -> Cards:
    return frozenset(rng.sample(sorted(cards), PASS_SIZE))


def hidden_cards(view: SeatView, rng: Random) -> dict[Seat, set[Card]]:
    """What each seat holds now, in one deal that fits the view."""
    others = view.seat.others
    rest = set(view.outstanding - view.passed if view.phase is Phase.PASS else view.outstanding)
    room = {seat: HAND_SIZE - sum(seat is by for by, _ in view.plays) for seat in others}
    held = {seat: set[Card]() for seat in others} | {view.seat: set(view.cards)}

    def leaves_rest_dealable(taker: Seat) -> bool:
        # Hall's condition, for the two seats that do not get the card.
        one, two = (seat for seat in others if seat is not taker)
        return all(
            len(rest & NO_CARDS.union(*(view.possible[seat] for seat in group)))
            >= sum(room[seat] for seat in group)
            for size in (1, 2)
            for group in combinations((one, two), size)
        )

    for card in rng.sample(sorted(rest), len(rest)):
        rest.remove(card)
        takers = [
            seat
            for seat in others
            if room[seat] and card in view.possible[seat] and leaves_rest_dealable(seat)
        ]
        (taker,) = rng.choices(takers, [room[seat] for seat in takers])
        held[taker].add(card)
        room[taker] -= 1
    return held
