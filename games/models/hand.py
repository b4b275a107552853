from functools import lru_cache
from typing import Any

from django.db import models

from games import engine

from .game import Game

HANDS_KEPT = 1024
NO_PASSES = "///"

Start = tuple[str, str, engine.Scores]
"""The deal, the direction and the totals before."""
Replay = tuple[str, str, engine.Hand]
"""The passes, the plays, and where they lead."""


class Hand(models.Model):
    """A hand's deal, passes and plays, in the record's notation. The rest is replayed from them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, blank=True, editable=False)
    """Blank if the cards came from a record."""
    deal = models.CharField(max_length=80, editable=False)
    direction = models.CharField(max_length=6)
    totals_before = models.JSONField()
    passes = models.CharField(max_length=40, default=NO_PASSES, editable=False)
    """Each seat's three cards, North first, between slashes."""
    plays = models.CharField(max_length=160, blank=True, editable=False)
    scores = models.JSONField(null=True, blank=True)
    """Each seat's score, North first; none until the hand is over."""
    shooter = models.PositiveSmallIntegerField(null=True, blank=True)
    """The position of the seat that shot the moon, if one did."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_hand_a_number")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    @classmethod
    def of(cls, game: Game, number: int, hand: engine.Hand, seed: str = "") -> "Hand":
        return cls(game=game, number=number, seed=seed, **start_of(hand), **progress_of(hand))

    @property
    def passes_by_seat(self) -> list[str]:
        """North first; blank for a seat that has not passed."""
        return self.passes.split("/")

    def replay(self, rules: engine.Rules) -> engine.Hand:
        start = self.deal, self.direction, tuple(self.totals_before)
        return replayed(rules, start, self.passes, self.plays)


def start_of(hand: engine.Hand) -> dict[str, Any]:
    deal, totals = engine.format_deal(hand.deal), list(hand.totals_before)
    return {"deal": deal, "direction": hand.direction.value, "totals_before": totals}


def progress_of(hand: engine.Hand) -> dict[str, Any]:
    tricks = (*hand.tricks, hand.trick) if hand.trick else hand.tricks
    columns: dict[str, Any] = {
        "passes": "/".join(engine.codes(sorted(cards)) for cards in hand.passes),
        "plays": engine.codes(card for trick in tricks for card in trick.cards),
    }
    if hand.is_over:
        shooter = hand.shooter
        columns |= {
            "scores": list(hand.scores),
            "shooter": None if shooter is None else int(shooter),
        }
    return columns


def replayed(rules: engine.Rules, start: Start, passes: str, plays: str) -> engine.Hand:
    """It goes on from the last replay of this hand, which a table in play has just asked for."""
    dealt, latest = _dealt(rules, start)
    known_passes, known_plays, hand = latest[0]
    if passes != known_passes or not plays.startswith(known_plays):
        known_plays, hand = "", dealt.with_passes(map(engine.cards, passes.split("/")))
    hand = hand.play(*map(engine.card, plays.removeprefix(known_plays).split()))
    latest[0] = passes, plays, hand
    return hand


@lru_cache(maxsize=HANDS_KEPT)
def _dealt(rules: engine.Rules, start: Start) -> tuple[engine.Hand, list[Replay]]:
    """The hand before the pass, and a place to keep its latest replay."""
    deal, direction, totals = start
    hand = engine.Hand.start(rules, engine.parse_deal(deal), engine.Direction(direction), totals)
    return hand, [(NO_PASSES, "", hand)]
