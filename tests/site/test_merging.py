import pytest
from django.test import Client
from django.utils import timezone

from games.engine import Rules
from games.models import Game, Seat
from games.rooms.seating import leave_room
from hearts_site.personal_data import merge_guest
from leaderboards.daily.playing import start_attempt
from leaderboards.models import Attempt, Result
from leaderboards.periods import DAY
from leaderboards.results import rank_points_of
from profiles.models import Player
from profiles.rewards.wallet import Currency, balance
from profiles.statistics.tallies import tallies_of
from tests.leaderboards.games import counted
from tests.support.accounts import log_in, player_behind, sign_up
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory
from tests.support.live import finish, people, room_of
from tests.support.pages import Page
from tests.support.playing import play_game, step
from tests.support.races import at_once


@pytest.fixture
def ann(db):
    return MemberFactory(name="Ann", shares_statistics=True)


def finished_game(player):
    finish(game := GameFactory(player=player, rules=Rules(limit=50)))
    return game


def test_a_guest_is_told_before_and_after_that_rank_points_stay_behind(seated, player, ann):
    assert "rank point" not in seated.get("/accounts/login/").text
    counted(player)
    assert "Your 5 rank points will not" in Page(seated.get("/accounts/login/")).text
    assert "but not their 5 rank points" in log_in(seated, "Ann", follow=True).text


def test_a_guest_who_signs_up_keeps_rank_points_and_is_not_told_otherwise(seated, player):
    counted(player)
    assert "rank point" not in sign_up(seated, "Wren", follow=True).text
    assert rank_points_of(player.pk) == 5


def test_a_merged_game_says_why_it_has_no_rank_points(seated, player, ann):
    page = finished_game(player).get_absolute_url()
    assert "played as a guest" not in seated.get(page).text
    log_in(seated, "Ann")
    assert "No rank points: played as a guest" in seated.get(page).text


def test_logging_in_brings_the_guests_games_and_coins_but_no_rank_points(seated, player, ann, game):
    finished = finished_game(player)
    gold, blue = balance(player, Currency.GOLD), balance(ann, Currency.BLUE)
    assert gold > 0
    log_in(seated, "Ann")
    assert player_behind(seated) == ann == Player.objects.get()
    assert (balance(ann, Currency.GOLD), balance(ann, Currency.BLUE)) == (gold, blue)
    assert {(seat.game, seat.merged) for seat in ann.seats.all()} == {
        (game, True),
        (finished, True),
    }
    assert Page(seated.get(game.get_absolute_url())).phase == "pass"
    finish(game)
    assert not Result.objects.filter(player=ann).exists()


def test_a_failed_login_merges_nothing(seated, player, ann, game):
    log_in(seated, "Ann", "wrong")
    assert player_behind(seated) == player
    assert not ann.seats.exists()


def test_a_replayed_login_finds_no_guest(seated, player, ann):
    finished_game(player)
    replay, bob = Client(), MemberFactory(name="Bob")
    replay.cookies["sessionid"] = seated.cookies["sessionid"].value
    log_in(seated, "Ann")
    log_in(replay, "Bob")
    assert (ann.seats.count(), bob.seats.count(), balance(bob, Currency.GOLD)) == (1, 0, 0)


@pytest.mark.django_db(transaction=True)
def test_logins_at_the_same_moment_merge_once(player, ann):
    finished_game(player)
    gold = balance(player, Currency.GOLD)
    at_once(*[lambda: merge_guest(player.pk, ann)] * 3)
    assert balance(ann, Currency.GOLD) == gold


@pytest.mark.parametrize(("own", "expected"), [({}, "fast"), ({"speed": "slow"}, "slow")])
def test_the_guests_settings_apply_unless_the_account_has_its_own(seated, player, own, expected):
    MemberFactory(name="Ann", stored_preferences=own)
    Player.objects.filter(pk=player.pk).update(stored_preferences={"speed": "fast"})
    log_in(seated, "Ann")
    assert player_behind(seated).preferences.speed == expected


@pytest.mark.parametrize("is_over", [False, True])
def test_where_both_sat_the_accounts_seat_stands_and_the_guests_has_left(ann, player, is_over):
    game = room_of(ann, player, *people(2))
    if is_over:
        finish(game)
    log_in(client_of(player), "Ann")
    own, guests = game.seats.order_by("position")[:2]
    assert (own.player, own.left, own.merged) == (ann, False, False)
    assert (guests.player, guests.left, guests.merged) == (None, True, True)
    assert finish(game).is_finished


def test_where_both_wait_in_one_room_the_guest_stands_up(ann, player):
    room = room_of(player, ann)
    log_in(client_of(player), "Ann")
    assert [seat.player for seat in room.seats.all()] == [ann]


def test_where_both_tried_one_daily_deal_the_accounts_try_stands(ann, player):
    now = timezone.now()
    own, guests = start_attempt(ann, now - DAY), start_attempt(player, now)
    assert own.deal_key == guests.deal_key
    step(guests, player)
    log_in(client_of(player), "Ann")
    assert Attempt.objects.get().game == own
    assert Seat.objects.get(game=guests, player=ann).left
    assert not Seat.objects.get(game=own, player=ann).left
    assert Game.objects.get(pk=guests.pk).is_finished


def test_a_guests_untouched_second_try_leaves_no_trace(ann, player):
    now = timezone.now()
    own = start_attempt(ann, now - DAY)
    start_attempt(player, now)
    log_in(client_of(player), "Ann")
    assert Game.objects.get() == Attempt.objects.get().game == own


@pytest.mark.parametrize("own_is_over", [False, True])
def test_a_guests_finished_second_try_pays_nothing_and_counts_as_left(ann, player, own_is_over):
    now = timezone.now()
    own, guests = start_attempt(ann, now - DAY), start_attempt(player, now)
    Game.objects.update(level="easy", hand_count=1)
    play_game(guests, player)
    if own_is_over:
        play_game(own, ann)
    assert balance(player, Currency.GOLD) > 0
    before = balance(ann, Currency.GOLD), balance(ann, Currency.GEMS), ann.awards.count()

    log_in(client_of(player), "Ann")
    assert (balance(ann, Currency.GOLD), balance(ann, Currency.GEMS), ann.awards.count()) == before
    counts = tallies_of(ann)["//"].counts
    assert (counts["games"], counts["left"]) == (1 + own_is_over, 1)
    play_game(own, ann)
    assert ann.earnings.get().game_code == own.code


def test_leaving_the_guests_room_brings_the_account_no_starting_coin(ann, player):
    room, before = room_of(player), balance(ann, Currency.BLUE)
    log_in(client_of(player), "Ann")
    leave_room(room, ann)
    assert balance(ann, Currency.BLUE) == before
