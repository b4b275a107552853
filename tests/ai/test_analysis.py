from itertools import combinations
from random import Random

import pytest

from games.ai.analysis import analyse, chances_by_counting, voids_of
from games.ai.grading import Verdict
from games.engine import (
    NO_CARDS,
    QUEEN_OF_SPADES,
    SEATS,
    Rules,
    Seat,
    Suit,
    cards,
    read_record,
    seat_view,
)
from games.engine.following import cards_left
from games.engine.record import read_seat_record
from tests.support.blunders import BEFORE_THE_QUEEN, before_the_queen
from tests.support.hands import random_positions

SOUTH = Seat.SOUTH


def test_a_needless_queen_is_priced_and_explained():
    duck, take = analyse(seat_view(before_the_queen(), SOUTH)).options
    assert (duck.equals, duck.verdict) == (cards("2S 3S 4S"), Verdict.BEST)
    assert (take.equals, take.verdict) == (cards("AS"), Verdict.BLUNDER)
    assert take.points - take.points_margin > duck.points + duck.points_margin + 5
    assert duck.win_chance > take.win_chance
    assert 0 < duck.points_margin < 1
    assert "The queen is in it" in take.reason.worded()


@pytest.mark.parametrize("rules", ["classic", "omnibus moon-subtracts"])
def test_every_legal_card_is_in_one_option(rules):
    for hand in list(random_positions(Rules.parse(rules), Random(rules)))[4:-1:5]:
        view = seat_view(hand, hand.to_play)
        analysis = analyse(view)
        assert sorted(c for option in analysis.options for c in option.equals) == sorted(view.legal)
        assert analysis.options[0].reason.worded()
        assert (analysis.queen is not None) == (QUEEN_OF_SPADES in view.outstanding)
        for seat in SEATS if analysis.queen else ():
            assert analysis.queen[seat] == 0 or QUEEN_OF_SPADES in view.possible[seat]


def test_the_pass_that_was_made_is_among_the_eight():
    view, poor = read_seat_record("K94.AJ73.Q82.AT5").view, cards("4S 3H 2D")
    for also in (NO_CARDS, poor):
        passes = {option.cards for option in analyse(view, also).options}
        assert (len(passes), poor in passes) == (8, bool(also))


def test_counting_agrees_with_listing_every_deal():
    for seed in range(6):
        hand = list(random_positions(Rules(), Random(seed)))[42 + seed]
        view = seat_view(hand, SOUTH)
        west, north, east = SOUTH.others
        deals = [
            {west: {*one}, north: {*two}, east: rest - {*two}}
            for one in combinations(view.outstanding & view.possible[west], cards_left(view, west))
            for rest in [view.outstanding - {*one}]
            for two in combinations(rest & view.possible[north], cards_left(view, north))
            if rest - {*two} <= view.possible[east]
        ]
        for card in view.outstanding:
            shares = [sum(card in deal.get(s, ()) for deal in deals) / len(deals) for s in SEATS]
            assert chances_by_counting(view, card) == pytest.approx(shares)


def test_a_void_is_known_once_it_is_shown():
    record = BEFORE_THE_QUEEN + "AS\n2S 6S"
    before, after = (read_record(record + more).game.hand for more in ("", " 2H"))
    assert voids_of(seat_view(before, SOUTH), Seat.NORTH) == []
    assert voids_of(seat_view(after, SOUTH), Seat.NORTH) == [Suit.SPADES]
