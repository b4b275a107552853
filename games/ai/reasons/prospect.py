"""What became of one choice in many imagined deals. Each array has a row for each deal."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from games.engine import (
    DECK,
    HAND_SIZE,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    Card,
    Cards,
    SeatView,
    Trick,
)

from ..kernels.masks import mask_of
from ..odds import is_over
from ..rollout_values import Outcomes, Rollouts
from ..weights import Weights
from .reason import Line

Array = Any
"""NumPy's own types lose track of indexing and comparisons."""

NOBODY = -1
QUEEN, JACK = frozenset({QUEEN_OF_SPADES}), frozenset({JACK_OF_DIAMONDS})
TRICK = len(SEATS)


class Prospect:
    def __init__(self, view: SeatView, cards: Cards, outcomes: Outcomes) -> None:
        self.view, self.cards = view, cards
        self.points, self.win_chance, self.value, self.scores, self._tables = outcomes
        self.now = len(view.tricks)
        """The number of the trick under way."""

    # The hand's result

    def took(self, cards: Cards) -> Array:
        """How many of these the seat has at the end."""
        taken = self._tables["taken"][:, self.view.seat]
        return (taken[:, None] >> np.array(sorted(cards), np.int64) & 1).sum(axis=1)

    @cached_property
    def queen(self) -> Array:
        return self.took(QUEEN)

    @cached_property
    def jack(self) -> Array:
        return self.took(JACK & self.view.rules.scoring_cards)

    @cached_property
    def hearts(self) -> Array:
        """Those that the seat has yet to take."""
        return self.took(HEARTS - self.view.taken[self.view.seat])

    @cached_property
    def shooter(self) -> Array:
        has_all = mask_of(self.view.rules.moon_cards) & ~self._tables["taken"] == 0
        return np.where(has_all.any(axis=1), has_all.argmax(axis=1), NOBODY)

    @property
    def own_moon(self) -> Array:
        return self.shooter == self.view.seat

    @property
    def rival_moon(self) -> Array:
        return np.isin(self.shooter, self.view.seat.others)

    @cached_property
    def ends_game(self) -> Array:
        return is_over(self.scores + self.view.totals, self.view.rules)

    @property
    def defeat(self) -> Array:
        return self.ends_game & (self.win_chance == 0)

    @property
    def victory(self) -> Array:
        return self.ends_game & (self.win_chance == 1)

    @property
    def above_par(self) -> Array:
        """The seat's score less the table's mean, which tells whose a moon was."""
        return self.points - self.scores.mean(axis=1)

    @property
    def figures(self) -> dict[str, float]:
        """Means over the deals, by the names that `hearts record` gives them."""
        columns = {
            "points": self.points,
            "win_chance": self.win_chance,
            "queen_chance": self.queen,
            "jack_chance": self.jack,
            "hearts": self.took(HEARTS),
            "moon_chance": self.own_moon,
            "rival_moon_chance": self.rival_moon,
            "end_chance": self.ends_game,
        }
        return {name: round(float(column.mean()), 3) for name, column in columns.items()}

    # Its tricks, with a column for each. Play stops once every scoring card is taken.

    @cached_property
    def tricks(self) -> Array:
        return np.reshape(self._tables["played"], (-1, HAND_SIZE, TRICK)).astype(np.int64)

    @cached_property
    def _players(self) -> Array:
        return np.reshape(self._tables["played_by"], self.tricks.shape)

    @cached_property
    def to_come(self) -> Array:
        """Whether the trick was played out in imagination."""
        numbers = np.arange(HAND_SIZE)
        return (numbers >= self.now) & (numbers < self._tables["count"][:, None] // TRICK)

    @cached_property
    def suits(self) -> Array:
        return self.tricks[..., 0] // HAND_SIZE

    @cached_property
    def winners(self) -> Array:
        following = np.where(self.tricks // HAND_SIZE == self.suits[..., None], self.tricks, -1)
        best = following.argmax(axis=-1)[..., None]
        return np.where(self.to_come, np.take_along_axis(self._players, best, -1)[..., 0], NOBODY)

    @cached_property
    def won(self) -> Array:
        return self.winners == self.view.seat

    @cached_property
    def own_cards(self) -> Array:
        own = (self.tricks * (self._players == self.view.seat)).sum(axis=-1)
        return np.where(self.to_come, own, NOBODY)

    def holding(self, cards: Cards) -> Array:
        """How many of these cards each trick holds."""
        return (mask_of(cards) >> self.tricks & 1).sum(axis=-1) * self.to_come

    @property
    def wins_now(self) -> float:
        return float(self.won[:, self.now].mean())

    def discards(self, card: Card) -> float:
        """How often the seat is rid of this card on another suit's trick."""
        return float(((self.own_cards == card) & (self.suits != card.suit)).any(axis=1).mean())

    def loses_with(self, card: Card) -> float:
        return float(((self.own_cards == card) & ~self.won).any(axis=1).mean())

    def wins_with(self, card: Card) -> float:
        return float(((self.own_cards == card) & self.won).any(axis=1).mean())

    def line(self, deal: int) -> Line:
        tricks, leaders = self.tricks[deal].tolist(), self._players[deal, :, 0]
        return tuple(
            Trick(SEATS[leaders[number]], tuple(map(Card, tricks[number])))
            for number in np.flatnonzero(self.to_come[deal])
        )

    def commonest(self, deals: Array) -> int:
        """Of these deals, the one in which play keeps to its commonest course."""
        for cards in self._tables["played"].T:
            deals = deals[cards[deals] == np.bincount(cards[deals]).argmax()]
        return int(deals[0])

    @property
    def typical_line(self) -> Line:
        return self.line(self.commonest(middling(self.points)))

    # The deals themselves

    @cached_property
    def holders(self) -> Array:
        """Who holds each card when the choice is made, or after the pass. A column for each."""
        tables, turns = self._tables, np.arange(len(DECK))
        holders = np.full((len(tables), len(DECK)), NOBODY)
        for seat in SEATS:
            holders[tables["held"][:, [seat]] >> turns & 1 == 1] = seat
        played = (turns >= len(self.view.plays)) & (turns < tables["count"][:, None])
        holders[played.nonzero()[0], tables["played"][played]] = tables["played_by"][played]
        return holders


def middling(figures: Array) -> Array:
    """The rows that have the median figure."""
    return np.flatnonzero(figures == np.sort(figures)[len(figures) // 2])


def play_out(
    weights: Weights, view: SeatView, choices: Sequence[Cards], deals: int, rng: Random
) -> list[Prospect]:
    outcomes = Rollouts(weights, view, rng.getrandbits(64)).run(choices, deals)
    return [
        Prospect(view, cards, Outcomes._make(each[:, column] for each in outcomes))
        for column, cards in enumerate(choices)
    ]
