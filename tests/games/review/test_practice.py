"""What the site says of a game on known cards."""

import re

import pytest

from games.models import Game
from tests.support.blunders import BEFORE_THE_QUEEN
from tests.support.pages import Page
from tests.support.playing import play_game

TOTALS = '[Totals "N:70 E:80 S:20 W:38"]\n'


def imported(client, tags, wish):
    client.post("/import/", {"record": tags + BEFORE_THE_QUEEN, "do": wish})
    return Game.objects.get()


@pytest.mark.parametrize(
    ("limit", "button", "next_limit"), [(50, "Play again", 50), (30, "Play a game to 100", 100)]
)
def test_play_again_keeps_the_limit_or_names_the_new_one(seated, player, limit, button, next_limit):
    game = imported(seated, f'[Limit "{limit}"][Totals "N:29 E:29 S:29 W:29"]', "play")
    play_game(game, player)
    html = seated.get(game.get_absolute_url()).text
    form = Page(re.search('<form id="play-again".*?</form>', html, re.DOTALL)[0])
    seated.post("/games/new/", {each["name"]: each["value"] for each in form.all(tag="input")})
    assert (form.text, Game.objects.latest("pk").limit) == (button, next_limit)


@pytest.mark.parametrize("tags", [TOTALS, ""])
def test_the_scoreboard_starts_from_the_totals_in_the_record(seated, tags):
    text = Page(seated.get(f"/games/{imported(seated, tags, 'play')}/scores/")).text
    assert re.findall("Start ([0-9 ]+) ", text) == (["20 38 70 80"] if tags else [])


@pytest.mark.parametrize("page", ["scores", "review"])
def test_a_record_that_stops_before_the_end_has_no_places(seated, page):
    text = Page(seated.get(f"/games/{imported(seated, '', 'replay')}/{page}/")).text
    assert "Total 0 0 0 0" in text


@pytest.mark.parametrize("page", ["new", "resign"])
def test_giving_up_a_practice_game_threatens_no_last_place(seated, page):
    text = Page(seated.get(f"/games/{imported(seated, '', 'play')}/{page}/")).text
    assert "counts for nothing" in text
    assert "last place" not in text
