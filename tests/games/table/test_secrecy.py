"""No page or frame holds a card that the seat may not see."""

from random import Random

import pytest

from games import engine
from games.ai import imagine_hand
from games.table.display.frames import EventFrames
from tests.support.factories import GameFactory
from tests.support.pages import Page, cards_in
from tests.support.playing import change_by, html_of, play_hand, set_hand, step, table_of

SOUTH = engine.Seat.SOUTH
SCORING = engine.Rules.parse("classic").scoring_cards


def test_trading_hidden_cards_changes_no_html(game, player):
    rng, traded = Random(1), 0
    while not (table := table_of(game)).hand.is_over:
        other = imagine_hand(table.view(table.seats[SOUTH]), rng)
        traded += other.held != table.hand.held
        set_hand(game, other)
        assert html_of(table_of(game)) == html_of(table)
        set_hand(game, table.hand)
        step(game, player)
    assert traded >= 10


@pytest.mark.parametrize("preset", ["classic", "omnibus"])
def test_a_frame_holds_only_own_cards_new_moves_and_the_tricks_on_show(player, seated, preset):
    game = GameFactory(player=player, rules=engine.Rules.parse(preset))
    while not (change := change_by(game, player)).table.hand.is_over:
        table, hand = change.table, change.table.hand
        on_show = hand.held[SOUTH] | hand.passes[SOUTH] | set(hand.trick.cards)
        if hand.tricks and preset == "classic":
            on_show |= set(hand.tricks[-1].cards)
            on_show |= {card for trick in hand.tricks for card in trick.cards} & SCORING
        moves = {card for _, card in hand.plays[change.before.played :]}
        page = seated.get(game.get_absolute_url()).content.decode()
        assert cards_in(html_of(table, plays=change.new_plays)) == on_show | moves
        events = "".join(EventFrames(change).of(table.seats[SOUTH]))
        assert moves <= cards_in(events) <= moves | hand.held[SOUTH] | hand.passes[SOUTH]
        assert cards_in(page) == on_show
        assert table.seed not in page
        assert game.computers_key not in Page(page).text


def test_trading_hidden_cards_changes_no_event(game, player):
    rng, traded = Random(2), 0
    while not (change := change_by(game, player)).table.hand.is_over:
        table = change.table
        south = table.seats[SOUTH]
        other = table._replace(hand=imagine_hand(table.view(south), rng))
        traded += other.hand.held != table.hand.held
        assert EventFrames(change._replace(table=other)).of(south) == EventFrames(change).of(south)
    assert traded >= 10


def test_the_hash_shows_before_the_hand_and_the_seed_after(game, player):
    seed = table_of(game).seed
    before, after = html_of(table_of(game)), html_of(play_hand(game, player))
    assert engine.seed_hash(seed) in before
    assert seed not in before
    assert seed in after


def test_the_record_and_the_scores_hold_finished_hands_only(game, player, seated):
    first = play_hand(game, player)
    under_way = step(game, player, 3)
    record = engine.read_record(seated.get(f"/games/{game}/record.hearts").content)
    scores = seated.get(f"/games/{game}/scores/").content.decode()
    assert record.game.hands == (first.hand,)
    assert first.seed in scores
    assert under_way.seed not in scores
