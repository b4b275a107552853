"""Endings in which a choice is plainly right, from seeded hands, judged without any computer.

Each kind is a function that gives the right cards, or none if the position is not of that kind.
The hands are `easy`'s, which ignores the totals, so each position is tried under several.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, count, islice
from random import Random

from games.ai import decide
from games.ai.arena.opponents import MoonChaser
from games.ai.easy import Easy
from games.engine import (
    DECK,
    HAND_SIZE,
    HEARTS,
    NO_CARDS,
    NO_SCORES,
    QUEEN_OF_SPADES,
    SEATS,
    BySeat,
    Card,
    Cards,
    Deal,
    Hand,
    Preset,
    Rules,
    Scores,
    Seat,
    SeatView,
    add_scores,
    by_seat,
    deal_from_seed,
    ends_game,
    hand_scores,
    is_foregone,
    points,
    seat_view,
)
from games.engine.scoring import MOON_POINTS, QUEEN_POINTS

JUDGED_TRICKS = 3
MOST_DEALS = 100
"""A position that leaves more deals possible takes too long to judge, and is passed over."""
TOTALS_TRIED = 50
IN_TOUCH = 13
"""A seat this close to the lead has a game worth keeping alive."""
GIFT = 5

Results = dict[Card, set[Scores]]
"""Every way that the hand can score after each legal card."""


def _wins(view: SeatView, scores: Scores) -> bool:
    totals = add_scores(view.totals, scores)
    return ends_game(totals, view.rules) and totals[view.seat] == min(totals)


def _loses(view: SeatView, scores: Scores) -> bool:
    return ends_game(add_scores(view.totals, scores), view.rules) and not _wins(view, scores)


def _is_in_touch(view: SeatView, scores: Scores) -> bool:
    totals = add_scores(view.totals, scores)
    return not _loses(view, scores) and totals[view.seat] - min(totals) <= IN_TOUCH


def _split(
    results: Results, good: Callable[[Scores], bool], bad: Callable[[Scores], bool]
) -> Cards:
    """The cards that are always good, if there are others and those are always bad."""
    right = frozenset(card for card in results if all(map(good, results[card])))
    wrong = frozenset(card for card in results if all(map(bad, results[card])))
    return right if wrong and right | wrong == set(results) else NO_CARDS


def keep_the_game_alive(view: SeatView, results: Results) -> Cards:
    def is_alive(scores: Scores) -> bool:
        return _is_in_touch(view, scores) and not _wins(view, scores)

    return _split(results, is_alive, lambda end: _loses(view, end))


def take_a_sure_win(view: SeatView, results: Results) -> Cards:
    return _split(results, lambda end: _wins(view, end), lambda end: _loses(view, end))


def stop_a_sure_moon(view: SeatView, results: Results) -> Cards:
    def is_moon(scores: Scores) -> bool:
        return scores[view.seat] == MOON_POINTS and sum(scores) > MOON_POINTS

    return _split(results, lambda end: end[view.seat] <= MOON_POINTS / 2, is_moon)


def save_five_points(view: SeatView, results: Results) -> Cards:
    most = min(max(scores[view.seat] for scores in ends) for ends in results.values())
    return _split(
        results, lambda end: end[view.seat] <= most, lambda end: end[view.seat] >= most + GIFT
    )


def keep_the_queen(view: SeatView, _: Results) -> Cards:
    """For the last to play: she would take the winner to the limit, and leave the seat beaten."""
    trick, others = view.trick, view.legal - {QUEEN_OF_SPADES}
    no_moon = sum(bool(taken) for taken in view.points_taken) > 1
    if trick is None or not no_moon or trick.with_card(QUEEN_OF_SPADES).winner is view.seat:
        return NO_CARDS

    def after(card: Card) -> Scores:
        done = trick.with_card(card)
        gain = points(frozenset(done.cards), view.rules)
        return by_seat(lambda seat: view.points_taken[seat] + gain * (seat is done.winner))

    dropped = add_scores(view.totals, after(QUEEN_OF_SPADES))
    hearts_left = len((view.cards | view.outstanding) & HEARTS)
    is_lost = max(dropped) >= view.rules.limit and dropped[view.seat] > min(dropped) + hearts_left
    # The game must be worth saving: hearts alone cannot end it, nor the queen if she stays here.
    now = add_scores(view.totals, after(min(others)))
    is_open = max(*now, now[view.seat] + QUEEN_POINTS) + hearts_left < view.rules.limit
    in_touch = all(_is_in_touch(view, after(card)) for card in others)
    return others if is_lost and is_open and in_touch else NO_CARDS


@dataclass(frozen=True)
class Kind:
    right_cards: Callable[[SeatView, Results], Cards]
    preset: Preset = Preset.CLASSIC
    near_the_limit: bool = True
    searched: bool = True
    north_shoots: bool = False


KINDS = {
    "keep the queen": Kind(keep_the_queen, searched=False),
    "keep the game alive": Kind(keep_the_game_alive),
    "take a sure win": Kind(take_a_sure_win),
    "stop a sure moon": Kind(stop_a_sure_moon, near_the_limit=False, north_shoots=True),
    "save five points": Kind(save_five_points, Preset.OMNIBUS, near_the_limit=False),
}


def positions(kind: Kind, seed: int) -> Iterator[tuple[SeatView, Cards]]:
    """Endless positions with their right cards, at most one from a hand."""
    return filter(None, (position_in(kind, seed, number) for number in count(1)))


def position_in(kind: Kind, seed: int, number: int) -> tuple[SeatView, Cards] | None:
    rules, name = Rules(kind.preset), f"endings:{seed}:{number}"
    rng, north = Random(name), MoonChaser() if kind.north_shoots else Easy()
    deal = _strong_north(rng) if kind.north_shoots else deal_from_seed(name)
    hand = Hand.start(rules, deal, rules.direction(number))
    while (seat := hand.to_play) is not None:
        view = seat_view(hand, seat)
        if is_foregone(view) or (kind.north_shoots and any(view.points_taken[1:])):
            return None
        if len(view.legal) > 1 and _may_matter(kind, view, hand):
            for tried in _under_totals(view, rng) if kind.near_the_limit else [view]:
                if right := _judge(kind, tried, hand):
                    return tried, right
        hand = hand.apply(decide(north if seat is Seat.NORTH else Easy(), view, rng))
    return None


def _may_matter(kind: Kind, view: SeatView, hand: Hand) -> bool:
    if len(view.cards) > JUDGED_TRICKS:
        is_last = view.trick is not None and len(view.trick.cards) == len(SEATS) - 1
        return not kind.searched and is_last and QUEEN_OF_SPADES in view.legal
    return kind.searched and len({_first_score(hand, card) for card in view.legal}) > 1


def _strong_north(rng: Random) -> Deal:
    """Moons are too rare to wait for, so North tends to get the high cards."""
    deck = sorted(sorted(DECK), key=lambda card: rng.gauss(-card.rank, 2.5))
    deck[HAND_SIZE:] = rng.sample(deck[HAND_SIZE:], len(deck) - HAND_SIZE)
    return by_seat(lambda seat: frozenset(deck[seat * HAND_SIZE :][:HAND_SIZE]))


def _under_totals(view: SeatView, rng: Random) -> Iterator[SeatView]:
    limit = view.rules.limit
    for _ in range(TOTALS_TRIED):
        totals = [
            rng.randrange(limit - MOON_POINTS, limit),
            *rng.choices(range(limit // 3, limit), k=3),
        ]
        yield replace(view, totals=tuple(rng.sample(totals, len(totals))))


def _judge(kind: Kind, view: SeatView, hand: Hand) -> Cards:
    if not kind.searched:
        return kind.right_cards(view, {})
    # One line of play in the true deal rules most positions out at once.
    results = {card: {_first_score(hand, card)} for card in view.legal}
    right = kind.right_cards(view, results)
    deals = list(islice(_every_deal(view, hand), MOST_DEALS + 1)) if right else []
    if len(deals) > MOST_DEALS:
        return NO_CARDS
    for held in deals:
        for card, ends in results.items():
            ends |= _scores(replace(hand, held=held).play(card))
        if kind.right_cards(view, results) != right:
            return NO_CARDS
    return right


def _every_deal(view: SeatView, hand: Hand) -> Iterator[BySeat[Cards]]:
    one, two, three = view.seat.others
    for first in map(frozenset, combinations(view.possible[one], len(hand.held[one]))):
        for second in map(frozenset, combinations(view.possible[two] - first, len(hand.held[two]))):
            if (third := view.outstanding - first - second) <= view.possible[three]:
                held = {view.seat: view.cards, one: first, two: second, three: third}
                yield by_seat(held.__getitem__)


@lru_cache(maxsize=8)
def _first_score(hand: Hand, card: Card) -> Scores:
    hand = hand.play(card)
    while not hand.is_over:
        hand = hand.play(min(hand.legal_cards()))
    return hand.scores


def _scores(hand: Hand) -> frozenset[Scores]:
    """How the hand scores in every line of play."""
    ends, waiting = set(), [hand]
    while waiting:
        hand = waiting.pop()
        if hand.trick and (
            hand.trick.cards or hand.rules.scoring_cards & NO_CARDS.union(*hand.held)
        ):
            waiting += map(hand.play, hand.legal_cards())
        else:
            ends.add(hand_scores(hand.taken, hand.rules, NO_SCORES))
    return frozenset(ends)
