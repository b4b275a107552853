import re
from functools import partial
from itertools import permutations
from math import prod

import pytest
from django.contrib.staticfiles import finders
from django.core.exceptions import ValidationError

from games.templatetags.cards import deck_sprite
from hearts_site.common.refusals import RefusalError
from profiles.models import Player
from profiles.rewards.earnings import reward
from profiles.rewards.models import Price
from profiles.rewards.store.buying import buy, prices
from profiles.rewards.store.catalogue import FOR_SALE, ITEMS, Kind
from profiles.rewards.wallet import Currency
from tests.support.pages import Page
from tests.support.races import at_once
from tests.support.summaries import a_game, balances, give

PACKS = [item for item in ITEMS.values() if item.contents]
race = partial(at_once, refusals=RefusalError)


def order(client, slug):
    page = Page(client.get(f"/store/{slug}/"))
    return {name: page.one(name=name)["value"] for name in ("price", "bought_before")}


def test_a_deck_is_bought_once_and_one_press_puts_it_on_the_table(player, seated, game):
    give(player, Currency.GOLD, 4000)
    fields = order(seated, "bauhaus")
    assert [seated.post("/store/bauhaus/", fields).status_code for _ in range(2)] == [302, 409]
    assert balances(player) == (2500, 10, 0)
    seated.post("/inventory/", {"item": "bauhaus"})
    html = seated.get(game.get_absolute_url()).text
    assert html.count("face deck-bauhaus") == 13
    assert 'id="bauhaus-paper"' in html


def test_two_tabs_buy_a_pack_once_and_a_fresh_page_buys_another(player, seated):
    give(player, Currency.GOLD, 2000)
    for fields in [order(seated, "blue-few"), order(seated, "blue-few")]:
        seated.post("/store/blue-few/", fields)
    assert balances(player) == (1550, 13, 0)
    seated.post("/store/blue-few/", order(seated, "blue-few"))
    assert balances(player) == (1100, 16, 0)


@pytest.mark.parametrize(
    ("slug", "price", "status", "words"),
    [
        ("frog", 300, 409, "You are 100 gold coins short"),
        ("duck", 1, 409, "The price has changed"),
        ("duck", 10**30, 409, "The price has changed"),
        ("duck", "\0", 400, "incomplete"),
        ("classic", 0, 409, "already own"),
        ("unicorn", 1, 404, ""),
    ],
)
def test_a_bad_order_costs_nothing(player, seated, slug, price, status, words):
    give(player, Currency.GOLD, 200)
    response = seated.post(f"/store/{slug}/", {"price": price, "bought_before": 0})
    assert (response.status_code, words in response.text) == (status, True)
    assert (balances(player), player.possessions.count()) == ((200, 10, 0), 0)


@pytest.mark.parametrize("slug", ["neon", "blue-few", "../base", ""])
def test_only_what_is_owned_can_be_equipped(player, seated, slug):
    assert seated.post("/inventory/", {"item": slug}).status_code == 400
    player.refresh_from_db()
    assert (player.avatar, player.deck) == ("heart", "auto")


@pytest.mark.parametrize("amount", [None, 0])
def test_no_round_of_trades_makes_a_profit_whatever_the_owner_sets(db, amount):
    if amount is not None:
        Price.objects.bulk_create(Price(item=pack.slug, amount=amount) for pack in PACKS)
    price_of = prices()
    rounds = [
        packs
        for length in (2, 3)
        for packs in permutations(PACKS, length)
        if all(packs[n - 1].contents.currency == packs[n].currency for n in range(length))
    ]
    assert rounds
    for packs in rounds:
        assert prod(p.contents.amount for p in packs) <= prod(price_of[p.slug] for p in packs)


def test_the_owner_sets_a_price_but_not_below_par(db):
    with pytest.raises(ValidationError, match="at least 1,000 gold coins"):
        Price(item="gems-few", amount=999).full_clean()
    Price.objects.create(item="duck", amount=42)
    assert prices()["duck"] == 42


@pytest.mark.parametrize(("edge", "past"), [(1, 0), (10_000_000, 10_000_001)])
def test_a_price_is_refused_just_past_each_limit(db, edge, past):
    Price(item="duck", amount=edge).full_clean()
    with pytest.raises(ValidationError, match="amount"):
        Price(item="duck", amount=past).full_clean()


def test_everything_on_sale_is_drawn():
    def parts(deck):
        found = re.findall(rf'id="{deck}-([\w-]+)"', deck_sprite(deck))
        return set(found) - {"bust", "back"}

    decks = [slug for slug, item in FOR_SALE.items() if item.kind is Kind.DECK]
    avatars = [slug for slug, item in FOR_SALE.items() if item.kind is Kind.AVATAR]
    assert len(decks) >= 6
    assert len(avatars) >= 12
    assert all(parts(deck) == parts("classic") for deck in decks)
    assert all(finders.find(f"avatars/{avatar}.svg") for avatar in avatars)


@pytest.mark.parametrize(
    "path", ["store", "store/neon", "inventory", "wallet", "achievements", "profile", "history"]
)
def test_a_visit_makes_no_player(client, db, path):
    assert client.get(f"/{path}/").status_code == 200
    assert not Player.objects.exists()
    assert client.put(f"/{path}/").status_code == 405


def test_at_the_same_moment_nothing_is_paid_twice_or_overspent(transactional_db):
    player, game = Player.objects.create(), a_game(limit=50, place=1, assisted=True)
    race(*[lambda: reward({player: game})] * 4)
    assert balances(player) == (750, 10, 0)
    race(*[lambda: buy(player, ITEMS["duck"], 100)] * 4)
    assert balances(player) == (650, 10, 0)
    race(lambda: buy(player, ITEMS["cactus"], 500), lambda: buy(player, ITEMS["blue-few"], 450))
    assert balances(player) in [(150, 10, 0), (200, 13, 0)]
