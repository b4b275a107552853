"""Rows as the first release stored them. Change the code to read these, never the samples."""

from games import engine
from games.ai.grading import Fault, Grade, GradedHand, Verdict
from games.models import Hand, Import
from games.names import names_of
from games.reports.position import Snapshot
from games.review.models import Review
from games.review.practice import import_record
from tests.support.blunders import BEFORE_THE_QUEEN
from tests.support.pages import Page

DEAL = "N:J964.AJ54.6.Q642 AQ.97.AKT97.K985 T853.KQ862.32.AJ K72.T3.QJ854.T73"
RESULT = {
    "grades": [
        {
            "at": 7,
            "chosen": "AS",
            "verdict": "blunder",
            "win_chance": 0.125,
            "cost": 11.5,
            "chance_lost": 0.25,
            "better": "4S",
            "fault": "took-queen",
            "reason": "This took the queen.",
        }
    ],
    "win_chance_after": 0.5,
}
VERDICTS = "best fine inaccuracy mistake blunder"
FAULTS = """
    took-queen risked-queen kept-queen passed-queen kept-high-spade spent-guard lost-jack
    allowed-moon dropped-moon took-hearts took-lead led-high kept-high-card missed-draw
    missed-void other
"""
SNAPSHOT = {"seat": 2, "hand": 1, "passes": "9S AH 4C/KC 5C AD/3S TS AC/TC 7S 7C", "plays": "2C 9C"}
HINT = {"turn": "1.pass.0", "cards": "TH JH KH", "reason": "These are the dangerous ones."}


def test_a_reviews_result():
    chosen, better = engine.cards("AS"), engine.cards("4S")
    fault, reason = Fault.TOOK_QUEEN, "This took the queen."
    grade = Grade(7, chosen, Verdict.BLUNDER, 0.125, 11.5, 0.25, better, fault, reason)
    assert Review(result=RESULT).graded == GradedHand((grade,), 0.5)
    assert set(VERDICTS.split()) <= set(Verdict)
    assert set(FAULTS.split()) <= set(Fault)


def test_a_reports_snapshot_and_a_hands_totals():
    row = Hand(deal=DEAL, direction="left", totals_before=[70, 80, 20, 38])
    hand = Snapshot(**SNAPSHOT).replay(row, engine.Rules())
    assert (hand.to_play, hand.totals[engine.Seat.EAST]) == (engine.Seat.SOUTH, 80)


def test_a_seats_hint(game, player, seated):
    game.seats.filter(player=player).update(hint=HINT)
    page = Page(seated.get(game.get_absolute_url()))
    assert HINT["reason"] in page.text
    assert len(page.all(**{"class": "card hinted"})) == 3


def test_an_imports_names(player):
    game = import_record(player, engine.read_record(BEFORE_THE_QUEEN), engine.Seat.SOUTH)
    Import.objects.update(names=["", "Zoë", "", ""])
    game.refresh_from_db()
    assert names_of(game) == ("North", "Zoë", "South", "West")
