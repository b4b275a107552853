import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games import engine
from games.models import Game, Share
from games.review import practice
from games.review.forms import MOST_HANDS
from games.review.models import Review
from games.review.views import actions
from profiles.models import Player
from tests.support.blunders import BEFORE_THE_QUEEN, before_the_queen, queen_taken
from tests.support.factories import GameFactory
from tests.support.pages import Page, cards_in
from tests.support.playing import play_game, table_of

from .grading import grade_all

pytestmark = pytest.mark.django_db

WRONG = BEFORE_THE_QUEEN.replace("9S", "ZZ")


def send(client, record=BEFORE_THE_QUEEN, **fields):
    if isinstance(record, bytes):
        fields["file"], record = SimpleUploadedFile("club.hearts", record), ""
    return client.post("/import/", {"record": record, **fields}, follow=True)


def in_the_box(response):
    return response.context["form"]["record"].value()


def test_a_visit_stores_nothing(client):
    assert client.get("/import/").status_code == 200
    assert not Player.objects.exists()


@pytest.mark.parametrize("record", [BEFORE_THE_QUEEN, BEFORE_THE_QUEEN.encode("utf-16")], ids=type)
def test_the_preview_shows_the_cards_as_read_and_stores_no_game(client, record):
    page = Page(send(client, record))
    assert cards_in(page.html) == engine.DECK
    assert "South is to play" in page.text
    assert "[North &quot;Ann&quot;]" in page.html
    assert not Game.objects.exists()
    assert not Player.objects.exists()


def test_what_is_imported_is_what_stands_in_the_box(client):
    form = re.search(r'<form id="accept-import".*?</form>', send(client).text, re.DOTALL)[0]
    assert [each["tag"] for each in Page(form).all(name="record")] == ["textarea"]
    assert Page(form).all(name="do", value="replay")


def test_what_was_skipped_is_shown_once_whether_or_not_it_was_previewed(client):
    titled = f"<i>Club night\n{BEFORE_THE_QUEEN}"
    preview = Page(send(client, titled))
    assert "Line 1: skipped &quot;&lt;i&gt;Club night" in preview.text
    seen = [each["value"] for each in preview.all(name="seen")]
    text = Page(send(client, f"{titled}Good luck", do="replay", seen=seen)).text
    assert ("Club night" in text, "Good luck" in text) == (False, True)


def test_a_long_preview_shows_the_last_hands(client, monkeypatch):
    monkeypatch.setattr(actions, "HANDS_PREVIEWED", 1)
    record = engine.Record(engine.Game(engine.Rules(), hands=(queen_taken(), before_the_queen())))
    text = Page(send(client, engine.write_record(record))).text
    assert "2 hands" in text
    assert "Hand 2: no pass, 7 cards played" in text
    assert "Hand 1" not in text


def test_export_then_import_gives_the_same_game(seated, client, player):
    game = GameFactory(player=player, rules=engine.Rules.parse("omnibus moon-subtracts", 30))
    play_game(game, player)
    exported = seated.get(f"/games/{game}/record.hearts").content
    send(client, exported, do="replay")
    copy = Game.objects.get(kind="practice")
    assert client.get(f"/games/{copy}/record.hearts").content == exported
    assert engine.read_record(exported).game.is_over
    assert {*copy.seats.values_list("total", "place")} == {
        *game.seats.values_list("total", "place")
    }
    assert "nothing left to play" in Page(send(client, exported, do="play")).text


@pytest.mark.parametrize("lines", [2, 3, 5])
def test_a_record_that_stops_anywhere_is_replayed_and_graded_from_any_seat(seated, outsider, lines):
    record = "\n".join(BEFORE_THE_QUEEN.splitlines()[:lines])
    assert cards_in(Page(send(seated, record, do="review", seat="W")).html) == engine.DECK
    url = Game.objects.get().get_absolute_url()
    seated.post(f"{url}review/ask/", {"seat": "N"})
    assert grade_all() == 2
    assert sorted(Review.objects.values_list("position", flat=True)) == [0, 3]
    assert "Ann ’s decisions" in Page(seated.get(f"{url}review/?seat=N")).text
    assert (
        seated.get(url, follow=True).status_code == seated.get(f"{url}scores/").status_code == 200
    )
    assert seated.get(f"{url}review/deal/").status_code == 404
    assert outsider.get(f"{url}review/").status_code == 404


def test_playing_on_seats_you_where_the_record_stops(client):
    assert Page(send(client, do="play", level="easy")).phase == "play"
    table = table_of(Game.objects.get(kind="practice", level="easy"))
    assert table.hand == before_the_queen()


@pytest.mark.parametrize("record", [WRONG, WRONG.encode()], ids=type)
def test_a_wrong_record_gets_its_line_and_cause_and_stays_in_the_box(client, record):
    response = send(client, record, do="replay")
    assert response.status_code == 400
    assert "ine 5: &quot;ZZ&quot; is not a card" in Page(response).text
    assert in_the_box(response) == WRONG


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "club.hearts: this is a PNG picture"),
        (b" " * (engine.MAX_RECORD_BYTES + 1), "club.hearts: the record is over the limit of 1 MB"),
        (b"", "club.hearts: line 1: the record has no deal"),
        ('[Deal "x"]' * (MOST_HANDS + 1), "over the limit of 300 hands"),
        ("a\0b" + BEFORE_THE_QUEEN, "binary file"),
        (" \n", "Paste a record"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_is_no_record_is_refused_by_name(client, record, cause):
    response = send(client, record)
    assert response.status_code == 400
    assert cause in Page(response).text


def test_names_are_text_and_stay_private_when_shared(seated, client):
    record = BEFORE_THE_QUEEN.replace("Ann", "<script>Q♠" + "x" * 500)
    for response in (send(seated, record), send(seated, record, do="replay")):
        assert "&lt;script&gt;Q♠" in Page(response).html
        assert "<script>Q" not in Page(response).html
    game = Game.objects.get()
    assert len(game.imported.names[0]) == practice.LONGEST_TEXT
    seated.post(f"/games/{game}/review/share/", {"share": "on"})
    shared = client.get(f"/games/{game}/review/", {"key": Share.objects.get().key})
    assert shared.status_code == 200
    assert "xxx" not in Page(shared).html


@pytest.mark.parametrize("length", [40, 41])
def test_a_date_is_cut_just_past_its_limit(seated, length):
    send(seated, f'[Date "{"9" * length}"]\n{BEFORE_THE_QUEEN}', do="replay")
    assert Game.objects.get().imported.date == "9" * 40


def test_new_guests_at_one_address_share_a_limit_on_imports(monkeypatch):
    monkeypatch.setattr(actions, "IMPORTS_BY_ADDRESS", actions.IMPORTS_BY_ADDRESS._replace(most=1))
    addresses = ("192.0.2.1", "192.0.2.1", "192.0.2.2")
    answers = [send(Client(REMOTE_ADDR=address), do="replay") for address in addresses]
    assert [answer.status_code for answer in answers] == [200, 429, 200]
    assert in_the_box(answers[1]) == BEFORE_THE_QUEEN


@pytest.mark.parametrize("wish", ["replay", "play"])
def test_imports_and_readings_have_limits_that_keep_the_text(client, monkeypatch, wish):
    monkeypatch.setattr(actions, "IMPORTS", actions.IMPORTS._replace(most=1))
    monkeypatch.setattr(actions, "READINGS", actions.READINGS._replace(most=2))
    _, second, third = (send(client, do=wish) for _ in range(3))
    assert (second.status_code, third.status_code, Game.objects.count()) == (429, 429, 1)
    assert in_the_box(second) == in_the_box(third) == BEFORE_THE_QUEEN
