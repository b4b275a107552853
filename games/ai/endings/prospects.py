"""The chance of winning the game after this trick, by arithmetic on the points still to come."""

from functools import lru_cache

from games.engine import (
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    Card,
    Cards,
    Rules,
    Scores,
    Seat,
    SeatView,
    add_scores,
    points,
)

from ..position import (
    beats_trick,
    can_shoot,
    higher,
    moon_threat,
    on_table,
    spade_guards,
    still_to_play,
)
from .worth import win_chance

HEART_SHARES = ((0.5, 0.3, 0.2, 0), (0.8, 0, 0.2, 0))
"""Hearts fall in lumps. Each way of sharing them is tried from each seat."""
KEPT_QUEEN_RISK = (0.55, 0.45, 0.35, 0.25)
"""The chance of taking a queen that the seat holds on to, by the spades that guard her."""
CHANCE_TO_OVERTAKE = 0.4
PATIENCE = 1.1
"""Keeping the queen has to multiply the chance of winning by this much."""
PLAINLY_WORSE = 0.5
"""A card is unsound if it leaves under this share of another's chance to win, or the reverse."""


def standings(view: SeatView) -> Scores:
    """The totals, with the points taken so far in this hand."""
    return add_scores(view.totals, view.points_taken)


def sound_cards(view: SeatView, favourite: Card) -> Cards:
    """Where this trick may end the game, the cards that do not throw it away."""
    most_at_stake = max(points(on_table(view) | {card}, view.rules) for card in view.legal)
    if not 0 < view.rules.limit - max(standings(view)) <= most_at_stake:
        return view.legal
    # The arithmetic knows nothing of moons.
    if moon_threat(view) is not None or (can_shoot(view) and beats_trick(view, favourite)):
        return view.legal
    chances = {card: chance_after(view, card) for card in view.legal}
    best = max(chances.values())
    return frozenset(
        card
        for card, chance in chances.items()
        if chance >= PLAINLY_WORSE * best and PLAINLY_WORSE * (1 - chance) <= 1 - best
    )


def is_queen_worth_keeping(view: SeatView, instead: Card) -> bool:
    """Whether a queen that could be dropped now does more if she waits for a better victim."""
    if beats_trick(view, instead) or moon_threat(view) is not None:
        return False
    return chance_after(view, instead) > PATIENCE * chance_after(view, QUEEN_OF_SPADES)


def chance_after(view: SeatView, card: Card) -> float:
    rules, trick = view.rules, on_table(view) | {card}
    to_come = (view.cards | view.outstanding) & rules.scoring_cards - trick
    risk = 1 / len(SEATS)
    if QUEEN_OF_SPADES in view.cards:
        risk = KEPT_QUEEN_RISK[min(len(spade_guards(view.cards)), len(KEPT_QUEEN_RISK) - 1)]
    prizes, hearts = to_come & {QUEEN_OF_SPADES, JACK_OF_DIAMONDS}, len(to_come & HEARTS)
    now, at_stake = standings(view), points(trick, rules)
    return sum(
        likelihood * _chance(_given(now, winner, at_stake), view.seat, rules, prizes, hearts, risk)
        for winner, likelihood in _likely_winners(view, card).items()
    )


def _likely_winners(view: SeatView, card: Card) -> dict[Seat, float]:
    assert view.trick is not None  # noqa: S101
    trick = view.trick.with_card(card)
    winners = {trick.winner: 1.0}
    for seat in still_to_play(view):
        if higher(view.possible[seat], trick.best_card):
            winners = {each: share * (1 - CHANCE_TO_OVERTAKE) for each, share in winners.items()}
            winners[seat] = CHANCE_TO_OVERTAKE
    return winners


def _given(totals: Scores, seat: Seat, gain: int) -> Scores:
    return (*totals[:seat], totals[seat] + gain, *totals[seat + 1 :])


@lru_cache(maxsize=256)
def _chance(
    totals: Scores, seat: Seat, rules: Rules, prizes: Cards, hearts: int, risk: float
) -> float:
    """The seat's chance once the queen and the jack, if among the prizes, and the hearts fall."""
    if prizes:
        prize = max(prizes)
        own = risk if prize == QUEEN_OF_SPADES else 1 / len(SEATS)
        gain, rest = points(frozenset({prize}), rules), prizes - {prize}
        return sum(
            (own if taker is seat else (1 - own) / 3)
            * _chance(_given(totals, taker, gain), seat, rules, rest, hearts, risk)
            for taker in SEATS
        )
    ends = [
        tuple(total + round(hearts * shares[each - first]) for each, total in enumerate(totals))
        for shares in HEART_SHARES
        for first in range(len(SEATS))
    ]
    return sum(win_chance(end, seat, rules) for end in ends) / len(ends)
