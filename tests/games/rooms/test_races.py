"""Real threads, each with its own connection."""

from functools import partial

import pytest

from games import engine
from games.models import Game, Seat
from games.rooms import lifecycle, opening, seating
from games.rooms.opening import take_rematch
from games.table.actions import act
from games.table.sweeper import sweep
from hearts_site.common.refusals import RefusalError
from profiles.rewards import wallet
from tests.support.clients import client_of
from tests.support.live import LIVE_RULES, blue, finish, next_to_act, people, play_on, room_of
from tests.support.playing import next_request, table_of
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def assert_coins_balance(everyone):
    """Each has their ten coins, less one for each seat that still holds theirs."""
    for each in everyone:
        assert blue(each) + Seat.objects.filter(player=each, paid_entry=True).count() == 10


def test_five_racing_for_the_last_seat_seat_one_and_charge_one():
    three, five = people(3), people(5)
    game = room_of(*three, public=True)
    answers = at_once(*(partial(client_of(each).post, f"/games/{game}/join/") for each in five))
    (winner,) = [seat.player for seat in game.seats.filter(player__in=five)]
    assert [blue(each) for each in five] == [10 - (each == winner) for each in five]
    assert [each.get("Location") for each in answers].count(game.get_absolute_url()) == 1
    assert {each.status_code for each in answers} <= {302, 404}
    assert game.hands.count() == 1
    assert_coins_balance(three + five)


def test_one_player_joining_from_five_tabs_sits_and_pays_once():
    host, guest = people(2)
    game = room_of(host, public=True)
    assert at_once(*[partial(seating.join, game, guest)] * 5) == [None] * 5
    assert (game.seats.count(), blue(guest)) == (2, 9)


def test_a_form_sent_twice_opens_one_room(player):
    create = partial(opening.open_private_room, player, LIVE_RULES, form_key="once")
    assert (len(set(at_once(create, create, create))), blue(player)) == (1, 9)


def test_one_last_coin_buys_one_room(player):
    wallet.post(player, wallet.Currency.BLUE, 1 - blue(player), reason="Spent", key="spent")
    at_once(*[partial(opening.open_private_room, player, LIVE_RULES)] * 4)
    assert (Game.objects.count(), blue(player)) == (1, 0)


def test_eight_people_pressing_quick_play_together_fill_two_tables():
    eight = people(8)
    at_once(*(partial(opening.quick_play, each) for each in eight))
    assert [game.status for game in Game.objects.all()] == ["playing"] * 2
    assert [blue(each) for each in eight] == [9] * 8


def test_a_room_closed_as_its_last_seat_is_taken_charges_all_or_none():
    *three, last = four = people()
    game = room_of(*three, public=True)
    at_once(partial(seating.join, game, last), partial(lifecycle.close_room, game))
    game.refresh_from_db()
    assert [blue(each) for each in four] == [{"playing": 9, "closed": 10}[game.status]] * 4


def test_four_passes_sent_at_once_all_succeed():
    four = people()
    game = room_of(*four)
    table = table_of(game)
    at_once(*(partial(act, game.code, each.pk, next_request(table, each)) for each in four))
    assert table_of(game).hand.phase is engine.Phase.PLAY
    assert table_of(game).version == game.version + 4


@pytest.mark.parametrize("played", range(6))
def test_a_card_that_arrives_as_the_clock_runs_out_is_played_once(played):
    four = people()
    game = room_of(*four, public=True)
    before = play_on(game, lambda table: table.turn == f"1.{played}.0")
    player = next_to_act(before)
    request = next_request(before, player)
    card = partial(act, game.code, player.pk, request)
    time_out = partial(sweep, game.turn_ends_at)
    jobs = [time_out, time_out]
    jobs.insert(played % 3, card)
    was_late = isinstance(at_once(*jobs)[played % 3], RefusalError)

    after = table_of(game)
    assert after.hand.plays[played].seat is before.hand.to_play
    assert was_late or after.hand.plays[played:] == ((before.hand.to_play, *request.cards),)
    assert after.version == before.version + 1
    assert [seat.player_id for seat in after.seats if seat.is_away] == [player.pk] * was_late
    assert [blue(each) for each in four] == [9 + (was_late and each != player) for each in four]
    assert_coins_balance(four)


def test_four_asking_for_a_rematch_together_get_one_table():
    four = people()
    game = room_of(*four)
    finish(game)
    seats = game.seats.select_related("player")
    (again,) = set(at_once(*(partial(take_rematch, seat, seat.player) for seat in seats)))
    assert table_of(again).turn == "1.pass.0"
    assert sum(map(blue, four)) == 38
