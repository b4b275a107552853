from dataclasses import replace
from random import Random

import pytest

from games.ai import ComputerError, imagine_hand
from games.ai.equivalents import representative, runs_of
from games.ai.grading import Decision, Fault, GradedHand, Verdict, decisions_of
from games.ai.grading.grader import Grader
from games.ai.grading.verdicts import proven, verdict_for, weight_of
from games.ai.grading.worker import Worker
from games.engine import Pass, Play, Rules, Seat, cards, read_record, seat_view
from tests.support.blunders import AT_THE_QUEEN, BEFORE_THE_QUEEN, before_the_queen, queen_taken
from tests.support.hands import random_action, random_positions

SOUTH = Seat.SOUTH
SAFE_AND_DANGEROUS = (
    '[Deal "N:432.432.432.5432 JT98.765.765.876 KQ.KJT9.QJ8.QJT9 A765.AQ8.AKT9.AK"]'
)


def played_at_random(hand, rng):
    while not hand.is_over:
        hand = hand.apply(random_action(hand, rng))
    return hand


@pytest.fixture(scope="module")
def grader():
    return Grader()


def grade_at_the_queen(grader, card, **changes):
    view = replace(seat_view(before_the_queen(), SOUTH), **changes)
    return grader.grade(Decision(AT_THE_QUEEN, view, cards(card)))


def test_taking_the_queen_needlessly_is_a_blunder(grader):
    grade = grade_at_the_queen(grader, "AS")
    assert (grade.verdict, grade.fault) == (Verdict.BLUNDER, Fault.TOOK_QUEEN)
    assert grade.better == cards("4S")
    assert grade.cost == pytest.approx(13, abs=3)
    assert grade.reason.worded().startswith(
        "The 4♠ loses this trick, and the A♠ wins it. The queen is in it. "
    )


def test_a_dangerous_deal_is_worth_more_points_than_a_safe_one_however_it_was_played(grader):
    dealt = read_record(SAFE_AND_DANGEROUS).game.hand
    first, second = (played_at_random(dealt, Random(seed)) for seed in range(2))
    assert first.scores != second.scores
    safe, dangerous = (grader.worth_of_deal(first, seat) for seat in (Seat.NORTH, SOUTH))
    assert safe.points + 3 * safe.error < dangerous.points - 3 * dangerous.error
    assert grader.worth_of_deal(second, SOUTH) == dangerous


def test_it_costs_as_many_points_in_a_game_that_is_already_lost(grader):
    grade = grade_at_the_queen(grader, "AS", totals=(0, 0, 95, 0))
    assert (grade.verdict, round(grade.chance_lost, 1)) == (Verdict.BLUNDER, 0)
    assert grade.cost == pytest.approx(13, abs=3)


def test_equivalent_cards_grade_alike(grader):
    grades = [grade_at_the_queen(grader, card) for card in ("2S", "3S", "4S")]
    assert {replace(grade, chosen=None) for grade in grades} == {replace(grades[0], chosen=None)}
    assert grades[0].verdict is Verdict.BEST


def test_a_better_pass_swaps_no_card_for_its_equivalent(grader):
    deal = BEFORE_THE_QUEEN.splitlines()[1]
    view = seat_view(read_record(deal).game.hand, SOUTH)
    for diamond in ("9D", "JD"):
        grade = grader.grade(Decision(None, view, cards(f"{diamond} 3S 2S")))
        assert grade.better & cards("9D TD JD") == cards(diamond)


def test_a_run_ends_at_a_card_in_play_or_one_that_scores_differently():
    hand = before_the_queen()
    assert [len(run) for run in runs_of(seat_view(hand, SOUTH))] == [1, 3]
    view = seat_view(hand.play(*cards("AS")), SOUTH)
    assert representative(view, cards("9D")) == cards("JD")
    assert representative(replace(view, rules=Rules.parse("omnibus")), cards("9D")) == cards("TD")


def test_forced_cards_are_not_graded():
    hand = queen_taken()
    graded = [decision.at for decision in decisions_of(hand, SOUTH)]
    forced = [at for at in range(52) if len(hand.rewound(at).legal_cards()) == 1]
    assert graded[0] == AT_THE_QUEEN  # On the first trick, South's four clubs are one run.
    assert any(hand.plays[at].seat is SOUTH for at in forced)
    assert set(graded).isdisjoint(forced)


@pytest.mark.parametrize("preset", ["classic", "omnibus"])
def test_trading_hidden_cards_and_what_came_later_changes_no_grade(grader, preset):
    rng = Random(preset)
    *_, hand = random_positions(Rules.parse(preset), rng)
    decisions, traded = list(decisions_of(hand, SOUTH))[::2], 0
    for at, view, chosen in decisions:
        other = imagine_hand(view, rng)
        other = other.apply(Pass(SOUTH, chosen) if at is None else Play(SOUTH, *chosen))
        while not other.is_over:
            other = other.apply(random_action(other, rng))
        traded += other.deal != hand.deal
        (same_moment,) = (each for each in decisions_of(other, SOUTH) if each.at == at)
        assert grader.grade(same_moment) == grader.grade(Decision(at, view, chosen))
    assert traded == len(decisions) >= 4


@pytest.mark.parametrize(
    ("gap", "error", "chance_lost", "verdict"),
    [
        (0.7, 0.1, 0, "fine"),
        (0.75, 0.1, 0, "inaccuracy"),
        (2, 0.1, 0, "mistake"),
        (5, 0.1, 0, "blunder"),
        (5, 2, 0, "fine"),
        (0, 0, 0.2, "blunder"),
    ],
)
def test_a_verdict_goes_by_the_loss_that_is_beyond_the_noise(gap, error, chance_lost, verdict):
    assert verdict_for(weight_of(proven(gap, error), chance_lost)) == verdict


def test_the_worker_grades_as_this_process_does_and_is_started_again_if_it_dies(grader):
    worker, hand = Worker(), before_the_queen().play(*cards("AS"))
    try:
        with pytest.raises(ComputerError):
            worker.grade_hand(hand, 9)
        graded = worker.grade_hand(hand, SOUTH)
    finally:
        worker.close()
    assert graded == grader.grade_hand(hand, SOUTH) == GradedHand.from_data(graded.as_data())
    assert graded.grades[0].verdict is Verdict.BLUNDER
