"""Everyone at one table reads their own language, whichever thread or request makes the change."""

import json
from contextlib import AsyncExitStack, asynccontextmanager
from html import unescape

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from games import engine
from games.table.actions import act
from games.table.consumer import EVENTS
from games.vocabulary import card_name, the_card
from hearts_site.common.languages import Reader, current_reader, write_for, writing_for
from hearts_site.server.database import reading, writing
from tests.support.clients import client_of
from tests.support.factories import PlayerFactory
from tests.support.languages import TRANSLATED, speaking, words
from tests.support.live import next_to_act, play_on, room_of
from tests.support.moderating import ModeratorFactory, sanction
from tests.support.playing import form_fields, next_request, table_of
from tests.support.sockets import PATIENCE, socket_to

pytestmark = pytest.mark.django_db(transaction=True)

NOT_JSON = "A message must be a JSON object."


@pytest.fixture
def players():
    """Two have chosen a language, and two follow their browsers."""
    chose = [PlayerFactory(stored_preferences={"language": each}) for each in TRANSLATED[:2]]
    return chose + [PlayerFactory(browser_language=each) for each in TRANSLATED[2:4]]


@pytest.fixture
def live(players):
    game = room_of(*players, public=True)
    play_on(game, lambda table: table.played == 1)
    return game


@asynccontextmanager
async def greeted(*sockets):
    async with AsyncExitStack() as stack:
        for socket in sockets:
            assert (await socket.connect(PATIENCE))[0]
            stack.push_async_callback(socket.disconnect, timeout=PATIENCE)
            await socket.receive_from(PATIENCE)
        yield sockets


async def frame_with(socket, text):
    while text not in (frame := await socket.receive_from(PATIENCE)):
        pass
    return unescape(frame)


def frames_after(change, text, *sockets):
    """The first with that text at each socket. `change` is a function, or a message to send."""

    async def listen():
        async with greeted(*sockets):
            if callable(change):
                await sync_to_async(change)()
            else:
                await sockets[0].send_json_to(change)
            return [await frame_with(socket, text) for socket in sockets]

    return async_to_sync(listen)()


def seat_socket(game, player, query="", asks=(EVENTS,)):
    return socket_to(f"{game.get_absolute_url()}socket/{query}", client_of(player), asks=asks)


def next_card(game):
    """The card that comes next, and a function that plays it."""
    player = next_to_act(table := table_of(game))
    request = next_request(table, player)
    return request.cards[0], lambda: act(game.code, player.pk, request)


def name_of(card, language):
    with writing_for(Reader(language)):
        name = card_name(card)
    assert name != card.name
    return name


def test_a_card_played_at_a_socket_is_told_to_each_seat_in_its_language(live, players):
    actor = next_to_act(table := table_of(live))
    request, order = next_request(table, actor), sorted(players, key=lambda each: each != actor)
    frames = frames_after(form_fields(request), "plays", *(seat_socket(live, p) for p in order))
    for player, frame in zip(order, frames, strict=True):
        (play,) = json.loads(frame)["plays"]
        assert play["name"] == name_of(request.cards[0], player.reader.language)
        line = "You played %(card)s." if player == actor else "%(name)s played %(card)s."
        with writing_for(player.reader):
            values = {"name": actor.name, "card": the_card(request.cards[0])}
        assert play["words"] == words(player.reader.language, line) % values


def test_whole_tables_are_drawn_for_each_seat_in_its_language(live, players):
    card, play = next_card(live)
    frames = frames_after(play, 'id="table"', *(seat_socket(live, p, asks=()) for p in players))
    for language, frame in zip(TRANSLATED, frames, strict=True):
        assert [each for each in TRANSLATED if name_of(card, each) in frame] == [language]


def test_a_set_phrase_is_heard_in_each_listeners_language(live, players):
    sockets = (seat_socket(live, player) for player in players)
    frames = frames_after({"do": "say", "phrase": "good-luck"}, "data-at", *sockets)
    for language, frame in zip(TRANSLATED, frames, strict=True):
        assert words(language, "Good luck") in frame


def test_watchers_share_a_drawing_only_with_those_of_their_language(live):
    card, play = next_card(live)
    path, languages = f"{live.watching_url}socket/?language=", ["de", "fr", "de"]
    frames = frames_after(play, "plays", *(socket_to(path + at, asks=[EVENTS]) for at in languages))
    for language, frame in zip(languages, frames, strict=True):
        assert json.loads(frame)["plays"][0]["name"] == name_of(card, language)


def test_a_page_left_open_keeps_its_language_when_another_is_chosen_elsewhere(live, players):
    card, play = next_card(live)

    def choose_and_play():
        speaking("de", players[0]).post("/settings/language/", {"language": "fr"})
        play()

    (frame,) = frames_after(
        choose_and_play, "version", seat_socket(live, players[0], "?language=es")
    )
    assert name_of(card, "es") in frame
    assert name_of(card, "fr") not in frame


def test_a_refusal_is_in_the_language_of_its_socket(live, players):
    for player in players[1:3]:
        (frame,) = frames_after([], "refusal", seat_socket(live, player))
        assert words(player.reader.language, NOT_JSON).removesuffix(".") in frame


def test_a_stranger_is_answered_in_their_browsers_language(live):
    socket = socket_to(f"{live.watching_url}socket/?language=klingon")
    socket.scope["headers"].append((b"accept-language", b"de-CH"))
    (frame,) = frames_after([], "refusal", socket)
    assert words("de", NOT_JSON).removesuffix(".") in frame


def test_a_moderators_warning_reaches_the_table_in_the_players_language(live, players):
    desk = speaking("de", ModeratorFactory())
    (frame,) = frames_after(
        lambda: sanction(desk, players[1], "warning"), "refusal", seat_socket(live, players[1])
    )
    assert words(players[1].reader.language, "A moderator has warned you.") in frame


@pytest.mark.parametrize("thread", [reading, writing], ids=["reading", "writing"])
def test_the_database_threads_write_for_whoever_asks(thread):
    async def ask(reader):
        write_for(reader)
        return await thread(current_reader)

    for reader in (Reader("fr", keeps_english_courts=True), Reader("de"), Reader("en-gb")):
        assert async_to_sync(ask)(reader) == reader


def test_the_reader_is_restored_after_writing_for_another_fails():
    write_for(Reader("de"))
    with pytest.raises(engine.HeartsError), writing_for(Reader("fr", keeps_english_courts=True)):
        engine.card("??")
    assert current_reader() == Reader("de")


def test_four_languages_cost_a_card_no_query(live, players, django_assert_num_queries):
    _card, play = next_card(live)

    def counted():
        # Begin and commit; the game read, then its hand and seats; game and hand written.
        with django_assert_num_queries(6):
            play()

    assert len(frames_after(counted, "plays", *(seat_socket(live, p) for p in players))) == 4
