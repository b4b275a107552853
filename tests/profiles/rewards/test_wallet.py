from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone

from hearts_site.common.append_only import AppendOnlyError
from profiles.rewards.models import LedgerEntry, Wallet
from profiles.rewards.payouts import gold_for, rank_points, sponsor_gold_for
from profiles.rewards.templatetags.rewards import short
from profiles.rewards.wallet import Currency, NotEnoughError, balance, post
from profiles.summary import Mode
from tests.support.pages import Page
from tests.support.summaries import a_game, balances, give


@pytest.mark.parametrize(
    ("fields", "by_place"),
    [
        ({}, [1500, 700, 300, 100]),
        ({"limit": 150, "assisted": True}, [2250, 1050, 450, 150]),
        ({"mode": Mode.LIVE, "limit": 50, "four_people": True}, [2250, 1050, 450, 150]),
        ({"mode": Mode.LIVE, "limit": 50}, [750, 350, 150, 50]),
        ({"mode": Mode.DAILY}, [750, 350, 150, 50]),
        ({"mode": Mode.LIVE, "four_people": True, "anyone_left": True}, [0, 0, 0, 0]),
        ({"pays": False}, [0, 0, 0, 0]),
    ],
)
def test_gold_by_place_and_half_again_for_all_but_the_last(fields, by_place):
    games = [a_game(place=place, **fields) for place in (1, 2, 3, 4)]
    assert [gold_for(game) for game in games] == by_place
    assert [2 * sponsor_gold_for(game) for game in games] == [*by_place[:3], 0]


def test_rank_points_by_place():
    assert [rank_points(place, live_rates=False) for place in (1, 2, 3, 4)] == [5, 2, 1, 0]
    assert [rank_points(place, live_rates=True) for place in (1, 2, 3, 4)] == [15, 6, 3, 0]


@pytest.mark.parametrize(("spent", "tomorrow"), [(0, 10), (5, 5), (9, 5)])
def test_blue_coins_start_at_ten_and_are_topped_up_once_a_day(player, monkeypatch, spent, tomorrow):
    give(player, Currency.BLUE, -spent)
    assert balances(player) == (0, 10 - spent, 0)
    next_day = timezone.localdate() + timedelta(days=1)
    monkeypatch.setattr(timezone, "localdate", lambda: next_day)
    give(player, Currency.BLUE, -1)
    assert balance(player, Currency.BLUE) == tomorrow - 1


def test_a_key_is_posted_once(player):
    done = [post(player, Currency.GOLD, 7, reason="Twice", key="same") for _ in range(2)]
    assert (done, balance(player, Currency.GOLD)) == ([True, False], 7)


def test_no_balance_goes_below_zero(player):
    with pytest.raises(NotEnoughError, match="1 blue coin short"):
        give(player, Currency.BLUE, -11)
    assert balances(player) == (0, 10, 0)
    with pytest.raises(IntegrityError), transaction.atomic():
        Wallet.objects.update(gold=F("gold") - 1)


def test_the_ledger_is_append_only(player):
    give(player, Currency.GOLD, 5)
    entry = player.ledger.latest("pk")
    rows = LedgerEntry.objects.all()
    for change in (entry.save, entry.delete, rows.delete, lambda: player.ledger.update(amount=1)):
        with pytest.raises(AppendOnlyError):
            change()


def test_the_ledger_page_shows_ones_own_entries_as_text(player, seated, outsider):
    post(player, Currency.GEMS, 3, reason="<b>Sorry</b>", key="correction")
    assert "&lt;b&gt;Sorry&lt;/b&gt;" in seated.get("/wallet/").text
    assert "Sorry" not in seated.get("/wallet/?currency=blue").text
    assert "Sorry" not in outsider.get("/wallet/").text


def test_the_purse_is_short_and_only_for_players(player, seated, client):
    give(player, Currency.GOLD, 12_999)
    assert "12k gold coins" in Page(seated.get("/rules/")).text
    assert not Page(client.get("/rules/")).all(id="purse")
    assert [short(amount) for amount in (9999, 999_999, 10**6)] == ["9,999", "999k", "1M"]
