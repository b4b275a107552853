"""Taking over from a computer at a table in play."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.access import SeatedElsewhereError, promised_seats
from games.models import Game, Presence
from games.rooms import opening, seating
from games.rooms.chores import tidy_rooms
from games.rooms.latecomers import take_open_seat, withdraw
from games.rooms.lobby import IDLE_AFTER
from games.table.actions import act, leave
from games.table.commands import Request
from games.table.sweeper import sweep
from hearts_site.common.refusals import StaleError
from profiles.rewards import wallet
from profiles.sanctions.models import Block
from tests.support import moderating
from tests.support.accounts import player_behind
from tests.support.clients import client_of
from tests.support.factories import PlayerFactory
from tests.support.forms import browser, fill
from tests.support.live import (
    blue,
    end_hand,
    finish,
    open_table,
    people,
    room_of,
    set_totals,
)
from tests.support.pages import Page
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def table(player):
    """Public, with `player` North and three computers."""
    return open_table(player)


def sit(client, game, **fields):
    return client.post(f"{game.watching_url}sit/", fields)


def rematch(player, game, **fields):
    return client_of(player).post(f"/games/{game}/rematch/", fields).url


def test_the_home_page_and_the_lobby_show_who_is_playing_and_who_is_waiting(client, table):
    room = room_of(*people(2), public=True)
    home, lobby = Page(client.get("/")), Page(client.get("/rooms/"))
    assert "1 person playing: join" in home.text
    assert "2 people waiting: join" in home.text
    assert "1 person playing" in lobby.text
    assert home.one(id=f"table-{table}")["href"] == table.watching_url
    assert lobby.all(href=table.watching_url)
    assert lobby.all(href=room.get_absolute_url())


def test_a_link_to_someone_waiting_follows_them_to_their_table(client, player):
    room = room_of(player, public=True)
    link = Page(client.get("/")).one(id=f"room-{room}")["href"]
    seating.fill_with_computers(room, player, timezone.now())
    assert client.get(link).url == room.watching_url
    assert client.post(f"/games/{room}/join/").url == room.watching_url
    assert client.get(room.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game, late: Presence.objects.update(is_connected=False),
        lambda game, late: Game.objects.update(moved_at=timezone.now() - IDLE_AFTER),
        lambda game, late: Game.objects.update(kind="private"),
        lambda game, late: [take_open_seat(game, each) for each in people(3)],
        lambda game, late: Block.objects.create(
            blocker=game.seats.get(position=0).player, blocked=late
        ),
    ],
    ids=["deserted", "idle", "private", "full", "blocked"],
)
def test_nobody_is_sent_to_a_table_that_is(table, late, spoil):
    assert opening.quick_play(late) == table
    spoil(table, late)
    assert "playing: join" not in client_of(late).get("/").text
    assert opening.quick_play(late).is_waiting


def test_the_lists_make_as_many_queries_for_five_tables_as_for_one(
    table, outsider, django_assert_num_queries, django_assert_max_num_queries
):
    def look():
        return outsider.get("/"), outsider.get("/rooms/")

    look()
    with django_assert_max_num_queries(40) as for_one:
        look()
    for host in people(4):
        open_table(host)
    with django_assert_num_queries(len(for_one)):
        look()


def test_quick_play_takes_a_waiting_room_then_an_open_seat_then_opens_a_room(player):
    first, second, third = people(3)
    own = client_of(player).post("/rooms/quick/", follow=True)
    assert Page(own).one(id="fill-room")
    seating.fill_with_computers(table := own.context["game"], player, timezone.now())
    room = room_of(first, public=True)
    assert client_of(second).post("/rooms/quick/").url == room.get_absolute_url()
    for each in (first, second):
        seating.leave_room(room, each)
    assert client_of(third).post("/rooms/quick/").url == table.watching_url
    assert blue(third) == 10


def test_a_newcomer_is_shown_the_total_watches_the_hand_and_then_has_the_seat(table):
    set_totals(table, 3, 12, 4, 7)
    client = browser()
    assert "take over from Knave, who has 4 points" in Page(client.get(table.watching_url)).text
    assert fill(client, table.watching_url, "take-seat").send(client).url == table.watching_url
    assert "Your seat is reserved" in client.get(table.get_absolute_url(), follow=True).text
    assert client.get(f"/games/{table}/scores/").status_code == 404

    after, late = end_hand(table), player_behind(client)
    seat = after.seat_of(late.pk)
    assert (seat.compass, seat.total, blue(late)) == (2, 4 + after.hand.scores[2], 9)
    page = Page(client.get(table.watching_url, follow=True))
    assert page.phase == "hand-over"
    assert "You take over from Knave" in page.text


def test_between_hands_the_seat_is_theirs_at_once(table, late):
    end_hand(table)
    assert sit(client_of(late), table).url == table.get_absolute_url()
    assert table.seats.get(player=late).first_hand == 2


def test_a_total_higher_than_the_one_shown_is_asked_about_again(table, late):
    set_totals(table, 3, 12, 4, 7)
    form = fill(client := client_of(late), table.watching_url, "take-seat")
    take_open_seat(table, PlayerFactory())
    refused = form.send(client)
    assert (refused.status_code, blue(late)) == (409, 10)
    assert "who has 7 points" in refused.text
    assert fill(client, table.watching_url, "take-seat").send(client).status_code == 302


@pytest.mark.parametrize("total", ["many", "1.5", "9" * 5000])
def test_a_total_that_is_no_number_is_refused(table, late, total):
    assert sit(client_of(late), table, total=total).status_code == 400
    assert not promised_seats(late)


def test_the_clock_runs_only_while_someone_is_waiting(table, late):
    assert table_of(table).turn_ends_at is None
    take_open_seat(table, late)
    assert table_of(table).turn_ends_at == table_of(table).moved_at + timedelta(seconds=99)
    withdraw(table, late.pk)
    assert (table_of(table).turn_ends_at, blue(late)) == (None, 10)


def test_a_lone_player_who_runs_out_of_time_ends_the_game_and_both_coins_come_back(
    table, player, late
):
    take_open_seat(table, late)
    sweep(table_of(table).turn_ends_at)
    assert table_of(table).is_finished
    assert (blue(player), blue(late)) == (10, 10)
    assert Page(client_of(late).get(table.watching_url)).one(id="next-game")


def test_a_seat_can_be_given_up_and_asked_for_again(table, late):
    client = client_of(late)
    for which, coins in [("take-seat", 9), ("stop-waiting", 10), ("take-seat", 9)]:
        fill(client, table.watching_url, which).send(client)
        assert blue(late) == coins


def test_a_latecomer_who_closes_the_page_loses_the_seat_and_keeps_the_coin(table, late):
    take_open_seat(table, late)
    Presence.objects.filter(seat__latecomer=late).update(is_connected=False)
    tidy_rooms(timezone.now() + timedelta(minutes=2))
    assert promised_seats(late)
    tidy_rooms(timezone.now() + timedelta(minutes=4))
    assert (list(promised_seats(late)), blue(late)) == ([], 10)


def test_without_a_coin_they_can_only_watch(table, late):
    wallet.post(late, wallet.Currency.BLUE, -blue(late), reason="Spent", key="spent")
    refused = sit(client_of(late), table)
    assert (refused.status_code, list(promised_seats(late))) == (422, [])
    assert "blue coin" in refused.text
    assert table_of(table).turn_ends_at is None


def test_nobody_holds_two_seats(table, player, late):
    assert sit(client_of(player), table).url == table.get_absolute_url()
    take_open_seat(table, late)
    take_open_seat(table, late)
    with pytest.raises(SeatedElsewhereError):
        opening.open_public_room(late)
    assert [seat.player_id for seat in end_hand(table).people] == [player.pk, late.pk]
    assert (blue(player), blue(late)) == (9, 9)


def test_a_leavers_seat_is_kept_for_them(late):
    leaver, *others = people(3)
    game = open_table(leaver, *others)
    leave(game.code, leaver.pk)
    assert sit(client_of(leaver), game).url == game.get_absolute_url()
    take_open_seat(game, late)
    with pytest.raises(StaleError, match="last seat"):
        take_open_seat(game, PlayerFactory())
    assert end_hand(game).seat_of(late.pk).compass == 3
    assert not act(game.code, leaver.pk, Request("reclaim", "")).table.seats[0].is_away
    assert blue(late) == 10  # The game pays nothing, so it costs nothing.


def test_a_game_near_its_end_offers_the_next_and_its_player_is_offered_that(table, player, late):
    set_totals(table, 0, 0, 0, 36)
    assert Page(client_of(late).get(table.watching_url)).all(id="take-seat")
    set_totals(table, 0, 0, 0, 37)
    client = client_of(late)
    assert sit(client, table).status_code == 409
    room = fill(client, table.watching_url, "next-game").send(client).url
    assert "will be offered a seat here" in client.get(room).text

    finish(table)
    own = client_of(player)
    assert Page(own.get(table.get_absolute_url())).one(id="table-status")["data-rematch"] == "next"
    assert own.post(f"/games/{table}/rematch/", {"join": ""}).url == room
    assert (blue(player), blue(late)) == (9, 9)


def test_the_home_page_and_quick_play_lead_to_the_next_game_of_a_table_near_its_end(
    table, player, late, outsider
):
    set_totals(table, 0, 0, 0, 37)
    home = Page(outsider.get("/"))
    assert home.one(id=f"table-{table}")["href"] == table.watching_url
    assert "you play the next game" in home.text

    room = opening.quick_play(late)
    assert Page(client_of(late).get(room.get_absolute_url())).one(id="fill-room")
    assert not Page(outsider.get("/")).all(id=f"table-{table}")
    finish(table)
    assert rematch(player, table, join="") == room.get_absolute_url()


def test_a_lone_players_rematch_stays_open_and_their_watchers_follow(table, player, late):
    finish(table)
    form = fill(client := client_of(late), table.watching_url, "next-game")
    watching = f"{rematch(player, table)}watch/"
    assert Page(client.get("/")).all(href=watching)
    assert (form.send(client).url, blue(late)) == (watching, 10)
    assert Page(client.get(table.watching_url, follow=True)).one(id="take-seat")


def test_a_stranger_takes_a_computers_place_in_a_public_rematch_and_not_a_players(player, late):
    finish(game := open_table(player, friend := PlayerFactory()))
    url = rematch(player, game)
    assert "1 person waiting: join" in Page(client_of(late).get("/")).text
    assert "1 of 4" in Page(client_of(late).get("/rooms/")).text
    assert (again := opening.quick_play(late)).get_absolute_url() == url
    assert rematch(friend, game, join="") == url
    assert {seat.player_id for seat in table_of(again).people} == {player.pk, friend.pk, late.pk}
    assert (blue(player), blue(friend), blue(late)) == (8, 8, 9)


def test_a_player_whom_the_next_game_started_without_is_led_to_its_open_seat(player):
    finish(game := open_table(player, friend := PlayerFactory()))
    again = opening.take_rematch(game.seats.get(player=player), player)
    seating.fill_with_computers(again, player, timezone.now())
    assert (rematch(friend, game, join=""), blue(friend)) == (again.watching_url, 9)
    set_totals(again, 0, 0, 0, 37)
    assert opening.rematch_for(Game.objects.get(pk=game.pk), friend).offer is opening.Offer.OPEN


def test_the_private_rematch_of_four_strangers_is_not_watched(client, player):
    finish(game := room_of(player, *people(3), public=True))
    (again,) = {opening.take_rematch(seat, seat.player) for seat in game.seats.all()}
    assert client.get(game.watching_url).context["game"] == game
    assert client.get(again.watching_url).status_code == 404


def test_the_next_game_is_not_offered_while_a_seat_is_open(table, late):
    assert client_of(late).post(f"{table.watching_url}next/").status_code == 409
    assert blue(late) == 10


def test_a_barred_latecomer_loses_the_seat_and_cannot_ask_again(table, late):
    take_open_seat(table, late)
    moderating.sanction(client_of(moderating.ModeratorFactory()), late, "live")
    assert (list(promised_seats(late)), blue(late)) == ([], 10)
    assert sit(client_of(late), table).status_code == 403
