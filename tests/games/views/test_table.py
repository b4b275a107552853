import pytest

from games import engine
from games.table.actions import leave
from tests.support.clients import client_of
from tests.support.factories import GameFactory
from tests.support.live import set_totals
from tests.support.pages import Page
from tests.support.playing import form_fields, next_request, play_hand, step, table_of

PAGES = ["", "scores/", "rules/", "new/", "record.hearts"]
POSTS = ["act/", "hint/", "new/"]


def test_a_stranger_gets_the_same_404_as_for_no_game(game, seated, outsider, client):
    for stranger in (outsider, client):
        for page in PAGES:
            assert stranger.get(f"/games/{game}/{page}").status_code == 404
            assert seated.get(f"/games/{game}/{page}").status_code == 200
        for page in POSTS:
            assert stranger.post(f"/games/{game}/{page}").status_code == 404
    assert seated.get(f"/games/{'a' * 20}/").status_code == 404


def test_each_route_takes_only_its_method(game, seated):
    assert seated.get(f"/games/{game}/act/").status_code == 405
    assert seated.get(f"/games/{game}/hint/").status_code == 405
    assert seated.post(f"/games/{game}/").status_code == 405


def test_a_post_without_a_token_is_refused(game, player):
    fields = form_fields(next_request(table_of(game), player))
    response = client_of(player, enforce_csrf_checks=True).post(f"/games/{game}/act/", fields)
    assert response.status_code == 403
    assert table_of(game).version == game.version


def test_a_posted_card_leads_back_to_the_table_which_tells_the_moves(game, player, seated):
    fields = form_fields(next_request(step(game, player), player))
    page = Page(seated.post(f"/games/{game}/act/", fields, follow=True))
    assert page.version == game.version + 2
    assert f"You played the {engine.card(fields['card'][0]).name}." in page.text


@pytest.mark.parametrize("size", [4096, 4097])
@pytest.mark.parametrize("route", ["act", "say"])
def test_an_action_is_too_large_just_past_its_limit(game, seated, route, size):
    body, kind = "do=".ljust(size, "x"), "application/x-www-form-urlencoded"
    status = seated.post(f"/games/{game}/{route}/", body, kind).status_code
    assert status in ((413,) if size > 4096 else (400, 422))


@pytest.mark.parametrize(
    ("changed", "status", "words"),
    [
        ({"card": "ZZ"}, 400, "is not a card"),
        ({"do": "cheat"}, 400, "not something you can do"),
        ({"turn": "1.pass.0"}, 409, "moved on"),
        ({"card": []}, 422, "Choose one card"),
        ({"do": "next-hand"}, 422, "not over"),
        ({"do": "pass", "card": ["2C", "3C", "4C"]}, 422, "already passed"),
        ({"card": "x" * 5000}, 413, "at most 4096 bytes"),
    ],
)
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["page", "fragment"])
def test_a_bad_action_is_answered_and_changes_nothing(
    game, player, seated, changed, status, words, headers
):
    table = step(game, player)
    fields = form_fields(next_request(table, player)) | changed
    response = seated.post(f"/games/{game}/act/", fields, headers=headers)
    assert response.status_code == status
    assert words in Page(response).text
    assert table_of(game).version == table.version


def test_an_illegal_card_says_which_rule_it_breaks(game, player, seated):
    table = step(game, player)
    view = table.view(table.seats[engine.Seat.SOUTH])
    fields = {"do": "play", "turn": table.turn, "card": min(view.cards - view.legal).code}
    assert view.choice.restriction in Page(seated.post(f"/games/{game}/act/", fields)).text


def test_a_pass_of_two_cards_keeps_them_chosen(game, player, seated):
    fields = form_fields(next_request(table_of(game), player))
    fields["card"].pop()
    page = Page(seated.post(f"/games/{game}/act/", fields))
    assert "exactly three" in page.text
    assert {each["value"] for each in page.all(checked="")} == set(fields["card"])


def test_a_hint_shows_with_its_reason(game, seated):
    page = Page(seated.post(f"/games/{game}/hint/", {"turn": table_of(game).turn}, follow=True))
    assert len(page.all(**{"class": "card hinted"})) == 3
    assert "this is Medium’s choice" in page.text


def test_the_scoreboard_has_running_totals(game, player, seated):
    first = play_hand(game, player).hand
    step(game, player)
    second = play_hand(game, player).hand
    board = seated.get(f"/games/{game}/scores/").context["board"]
    south = [line.cells[0] for line in board.lines]
    assert south == [(hand.scores[2], hand.totals[2]) for hand in (first, second)]


def test_the_rules_are_this_games_own(player, seated):
    game = GameFactory(player=player, rules=engine.Rules.parse("omnibus moon-subtracts", 150))
    text = Page(seated.get(f"/games/{game}/rules/", headers={"HX-Request": "true"})).text
    for words in ("Omnibus to 150", "right, then left", "you score −26", "is hidden"):
        assert words in text
    assert "Menu" not in text


@pytest.mark.parametrize("page", ["", "scores/", "rules/", "new/", "resign/"])
def test_a_fragment_is_never_kept_in_place_of_its_page(game, seated, page):
    response = seated.get(f"/games/{game}/{page}", headers={"HX-Request": "true"})
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize("page", ["/games/{}/", "/games/{}/scores/", "/history/"])
def test_a_total_below_zero_has_a_true_minus_sign(game, seated, page):
    set_totals(game, *[-7] * 4)
    if page == "/history/":
        leave(game.code, table_of(game).people[0].player_id)
    text = Page(seated.get(page.format(game))).text
    assert ("−7" in text, "-7" in text) == (True, False)
