from datetime import timedelta

import pytest
from django.utils import timezone

from games.ai import Level
from games.engine import Rules
from games.models import Game
from games.table.actions import leave
from games.table.starting import open_rated_game, start_rated_game
from leaderboards.models import RatingChange
from leaderboards.ranking import Ranking
from leaderboards.ratings.formula import LEVEL_RATINGS
from leaderboards.ratings.idle import resign_idle_games
from leaderboards.ratings.ladders import current_rating
from leaderboards.rebuilding import rebuild
from leaderboards.standings import drop_expired
from tests.support.factories import GameFactory, PlayerFactory
from tests.support.pages import Page

from .games import counted, members, rating

pytestmark = pytest.mark.django_db


def test_the_winner_gains_and_the_other_three_lose_alike():
    table = members(4)
    counted(*table)
    winner, *losers = map(rating, table)
    assert winner > 1500 > losers[0]
    assert losers == pytest.approx([losers[0]] * 3)


def test_a_leaver_loses_more_than_the_losers():
    table = members(4)
    counted(*table, left=[table[3]])
    assert rating(table[3]) < rating(table[2]) < rating(table[0])


def test_members_are_rated_against_members_only():
    guest, ann, bob, cy = PlayerFactory(), *members(3)
    counted(guest, ann, bob, PlayerFactory())
    counted(cy, *PlayerFactory.create_batch(3))
    assert [rating(each) for each in (guest, ann, bob, cy)] == [None, 1500, 1500, None]


def test_private_rooms_tables_with_computers_and_unticked_games_are_not_rated():
    counted(*members(4), kind="private")
    counted(*members(3))
    counted(*members(1))
    assert not RatingChange.objects.exists()


def test_a_game_keeps_the_rating_that_its_level_had_on_the_day(monkeypatch):
    early, late = members(2)
    counted(early, rated=True)
    earned = rating(early, "computers")
    monkeypatch.setitem(LEVEL_RATINGS, Level.MEDIUM, 1700)
    counted(late, rated=True)
    rebuild()
    assert rating(early, "computers") == earned < rating(late, "computers")


def test_a_rating_is_provisional_under_ten_games_and_listed_from_twenty_for_thirty_days():
    (ann,), board, now = members(1), Ranking("rating:computers"), timezone.now()
    for games in range(1, 21):
        counted(ann, rated=True, at=now)
        assert current_rating(ann.pk, "computers").is_provisional == (games < 10)
        assert board.size() == (games == 20)
    assert board.top().rows[0].score == round(rating(ann, "computers"))
    drop_expired(now + timedelta(days=30, seconds=-1))
    assert board.size() == 1
    drop_expired(now + timedelta(days=30))
    assert board.size() == 0


def test_resigning_costs_more_than_losing_and_the_end_of_the_game_shows_it(client):
    loser, leaver = members(2)
    counted(None, None, None, loser, rated=True)
    game = start_rated_game(leaver, Rules(), "medium")
    leave(game.code, leaver.pk)
    now = round(rating(leaver, "computers"))
    assert now < rating(loser, "computers") < 1500
    client.force_login(leaver.user)
    shown = Page(client.get(game.get_absolute_url())).text
    assert f"Rating {now}, down {1500 - now} (provisional)" in shown


def test_a_rated_game_left_for_seven_days_counts_as_leaving():
    (ann,) = members(1)
    rated, unrated = start_rated_game(ann, Rules(), "medium"), GameFactory(player=ann)
    resign_idle_games(rated.moved_at + timedelta(days=7, seconds=-1))
    assert rating(ann, "computers") is None
    resign_idle_games(unrated.moved_at + timedelta(days=7))
    assert list(Game.objects.filter(status="finished", seats__left=True)) == [rated]
    assert rating(ann, "computers") < 1500


def test_a_broken_idle_game_is_set_aside_and_the_others_still_end():
    broken, sound = (start_rated_game(each, Rules(), "medium") for each in members(2))
    broken.hands.update(plays="nonsense")
    resign_idle_games(timezone.now() + timedelta(days=7))
    assert Game.objects.get(set_aside_at__isnull=False) == broken
    assert Game.objects.get(status="finished") == sound


def test_a_broken_rated_game_does_not_bar_the_next():
    (ann,) = members(1)
    start_rated_game(ann, Rules(), "medium").hands.update(plays="nonsense")
    resign_idle_games(timezone.now() + timedelta(days=7))
    following = start_rated_game(ann, Rules(), "medium")
    assert open_rated_game(ann) == following


def test_the_profile_charts_each_game(client):
    (ann,), course = members(1), [1500]
    for finishers in ([ann], [None, ann]):
        counted(*finishers, rated=True)
        course.append(round(rating(ann, "computers")))
    shown = Page(client.get(ann.get_absolute_url())).text
    assert f"Against computers 2 games, provisional {course[-1]}" in shown
    assert " ".join(f"{games} {each:,}" for games, each in enumerate(course)) in shown
