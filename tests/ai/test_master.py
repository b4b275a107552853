from random import Random

from games.ai.master import Master
from games.engine import QUEEN_OF_SPADES

from .positions import chances_to_drop_the_queen, duck_the_queen, positions_of, with_totals


def test_an_appraisal_gives_points_the_chance_of_winning_and_their_errors():
    view, right = positions_of(duck_the_queen)[0]
    best, *_, worst = Master().appraise(view, Random(0))
    assert best.cards <= right
    assert best.cost == 0 < worst.cost_error < worst.cost
    assert best.points + 5 < worst.points
    assert 0 < worst.win_chance < best.win_chance < 1
    assert best.points_error > 0 < best.win_chance_error


def test_it_saves_the_queen_for_the_leader():
    views, master = chances_to_drop_the_queen(), Master()

    def worth_of_dropping(view):
        appraisals = master.appraise(view, Random(0), 64, also=[frozenset({QUEEN_OF_SPADES})])
        queen = next(each for each in appraisals if QUEEN_OF_SPADES in each.cards)
        return queen.win_chance - max(each.win_chance for each in appraisals if each is not queen)

    on_leader = sum(worth_of_dropping(with_totals(view, 35, 40, 70)) for view in views)
    on_straggler = sum(worth_of_dropping(with_totals(view, 70, 40, 35)) for view in views)
    assert on_leader > on_straggler + 0.5
