from datetime import date

import pytest
from django.conf import settings

from profiles.models import Player
from tests.support.pages import Page

pytestmark = pytest.mark.django_db

CHOSEN = {"speed": "fast", "sort_order": "falling", "theme": "dark", "four_colours": "on"}


def test_a_guest_keeps_settings(client):
    client.post("/settings/", CHOSEN)
    preferences = Player.objects.get().preferences
    assert (preferences.speed, preferences.four_colours, preferences.sound) == ("fast", True, False)
    assert Page(client.get("/")).one(tag="html")["data-theme"] == "dark"


def test_an_unknown_speed_is_refused(client):
    assert client.post("/settings/", {**CHOSEN, "speed": "warp"}).status_code == 400
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("back", "expected"),
    [("/rules/", "/rules/"), ("//elsewhere.example/", "/settings/"), ("home", "/settings/")],
)
def test_saving_leads_back_only_within_the_site(client, back, expected):
    assert client.post(f"/settings/?next={back}", CHOSEN).url == expected


def test_a_guests_year_starts_again_on_each_day_they_come(player, seated):
    Player.objects.update(last_seen_on=date(2020, 1, 1))
    cookie = seated.get("/").cookies[settings.SESSION_COOKIE_NAME]
    assert cookie["max-age"] == 365 * 24 * 3600
    assert settings.SESSION_COOKIE_NAME not in seated.get("/").cookies


def test_over_the_table_only_the_preferences_show(seated):
    assert "Download my data" in seated.get("/settings/").text
    sheet = Page(seated.get("/settings/", headers={"HX-Request": "true"}))
    assert sheet.one(tag="form")["id"] == "settings"
    assert sheet.all(tag="a") == []


HABITS = {
    **dict.fromkeys(["accept_pass", "clear_tricks", "hide_points"], True),
    **{"card_size": "large", "felt": "claret", "card_back": "black"},
}


def test_habits_reach_the_table_and_the_download(seated, game):
    seated.post("/settings/", {**CHOSEN, **HABITS, "name_across": " Aunt  Vi "})
    stage = Page(seated.get(game.get_absolute_url())).one(id="stage")
    for name, value in HABITS.items():
        assert (stage[f"data-{name.replace('_', '-')}"] or True) == value
    downloaded = seated.get("/settings/data/").json()["profile"]["preferences"]
    assert downloaded.items() >= HABITS.items()
    assert downloaded["opponent_names"] == ["", "Aunt Vi", ""]


def test_a_choice_or_name_that_is_not_sent_stays_and_an_emptied_name_goes(client):
    client.post("/settings/", {**CHOSEN, **HABITS, "name_left": "Vi", "name_right": "Al"})
    client.post("/settings/", {**CHOSEN, "name_right": ""})
    preferences = Player.objects.get().preferences
    assert (preferences.felt, preferences.opponent_names) == ("claret", ["Vi", "", ""])


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("deck", "neon", "valid choice"),
        ("felt", "plaid", "valid choice"),
        ("card_back", '"><b>', "valid choice"),
        ("card_size", "huge", "valid choice"),
        ("name_left", "x" * 17, "at most 16 characters"),
        ("name_left", "<b>Vi</b>", "Use letters"),
        ("name_left", "Vi\u202e", "Use letters"),
    ],
)
def test_a_bad_habit_is_refused_and_what_was_typed_is_kept(client, field, value, words):
    answer = client.post("/settings/", {**CHOSEN, "name_right": "Al", field: value})
    assert (answer.status_code, Player.objects.exists()) == (400, False)
    assert words in answer.text
    assert Page(answer).one(name="name_right")["value"] == "Al"


def test_a_deck_that_was_bought_is_offered_and_stays_until_another_is_chosen(player, seated):
    player.possessions.create(item="neon", currency="gold", price=9000)
    offered = [radio["value"] for radio in Page(seated.get("/settings/")).all(name="deck")]
    assert offered == ["auto", "traditional", "large", "classic", "neon"]
    for sent in ({"deck": "neon"}, {}):
        assert seated.post("/settings/", CHOSEN | sent).status_code == 302
        assert Player.objects.get().deck == "neon"
