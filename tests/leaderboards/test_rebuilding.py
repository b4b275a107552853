from datetime import timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.engine import Rules
from games.models import Seat
from games.table.actions import leave
from games.table.starting import start_rated_game
from hearts_site.common.backlog.jobs import work_off
from hearts_site.common.refusals import StaleError
from leaderboards import lifecycle
from leaderboards.counting import enter_game
from leaderboards.models import Entry, RatingChange, Result, ScoreCount, Standing
from leaderboards.ranking import Ranking
from leaderboards.ratings.ladders import RERATING
from leaderboards.rebuilding import rebuild
from leaderboards.standings import drop_expired
from profiles.accounts.membership import set_sharing
from tests.support.factories import PlayerFactory, UserFactory
from tests.support.races import at_once

from .games import counted, figures, members, rating, score, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def history():
    """Four members and a guest play all kinds of game, the last of them today."""
    rng, players, games = Random(6), [*members(4), PlayerFactory()], []
    for number in range(36):
        at = timezone.now() - timedelta(days=(35 - number) // 12 * 5)
        if number % 6 == 5:
            games.append(counted(*[None] * rng.randrange(4), players[0], rated=True, at=at))
            continue
        table = rng.sample(players, 4)
        options = {
            "kind": "private" if number % 12 == 3 else "public",
            "preset": rng.choice(["classic", "omnibus"]),
            "left": table[3:] if number % 9 == 4 else (),
            "scores": [[26, 0, 26, 26]] * (number % 2),
        }
        games.append(counted(*table, at=at, **options))
    drop_expired()
    return players, games


def void(game):
    game.voided_at = timezone.now()
    game.save()
    lifecycle.void(game)
    work_off(*RERATING.values())


def assert_rebuilds_the_same():
    before = figures()
    rebuild()
    assert figures() == before


def test_the_command_rebuilds_the_same_figures_from_nothing_but_the_games(history, capsys):
    set_sharing(history[0][1], False)
    assert Ranking("rating:live").size() > 1
    assert Result.objects.filter(counts=False).exists()
    before = figures()
    Standing.objects.update(score=1)
    RatingChange.objects.update(mu=1)
    Result.objects.all().delete()
    ScoreCount.objects.all().delete()
    call_command("rebuild_boards")
    assert figures() == before
    assert "36" in capsys.readouterr().out


def test_a_sign_up_and_a_deletion_since_change_nobodys_figures(history):
    (ann, bob, *_, guest), _ = history
    before = (score(ann), rating(ann))
    guest.user = UserFactory()
    guest.save()
    bob.delete()
    assert_rebuilds_the_same()
    assert (score(ann), rating(ann)) == before


def test_after_a_void_the_figures_are_those_of_the_remaining_games(history):
    players, games = history
    for game in (games[1], games[5], games[25]):
        before = figures()
        void(game)
        assert figures() != before
    voided = figures()
    Entry.objects.exclude(game__voided_at=None).delete()
    assert_rebuilds_the_same()
    assert figures() == voided
    assert RatingChange.objects.filter(player=players[0], ladder="computers").count() == 5


def test_a_void_reaches_later_opponents_and_frees_a_place_in_the_days_limit():
    table, strangers = members(4), members(3)
    first, *_ = (counted(*table) for _ in range(4))
    counted(*strangers, table[0])
    before = rating(strangers[0])
    void(first)
    assert rating(strangers[0]) != before
    assert score(table[0]) == 45
    assert_rebuilds_the_same()


def test_a_game_that_was_never_counted_is_found(player):
    stored(player)
    rebuild()
    assert score(player) == 5


def test_merged_games_earn_the_account_nothing(player):
    (ann,) = members(1)
    counted(player)
    counted(None, ann)
    Seat.objects.filter(player=player).update(player=ann, merged=True)
    lifecycle.merge(player, ann)
    assert (score(ann), score(player)) == (2, None)
    assert_rebuilds_the_same()


def test_a_table_where_guest_and_account_both_sat_pays_nobody_after_the_merge(player):
    ann, bob, cy = members(3)
    counted(ann, bob, cy, player)
    Seat.objects.filter(player=player).update(player=None, merged=True, left=True)
    lifecycle.merge(player, ann)
    assert (score(ann), score(bob)) == (None, None)
    assert_rebuilds_the_same()


def test_export_lists_a_players_own_figures_and_erase_removes_them():
    ann, *others = members(4)
    counted(ann, *others)
    exported = lifecycle.export(ann)
    assert [each["points"] for each in exported["results"]] == [15]
    assert [each["rating"] for each in exported["ratings"]] == [round(rating(ann))]
    lifecycle.erase(ann)
    assert not any(map(list, lifecycle.export(ann).values()))
    assert [row.rank for row in Ranking("points:all:all:all").top().rows] == [1, 2, 3]


@pytest.mark.django_db(transaction=True)
def test_a_game_finished_twice_at_the_same_moment_counts_once():
    table = members(4)
    live, other = stored(*table), stored(*table)
    rated = start_rated_game(table[0], Rules(), "medium")
    at_once(
        *[lambda: enter_game(*live), lambda: enter_game(*other)] * 2,
        *[lambda: leave(rated.code, table[0].pk)] * 2,
        refusals=StaleError,
    )
    assert [score(each) for each in table] == [30, 12, 6, 0]
    assert RatingChange.objects.filter(player=table[0]).count() == 3
    assert_rebuilds_the_same()
