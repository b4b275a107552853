import pytest

from games import engine
from games.models import Game
from games.summary import summarise_hands
from tests.support.factories import PlayerFactory
from tests.support.playing import end_now, set_hand
from tests.support.summaries import balances

SUITS = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
SEAT = engine.Seat


def played_out(deal, direction="hold", passes=("",) * 4):
    """Every seat plays its lowest legal card."""
    hand = engine.Hand.start(engine.Rules(), engine.parse_deal(deal), engine.Direction(direction))
    hand = hand.with_passes(map(engine.cards, passes))
    while not hand.is_over:
        hand = hand.play(min(hand.legal_cards()))
    return hand


def test_a_moon_as_its_shooter_and_as_another_seat():
    hands = [played_out(SUITS)] * 2
    west, north = summarise_hands(hands)[SEAT.WEST][1], summarise_hands(hands)[SEAT.NORTH][1]
    assert (west.shot_moon, west.allowed_moon, west.tricks, west.total) == (True, False, 13, 0)
    assert (north.allowed_moon, north.is_clean, north.total) == (True, False, 52)
    assert (north.was_dealt_queen, north.dropped_queen, north.returned_queen) == (True, True, False)


def test_a_queen_goes_back_to_whoever_passed_it():
    deal = "N:AKJT98765432...3 .AKQJT98765432.. ..AKQJT98765432. Q...AKQJT9876542"
    hand = played_out(deal, "left", ("2S 3S 4S", "2H 3H 4H", "2D 3D 4D", "QS 4C 5C"))
    north, west = (summarise_hands([hand])[seat][0] for seat in (SEAT.NORTH, SEAT.WEST))
    assert (west.took_queen, north.returned_queen, north.was_dealt_queen) == (True, True, False)


def test_one_heart_stops_a_moon():
    deal = "N:AKQJT9876543.2.. 2.AKQJT9876543.. ..AKQJT9876543.2 ..2.AKQJT9876543"
    hand = engine.Hand.start(engine.Rules(), engine.parse_deal(deal), engine.Direction.HOLD)
    hand = hand.play(*map(engine.card, ["2C", "3C", "3S", "2S", "4C", "2H"]))
    while not hand.is_over:  # West keeps the 2 of diamonds for last, and loses one heart with it.
        hand = hand.play(min(hand.legal_cards()))
    stopped = [summarise_hands([hand])[seat][0].stopped_moon for seat in engine.SEATS]
    assert stopped == [False, False, True, False]


@pytest.mark.parametrize(
    ("people", "leaver", "gold"),
    [(4, None, [2250, 2250, 450, 150]), (3, None, [750, 750, 150]), (4, 1, [0, 0, 0, 0])],
)
def test_a_live_table_pays_by_who_started_it_and_who_stayed(game, people, leaver, gold):
    Game.objects.update(kind=Game.Kind.PUBLIC, limit=50)
    players = PlayerFactory.create_batch(people)
    for position, total in enumerate([9, 9, 30, 56]):
        player = players[position] if position < people else None
        game.seats.filter(position=position).update(
            player=player, is_computer=player is None, total=total, left=position == leaver
        )
    set_hand(game, played_out(SUITS))
    end_now(game)
    assert [balances(player)[0] for player in players] == gold
