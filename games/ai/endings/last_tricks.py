"""Every line of play in the last tricks, in deals imagined from what the seat knows."""

from collections.abc import Sequence
from math import sqrt
from operator import itemgetter
from random import Random
from statistics import fmean

from games.engine import (
    HAND_SIZE,
    HEARTS,
    SEATS,
    BySeat,
    Card,
    Cards,
    SeatView,
    Trick,
    add_scores,
    hand_scores,
    is_foregone,
)

from ..imagination import hidden_cards
from ..position import on_table
from .prospects import standings
from .worth import worths

SEARCHED_TRICKS = 3
FEW_HEARTS = 4
MOST_DEALS = 8
LEAST_LEAD = 1.0
"""In points a deal. The search lets every seat see all the cards, so less means little."""
PLAINLY_BETTER = 1.5
"""In standard errors."""

Held = BySeat[tuple[Card, ...]]
Worths = BySeat[float]


def best_by_search(view: SeatView, rng: Random, favourite: Card) -> Card:
    """The favourite, unless another card does plainly better."""
    if view.trick is None or is_foregone(view) or not _is_much_at_stake(view):
        return favourite
    search = _Search(view, view.trick)
    leads: dict[Card, list[float]] = {card: [] for card in sorted(view.legal - {favourite})}
    for _ in range(MOST_DEALS):
        hidden = hidden_cards(view, rng)
        held = tuple(tuple(sorted(hidden[seat])) for seat in SEATS)
        usual = search.worth_of(favourite, held)
        for card, so_far in leads.items():
            so_far.append(search.worth_of(card, held) - usual)
        leads = {card: so_far for card, so_far in leads.items() if fmean(so_far) > LEAST_LEAD}
        if not leads:
            break
    better = [card for card in leads if _is_plain(leads[card])]
    return max(better, key=lambda card: sum(leads[card]), default=favourite)


def _is_much_at_stake(view: SeatView) -> bool:
    """More than a few hearts: the queen, the jack, a moon or the game."""
    to_come = (view.cards | view.outstanding | on_table(view)) & view.rules.scoring_cards
    may_end = max(standings(view)) + len(to_come) >= view.rules.limit
    may_shoot = sum(bool(cards & view.rules.moon_cards) for cards in view.taken) < 2
    return may_end or may_shoot or len(to_come) > FEW_HEARTS or not to_come <= HEARTS


def _is_plain(leads: Sequence[float]) -> bool:
    mean = fmean(leads)
    variance = fmean((lead - mean) ** 2 for lead in leads)
    return mean > PLAINLY_BETTER * sqrt(variance / len(leads))


class _Search:
    """What a position is worth to each seat, when each plays the card that is best for itself.

    It plays on bare numbers, since the engine's values are too slow for a search in a request.
    """

    def __init__(self, view: SeatView, trick: Trick) -> None:
        self._view, self._rules, self._trick = view, view.rules, trick
        self._taken = tuple(cards & view.rules.scoring_cards for cards in view.taken)
        self._known: dict[object, Worths] = {}

    def worth_of(self, card: Card, held: Held) -> float:
        leader, cards = self._trick
        return self._follow(held, self._taken, int(leader), (*cards, card))[self._view.seat]

    def _lead(self, held: Held, taken: BySeat[Cards], leader: int) -> Worths:
        legal: Sequence[Card] = held[leader]
        if all(self._rules.heart_breakers.isdisjoint(cards) for cards in taken):
            legal = [card for card in legal if card not in HEARTS] or legal
        lines = [self._follow(held, taken, leader, (card,)) for card in legal]
        return max(lines, key=itemgetter(leader))

    def _follow(
        self, held: Held, taken: BySeat[Cards], leader: int, trick: tuple[Card, ...]
    ) -> Worths:
        led = trick[0] // HAND_SIZE
        if len(trick) < 4:
            seat = (leader + len(trick)) % 4
            legal = [card for card in held[seat] if card // HAND_SIZE == led] or held[seat]
            lines = [self._follow(held, taken, leader, (*trick, card)) for card in legal]
            return max(lines, key=itemgetter(seat))
        best = max([card for card in trick if card // HAND_SIZE == led])
        winner, scoring = (leader + trick.index(best)) % 4, self._rules.scoring_cards
        taken = (*taken[:winner], taken[winner] | scoring.intersection(trick), *taken[winner + 1 :])
        if sum(map(len, taken)) == len(scoring):
            return self._known.get(taken) or self._known.setdefault(taken, self._score(taken))
        held = tuple([tuple([card for card in cards if card not in trick]) for cards in held])
        key = (held, taken, winner)
        return self._known.get(key) or self._known.setdefault(key, self._lead(*key))

    def _score(self, taken: BySeat[Cards]) -> Worths:
        before = self._view.totals
        return worths(add_scores(before, hand_scores(taken, self._rules, before)), self._rules)
