"""Taking lessons through the site's own forms, with no scripts."""

import pytest

from games.learn.models import Solved
from games.learn.progress import progress_of
from games.models import Game
from hearts_site.personal_data import erase_player, merge_guest
from profiles.models import Player
from profiles.rewards.models import Earning
from profiles.statistics.tallies import tallies_of
from tests.support.factories import MemberFactory
from tests.support.lessons import answer_exercise
from tests.support.pages import Page
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db


def start(client, slug, **fields):
    return Game.objects.get(code=client.post(f"/learn/{slug}/", fields).url.split("/")[-2])


def send(client, game, do, *cards, turn=None):
    fields = {"do": do, "turn": turn or table_of(game).turn, "card": cards}
    return client.post(f"{game.get_absolute_url()}act/", fields, follow=True)


def solved():
    return sorted(Solved.objects.values_list("lesson", "number"))


@pytest.mark.parametrize("path", ["/learn/", "/learn/ducking/"])
def test_reading_stores_nothing(client, path):
    assert client.get(path).status_code == 200
    assert not Player.objects.exists()


def test_a_wrong_card_shows_what_happens_and_may_be_tried_again(client):
    game = start(client, "the-queen")
    asked = table_of(game).hand
    page = Page(send(client, game, "play", "AS"))
    assert page.phase == "answered"
    assert "That cost you 13 points. Pip was waiting" in page.text
    assert 'id="laid-QS"' in page.html
    assert solved() == []
    send(client, game, "undo")
    assert table_of(game).hand == asked
    assert "Yes!" in send(client, game, "play", "6S").text
    assert solved() == [("the-queen", 1)]


def test_trying_again_takes_back_a_hand_that_ended_the_game(client):
    game = start(client, "playing-to-the-score")
    before = table_of(game)
    send(client, game, "play", "3H")
    assert [seat.total for seat in table_of(game).seats] == [102, 45, 63, 76]
    send(client, game, "undo")
    assert table_of(game).seats == before.seats
    assert game.hands.get().scores is None


@pytest.mark.parametrize("action", [("play", "2C"), ("next-hand",)])
def test_an_answered_exercise_goes_no_further(seated, player, action):
    game = answer_exercise(player, "shooting-the-moon", 2)
    before = table_of(game)
    assert send(seated, game, *action).status_code == 422
    assert table_of(game) == before


def test_a_card_meant_for_the_last_exercise_is_refused(client):
    turn = table_of(start(client, "ducking")).turn
    game = start(client, "ducking")
    assert send(client, game, "play", "9H", turn=turn).status_code == 409


def test_habits_never_answer_for_the_learner(seated, player):
    Player.objects.update(stored_preferences={"play_forced_cards": True, "finish_early": True})
    assert table_of(start(seated, "following-suit")).played == 0


def test_a_lesson_resumes_at_its_first_unsolved_exercise_and_then_starts_over(seated, player):
    for number in (1, 2, 1):
        assert start(seated, "ducking").script["number"] == number
        answer_exercise(player, "ducking", number)
    assert solved() == [("ducking", 1), ("ducking", 2)]
    assert "1 of 10 done" in seated.get("/learn/").text
    assert Game.objects.count() == 1


@pytest.mark.parametrize("number", ["0", "3", "-1", "", "one", "\u0661", "\0", "9" * 5000])
def test_an_unknown_exercise_is_refused(client, number):
    response = client.post("/learn/ducking/", {"exercise": number})
    assert (response.status_code, "no such exercise" in response.text) == (400, True)
    assert not Player.objects.exists()


def test_an_unknown_lesson_is_not_found(client):
    assert client.get("/learn/trumps/").status_code == 404


def test_a_lesson_is_no_game(seated, player):
    url = answer_exercise(player, "playing-to-the-score", 1, "3H").get_absolute_url()
    for page in ("/", "/history/"):
        assert url not in seated.get(page).text
    assert [seated.post(f"{url}{to}/").status_code for to in ("resign", "new")] == [404, 404]
    assert not Earning.objects.exists()
    assert not tallies_of(player)


def test_a_name_in_a_lesson_stays_text(seated, player):
    Player.objects.update(stored_preferences={"opponent_names": ["<i>%s", "", ""]})
    game = answer_exercise(player, "the-queen", 1, "AS")
    assert "&lt;i&gt;%s was waiting" in seated.get(game.get_absolute_url()).text


def test_progress_is_merged_exported_and_erased(seated, player):
    member = MemberFactory()
    for who, number in [(player, 1), (player, 2), (member, 2)]:
        answer_exercise(who, "passing", number)
    exported = seated.get("/settings/data/").json()["lessons"]["solved"]
    assert [(row["lesson"], row["number"]) for row in exported] == [("passing", 1), ("passing", 2)]
    merge_guest(player.pk, member)
    assert progress_of(member)["passing"].is_done
    assert solved() == [("passing", 1), ("passing", 2)]
    erase_player(member)
    assert (solved(), Game.objects.count()) == ([], 0)
