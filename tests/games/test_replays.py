from random import Random

from games import engine
from games.models import Game, Hand


def test_a_replay_is_right_whatever_was_replayed_before_it():
    rng, rules = Random(0), engine.Rules()
    dealt = engine.Hand.start(rules, engine.deal_from_seed("00" * 32), engine.Direction.LEFT)
    positions = []
    for _ in range(3):
        hand = dealt
        while (seat := hand.to_play) is not None:
            positions.append(hand)
            cards = sorted(hand.legal_cards())
            passing = None if hand.trick else engine.Pass(seat, frozenset(rng.sample(cards, 3)))
            hand = hand.apply(passing or engine.Play(seat, rng.choice(cards)))
    for hand in positions + rng.sample(positions, len(positions)):
        assert Hand.of(Game(), 1, hand).replay(rules) == hand
