import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import path, reverse

from games.models import Game
from hearts_site import capacity, urls
from hearts_site.server.socket_limits import counted_socket
from profiles import identity
from profiles.models import Player
from tests.support.factories import GameFactory
from tests.support.live import finish, people, room_of
from tests.support.playing import form_fields, next_request, play_game, table_of


def start_a_new_kind_of_game(request):
    return HttpResponse(Game.objects.create(limit=50))


urlpatterns = [*urls.urlpatterns, path("new-kind/", start_a_new_kind_of_game)]


@pytest.mark.urls(__name__)
def test_a_view_that_knows_nothing_of_the_limits_is_held_to_them(seated, settings):
    assert seated.post("/new-kind/").status_code == 200
    settings.MAX_SOCKETS = 0
    assert (seated.post("/new-kind/").status_code, Game.objects.count()) == (503, 1)


def test_a_full_site_seats_nobody_and_takes_nothing(game, player, seated, outsider, settings):
    ended = room_of(player, *people(3))
    finish(ended)
    waiting = outsider.post("/rooms/quick/").url
    settings.MAX_SOCKETS = 0
    before = Game.objects.count(), player.seats.count(), player.ledger.count()
    for url in (
        "/rooms/quick/",
        reverse("new-private-room"),
        reverse("room-join", args=[waiting.split("/")[-2]]),
        reverse("game-rematch", args=[ended]),
        reverse("game-replace", args=[game]),
    ):
        assert seated.post(url).status_code == 503, url
    assert (Game.objects.count(), player.seats.count(), player.ledger.count()) == before
    game.refresh_from_db()
    assert not game.is_finished


def test_opening_a_room_and_sitting_in_it_count_once(seated):
    for _ in range(capacity.NEW_GAMES.most - 1):
        capacity.NEW_GAMES.allows("127.0.0.1")
    assert seated.post("/rooms/quick/").status_code == 302
    assert seated.post("/games/new/").status_code == 429


def test_a_full_site_turns_new_games_away_and_those_in_play_go_on(game, player, seated, settings):
    settings.MAX_SOCKETS = 1
    with counted_socket("lobby", "127.0.0.1"):
        assert seated.post("/games/new/").status_code == 302
    with counted_socket("table", "127.0.0.1"):
        refusal = seated.post("/games/new/")
        move = seated.post(f"/games/{game}/act/", form_fields(next_request(table_of(game), player)))
    assert (refusal.status_code, move.status_code) == (503, 302)
    assert "Games in play go on" in refusal.text
    assert seated.post("/games/new/").status_code == 302


def test_one_address_cannot_start_games_without_end(seated):
    for _ in range(capacity.NEW_GAMES.most - 1):
        capacity.NEW_GAMES.allows("127.0.0.1")
    assert [seated.post("/games/new/").status_code for _ in range(2)] == [302, 429]


def test_a_full_site_starts_no_daily_deal_but_resumes_one(seated, outsider, settings):
    begun = seated.post("/daily/").url
    settings.MAX_SOCKETS = 0
    assert seated.post("/daily/").url == begun
    assert outsider.post("/daily/").status_code == 503


def test_a_full_site_starts_no_practice_but_reads_records(player, seated, settings):
    game = GameFactory(player=player, hand_count=1)
    play_game(game, player)
    record = seated.get(f"/games/{game}/record.hearts").text
    settings.MAX_SOCKETS = 0
    assert seated.post(f"/games/{game}/review/try-again/").status_code == 503
    assert seated.post("/import/", {"record": record, "do": "play"}).status_code == 503
    assert Game.objects.count() == 1
    assert seated.post("/import/", {"record": record, "do": "replay"}).status_code == 302


def test_one_address_cannot_make_guests_without_end(seated, client):
    for _ in range(identity.NEW_GUESTS.most - 1):
        identity.NEW_GUESTS.allows("127.0.0.1")
    assert Client().post("/games/new/").status_code == 302
    refusal = client.post("/games/new/")
    assert (refusal.status_code, Player.objects.count()) == (429, 2)
    assert "a lot of guests" in refusal.text
    assert seated.post("/games/new/").status_code == 302
    assert client.post("/games/new/", REMOTE_ADDR="127.0.0.2").status_code == 302
