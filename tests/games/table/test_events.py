"""A socket that asks for events, and sockets while the database cannot be written."""

import json
import sqlite3
from contextlib import closing

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection

from games import engine
from games.models import Game
from games.table.consumer import EVENTS
from games.table.settling import settlement
from hearts_site.personal_data import erase_player
from hearts_site.server import database
from profiles import names
from profiles.sanctions.models import Sanction
from tests.games.table.test_consumer import answer_to
from tests.games.table.test_live_sockets import connected, frames_after, next_frame
from tests.games.test_summary import SUITS, played_out
from tests.site.test_unwritable import full, locked
from tests.support.clients import client_of
from tests.support.live import bring_to_last_hand, next_to_act, people, play_on, room_of
from tests.support.pages import Page
from tests.support.playing import end_unsettled, form_fields, next_request, set_hand, table_of
from tests.support.sockets import PATIENCE, socket_to

pytestmark = pytest.mark.django_db(transaction=True)
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="needs SQLite")


@pytest.fixture
def four():
    return people()


@pytest.fixture
def live(four):
    return room_of(*four)


def frames_of_a_turn(game, four, first=lambda: None):
    """What each seat is sent for the next action."""
    player = next_to_act(table := table_of(game))
    fields, clients = form_fields(next_request(table, player)), map(client_of, four)

    async def listen(*clients):
        async with connected(f"/games/{game}/socket/", *clients, asks=[EVENTS]) as ends:
            for end in ends:
                await next_frame(end)
            await sync_to_async(first)()
            await ends[four.index(player)].send_json_to(fields)
            return [await next_frame(end) for end in ends]

    return async_to_sync(listen)(*clients)


@pytest.mark.parametrize("asks", [[], ["other"], ["other", EVENTS]])
def test_the_subprotocol_is_granted_only_when_asked_for(game, seated, asks):
    async def granted():
        socket = socket_to(f"/games/{game}/socket/", seated, asks=asks)
        _, subprotocol = await socket.connect(PATIENCE)
        await socket.disconnect(timeout=PATIENCE)
        return subprotocol

    assert async_to_sync(granted)() == (EVENTS if EVENTS in asks else None)


def test_a_tricks_last_card_is_small_and_only_the_next_player_gets_legal_cards(live, four):
    play_on(live, lambda table: table.played == 3)
    frames = frames_of_a_turn(live, four)
    hand, events = table_of(live).hand, [json.loads(frame) for frame in frames]
    assert max(len(frame.encode()) for frame in frames) < 600
    for seat, event in zip(engine.SEATS, events, strict=True):
        (play,), is_next = event["plays"], seat is hand.to_play
        assert (play["card"], [play["winner"]]) == (hand.plays[3].card.code, event["to_act"])
        assert (event["phase"] == "play", event["to_act"] == ["bottom"]) == (is_next, is_next)
        assert event["legal"] == [card.code for card in sorted(hand.legal_cards()) if is_next]


def test_a_socket_that_missed_a_change_gets_a_whole_table(live, four):
    play_on(live, lambda table: table.played == 1)
    frames = frames_of_a_turn(live, four, lambda: Game.objects.update(version=live.version + 1))
    assert {Page(frame).version for frame in frames} == {live.version + 2}


def test_the_last_card_brings_a_whole_table_with_its_rewards(live, four):
    bring_to_last_hand(live)
    play_on(live, lambda table: table.played == 51)
    for page in map(Page, frames_of_a_turn(live, four)):
        assert (page.phase, page.all(id="settling")) == ("game-over", [])
        assert "gold" in page.text


def test_open_tables_hear_of_a_new_name_and_of_a_deleted_player(live, four):
    async def names_seen(client):
        async with connected(f"/games/{live}/socket/", client) as (end,):
            for change in (lambda: names.rename(four[1], "Wren"), lambda: erase_player(four[1])):
                await sync_to_async(change)()
                version = (await sync_to_async(table_of)(live)).version
                while f'data-version="{version}"' not in (frame := await next_frame(end)):
                    pass
                seen.append(("Wren" in frame, "Deleted player" in frame))

    seen = []
    async_to_sync(names_seen)(client_of(four[0]))
    assert seen == [(True, False), (False, True)]


@on_sqlite
def test_a_heartbeat_is_answered_while_a_card_waits_for_the_write_lock(live, four):
    fields = form_fields(next_request(table_of(live), four[0]))

    async def exchange(*clients):
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
            other.execute("BEGIN IMMEDIATE")
            async with connected(f"/games/{live}/socket/", *clients) as (passer, waiter):
                await next_frame(passer), await next_frame(waiter)
                await passer.send_json_to(fields)
                for _ in range(3):
                    await waiter.send_json_to({"do": "sync", "version": live.version})
                    assert 'id="table-status"' in await next_frame(waiter)
                assert await passer.receive_nothing(0)
                other.rollback()
                return await next_frame(passer)

    assert Page(async_to_sync(exchange)(*map(client_of, four[:2]))).version == live.version + 1


@on_sqlite
@pytest.mark.parametrize("unwritable", [locked, full])
def test_a_card_that_cannot_be_saved_says_so_and_can_be_sent_again(
    game, player, seated, unwritable
):
    fields, fault = form_fields(next_request(table_of(game), player)), unwritable()
    if unwritable is full:  # A pass fits in the room that its row has, so make it need more.
        connection.cursor().execute(
            "CREATE TRIGGER grow AFTER UPDATE ON games_game BEGIN"
            " UPDATE games_hand SET seed = hex(zeroblob(20000)); END"
        )

    async def exchange():
        async with connected(f"/games/{game}/socket/", seated) as (end,):
            await next_frame(end)
            database._writer.submit(fault.__enter__).result()
            await end.send_json_to(fields)
            refusal = await next_frame(end)
            database._writer.submit(fault.__exit__, None, None, None).result()
            await end.send_json_to(fields)
            return refusal, await next_frame(end)

    try:
        refusal, table = async_to_sync(exchange)()
    finally:
        connection.cursor().execute("DROP TRIGGER IF EXISTS grow")
    assert "could not save that, so nothing changed" in refusal
    assert Page(table).version == game.version + 1


def test_a_card_that_queued_too_long_is_refused_rather_than_played_late(
    game, player, seated, monkeypatch
):
    monkeypatch.setattr(database, "LONGEST_WAIT_SECONDS", -1)
    message = json.dumps(form_fields(next_request(table_of(game), player)))
    assert "nothing changed" in answer_to(game, seated, message)
    assert table_of(game).version == game.version


def test_a_warning_is_told_to_a_socket_that_opens_later(game, player, seated):
    Sanction.objects.create(player=player, kind=Sanction.Kind.WARNING, reason="Be kind")
    assert "Be kind" in frames_after(game, seated, lambda: None)[0]


def test_a_heartbeat_brings_the_rewards_if_the_news_of_them_was_lost(game, seated):
    set_hand(game, played_out(SUITS))
    end_unsettled(game)
    game.refresh_from_db()
    heartbeat = json.dumps({"do": "sync", "version": game.version})
    frame = answer_to(game, seated, heartbeat, before=lambda: list(settlement(game.pk)))
    assert Page(frame).phase == "game-over"
    assert not Page(frame).all(id="settling")
