from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.utils import timezone

from games.reports.filing import file_complaint
from games.reports.models import Case
from hearts_site.server.sockets import CLOSE_NO_SEAT
from leaderboards.models import Standing
from profiles.sanctions.barred_words import has_barred_word
from profiles.sanctions.chores import announce_lapsed_sanctions
from profiles.sanctions.models import BarredWord, Sanction
from profiles.sanctions.restrictions import sanction_barring
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory, PlayerFactory
from tests.support.moderating import (
    AdministratorFactory,
    admin_url,
    confirm,
    page_of,
    public_table,
    sanction,
)
from tests.support.pages import Page
from tests.support.playing import play_game
from tests.support.sockets import PATIENCE, socket_to


@pytest.mark.parametrize("kind", Sanction.Kind.values)
def test_a_guest_is_told_what_and_why_until_it_is_lifted(desk, player, seated, kind):
    sanction(desk, player, kind, "A day", reason="You <b>stalled</b>")
    given = player.sanctions.get()
    html = seated.get("/").text
    assert given.headline_html in html
    assert "You &lt;b&gt;stalled" in html
    assert "/report/?kind=appeal" in html
    assert (given.ends_at is None) == (kind in ("warning", "name"))

    confirm(desk, "lift", given)
    assert "stalled" not in seated.get("/").text
    assert confirm(desk, "lift", given).status_code == 409


@pytest.mark.parametrize("kind", ["live", "ban"])
def test_a_computer_takes_the_seat_and_it_cannot_be_reclaimed(desk, player, seated, kind):
    game = public_table(player, *PlayerFactory.create_batch(3))
    sanction(desk, player, kind, reason="Collusion")
    turn = Page(client_of(game.seats.get(position=1).player).get(game.get_absolute_url()))
    back = {"do": "reclaim", "turn": turn.one(id="table")["data-turn"]}
    assert "Collusion" in seated.post(f"{game.get_absolute_url()}act/", back).text
    assert game.seats.get(player=player).is_away
    assert "Collusion" in sanction_barring(player).explanation


@pytest.mark.django_db(transaction=True)
def test_a_warning_a_new_name_and_a_ban_reach_open_sockets(desk):
    rude, other = PlayerFactory(name="Rude Name"), PlayerFactory()
    game = public_table(rude, other, *PlayerFactory.create_batch(2))
    path, clients = f"{game.get_absolute_url()}socket/", [client_of(rude), client_of(other)]

    async def until(socket, wanted):
        while wanted not in str(message := await socket.receive_output(PATIENCE)):
            pass
        return message

    @async_to_sync
    async def run():
        own, others = (socket_to(path, client) for client in clients)
        for socket in (own, others):
            assert (await socket.connect(PATIENCE))[0]
            await until(socket, 'id="table"')
        await sync_to_async(sanction)(desk, rude, "warning", reason="Play faster")
        await until(own, "warned you. Reason: Play faster")
        await until(others, 'id="table"')
        await sync_to_async(sanction)(desk, rude, "name")
        assert "Rude Name" not in (await until(others, 'id="table"'))["text"]
        await sync_to_async(sanction)(desk, rude, "ban")
        assert (await until(own, "websocket.close"))["code"] == CLOSE_NO_SEAT
        again = socket_to(path, clients[0])
        assert not (await again.connect(PATIENCE))[0]
        for socket in (own, others, again):
            await socket.disconnect(timeout=PATIENCE)

    run()


@pytest.mark.parametrize("factory", [PlayerFactory, MemberFactory])
def test_a_reset_name_is_barred_until_lifting_gives_it_back(desk, factory):
    player = factory(name="Rude Name")
    sanction(desk, player, "name")
    player.refresh_from_db()
    assert player.name.startswith(("Guest ", "Player "))
    assert has_barred_word("RUDE name")
    confirm(desk, "lift", player.sanctions.get())
    player.refresh_from_db()
    assert player.name == "Rude Name"
    assert not has_barred_word("Rude Name")


@pytest.mark.parametrize("kind", ["boards", "ban"])
def test_a_player_leaves_the_boards_at_once_and_returns_when_the_time_is_up(desk, kind):
    member = MemberFactory(shares_statistics=True)
    play_game(GameFactory(player=member, hand_count=1), member)
    listed = Standing.objects.filter(player=member, listed=True)
    assert listed.exists()
    sanction(desk, member, kind, "An hour")
    announce_lapsed_sanctions()
    assert not listed.exists()
    member.sanctions.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert sanction_barring(member) is None
    announce_lapsed_sanctions()
    assert listed.exists()


def test_a_double_submit_gives_one_sanction(desk, player):
    assert [sanction(desk, player, "warning").status_code for _ in range(2)] == [302, 409]
    assert player.sanctions.count() == 1


def test_an_administrator_cannot_lock_themselves_out(db):
    administrator = AdministratorFactory()
    assert sanction(client_of(administrator), administrator, "ban").status_code == 403


def test_a_banned_moderator_loses_the_admin(head_desk, desk, moderator):
    sanction(head_desk, moderator, "ban")
    assert desk.get("/admin/").status_code == 403


def test_a_case_stands_beside_the_players_record_and_a_sanction_closes_it(desk, player):
    ann, bob = PlayerFactory(name="Ann"), PlayerFactory(name="Bob")
    game = public_table(player, ann, bob, PlayerFactory())
    sanction(desk, player, "live", reason="An old offence")
    file_complaint(ann, player, "stalling", "So slow", game)
    file_complaint(bob, player, "collusion", "Signals", game)
    text = Page(desk.get(page_of(player.case))).text
    for part in (
        "So slow",
        "Signals",
        "Left 100% of live games",
        "Public room · left",
        "old offence",
    ):
        assert part in text
    sanction(desk, player.case, "warning")
    assert not Case.objects.get().is_open
    assert player.sanctions.count() == 2


@pytest.mark.parametrize("too_long", ["x" * 41, "İ" * 21], ids=["as typed", "in lower case"])
def test_a_barred_word_has_a_limit(desk, too_long):
    url = admin_url(BarredWord, "add")
    assert "at most 40 characters" in desk.post(url, {"word": too_long, "reason": "Rude"}).text
    desk.post(url, {"word": "x" * 40, "reason": "Rude"})
    assert BarredWord.objects.get().word == "x" * 40
