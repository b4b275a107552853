import pytest

from games.table.presence.phrases import MUTING, SPEAKING
from tests.support.clients import client_of
from tests.support.live import people, room_of
from tests.support.pages import Page


@pytest.fixture
def live(player):
    return room_of(player, *people(3))


def say(client, game, phrase="well-played", do="say"):
    return client.post(f"/games/{game}/say/", {"do": do, "phrase": phrase}).status_code


def test_a_phrase_is_heard_unless_muted_and_is_no_action(live, player, seated):
    listener = client_of(live.seats.get(position=1).player)

    def hears():
        page = Page(listener.get(live.get_absolute_url()))
        assert page.version == live.version
        return f"{player.name} : Well played" in page.text

    say(seated, live)
    assert hears()
    say(listener, live, do="mute")
    assert not hears()
    say(listener, live, do="unmute")
    assert hears()


def test_there_is_no_free_text_and_no_chat_with_computers(live, game, seated):
    assert (say(seated, live, "you are awful"), say(seated, game)) == (400, 422)


@pytest.mark.parametrize(("do", "limit"), [("say", SPEAKING), ("mute", MUTING)])
def test_talking_is_rate_limited(live, seated, do, limit):
    assert [say(seated, live, do=do) for _ in range(limit.most + 1)] == [302] * limit.most + [429]
