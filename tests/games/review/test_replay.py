from datetime import timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from games import engine
from games.models import Game, Hand
from games.table.actions import leave
from tests.support.pages import Page, cards_in
from tests.support.playing import play_hand, step, table_of

SOUTH = engine.Seat.SOUTH


def replay_of(client, url, **query):
    response = client.get(url, query, headers={"HX-Request": "true", "HX-Target": "replay"})
    assert response.status_code == 200
    return Page(response)


def test_a_finished_hand_shows_everyones_cards_and_the_passes(seated, url, hand):
    page = Page(seated.get(url))
    assert cards_in(page.html) == engine.DECK
    marked = {each["aria-label"] for each in page.all(role="img", **{"class": "chosen"})}
    assert marked == {f"{card.name}, chosen" for passed in hand.passes for card in passed}


@pytest.mark.parametrize("at", ["pass", 0, 6, 28, 52])
def test_one_seats_view_holds_only_what_that_seat_saw(seated, url, hand, at):
    if at == "pass":
        seen = hand.deal[SOUTH]
    else:
        view = engine.seat_view(hand.rewound(at), SOUTH)
        trick = {card for _, card in hand.plays[(at - 1) // 4 * 4 : at]} if at else set()
        seen = view.cards | view.passed | view.received | trick
    assert cards_in(replay_of(seated, url, at=at, cards="own").html) == seen


def test_the_buttons_step_by_card_and_trick_and_into_the_next_hand(seated, url, game, player, hand):
    step(game, player)
    play_hand(game, player)

    def targets(**query):
        page = replay_of(seated, url, **query)
        links = (page.one(id=name) for name in ("trick-back", "card-back", "card-on", "trick-on"))
        return [link.get("href", "").partition("&seat")[0] for link in links]

    assert targets(at=6) == [f"?hand=1&at={at}" for at in (4, 5, 7, 8)]
    assert targets() == ["", "", "?hand=1&at=0", "?hand=1&at=0"]
    assert targets(at=52)[2:] == ["?hand=2&at=pass"] * 2
    assert targets(hand=2, at=52)[2:] == ["", ""]


def test_a_hand_under_way_is_never_shown(seated, url, game, player):
    assert not cards_in(Page(seated.get(url)).html)
    assert "open-review" not in Page(seated.get(game.get_absolute_url())).html
    play_hand(game, player)
    assert (
        Page(seated.get(game.get_absolute_url())).one(id="open-review")["href"] == f"{url}?hand=1"
    )
    step(game, player, 3)
    for path in ("", "deal/", "progress/"):
        assert seated.get(url + path, {"hand": 2}).status_code == 404
    for path in ("ask/", "try-again/"):
        assert seated.post(url + path, {"hand": 2}).status_code == 404


def test_a_game_resigned_in_its_first_hand_promises_no_review(seated, url, game, player):
    assert "Nothing to review yet" in Page(seated.get(url)).text
    leave(game.code, player.pk)
    page = Page(seated.get(url))
    assert "Nothing to review This game ended during its first hand" in page.text
    assert not cards_in(page.html)


def test_a_sealed_deal_stays_closed_until_its_time(seated, url, finished):
    Game.objects.update(sealed_until=timezone.now() + timedelta(hours=1))
    page = Page(seated.get(url))
    assert "still playing these cards" in page.text
    assert not cards_in(page.html)
    assert seated.get(f"{url}deal/").status_code == 404
    assert seated.post(f"{url}try-again/").status_code == 404
    Game.objects.update(sealed_until=timezone.now())
    assert cards_in(Page(seated.get(url)).html) == engine.DECK


def test_a_position_that_does_not_exist_is_a_404(seated, url, hand):
    for query in ("at=53", "at=-1", "at=%00", "at=²", "hand=0", f"hand={'9' * 5000}", "seat=X"):
        assert seated.get(f"{url}?{query}").status_code == 404, query
    assert seated.get(f"{url}?at=+PASS&seat=n").status_code == 200


def test_checking_a_deal_compares_the_cards_and_the_hash_that_was_seen(seated, url, game, player):
    seen = engine.seed_hash(table_of(game).seed)
    play_hand(game, player)

    def verdicts(**query):
        page = Page(seated.get(f"{url}deal/", query))
        found = page.all(id="cards-verdict") + page.all(id="hash-verdict")
        return [each["class"].split()[-1] for each in found]

    assert verdicts() == verdicts(hash="nonsense") == ["success"]
    assert verdicts(hash=f" {seen.upper()} ") == ["success", "success"]
    Hand.objects.update(seed="another")
    assert verdicts(hash=seen) == ["error", "error"]


def test_a_hash_of_the_wrong_shape_or_size_is_refused_and_kept(seated, url, hand):
    for text, cause in (("f" * 200, "A hash is 64"), ("f" * 201, "at most 200"), ("\0", "Null")):
        page = Page(seated.get(f"{url}deal/", {"hash": text}))
        assert cause in page.text
        assert page.one(name="hash")["value"] == text
        assert not page.all(id="hash-verdict")


def test_the_script_in_the_manual_deals_what_the_site_deals(monkeypatch, capsys):
    manual = (Path(__file__).parents[3] / "docs/review.md").read_text(encoding="utf-8")
    monkeypatch.setattr("builtins.input", lambda prompt: "any seed\n")
    exec(manual.partition("```python")[2].partition("```")[0], {})
    seed_hash, *hands = (line.partition(" ")[2] for line in capsys.readouterr().out.splitlines())
    assert seed_hash == engine.seed_hash("any seed")
    assert tuple(map(engine.cards, hands)) == engine.deal_from_seed("any seed")
