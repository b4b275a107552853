"""The names that a player gives the computers."""

import pytest

from games.access import Reader
from games.models import Share
from games.names import names_for, names_of
from games.table.display.wording import names_at
from tests.support.live import people, room_of
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db


def rename(player, *names):
    player.stored_preferences = {"opponent_names": names}
    player.save()


@pytest.mark.parametrize("page", ["", "scores/"])
def test_they_are_shown_as_text_at_the_table_and_on_its_score_sheet(player, seated, game, page):
    rename(player, "<b>Vi", "", "{0} %s")
    html = seated.get(game.get_absolute_url() + page).text
    assert html.index("&lt;b&gt;Vi<") < html.index("Trey<") < html.index("{0} %s<")
    assert "<b>Vi" not in html
    assert "Pip" not in html
    assert "computers/pip" in html


def test_a_shared_game_keeps_the_usual_names(player, game):
    rename(player, "Vi", "Al", "Bo")
    seat = game.seats.get(player=player)
    assert names_for(Reader(seat)) == ("Al", "Bo", player.name, "Vi")
    usual = ("Trey", "Deuce", player.name, "Pip")
    assert names_for(Reader(seat, Share(seat=seat).key)) == names_of(game) == usual


def test_people_keep_their_own_names():
    host, *guests = people()
    rename(host, "Vi", "Al", "Bo")
    game = room_of(host, *guests)
    table, theirs = table_of(game), [guest.name for guest in guests]
    assert names_at(table, table.seats[0])[1:] == theirs
    assert names_for(Reader(game.seats.get(player=host))) == (host.name, *theirs)
