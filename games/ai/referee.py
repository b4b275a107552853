"""Asking a computer that may be anyone's, and so may fail or break the rules."""

from random import Random

from games.engine import DECK, Action, Card, Hand, IllegalActionError, Pass, SeatView, cards_of

from .computer import Computer, decide
from .errors import ComputerError


def ask(name: str, computer: Computer, view: SeatView, rng: Random) -> Action:
    try:
        action = decide(computer, view, rng)
        chosen_cards = cards_of(action)
    except Exception as error:
        raise ComputerError(f"{name} failed: {type(error).__name__}: {error}") from error
    for chosen in chosen_cards:
        if not isinstance(chosen, Card) or chosen not in DECK:
            raise ComputerError(f"{name} chose something that is not one of the engine's cards")
    return action


def apply_choice(name: str, hand: Hand, action: Action, where: str) -> Hand:
    try:
        return hand.apply(action)
    except IllegalActionError as error:
        chosen = sorted(action.cards) if isinstance(action, Pass) else action.card
        raise ComputerError(
            f"{name} chose {chosen} as {action.seat.label} in {where}, which is illegal: {error}"
        ) from None
