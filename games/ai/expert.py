"""`expert`: the trained policy's first choice, unless it plainly throws the game away."""

from collections import defaultdict
from heapq import nlargest
from random import Random
from typing import Any

from games.engine import PASS_SIZE, Card, Cards, SeatView

from .endings import card_to_win
from .kernels.encoding import encode_view
from .kernels.masks import cards_of
from .kernels.network import CHOICE, aligned
from .kernels.rollouts import consult
from .weights import Weights, load_weights


class Expert:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or load_weights()

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        return next(iter(self.likely_passes(view, 1)))

    def choose_card(self, view: SeatView, rng: Random) -> Card:
        chances = self.card_chances(view)
        return card_to_win(view, rng, lambda among: max(among, key=lambda c: chances.get(c, -1)))

    def card_chances(self, view: SeatView) -> dict[Card, float]:
        """How much the policy likes each card; the highest stands for a run of equivalents."""
        return self._chances(encode_view(view), view)

    def likely_passes(self, view: SeatView, count: int) -> dict[Cards, float]:
        """The policy's favourite passes, best first: a beam search over its three choices."""
        tables = encode_view(view)
        held, passed = tables["held"][0], tables["passed"][0]
        dealt, beam = int(held[view.seat]), {0: 1.0}
        for _ in range(PASS_SIZE):
            longer: dict[int, float] = defaultdict(float)
            for chosen, so_far in beam.items():
                held[view.seat], passed[view.seat] = dealt ^ chosen, chosen
                for card, chance in self._chances(tables, view).items():
                    longer[chosen | 1 << card] += so_far * chance
            beam = dict(nlargest(count, longer.items(), key=lambda item: item[1]))
        return {cards_of(chosen): chance for chosen, chance in beam.items()}

    def _chances(self, tables: Any, view: SeatView) -> dict[Card, float]:
        choices = aligned(CHOICE)
        consult(self.weights.policy, tables, int(view.seat), choices)
        count = choices["count"][0]
        cards, chances = choices["options"][0, :count], choices["chances"][0, :count]
        return dict(zip(map(Card, cards.tolist()), chances.tolist(), strict=True))
