from collections import Counter

import pytest

from games.models import Game
from games.table.settling import settlement
from leaderboards.models import LISTED_FROM, RatingChange
from leaderboards.rebuilding import rebuild
from profiles.rewards.earnings import reward
from profiles.rewards.wallet import Currency
from profiles.statistics.tallies import count_game, tallies_of
from tests.games.test_summary import SUITS, played_out
from tests.leaderboards.games import figures, members
from tests.support.factories import GameFactory, PlayerFactory
from tests.support.playing import end_now, end_unsettled, set_hand
from tests.support.summaries import a_game, a_hand, balances, finish, give

pytestmark = pytest.mark.django_db


def ending(players):
    """A public table after a moon. Its players' wallets are open, as on the rooms page."""
    game = GameFactory(player=players[0])
    Game.objects.filter(pk=game.pk).update(kind=Game.Kind.PUBLIC, limit=50)
    game.seats.update(player=None)
    for position, player in enumerate(players):
        game.seats.filter(position=position).update(
            player=player, is_computer=False, total=20 * position
        )
        balances(player)
    set_hand(game, played_out(SUITS))
    return game


def ledger(player):
    return list(player.ledger.order_by("pk").values_list("currency", "amount", "balance", "reason"))


def test_four_guests_end_a_game_in_few_statements(django_assert_max_num_queries):
    players = PlayerFactory.create_batch(4)
    game = ending(players)
    end_unsettled(game)
    with django_assert_max_num_queries(46):
        list(settlement(game.pk))
    assert [balances(player)[0] for player in players] == [2250, 1050, 450, 150]
    assert sum(player.awards.exists() for player in players) > 1


def test_four_listed_members_end_a_game_in_few_statements(django_assert_max_num_queries):
    players = members(4)
    end_now(ending(players))
    RatingChange.objects.update(games=LISTED_FROM)
    game = ending(players[::-1])
    end_unsettled(game)
    with django_assert_max_num_queries(58):
        list(settlement(game.pk))
    assert RatingChange.objects.filter(games=LISTED_FROM + 1).count() == 4


def test_the_boards_of_a_mixed_table_are_those_that_a_rebuild_gives():
    players = [*members(3), PlayerFactory()]
    for turn in range(5):
        end_now(ending(players[turn % 4 :] + players[: turn % 4]))
    counted = figures()
    rebuild()
    assert figures() == counted


def test_players_paid_together_get_what_each_would_alone_and_only_once():
    together, alone = PlayerFactory.create_batch(4), PlayerFactory.create_batch(4)
    games = [a_game(a_hand(shot_moon=place == 2), place=place, code="one") for place in range(1, 5)]
    for players in (together, alone):
        give(players[1], Currency.GEMS, 7)
        finish(players[2], games[2])
    for player, game in zip(alone, games, strict=True):
        finish(player, game)
    for _ in range(2):
        count_game(dict(zip(together, games, strict=True)))
        reward(dict(zip(together, games, strict=True)))
    for read in (ledger, balances, tallies_of):
        assert list(map(read, together)) == list(map(read, alone))
    for player in together:
        sums = Counter()
        for currency, amount, after, _ in ledger(player):
            sums[currency] += amount
            assert after == sums[currency]
        assert balances(player) == tuple(sums[currency] for currency in Currency)
