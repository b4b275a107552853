import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
import pytest

from benchmarks.ending_positions import KINDS, position_in
from games.ai import Level, load_computer
from games.ai.endings.worth import win_chance
from games.ai.master import _lead_over
from games.ai.odds import win_chances
from games.ai.weights import load_weights
from games.engine import QUEEN_OF_SPADES, SEATS, every_mix

from .positions import chances_to_drop_the_queen, with_totals

SOUND_LEVELS = [Level.MEDIUM, Level.EXPERT, Level.MASTER]
HANDS = {
    "keep the queen": [51, 70, 87, 151, 163],
    "keep the game alive": [36, 47, 71, 89, 97],
    "take a sure win": [18, 36, 37, 40, 47],
    "stop a sure moon": [518, 773, 1093, 1689, 1701],
    "save five points": [9, 36, 38, 54, 55],
}
"""The first hands of seed 1 that hold each kind. They follow from how `easy` plays."""


@cache
def sample_of(kind):
    return [position_in(KINDS[kind], 1, number) for number in HANDS[kind]]


def queens_dropped(level, **totals):
    computer, views = load_computer(level), chances_to_drop_the_queen()
    choices = (computer.choose_card(with_totals(view, **totals), Random(0)) for view in views)
    return sum(choice == QUEEN_OF_SPADES for choice in choices) / len(views)


@pytest.mark.parametrize("level", SOUND_LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_an_ending_with_a_plainly_right_card(kind, level):
    computer = load_computer(level)
    for view, right in sample_of(kind):
        assert right < view.legal
        assert computer.choose_card(view, Random(0)) in right


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_the_queen_ends_a_game_that_is_won_and_not_one_that_is_lost(level):
    assert queens_dropped(level, winner=88, own=10, others=50) == 1
    assert queens_dropped(level, winner=88, own=50, others=30) <= 0.25


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_the_queen_waits_for_the_leader(level):
    on_leader = queens_dropped(level, winner=30, own=60, others=75)
    on_straggler = queens_dropped(level, winner=75, own=60, others=30)
    assert on_leader >= 0.8
    assert on_straggler <= on_leader - 0.3


def test_the_race_believes_a_wide_lead_however_much_the_deals_differ():
    wins_one_in_four = np.tile([[0.0, 96.0], [0, 0], [0, 0], [0, 0]], (8, 1))
    lead, _ = _lead_over(wins_one_in_four, prior=np.array([0.0, -2.0]), rival=0)
    assert lead[1] > 2


def test_the_plain_chance_of_winning_is_that_of_the_shipped_weights():
    rng = Random(0)
    for rules in every_mix():
        totals = tuple(rng.choices([-5, 40, 40, 71, 99, 100], k=4))
        expected = win_chances(np.array(totals), rules, load_weights().odds[rules.preset])
        assert [win_chance(totals, seat, rules) for seat in SEATS] == pytest.approx(expected)


def test_medium_loads_nothing_that_is_compiled():
    script = "import sys, games.ai.medium; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
