from dataclasses import asdict

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine
from games.kinds import Leaving
from games.models import Game
from games.signals import game_finished
from games.table.actions import ACTIONS, act, leave
from games.table.commands import Request
from games.table.hints import give_hint
from games.table.starting import MOST_UNFINISHED_GAMES
from hearts_site.common.refusals import RefusalError, StaleError
from profiles.preferences import Preferences
from profiles.sanctions.models import Sanction
from tests.support.factories import GameFactory, PlayerFactory
from tests.support.live import people, room_of
from tests.support.playing import (
    change_by,
    html_of,
    next_request,
    play_game,
    play_hand,
    play_until,
    step,
    table_of,
)
from tests.support.races import at_once

SOUTH = engine.Seat.SOUTH


def undo(game, player):
    return act(game.code, player.pk, Request("undo", table_of(game).turn)).table


def test_the_computers_answer_within_the_players_change(game, player):
    table = step(game, player, 2)
    assert table.hand.to_play is SOUTH
    assert table.version == game.version + 2
    assert table.hand == table_of(game).hand


def test_a_whole_game_stores_its_scores_and_finishes_once(game, player):
    finished = []

    def hear(game, seats, **details):
        finished.append([seat.place for seat in seats])

    game_finished.connect(hear)
    table = play_game(game, player)
    with pytest.raises(StaleError, match="over"):
        leave(game.code, player.pk)

    hands = list(game.hands.order_by("number"))
    assert [tuple(row.scores) for row in hands] == [row.replay(game.rules).scores for row in hands]
    assert tuple(seat.total for seat in table_of(game).seats) == table.hand.totals
    assert finished == [list(engine.places(table.hand.totals))]
    assert game.due_at is None


def test_each_hand_has_its_own_seed_which_gives_its_deal(player):
    game = GameFactory(player=player, deal_key="", rules=engine.Rules(limit=50))
    play_game(game, player)
    seeds = [row.seed for row in game.hands.all()]
    assert len(set(seeds)) == len(seeds) > 1
    for row in game.hands.all():
        assert len(bytes.fromhex(row.seed)) == 32
        assert row.replay(game.rules).deal == engine.deal_from_seed(row.seed)


def test_the_level_never_touches_the_deal(db):
    assert len({GameFactory(level=level).hands.get().deal for level in ("easy", "medium")}) == 1


def test_a_repeated_action_changes_nothing(game, player):
    for _ in range(15):
        request = next_request(table_of(game), player)
        after = act(game.code, player.pk, request).table
        with pytest.raises(StaleError):
            act(game.code, player.pk, request)
        assert table_of(game).version == after.version


@pytest.mark.django_db(transaction=True)
def test_one_card_sent_many_times_at_once_is_played_once(game, player):
    request = next_request(step(game, player), player)
    answers = at_once(*[lambda: bool(act(game.code, player.pk, request))] * 6, refusals=StaleError)
    assert answers.count(True) == 1
    assert len(table_of(game).hand.held[SOUTH]) == 12


def test_undo_goes_back_one_action_at_a_time_and_marks_the_game(game, player):
    history = [table_of(game).hand, *(step(game, player).hand for _ in range(3))]
    stale = next_request(table_of(game), player)
    for earlier in reversed(history[:-1]):
        assert undo(game, player).hand == earlier
    with pytest.raises(RefusalError, match="nothing to undo"):
        undo(game, player)
    assert step(game, player, 3).hand == history[-1]
    with pytest.raises(StaleError):
        act(game.code, player.pk, stale)
    assert table_of(game).assisted


def statements_of_a_refusal(game, player, action, match=None):
    request = Request(action, table_of(game).turn)
    with CaptureQueriesContext(connection) as queries, pytest.raises(RefusalError, match=match):
        act(game.code, player.pk, request)
    return {query["sql"].split()[0] for query in queries}


@pytest.mark.parametrize("action", ACTIONS)
def test_a_refused_action_only_reads_so_a_round_needs_no_savepoint(game, player, action):
    assert statements_of_a_refusal(game, player, action) == {"SELECT"}


def test_a_barred_players_return_is_refused_before_any_write(db):
    game = room_of(*(four := people()))
    leave(game.code, four[0].pk)
    Sanction.objects.create(player=four[0], kind=Sanction.Kind.LIVE, reason="Stalling")
    assert statements_of_a_refusal(game, four[0], "reclaim", "live tables") == {"SELECT"}


def test_a_finished_hand_cannot_be_undone(game, player):
    play_hand(game, player)
    with pytest.raises(RefusalError, match="nothing to undo"):
        undo(game, player)


def test_a_rated_game_has_no_help(player):
    game = GameFactory(player=player, rated=True)
    table = step(game, player)
    with pytest.raises(RefusalError, match="no undo"):
        undo(game, player)
    with pytest.raises(RefusalError, match="no hints"):
        give_hint(game.code, player.pk, table.turn)


def test_a_hint_is_a_legal_choice_and_marks_the_game(game, player, compiled, caplog):
    for count in (3, 1):
        before = table_of(game)
        table = give_hint(game.code, player.pk, before.turn).table
        hinted = engine.cards(table.seats[SOUTH].hint.cards)
        assert len(hinted) == count
        assert hinted <= before.hand.legal_cards()
        assert step(game, player).assisted
    assert not caplog.records


def test_asking_for_the_same_hint_again_changes_nothing(game, player):
    before = table_of(game)
    give_hint(game.code, player.pk, before.turn)
    again = give_hint(game.code, player.pk, before.turn).table
    assert again.seats[SOUTH].hint
    assert table_of(game).version == before.version + 1


def test_resigning_is_last_place_even_when_ahead(game, player):
    leave(game.code, player.pk)
    assert [seat.place for seat in table_of(game).seats] == [1, 1, 4, 1]


def test_forced_cards_are_played_for_the_player_and_undo_skips_them(db):
    player = PlayerFactory(stored_preferences={"play_forced_cards": True})
    game, decisions = GameFactory(player=player), 0
    table = step(game, player)
    while not table.hand.is_over:
        assert len(table.hand.legal_cards()) > 1
        before, table, decisions = table, step(game, player), decisions + 1
        if not table.hand.is_over:
            assert undo(game, player).hand == before.hand
            table = step(game, player)
    assert decisions < 13


def test_a_hand_finished_at_once_scores_as_if_played_out(db):
    hurrier, patient = PlayerFactory(stored_preferences={"finish_early": True}), PlayerFactory()
    hurried_from = []
    for key in "abcdefgh":
        game = GameFactory(player=hurrier, deal_key=key)
        while not (quick := change_by(game, hurrier)).table.hand.is_over:
            pass
        full = play_hand(GameFactory(player=patient, deal_key=key), patient)
        assert quick.table.hand.scores == full.hand.scores
        hurried_from.append(quick.new_plays.stop)
    assert min(hurried_from) < 48


def test_unfinished_games_have_a_limit(player):
    GameFactory.create_batch(MOST_UNFINISHED_GAMES, player=player)
    with pytest.raises(RefusalError, match="50 unfinished"):
        GameFactory(player=player)
    assert Game.objects.count() == MOST_UNFINISHED_GAMES


@pytest.mark.django_db(transaction=True)
def test_asking_for_forced_cards_plays_the_one_in_front_of_you(game, player, seated):
    before = play_until(game, player, lambda table: len(table.hand.legal_cards()) == 1)
    seated.post("/settings/", {**asdict(Preferences()), "play_forced_cards": "on"})
    assert table_of(game).played > before.played


def test_a_deal_that_closes_is_not_called_resigning(game, player):
    leave(game.code, player.pk, Leaving.DEAL_CLOSED)
    assert "The deal closed before you finished" in html_of(table_of(game))
