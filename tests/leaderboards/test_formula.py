from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.ratings import career, finishes, ordered_share, season
from games.ai import Level
from leaderboards.ratings import formula
from leaderboards.ratings.formula import (
    LEVEL_RATINGS,
    Finish,
    Skill,
    gap_for,
    rate_against,
    rate_table,
)

WON, LOST, LEFT = Finish
skills = st.builds(Skill, st.floats(800, 2300), st.floats(20, 150))


@given(st.lists(skills, min_size=4, max_size=4), st.permutations([WON, LOST, LOST]))
def test_leaving_a_live_table_always_costs_more_than_losing(table, others):
    won, lost, left = (rate_table(table, [own, *others])[0].mu for own in Finish)
    assert left < lost < won
    assert left < table[0].mu


@given(st.lists(skills, min_size=2, max_size=2), st.sampled_from(Finish))
def test_with_one_other_member_leaving_costs_more_unless_they_won_and_then_the_same(table, other):
    lost, left = (rate_table(table, [own, other])[0].mu for own in (LOST, LEFT))
    assert left == lost if other is WON else left < lost


@given(skills, st.sampled_from(Level))
def test_against_computers_losing_always_costs_and_leaving_costs_more(skill, level):
    lost, left = (
        rate_against(LEVEL_RATINGS[level], skill, own, [WON, LOST, LOST]).mu for own in (LOST, LEFT)
    )
    assert left < lost < skill.mu <= rate_against(LEVEL_RATINGS[level], skill, WON, [LOST] * 3).mu


def test_tied_losers_each_move_by_their_own_rating():
    table = [Skill(), Skill(1700), Skill(1500), Skill(1300)]
    after = rate_table(table, [WON, LOST, LOST, LOST])
    strong, middling, weak = (
        new.mu - old.mu for old, new in zip(table[1:], after[1:], strict=True)
    )
    assert strong < middling < weak


@pytest.fixture(params=["as it is", "averaging ties"])
def either_openskill(request, monkeypatch):
    rate = formula._MODEL.rate

    def averaging(teams, ranks):
        rated = rate(teams, ranks=ranks)
        moves = [new.mu - old.mu for (old,), (new,) in zip(teams, rated, strict=True)]
        for (old,), (new,), rank in zip(teams, rated, ranks, strict=True):
            new.mu = old.mu + fmean(m for m, r in zip(moves, ranks, strict=True) if r == rank)
        return rated

    if request.param == "averaging ties":
        model = SimpleNamespace(rate=averaging, rating=formula._MODEL.rating)
        monkeypatch.setattr(formula, "_MODEL", model)


def test_the_figures_are_those_of_the_first_release_however_openskill_treats_ties(either_openskill):
    assert rate_against(
        LEVEL_RATINGS[Level.MEDIUM], Skill(), LOST, [WON, LOST, LOST]
    ) == pytest.approx([1450.97317, 133.40258])
    table = [Skill(1400, 150), Skill(1700, 40), Skill(1500, 90), Skill(1300, 120)]
    after = [figure for skill in rate_table(table, [WON, LOST, LOST, LEFT]) for figure in skill]
    assert after == pytest.approx(
        [1565.64684, 136.54976, 1693.73243, 40.01344, 1500.07823, 87.76165, 1249.95081, 113.6131]
    )


def test_live_ratings_put_players_of_known_strength_in_order():
    strengths = [1300, 1450, 1600, 1750] * 4
    assert ordered_share(strengths, season(strengths, 100, Random(1))) > 0.9


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.MASTER])
def test_ratings_against_computers_put_them_in_order(level):
    ratings = [career(strength, level, 150, Random(1)) for strength in (1300, 1500, 1700)]
    assert ratings[0] + 50 < ratings[1] < ratings[2] - 50


@pytest.mark.parametrize("strength", [1300, 1600, 1900])
def test_a_quitter_with_perfect_foresight_never_ends_ahead(strength):
    for seed in range(3):
        stayer, quitter = (career(strength, Level.MEDIUM, 60, Random(seed), q) for q in (0, 0.5))
        assert quitter <= stayer


def test_a_run_of_quits_does_not_buy_a_faster_climb_afterwards():
    def after_a_run_of(finish):
        skill = Skill()
        for _ in range(50):
            skill = rate_against(LEVEL_RATINGS[Level.MEDIUM], skill, finish, [WON, LOST, LOST])
        for _ in range(20):
            skill = rate_against(LEVEL_RATINGS[Level.MASTER], skill, WON, [LOST] * 3)
        return skill.mu

    assert after_a_run_of(LEFT) < after_a_run_of(LOST)


def test_beating_easy_over_and_over_stays_below_expert():
    assert 1500 < career(5000, Level.EASY, 300, Random(1)) < LEVEL_RATINGS[Level.EXPERT]


def test_losing_to_master_over_and_over_lifts_nobody():
    assert career(-5000, Level.MASTER, 100, Random(1)) < LEVEL_RATINGS[Level.MEDIUM] - 100


def test_a_player_who_wins_as_often_as_expert_settles_at_experts_rating():
    expert, medium, rng = LEVEL_RATINGS[Level.EXPERT], LEVEL_RATINGS[Level.MEDIUM], Random(1)
    wins = fmean(finishes([expert, *[medium] * 3], rng)[0] is WON for _ in range(4000))
    assert medium + gap_for(wins) == pytest.approx(expert, abs=15)
    settled = fmean(career(expert, Level.MEDIUM, 150, Random(seed)) for seed in range(6))
    assert settled == pytest.approx(expert, abs=30)
