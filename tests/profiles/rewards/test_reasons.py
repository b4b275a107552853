from dataclasses import replace

import pytest

from games.kinds import TRAITS, Kind
from profiles.rewards import lifecycle as rewards
from profiles.rewards.achievements.awarding import recount
from profiles.rewards.reasons import worded
from profiles.rewards.store.buying import buy
from profiles.rewards.store.catalogue import ITEMS
from profiles.summary import Mode
from tests.support.factories import GameFactory
from tests.support.pages import Page
from tests.support.playing import play_game
from tests.support.summaries import a_game, finish


def test_the_ledger_stores_codes_and_the_page_and_the_download_give_sentences(player, seated):
    won = finish(player, a_game(place=1))
    finish(player, a_game(mode=Mode.LIVE, limit=50, assisted=True))
    finish(player, a_game(mode=Mode.DAILY, place=3))
    buy(player, ITEMS["blue-few"], 450)
    rewards.void(won.code)
    recount(player)
    sentences = {
        "Starting coins",
        "1st against Medium, to 100",
        "2nd at a live table, to 50",
        "3rd in a daily deal",
        "Achievement: First win",
        "Bought: 3 blue coins",
        "For 450 gold coins",
        "Game voided",
        "Achievement withdrawn: First win",
    }
    page = Page(seated.get("/wallet/")).text
    assert {each for each in sentences if each in page} == sentences
    assert sentences <= {entry["reason"] for entry in rewards.export(player)["ledger"]}
    assert player.ledger.get(reason="BOUGHT").values == {"item": "blue-few"}


@pytest.mark.parametrize(
    ("reason", "values", "sentence"),
    [
        ("100% off: %(item)s", {}, "100% off: %(item)s"),
        ("BOUGHT", {"item": "retired"}, "Bought: retired"),
        ("AWARD", {"award": ["retired", 0]}, "Achievement: retired"),
        ("AWARD", {"award": ["wins", 1]}, "Achievement: Champion, silver"),
    ],
)
def test_whatever_was_once_stored_is_still_worded(reason, values, sentence):
    assert worded(reason, values) == sentence


def test_the_trait_decides_whether_a_game_pays(player, monkeypatch):
    monkeypatch.setitem(TRAITS, Kind.COMPUTERS, replace(TRAITS[Kind.COMPUTERS], pays=False))
    play_game(GameFactory(player=player, hand_count=1), player)
    assert (player.earnings.get().gold, player.awards.count()) == (0, 0)
