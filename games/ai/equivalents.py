"""Choices that come to the same."""

from games.engine import HEARTS, NO_CARDS, TWO_OF_CLUBS, Card, Cards, SeatView, Suit, of_suit


def runs_of(view: SeatView) -> list[list[Card]]:
    """The legal cards in runs, highest first, such that no card still in play lies between."""
    in_play = view.cards.union(view.outstanding, view.trick.cards if view.trick else ())
    unique = (view.rules.scoring_cards - HEARTS) | {TWO_OF_CLUBS}
    runs: list[list[Card]] = []
    for suit in Suit:
        joins = False
        for card in sorted(of_suit(in_play, suit), reverse=True):
            if card in view.legal:
                if joins and card not in unique:
                    runs[-1].append(card)
                else:
                    runs.append([card])
            joins = card in view.legal and card not in unique
    return runs


def representative(view: SeatView, chosen: Cards) -> Cards:
    """The one choice that stands for all those equivalent to this: the top of each run."""
    return nearest_equivalent(view, chosen, to=NO_CARDS)


def nearest_equivalent(view: SeatView, choice: Cards, to: Cards) -> Cards:
    """Of the choices equivalent to one, that which has most in common with another."""
    runs = (sorted(run, key=lambda card: card not in to) for run in runs_of(view))
    return frozenset(card for run in runs for card in run[: len(choice.intersection(run))])
