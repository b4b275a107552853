from random import Random

import pytest

from leaderboards.boards import Board
from leaderboards.models import Standing
from leaderboards.ranking import Cursor, Ranking
from leaderboards.standings import set_scores

from .games import members

pytestmark = pytest.mark.django_db
BOARD = Ranking("test")


@pytest.fixture
def expected():
    """Sixty players with long ties, as the ranks, players and scores that a sort gives."""
    rng = Random(1)
    scores = {player: rng.choice([1, 1, 1, 2, 5, 9]) for player in members(60)}
    for player, score in scores.items():
        set_scores({(player.pk, Board("test")): 3})
        set_scores({(player.pk, Board("test")): score})
    return [
        (1 + sum(other > scores[player] for other in scores.values()), player, scores[player], True)
        for player in sorted(scores, key=lambda each: (-scores[each], each.pk))
    ]


def test_paging_either_way_meets_everyone_once_with_shared_ranks(expected):
    first = BOARD.top()
    second = BOARD.after(first.after)
    third = BOARD.after(second.after)
    assert first.rows + second.rows + third.rows == expected
    assert (first.before, third.after, BOARD.size()) == (None, None, 60)
    assert BOARD.before(third.before) == second
    assert BOARD.before(second.before) == first
    assert BOARD.after(Cursor(-1, 1)).rows == expected[-25:]


def test_around_me_is_twelve_on_each_side_and_an_unlisted_player_displaces_nobody(expected, player):
    middle = Standing.objects.get(player=expected[30][1])
    assert BOARD.around(middle).rows == expected[18:43]
    set_scores({(player.pk, Board("test")): 7})
    rows = BOARD.around(Standing.objects.get(player=player)).rows
    assert [row for row in rows if not row.listed] == [
        (1 + sum(score > 7 for _, _, score, _ in expected), player, 7, False)
    ]
    assert all(row in expected for row in rows if row.listed)
