"""OpenSpiel's bots as computers. Needs the `openspiel` extra."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

import pyspiel

from games.engine import (
    PASS_SIZE,
    SEATS,
    Card,
    Cards,
    Hand,
    HouseRule,
    Rules,
    SeatView,
    card,
)

from .errors import ComputerError
from .imagination import imagine_hand

__all__ = ["ISMCTS", "OpenSpielComputer"]

CARDS = tuple(card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS")
"""In the order of OpenSpiel's actions."""


def game_for(rules: Rules) -> Any:
    """OpenSpiel's `hearts` with the same legal plays. Its moon always adds 26 to the others."""
    if rules.jack_scores and not rules.has(HouseRule.JACK_SEPARATE):
        raise ComputerError("OpenSpiel plays omnibus only with jack-separate")
    return pyspiel.load_game(
        "hearts",
        {
            "pass_cards": not rules.has(HouseRule.NO_PASSING),
            "qs_breaks_hearts": rules.has(HouseRule.QUEEN_BREAKS_HEARTS),
            "no_pts_on_first_trick": not rules.has(HouseRule.POINTS_ON_FIRST_TRICK),
            "jd_bonus": rules.jack_scores,
        },
    )


def dealt_state(hand: Hand) -> Any:
    """OpenSpiel's state just after this hand's deal."""
    state = game_for(hand.rules).new_initial_state()
    state.apply_action(hand.direction.steps)
    for one_each in zip(*map(sorted, hand.deal), strict=True):
        apply_cards(state, *one_each)
    return state


def apply_cards(state: Any, *cards: Card) -> None:
    for each in cards:
        state.apply_action(CARDS.index(each))


class OpenSpielComputer(ABC):
    """Subclass it and write `make_bot`.

    An OpenSpiel state holds all the cards, so the bot gets one whose hidden cards are imagined.
    """

    @abstractmethod
    def make_bot(self, game: Any, player: int, seed: int) -> Any:
        """A bot for one decision: anything whose `step(state)` gives an action."""

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        hand = imagine_hand(view, rng)
        state, chosen = dealt_state(hand), []
        for earlier in SEATS[: view.seat]:
            apply_cards(state, *rng.sample(sorted(hand.deal[earlier]), PASS_SIZE))
        for _ in range(PASS_SIZE):
            chosen.append(self._step(state, rng))
            apply_cards(state, chosen[-1])
        return frozenset(chosen)

    def choose_card(self, view: SeatView, rng: Random) -> Card:
        hand = imagine_hand(view, rng)
        state = dealt_state(hand)
        for passed in hand.passes:
            apply_cards(state, *sorted(passed))
        apply_cards(state, *(play.card for play in hand.plays))
        return self._step(state, rng)

    def _step(self, state: Any, rng: Random) -> Card:
        bot = self.make_bot(state.get_game(), state.current_player(), rng.getrandbits(31))
        return CARDS[int(bot.step(state))]


class ISMCTS(OpenSpielComputer):
    """OpenSpiel's information-set tree search, with random rollouts."""

    simulations = 1000
    exploration = 10.0
    """On the scale of the returns, which run from 0 to 26."""

    def make_bot(self, game: Any, player: int, seed: int) -> Any:
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        best_tried = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        return pyspiel.ISMCTSBot(
            seed, evaluator, self.exploration, self.simulations, -1, best_tried
        )

    def choose_pass(self, view: SeatView, rng: Random) -> Cards:
        # In OpenSpiel 2.0.2 it would crash the interpreter.
        raise ComputerError('OpenSpiel\'s ISMCTS cannot pass; use --rules "classic no-passing"')
