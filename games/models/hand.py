from functools import lru_cache

from django.db import models

from games import engine

from .game import Game

REPLAYS_KEPT = 2048
NO_PASSES = "///"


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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_hand_a_number")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    @classmethod
    def of(cls, game: Game, number: int, hand: engine.Hand, seed: str = "") -> "Hand":
        row = cls(game=game, number=number, seed=seed, deal=engine.format_deal(hand.deal))
        row.direction, row.totals_before = hand.direction.value, list(hand.totals_before)
        row.record(hand)
        return row

    @property
    def passes_by_seat(self) -> list[str]:
        """North first; blank for a seat that has not passed."""
        return self.passes.split("/")

    def record(self, hand: engine.Hand) -> None:
        self.passes = "/".join(engine.codes(sorted(cards)) for cards in hand.passes)
        tricks = (*hand.tricks, hand.trick) if hand.trick else hand.tricks
        self.plays = engine.codes(card for trick in tricks for card in trick.cards)
        self.scores = list(hand.scores) if hand.is_over else None

    def replay(self, rules: engine.Rules) -> engine.Hand:
        start = self.deal, self.direction, tuple(self.totals_before), self.passes
        return _replayed(rules, start, self.plays)


@lru_cache(maxsize=REPLAYS_KEPT)
def _replayed(
    rules: engine.Rules, start: tuple[str, str, engine.Scores, str], plays: str
) -> engine.Hand:
    """Built on the position before it, which a table in play has just used."""
    if plays:
        earlier, _, last = plays.rpartition(" ")
        return _replayed(rules, start, earlier).play(engine.card(last))
    deal, direction, totals, passes = start
    hand = engine.Hand.start(rules, engine.parse_deal(deal), engine.Direction(direction), totals)
    return hand.with_passes(map(engine.cards, passes.split("/")))
