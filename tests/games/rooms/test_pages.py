import pytest
from django.contrib.auth.hashers import check_password
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games import engine
from games.models import Game
from games.models.game import new_code
from games.rooms import admission, lobby, opening
from games.rooms.models import Room
from games.rooms.views.lobby import SITTING
from profiles.models import Player
from profiles.rewards import wallet
from profiles.sanctions.models import BarredWord, Sanction
from tests.support.clients import client_of
from tests.support.live import PASSWORD, blue, finish, people, room_of
from tests.support.pages import Page

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}
SEATED_POSTS = ["stand/", "fill/", "remove/", "leave/", "rematch/", "act/", "say/", "hint/"]


def join(client, game, address="127.0.0.1", **fields):
    return client.post(f"/games/{game}/join/", fields, REMOTE_ADDR=address)


def test_looking_at_the_lobby_or_a_door_makes_no_player(client, player):
    game = room_of(player, name="Friday")
    door = game.get_absolute_url()
    for path in ("/rooms/", "/rooms/public/", door, f"{door}room/", game.room.invitation_url):
        assert client.get(path).status_code == 200
    assert (set(client.cookies), Player.objects.count()) == ({"csrftoken"}, 1)


def test_the_lobby_shows_rules_people_and_a_padlock_on_private_rooms(client):
    host, guest, other = people(3)
    game = room_of(host, guest, name="Friday")
    room_of(other, public=True)
    page = Page(client.get("/rooms/", headers=HTMX))
    for words in ("Friday", "Classic to 50", host.name, guest.name, "2 of 4", "Public room"):
        assert words in page.text
    assert len(page.all(**{"aria-label": "Private:"})) == 1
    assert game.room.invitation not in page.html


def test_the_lobby_takes_as_many_queries_for_many_rooms_and_lists_a_limited_number(
    seated, monkeypatch
):
    def queries():
        room_of(*people(2))
        room_of(*people(2), public=True)
        with CaptureQueriesContext(connection) as captured:
            seated.get("/rooms/", headers=HTMX)
        return len(captured)

    queries()
    assert queries() == queries()
    monkeypatch.setattr(lobby, "ROOMS_LISTED", 2)
    assert len(lobby.listed_rooms(None)) == 4


def test_an_empty_form_opens_a_room_for_invited_friends_only(client, outsider):
    response = client.post("/rooms/private/")
    game = Game.objects.get()
    assert response.url == game.get_absolute_url()
    assert (game.title, game.clock_seconds, game.has_house_rules) == ("Classic to 50", 99, False)
    assert join(outsider, game, password="").status_code == 403


def test_the_host_chooses_the_rules_and_the_password_is_stored_hashed(seated):
    fields = {"name": "  Friday \t night ", "password": PASSWORD, "limit": 100, "clock": 0}
    seated.post("/rooms/private/", {**fields, "preset": "omnibus"})
    room = Room.objects.get()
    assert (room.name, room.game.title) == ("Friday night", "Omnibus to 100")
    assert (room.game.clock_seconds, room.game.has_house_rules) == (None, True)
    assert PASSWORD not in room.password
    assert check_password(PASSWORD, room.password)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "x" * 31}, "at most 30"),
        ({"name": "a\0b"}, "Null characters"),
        ({"name": "a\u202eb"}, "invisible"),
        ({"name": "The Grobble room"}, "not allowed"),
        ({"password": "x" * 65}, "at most 64"),
        ({"clock": "1" * 5000}, "valid choice"),
        ({"form_key": "x" * 33}, "altered"),
        ({"house_rules": "jack-separate"}, "Omnibus only"),
    ],
)
def test_a_bad_room_is_refused_and_the_form_keeps_its_text(player, seated, fields, words):
    BarredWord.objects.create(word="grobble")
    sent = {"name": "Friday", "password": PASSWORD, **fields}
    response = seated.post("/rooms/private/", sent)
    page = Page(response)
    assert (response.status_code, words in page.text) == (400, True)
    assert page.one(name="name")["value"] == sent["name"]
    assert (Room.objects.count(), blue(player)) == (0, 10)


def test_a_name_that_shows_nothing_is_no_name(seated):
    seated.post("/rooms/private/", {"name": "\u200d \u3164"})
    assert str(Room.objects.get()) == "Private room"


def test_a_rooms_name_stays_text(player, seated, client):
    game = room_of(player, name='"><script>alert(1)</script>')
    for visitor in (seated, client):
        for path in ("/rooms/", game.get_absolute_url()):
            html = visitor.get(path).content.decode()
            assert "<script>alert" not in html
            assert "&lt;script&gt;alert" in html


def test_the_password_admits_and_a_wrong_one_makes_no_player(player, client):
    game = room_of(player)
    page = Page(client.get(game.get_absolute_url()))
    assert (page.one(id="join-room")["tag"], page.one(name="password")["tag"]) == ("form", "input")
    assert game.room.invitation not in page.html
    refused = join(client, game, password="open Sesame")
    assert (refused.status_code, Player.objects.count()) == (403, 1)
    assert "not this room’s password" in Page(refused).text
    assert join(client, game, password="a\0").status_code == 400
    assert join(client, game, password=f" {PASSWORD} ").url == game.get_absolute_url()
    assert game.seats.count() == 2


def test_guessing_is_limited_for_an_address_and_for_a_room_but_invitations_still_work(player):
    game, each = room_of(player), admission.GUESSES_BY_ADDRESS.most
    guesser = Client()
    assert {join(guesser, game, password="no").status_code for _ in range(each)} == {403}
    assert join(guesser, game, password=PASSWORD).status_code == 429
    for _ in range(admission.GUESSES_BY_ANYONE.most - each - 1):
        admission.GUESSES_BY_ANYONE.allows(game.pk)
    assert join(guesser, game, "127.0.0.2", password="no").status_code == 403
    assert join(guesser, game, "127.0.0.3", password="no").status_code == 429
    assert join(guesser, game, invitation=game.room.invitation).status_code == 302


def test_an_invitation_needs_no_password(player, seated, client):
    game = room_of(player)
    link = Page(seated.get(game.get_absolute_url())).one(id="invitation")["value"]
    door = Page(client.get(link))
    assert not door.all(name="password")
    for wrong in ("", "0" * 24, "é\0"):
        assert join(client, game, invitation=wrong).status_code == 403
    assert join(client, game, invitation=door.one(name="invitation")["value"]).status_code == 302


def test_a_public_room_is_confirmed_before_a_coin_is_spent(player, seated, outsider):
    assert "costs 1 blue coin of your 10" in Page(seated.get("/rooms/public/")).text
    assert seated.post("/rooms/public/", {"preset": "chess"}).status_code == 400
    url = seated.post("/rooms/public/", {"preset": "omnibus"}).url
    assert "costs 1 blue coin" in Page(outsider.get(url)).text
    assert (Game.objects.get().seats.count(), blue(player)) == (1, 9)
    assert [seated.post(f"/rooms/{way}/").url for way in ("public", "quick")] == [url, url]
    assert blue(player) == 9


def test_with_no_coin_the_page_says_how_to_get_more(player, seated):
    wallet.post(player, wallet.Currency.BLUE, -blue(player), reason="Spent", key="spent")
    response = seated.post("/rooms/quick/")
    assert response.status_code == 422
    assert "topped up to 5 each day, and the store" in Page(response).text


def test_sitting_down_is_rate_limited(player, seated):
    for _ in range(SITTING.most - 1):
        SITTING.allows(player.pk)
    assert [seated.post("/rooms/private/").status_code for _ in range(2)] == [302, 429]


def test_a_barred_player_is_told_why_at_every_door(player, seated):
    game = room_of(*people(1))
    Sanction.objects.create(player=player, kind=Sanction.Kind.LIVE, reason="Stalling")
    answers = [seated.post(f"/rooms/{way}/") for way in ("quick", "private", "public")]
    for answer in (*answers, join(seated, game, password=PASSWORD)):
        assert (answer.status_code, "Stalling" in Page(answer).text) == (403, True)
    assert not player.seats.exists()


def test_strangers_can_do_nothing_in_a_room_and_a_full_one_is_a_404(outsider, client):
    waiting, full = room_of(*people(2)), room_of(*people())
    for stranger in (outsider, client):
        for game in (waiting, full):
            assert {stranger.post(f"/games/{game}/{p}").status_code for p in SEATED_POSTS} == {404}
            assert stranger.get(f"/games/{game}/room/")["HX-Redirect"] == "/rooms/"
        assert stranger.get(full.get_absolute_url()).status_code == 404
        assert join(stranger, full, password=PASSWORD).status_code == 404


def test_someone_too_late_for_the_last_seat_is_told_and_shown_the_lobby(client):
    full = room_of(*people())
    answers = [Page(join(client, code)) for code in (full.code, new_code())]
    assert "That room has filled up or closed" in answers[0].text
    assert answers[0].one(id="quick-play")["tag"] == "form"
    assert answers[0].text == answers[1].text


def test_a_rematch_with_no_coin_says_how_to_get_more(player, seated):
    game = room_of(player, *people(3))
    finish(game)
    wallet.post(player, wallet.Currency.BLUE, -blue(player), reason="Spent", key="spent")
    response = seated.post(f"/games/{game}/rematch/")
    assert (response.status_code, Room.objects.count()) == (422, 0)
    assert "topped up to 5 each day" in Page(response).text


def test_a_waiting_room_has_no_table_to_act_at(player, seated):
    game = room_of(player)
    for path in ("act/", "say/", "hint/", "leave/", "rematch/", "new/"):
        assert seated.post(f"/games/{game}/{path}").status_code == 404
    for path in ("scores/", "rules/", "record.hearts"):
        assert seated.get(f"/games/{game}/{path}").status_code in (200, 404)
    for path in ("join/", "stand/", "fill/", "remove/", "rematch/", "say/"):
        assert seated.get(f"/games/{game}/{path}").status_code == 405


def test_the_host_removes_someone_and_starts_with_computers(player, seated):
    guest, other = people(2)
    game, removed = room_of(player, guest, other), client_of(guest)
    assert removed.post(f"/games/{game}/fill/").status_code == 403
    assert seated.post(f"/games/{game}/remove/", {"player": "9" * 30}).status_code == 400
    seated.post(f"/games/{game}/remove/", {"player": guest.pk})
    assert removed.get(f"/games/{game}/room/")["HX-Redirect"] == "/rooms/"
    assert "The host removed you" in Page(removed.get(game.get_absolute_url())).text
    table = Page(seated.post(f"/games/{game}/fill/", follow=True))
    assert (table.phase, len(table.all(**{"class": "badge"}))) == ("pass", 2)
    assert client_of(other).get(f"/games/{game}/room/")["HX-Redirect"] == game.get_absolute_url()


def test_leaving_a_room_just_as_it_starts_is_not_leaving_the_game(player, seated):
    game = room_of(player, *people(3))
    assert seated.post(f"/games/{game}/stand/").url == game.get_absolute_url()
    assert not game.seats.filter(left=True).exists()


def test_a_rematch_is_offered_to_the_same_four_and_hidden_from_others(player, seated, outsider):
    others = people(3)
    game = room_of(player, *others, public=True)
    finish(game)
    friend = client_of(others[0])
    assert "data-rematch" not in Page(friend.get(game.get_absolute_url())).one(id="table-status")
    url = seated.post(f"/games/{game}/rematch/").url
    assert "data-rematch" in Page(friend.get(game.get_absolute_url())).one(id="table-status")
    assert (outsider.get(url).status_code, outsider.post(f"{url}join/").status_code) == (404, 404)
    assert friend.post(f"/games/{game}/rematch/").url == url


def test_a_room_that_admits_only_by_invitation_offers_no_join_without_one(client, player):
    game = room_of(player, password="")
    lobby_page = Page(client.get("/rooms/"))
    assert "By invitation" in lobby_page.text
    assert not lobby_page.all(href=game.get_absolute_url())
    assert not Page(client.get(game.get_absolute_url())).all(id="join-room")
    assert Page(client.get(game.room.invitation_url)).one(id="join-room")
    assert join(client, game).status_code == 403


def test_quick_play_passes_over_a_room_that_is_not_classic(player, seated):
    omnibus = opening.open_public_room(*people(1), engine.Preset.OMNIBUS)
    assert seated.post("/rooms/quick/").url != omnibus.get_absolute_url()
    assert player.seats.get().game.preset == "classic"


def test_people_in_a_waiting_room_can_report_and_block_each_other(player, seated, outsider):
    (other,) = people(1)
    game = room_of(player, other)
    link = f"/report/player/{other.pk}/?game={game}"
    room = Page(seated.get(game.get_absolute_url()))
    assert [each["href"] for each in room.all(tag="a", **{"class": "flag"})] == [link]
    assert "A moderator will look at" in seated.post(link, {"kind": "name"}, follow=True).text
    assert "/report/player/" not in outsider.get(game.get_absolute_url()).text
