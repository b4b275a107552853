import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.history_filling import add_finished_games
from games import engine
from games.kinds import Leaving
from games.models import Game, Import
from games.table.actions import leave
from tests.support.blunders import BEFORE_THE_QUEEN
from tests.support.factories import GameFactory
from tests.support.pages import Page
from tests.support.playing import play_hand


def listed(response):
    return re.findall(r'class="game-title" href="/games/(\w+)/"', response.text)


def link(response, rel):
    return "".join(unescape(each["href"]) for each in Page(response).all(tag="a", rel=rel))


def test_paging_visits_every_game_once_and_comes_back(player, seated):
    add_finished_games(player, 45)
    pages = [seated.get("/history/")]
    while older := link(pages[-1], "next"):
        pages.append(seated.get(f"/history/{older}"))
    newest_first = list(Game.objects.order_by("-pk").values_list("code", flat=True))
    assert [listed(page) for page in pages] == [newest_first[n : n + 20] for n in (0, 20, 40)]
    for number in (1, 2):
        back = seated.get(f"/history/{link(pages[number], 'prev')}")
        assert listed(back) == listed(pages[number - 1])
    assert link(pages[0], "prev") == ""


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("result=won", 3),
        ("result=lost", 9),
        ("preset=omnibus", 4),
        ("preset=omnibus&result=won", 1),
        ("opponents=medium", 12),
        ("opponents=live", 0),
        ("preset=%00&before=-1&after=" + "9" * 30, 12),
    ],
)
def test_filters(player, seated, query, count):
    add_finished_games(player, 12)
    assert len(listed(seated.get(f"/history/?{query}"))) == count


def test_queries_do_not_grow_with_the_games(player, seated):
    counts = []
    for games in (1, 30):
        add_finished_games(player, games)
        with CaptureQueriesContext(connection) as queries:
            seated.get("/history/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_an_unfinished_game_resumes_or_is_resigned_by_its_player(game, seated, outsider, client):
    url = f"/games/{game.code}/resign/"
    assert "Resume" in seated.get("/history/").text
    assert listed(outsider.get("/history/")) == []
    assert [each.post(url).status_code for each in (outsider, client)] == [404, 404]
    assert Page(seated.get(url)).one(id="resign")
    assert not Game.objects.get().is_finished
    for _ in range(2):
        text = Page(seated.post(url, follow=True)).text
        assert ("4th" in text, "resigned" in text, "Resume" in text) == (True, True, False)


@pytest.mark.parametrize(
    ("because", "words"),
    [
        (Leaving.OUT_OF_TIME, "out of time"),
        (Leaving.DEAL_CLOSED, "the deal closed"),
        (Leaving.BARRED, "a moderator took your seat"),
    ],
)
def test_a_seat_that_was_not_given_up_is_not_called_resigned(game, player, seated, because, words):
    leave(game.code, player.pk, because)
    text = Page(seated.get("/history/")).text
    assert (words in text, "resigned" in text) == (True, False)


def test_a_resigned_practice_game_has_no_place(seated):
    seated.post("/import/", {"record": BEFORE_THE_QUEEN, "do": "play"})
    text = Page(seated.post(f"/games/{Game.objects.get()}/resign/", follow=True)).text
    assert ("· resigned" in text, "4th" in text) == (True, False)


def test_a_live_game_is_not_resigned_here(game, seated):
    Game.objects.update(kind=Game.Kind.PUBLIC)
    assert seated.post(f"/games/{game.code}/resign/").status_code == 404


def test_an_imported_game_shows_the_names_in_its_record(game, player, seated):
    Game.objects.update(kind=Game.Kind.PRACTICE, status=Game.Status.FINISHED)
    game.seats.update(place=1)
    Import.objects.create(game=game, player=player, names=["Ann", "", "Me", "Bob"])
    assert re.findall("<dt><bdi>(.*?)<", seated.get("/history/").text) == ["Ann", "East", "Bob"]


def test_an_imported_record_is_neither_won_nor_lost(seated):
    seated.post("/import/", {"record": BEFORE_THE_QUEEN, "do": "replay"})
    url, page = Game.objects.get().get_absolute_url(), seated.get("/history/")
    assert "Imported" in page.text
    assert "came-" not in page.text
    assert [listed(seated.get(f"/history/?result={each}")) for each in ("won", "lost")] == [[], []]
    assert seated.get(url).url == f"{url}review/"


def test_a_record_is_offered_only_if_it_has_a_deal(game, player, seated):
    played, sealed = (GameFactory(player=player) for _ in range(2))
    for each in (played, sealed):
        play_hand(each, player)
    Game.objects.filter(pk=sealed.pk).update(sealed_until=timezone.now() + timedelta(days=1))
    for each in (game, played, sealed):
        seated.post(f"/games/{each}/resign/")
    seated.post("/import/", {"record": BEFORE_THE_QUEEN, "do": "replay"})
    offered = [link["href"] for link in Page(seated.get("/history/")).all(download="")]
    assert offered == [
        f"/games/{each}/record.hearts" for each in (Game.objects.latest("pk"), played)
    ]
    assert all(engine.read_record(seated.get(url).content) for url in offered)
