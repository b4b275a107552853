"""Every door to the computer's advice, tried by someone who could cheat with it."""

from random import Random

import pytest

from games import engine
from games.ai import imagine_hand
from games.engine.notation import format_holding
from games.models import Game
from games.review.models import Review
from games.review.practice import import_record
from games.table.actions import leave
from tests.support.blunders import before_the_queen
from tests.support.factories import GameFactory
from tests.support.live import finish, people, room_of
from tests.support.playing import step, table_of

SOUTH = engine.Seat.SOUTH
SEATED, OWN_CARDS = "while you sit in a live game", "These are your cards"
DOORS = 7

pytestmark = pytest.mark.usefixtures("searches")


def record_of(hand):
    return engine.Record(engine.Game(hand.rules, hand.totals_before, (hand,)))


def doors(client, player, hand, seat=SOUTH):
    """Import the hand now, and give a way to try every door with it later."""
    record, own = record_of(hand), format_holding(hand.deal[seat])
    url = f"{import_record(player, record, seat).get_absolute_url()}review/"
    text = engine.write_record(record)

    def refusals(words):
        answers = [
            client.get("/analysis/", {"hand": f"S:{own}"}),
            client.post("/analysis/", {"record": own}, follow=True),
            client.get(url, {"analysis": "on", "cards": "own"}),
            client.post("/import/", {"record": text, "do": "replay"}, follow=True),
            client.post("/import/", {"record": text, "do": "play"}, follow=True),
            client.post(f"{url}ask/", follow=True),
            client.post(f"{url}try-again/", follow=True),
        ]
        return sum(words in answer.text for answer in answers)

    return refusals


def test_all_is_closed_at_a_live_table_and_opens_when_it_ends(seated, player, searches):
    refusals = doors(seated, player, before_the_queen())
    game = room_of(player, *people(3))
    assert refusals(SEATED) == DOORS
    assert (Game.objects.count(), Review.objects.count(), searches.call_count) == (2, 0, 0)
    assert game.get_absolute_url() in seated.get("/analysis/").text
    finish(game)
    assert refusals(SEATED) == 0


def test_waiting_in_a_room_closes_nothing(seated, player):
    room_of(player)
    assert SEATED not in seated.get("/analysis/").text


def test_whoever_has_left_a_live_table_is_refused_only_its_cards(seated, player):
    game = room_of(player, *people(3))
    own = format_holding(table_of(game).hand.deal[engine.Seat.NORTH])
    leave(game.code, player.pk)
    assert OWN_CARDS in seated.get("/analysis/", {"hand": f"S:{own}"}).text
    assert "option-1" in seated.get("/analysis/", {"hand": "S:K94.AJ73.Q82.AT5"}).text


@pytest.mark.parametrize("counts", [{"rated": True}, {"kind": Game.Kind.DAILY}], ids=str)
def test_own_cards_are_refused_from_a_hand_that_counts(seated, player, game, counts, searches):
    view = engine.seat_view(step(game, player, 3).hand, SOUTH)
    refusals = doors(seated, player, imagine_hand(view, Random(0)))
    Game.objects.filter(pk=game.pk).update(**counts)
    assert refusals(OWN_CARDS) == DOORS
    assert searches.call_count == 0
    leave(game.code, player.pk)
    assert refusals(OWN_CARDS) == 0


def status_for(client, cards, seat="S"):
    return client.get("/analysis/", {"hand": f"{seat}:{format_holding(cards)}"}).status_code


def test_a_disguise_is_seen_through(seated, player):
    hand = step(GameFactory(player=player, rated=True), player).hand
    dealt, others = sorted(hand.deal[SOUTH]), sorted(hand.deal[0] - hand.held[SOUTH])
    assert status_for(seated, hand.rewound(0).held[SOUTH], "W") == 403
    assert status_for(seated, frozenset(dealt[3:] + others[:3])) == 403
    assert status_for(seated, frozenset(dealt[4:] + others[:4])) == 200


def test_a_refusal_never_tells_of_anyone_elses_cards(seated, outsider, player):
    deal = table_of(GameFactory(player=player, rated=True)).hand.deal
    assert [status_for(seated, cards) for cards in deal] == [200, 200, 403, 200]
    assert status_for(outsider, deal[SOUTH]) == 200


def test_an_unrated_game_against_computers_is_not_guarded(seated, game):
    assert status_for(seated, table_of(game).hand.deal[SOUTH]) == 200
