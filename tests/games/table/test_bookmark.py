import re

import pytest

from games import engine
from tests.support.live import people, play_on, room_of

OMNIBUS = engine.Rules(engine.Preset.OMNIBUS, limit=50)


@pytest.fixture
def game(player):
    return room_of(player, *people(3), rules=OMNIBUS)


def refresh_url(client, game):
    return re.search(r'url=([^"]+)"></noscript>', client.get(game.get_absolute_url()).text)[1]


@pytest.mark.parametrize("last", [4, 52])
def test_a_page_without_scripts_is_told_how_a_hidden_trick_ended(game, seated, last):
    play_on(game, lambda table: table.played == last - 2)
    url = refresh_url(seated, game)
    cards = play_on(game, lambda table: table.played == last).hand.tricks[-1].cards
    page = seated.get(url).text.partition('<template id="moves">')[0]
    assert [f"played the {card.name}" in page for card in cards] == [False, False, True, True]


def test_an_old_or_forged_mark_shows_no_earlier_trick(game, seated, monkeypatch):
    play_on(game, lambda table: table.played == 2)
    url = refresh_url(seated, game)
    play_on(game, lambda table: table.played == 8)
    assert "played the" in seated.get(url).text
    assert "played the" not in seated.get(url.replace("seen=2", "seen=0")).text
    monkeypatch.setattr("games.table.display.scene.BOOKMARK_SECONDS", -1)
    assert "played the" not in seated.get(url).text
