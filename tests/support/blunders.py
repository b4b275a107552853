"""A hand in which South can take the queen for no reason."""

from games import engine

BEFORE_THE_QUEEN = """[North "Ann"]
[Deal "N:Q.A5432.5432.432 KJT9.876.876.765 A432.T9.JT9.JT98 8765.KQJ.AKQ.AKQ"]
[Pass "hold"]
2C 5C JC AC
5S QS 9S
"""
AT_THE_QUEEN = 7


def before_the_queen():
    return engine.read_record(BEFORE_THE_QUEEN).game.hand


def played_out(hand):
    while not hand.is_over:
        hand = hand.play(min(hand.legal_cards()))
    return hand


def queen_taken():
    return played_out(before_the_queen().play(engine.card("AS")))


QUEEN_TAKEN = BEFORE_THE_QUEEN + engine.codes(
    play.card for play in queen_taken().plays[AT_THE_QUEEN:]
)
