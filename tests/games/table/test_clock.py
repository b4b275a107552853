from dataclasses import asdict
from datetime import timedelta

import pytest
from django.utils import timezone

from games import engine
from games.kinds import Leaving
from games.models import Game, Presence, Uptime
from games.rooms import seating
from games.table.actions import act, leave
from games.table.commands import Request
from games.table.presence import leases, outages
from games.table.step import PAUSE
from games.table.sweeper import LONGEST_ABSENCE, sweep, sweep_absent
from hearts_site.common.refusals import RefusalError, StaleError
from profiles.preferences import Preferences
from profiles.rewards import wallet
from profiles.sanctions.models import Sanction
from tests.support.clients import client_of
from tests.support.live import blue, finish, next_to_act, people, play_on, room_of
from tests.support.pages import Page
from tests.support.playing import html_of, next_request, step, table_of

SECOND = timedelta(seconds=1)
RECLAIM = Request("reclaim", "any turn")


@pytest.fixture
def four(db):
    return people()


@pytest.fixture
def live(four):
    return room_of(*four, public=True)


def away(game):
    return [seat.player for seat in game.seats.filter(is_away=True).order_by("position")]


def test_the_pass_has_one_clock_and_each_card_a_new_one(live, four):
    assert live.turn_ends_at == live.due_at == live.moved_at + 99 * SECOND
    assert step(live, four[0]).turn_ends_at == live.turn_ends_at
    for turn in ("1.0.0", "1.1.0"):
        game = play_on(live, lambda table, turn=turn: table.turn == turn)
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
        act(live.code, leaver.pk, Request("next-hand", table_of(live).turn))
    page = Page(client_of(leaver).get(live.get_absolute_url()))
    assert (page.phase, page.one(id="reclaim")["tag"]) == ("wait", "form")
    table = act(live.code, leaver.pk, RECLAIM).table
    with pytest.raises(StaleError, match="already"):
        act(live.code, leaver.pk, RECLAIM)
    assert f"{leaver.name} left. No rewards." in Page(html_of(table, 1)).text

    assert finish(live).seats[0].place == 4
    assert {wallet.balance(each, wallet.Currency.GOLD) for each in four} == {0}


def test_a_table_pays_the_live_rates_only_if_four_people_started_it(live):
    with_computers = room_of(*people(3), public=True)
    seating.fill_with_computers(with_computers, with_computers.room.host, timezone.now())
    for game, factors in ((live, (45, 21, 9, 3)), (with_computers, (15, 7, 3, 1))):
        finish(game)
        for seat in game.seats.exclude(player=None):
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
    assert (table.is_finished, table.due_at, table.played) == (True, None, 0)
    assert Page(client_of(four[0]).get(live.get_absolute_url())).phase == "game-over"
    with pytest.raises(StaleError, match="over"):
        act(live.code, four[0].pk, RECLAIM)


def test_the_pause_ends_when_all_are_ready_or_its_time_is_up(live, four):
    play_on(live, lambda table: table.hand.is_over)
    assert live.due_at == live.moved_at + PAUSE
    assert step(live, four[0]).due_at == live.due_at
    sweep(live.due_at)
    assert (table_of(live).turn, away(live)) == ("2.pass.0", [])
    play_on(live, lambda table: table.hand.is_over)
    assert [step(live, each).number for each in four] == [2, 2, 2, 3]


def test_nobody_acts_for_another_seat_or_gets_help(live, four):
    table = play_on(live, lambda table: table.turn == "1.1.0")
    player = next_to_act(table)
    for other in (*(set(four) - {player}), *people(1)):
        with pytest.raises(RefusalError):
            act(live.code, other.pk, next_request(table, player))
    with pytest.raises(RefusalError, match="no undo"):
        act(live.code, player.pk, Request("undo", table.turn))
    assert client_of(player).post(f"/games/{live}/hint/", {"turn": table.turn}).status_code == 422
    assert table_of(live).version == table.version


@pytest.mark.parametrize(("clock", "is_out"), [(None, True), (99, False)])
def test_five_minutes_disconnected_is_running_out_of_time_only_with_no_clock(four, clock, is_out):
    game = room_of(*four, clock_seconds=clock)
    dropped_at = timezone.now()
    Presence.objects.update(lapses_at=dropped_at + timedelta(hours=1))
    Presence.objects.filter(seat__player=four[2]).update(lapses_at=dropped_at)
    sweep_absent(dropped_at + LONGEST_ABSENCE - SECOND)
    assert (away(game), table_of(game).version) == ([], game.version)
    sweep_absent(dropped_at + LONGEST_ABSENCE)
    assert away(game) == [four[2]] * is_out


def test_loading_the_page_counts_as_being_there(live, four):
    leases.end_lapsed_leases(timezone.now() + leases.LEASE)
    client_of(four[1]).get(live.get_absolute_url())
    leases.renew_leases()
    page = Page(client_of(four[0]).get(live.get_absolute_url()))
    assert (page.one(id="table-status")["data-absent"], page.version) == ("top right", live.version)


def test_a_restart_gives_every_clock_back_once_nobody_is_heard(live):
    died_at = live.moved_at + 98 * SECOND
    Uptime.objects.create(pk=1, up_at=died_at)
    reborn = outages.Watch()
    reborn.mark(died_at + 2 * SECOND)
    assert not reborn.is_steady(died_at + 2 * SECOND)

    reborn.mark(now := died_at + outages.OUTAGE)
    game = table_of(live)
    assert reborn.is_steady(now)
    assert game.turn_ends_at == game.due_at == now + 99 * SECOND
    assert game.version == live.version
    assert {row.lapses_at for row in Presence.objects.all()} == {now + leases.LEASE}


def test_a_restart_gives_back_the_pause_between_hands(live):
    play_on(live, lambda table: table.hand.is_over)
    outages.restart_clocks(now := live.due_at + 60 * SECOND)
    sweep(now + PAUSE - SECOND)
    assert table_of(live).hand.is_over
    sweep(now + PAUSE)
    assert table_of(live).turn == "2.pass.0"


def test_restarting_one_of_several_processes_leaves_the_clocks_alone(live):
    start = live.moved_at
    Uptime.objects.create(pk=1, up_at=start - SECOND)
    survivor, newcomer = outages.Watch(), outages.Watch()
    survivor.first_mark = start - 2 * SECOND
    for tick in range(1, 10):
        newcomer.mark(now := start + tick * SECOND)
        if tick < 3:
            survivor.mark(now)
        assert newcomer.is_steady(now) == (tick > 1)
    assert table_of(live).turn_ends_at == live.turn_ends_at


def test_a_card_at_a_live_table_takes_no_more_queries_than_loading_and_saving_it(
    live, django_assert_num_queries
):
    table = play_on(live, lambda table: table.turn == "1.1.0")
    player = next_to_act(table)
    request = next_request(table, player)
    # The game read, then its hand and seats; game and hand written.
    with django_assert_num_queries(4):
        table = act(live.code, player.pk, request).table
        for seat in engine.SEATS:
            html_of(table, seat)


@pytest.mark.parametrize("is_restarted", [True, False])
def test_an_outage_is_noticed_after_the_system_clock_is_set_back(live, is_restarted):
    watch = outages.Watch()
    watch.mark(live.moved_at + 3600 * SECOND)
    watch = outages.Watch() if is_restarted else watch
    watch.mark(live.moved_at)
    assert watch.is_steady(live.moved_at)
    assert table_of(live).turn_ends_at == live.moved_at + 99 * SECOND

    back_at = live.moved_at + 200 * SECOND
    assert not watch.is_steady(back_at)
    watch.mark(back_at)
    sweep(back_at)
    assert away(live) == []


def test_running_out_of_time_is_not_called_leaving(live, four):
    for each in four[1:]:
        step(live, each)
    sweep(live.turn_ends_at)
    table = table_of(live)
    assert "You ran out of time." in Page(html_of(table, 0)).text
    assert f"{four[0].name} ran out of time." in Page(html_of(table, 1)).text
    assert "You ran out of time" in Page(html_of(finish(live), 0)).text


@pytest.mark.parametrize("clock", [99, None])
def test_one_person_among_computers_has_no_clock(player, clock):
    game = room_of(player, clock_seconds=clock)
    seating.fill_with_computers(game, player, timezone.now())
    tomorrow = timezone.now() + timedelta(days=1)
    for is_there in (lambda table: True, lambda table: table.hand.is_over):
        before = play_on(game, is_there)
        sweep(tomorrow)
        sweep_absent(tomorrow)
        assert (table_of(game), before.ends_at, before.is_finished) == (before, None, False)


def test_being_barred_is_not_walking_out(live, four):
    leave(live.code, four[0].pk, Leaving.BARRED)
    leave(live.code, four[1].pk)
    table = table_of(live)
    assert [bool(seat.walked_out_at) for seat in table.seats] == [False, True, False, False]
    assert "moderator" in html_of(table, 0)
    assert "moderator" not in html_of(table, 2)


def test_saving_settings_calls_time_on_nobody(live, django_capture_on_commit_callbacks):
    Game.objects.update(turn_ends_at=timezone.now() - timedelta(seconds=1))
    player = live.seats.first().player
    with django_capture_on_commit_callbacks(execute=True):
        client_of(player).post("/settings/", {**asdict(Preferences()), "play_forced_cards": "on"})
    player.refresh_from_db()
    assert player.preferences.play_forced_cards
    assert not live.seats.filter(is_away=True).exists()
