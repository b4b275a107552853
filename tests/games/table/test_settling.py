"""A finished game is settled once, wherever that is cut off."""

from itertools import islice

import pytest
from django.utils import timezone

from games.models import Hand
from games.table.settling import settlement, unsettled
from games.table.step import WORKING_TIME
from games.table.sweeper import sweep
from hearts_site.moderation.game_actions import void_games
from hearts_site.personal_data import merge_guest
from leaderboards.models import Entry
from tests.games.table.test_finishing import ending
from tests.support.factories import MemberFactory, PlayerFactory
from tests.support.moderating import ModeratorFactory
from tests.support.pages import Page
from tests.support.playing import end_unsettled, html_of, table_of
from tests.support.races import at_once
from tests.support.summaries import balances

GOLD = [2250, 1050, 450, 150]


@pytest.fixture
def four(db):
    return PlayerFactory.create_batch(4)


@pytest.fixture
def ended(four):
    end_unsettled(game := ending(four))
    return game


def gold(players):
    return [balances(player)[0] for player in players]


def test_the_last_card_pays_nothing_and_the_page_says_that_it_is_adding_up(ended, four):
    assert (table_of(ended).is_finished, gold(four)) == (True, [0] * 4)
    assert Page(html_of(table_of(ended))).all(id="settling")


@pytest.mark.parametrize("steps", range(5))
def test_the_sweeper_finishes_a_settlement_that_was_cut_off(ended, four, steps):
    list(islice(settlement(ended.pk), steps))
    for _ in range(2):
        sweep(timezone.now() + WORKING_TIME)
    assert (gold(four), Entry.objects.count(), unsettled().count()) == (GOLD, 1, 0)
    assert not Page(html_of(table_of(ended))).all(id="settling")


@pytest.mark.django_db(transaction=True)
def test_settling_several_times_at_once_pays_once(ended, four):
    at_once(*[lambda: list(settlement(ended.pk))] * 4)
    assert (gold(four), Entry.objects.count()) == (GOLD, 1)


@pytest.mark.parametrize("steps", range(1, 4))
def test_a_guest_who_logs_in_half_way_brings_the_whole_reward(ended, four, steps):
    member, under_way = MemberFactory(), settlement(ended.pk)
    list(islice(under_way, steps))
    merge_guest(four[0].pk, member)
    list(under_way)
    assert gold([member, *four[1:]]) == GOLD


@pytest.mark.parametrize("steps", range(1, 4))
def test_a_game_voided_half_way_pays_nothing(ended, four, steps):
    under_way = settlement(ended.pk)
    list(islice(under_way, steps))
    void_games(ModeratorFactory().user, [ended], reason="Collusion")
    list(under_way)
    assert gold(four) == [0] * 4


def test_a_hand_keeps_who_shot_the_moon(ended):
    assert Hand.objects.get().shooter == table_of(ended).hand.shooter is not None
