from datetime import timedelta

import pytest
from django.utils import timezone

from games import engine
from games.models import Presence
from games.rooms import seating
from games.table import deadlines, presence, pulse
from games.table.actions import Command, act, leave
from games.table.rendering import render_table
from games.table.sweeper import LONGEST_ABSENCE, sweep, sweep_absent
from hearts_site.common.refusals import RefusalError, StaleError
from profiles.rewards import wallet
from profiles.sanctions.models import Sanction
from tests.support.clients import client_of
from tests.support.live import blue, finish, next_to_act, people, play_on, room_of
from tests.support.pages import Page
from tests.support.playing import next_request, step, table_of

SECOND = timedelta(seconds=1)
RECLAIM = Command("reclaim", "any turn")


@pytest.fixture
def four(db):
    return people()


@pytest.fixture
def live(four):
    return room_of(*four, public=True)


def away(game):
    return [seat.player for seat in table_of(game).seats if seat.is_away]


def test_the_pass_has_one_clock_and_each_card_a_new_one(live, four):
    assert live.turn_ends_at == live.due_at == live.moved_at + 99 * SECOND
    assert step(live, four[0]).game.turn_ends_at == live.turn_ends_at
    for turn in ("1.0.0", "1.1.0"):
        game = play_on(live, lambda table, turn=turn: table.turn == turn).game
        assert game.turn_ends_at == game.moved_at + 99 * SECOND


def test_those_who_run_out_of_time_lose_their_seats_and_the_rest_get_their_coins(live, four):
    step(live, four[0])
    step(live, four[1])
    sweep(live.turn_ends_at - SECOND)
    assert away(live) == []
    sweep(live.turn_ends_at)
    assert away(live) == four[2:]
    assert table_of(live).hand.phase is engine.Phase.PLAY
    assert [blue(each) for each in four] == [10, 10, 9, 9]


def test_a_leaver_must_reclaim_the_seat_to_play_and_still_comes_last(live, four):
    leaver = four[0]
    leave(live.code, leaver.pk)
    with pytest.raises(StaleError, match="Take it back"):
        act(live.code, leaver.pk, Command("next-hand", table_of(live).turn))
    page = Page(client_of(leaver).get(live.get_absolute_url()))
    assert (page.phase, page.one(id="reclaim")["tag"]) == ("wait", "form")
    table = act(live.code, leaver.pk, RECLAIM)
    with pytest.raises(StaleError, match="already"):
        act(live.code, leaver.pk, RECLAIM)
    assert f"{leaver.name} left, so this game pays no" in render_table(table, table.seats[1])

    assert finish(live).seats[0].place == 4
    assert {wallet.balance(each, wallet.Currency.GOLD) for each in four} == {0}


def test_a_table_pays_the_live_rates_only_if_four_people_started_it(live):
    with_computers = room_of(*people(3), public=True)
    seating.fill_with_computers(with_computers, with_computers.room.host, timezone.now())
    for game, factors in ((live, (45, 21, 9, 3)), (with_computers, (15, 7, 3, 1))):
        for seat in finish(game).people:
            assert wallet.balance(seat.player, wallet.Currency.GOLD) == 50 * factors[seat.place - 1]


def test_a_second_leaver_gets_no_second_refund(live, four):
    for each in four[:2]:
        leave(live.code, each.pk)
    assert [blue(each) for each in four] == [9, 10, 10, 10]


def test_a_barred_player_cannot_reclaim(live, four):
    leave(live.code, four[0].pk)
    Sanction.objects.create(player=four[0], kind=Sanction.Kind.LIVE, reason="Stalling")
    with pytest.raises(RefusalError, match="Stalling"):
        act(live.code, four[0].pk, RECLAIM)


def test_the_game_ends_when_no_person_is_left(live, four):
    sweep(live.turn_ends_at)
    table = table_of(live)
    assert (table.game.is_finished, table.game.due_at, table.played) == (True, None, 0)
    assert Page(client_of(four[0]).get(live.get_absolute_url())).phase == "game-over"
    with pytest.raises(StaleError, match="over"):
        act(live.code, four[0].pk, RECLAIM)


def test_the_pause_ends_when_all_are_ready_or_its_time_is_up(live, four):
    play_on(live, lambda table: table.hand.is_over)
    assert live.due_at == live.moved_at + deadlines.PAUSE
    assert step(live, four[0]).game.due_at == live.due_at
    sweep(live.due_at)
    assert (table_of(live).turn, away(live)) == ("2.pass.0", [])
    play_on(live, lambda table: table.hand.is_over)
    assert [step(live, each).row.number for each in four] == [2, 2, 2, 3]


def test_nobody_acts_for_another_seat_or_gets_help(live, four):
    table = play_on(live, lambda table: table.turn == "1.1.0")
    player = next_to_act(table)
    for other in (*(set(four) - {player}), *people(1)):
        with pytest.raises(RefusalError):
            act(live.code, other.pk, next_request(table, player))
    with pytest.raises(RefusalError, match="no undo"):
        act(live.code, player.pk, Command("undo", table.turn))
    assert client_of(player).post(f"/games/{live}/hint/", {"turn": table.turn}).status_code == 422
    assert table_of(live).game.version == table.game.version


@pytest.mark.parametrize(("clock", "is_out"), [(None, True), (99, False)])
def test_five_minutes_disconnected_is_running_out_of_time_only_with_no_clock(four, clock, is_out):
    game = room_of(*four, clock_seconds=clock)
    dropped_at = timezone.now()
    Presence.objects.update(lapses_at=dropped_at + timedelta(hours=1))
    Presence.objects.filter(seat__player=four[2]).update(lapses_at=dropped_at)
    sweep_absent(dropped_at + LONGEST_ABSENCE - SECOND)
    assert (away(game), table_of(game).game.version) == ([], game.version)
    sweep_absent(dropped_at + LONGEST_ABSENCE)
    assert away(game) == [four[2]] * is_out


def test_loading_the_page_counts_as_being_there(live, four):
    presence.end_lapsed_leases(timezone.now() + presence.LEASE)
    client_of(four[1]).get(live.get_absolute_url())
    page = Page(client_of(four[0]).get(live.get_absolute_url()))
    assert (page.one(id="vitals")["data-absent"], page.version) == ("top right", live.version)


def test_a_restart_gives_every_clock_back_once_nobody_is_heard(live):
    died_at = live.moved_at + 98 * SECOND
    pulse.Pulse.objects.create(pk=1, beat_at=died_at)
    reborn = pulse.Heartbeat(started_at=died_at + SECOND / 2)
    reborn.beat(died_at + 2 * SECOND)
    assert not reborn.is_steady(died_at + 2 * SECOND)

    reborn.beat(now := died_at + pulse.SILENCE)
    game = table_of(live).game
    assert reborn.is_steady(now)
    assert game.turn_ends_at == game.due_at == now + 99 * SECOND
    assert game.version == live.version
    assert {row.lapses_at for row in Presence.objects.all()} == {now + presence.LEASE}


def test_a_restart_gives_back_the_pause_between_hands(live):
    play_on(live, lambda table: table.hand.is_over)
    pulse.restart_clocks(now := live.due_at + 60 * SECOND)
    sweep(now + deadlines.PAUSE - SECOND)
    assert table_of(live).hand.is_over
    sweep(now + deadlines.PAUSE)
    assert table_of(live).turn == "2.pass.0"


def test_restarting_one_of_several_processes_leaves_the_clocks_alone(live):
    start = live.moved_at
    pulse.Pulse.objects.create(pk=1, beat_at=start)
    survivor, newcomer = pulse.Heartbeat(start), pulse.Heartbeat(start + SECOND / 2)
    for tick in range(1, 10):
        newcomer.beat(now := start + tick * SECOND)
        if tick < 3:
            survivor.beat(now)
        assert newcomer.is_steady(now)
    assert table_of(live).game.turn_ends_at == live.turn_ends_at


def test_a_card_at_a_live_table_takes_no_more_queries_than_loading_and_saving_it(
    live, django_assert_num_queries
):
    table = play_on(live, lambda table: table.turn == "1.1.0")
    player = next_to_act(table)
    request = next_request(table, player)
    # A savepoint and its release; the game, seats and hand read; the hand and game written.
    with django_assert_num_queries(7):
        table = act(live.code, player.pk, request)
        for seat in table.seats:
            render_table(table, seat)
