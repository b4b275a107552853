"""Shooting the moon, and stopping another seat's."""

from games.engine import (
    HEARTS,
    NO_CARDS,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    SeatView,
    Suit,
    of_suit,
)

from ..position import (
    beats_trick,
    by_rank,
    can_shoot,
    higher,
    is_discarding,
    moon_threat,
    on_table,
    still_to_play,
    suit_led,
    surely_wins,
)


def _losers(held: Cards, out: Cards, suit: Suit) -> list[Card]:
    """The cards that would lose if the suit were led from the top."""
    theirs = sorted(of_suit(out, suit))
    losers = []
    for card in sorted(of_suit(held, suit), reverse=True):
        if theirs and theirs[-1] > card:
            losers.append(card)
            theirs.pop()
        # Each round draws about two low cards: the suit seldom splits evenly.
        del theirs[:2]
    return losers


def _all_losers(held: Cards, out: Cards) -> list[Card]:
    return [card for suit in Suit for card in _losers(held, out, suit)]


def shooting_pass(view: SeatView) -> Cards:
    """The three lowest side cards, if the rest is strong enough to shoot; else nothing."""
    side_cards = sorted(view.cards - HEARTS, key=by_rank)
    passed = frozenset(side_cards[:PASS_SIZE])
    kept, out = view.cards - passed, view.outstanding | passed
    strong = len(kept & HEARTS) >= 4 and not _losers(kept, out, Suit.HEARTS)
    if len(passed) == PASS_SIZE and strong and len(_all_losers(kept, out)) <= 1:
        return passed
    return NO_CARDS


def is_worth_shooting(view: SeatView) -> bool:
    if not can_shoot(view) or not view.rules.moon_cards - view.taken[view.seat]:
        return False
    if on_table(view) & view.rules.moon_cards and not any(
        beats_trick(view, card) for card in view.legal
    ):
        return False
    losers = _all_losers(view.cards, view.outstanding)
    if view.rules.moon_cards.intersection(losers):
        return False
    committed = QUEEN_OF_SPADES in view.taken[view.seat]
    if not committed and len((view.cards | view.taken[view.seat]) & HEARTS) < 4:
        return False
    return len(losers) <= len(view.cards) // 5 + is_discarding(view)


def shooting_card(view: SeatView) -> Card:
    harmless = view.legal - view.rules.moon_cards
    if is_discarding(view):
        losers = harmless.intersection(_all_losers(view.cards, view.outstanding))
        return min(losers or harmless or view.legal, key=by_rank)
    winners = frozenset(card for card in view.legal if surely_wins(view, card))
    if suit_led(view) is None:
        return min(
            sorted(winners & harmless or winners or harmless or view.legal, reverse=True),
            key=lambda card: len(higher(view.outstanding, card)),
        )
    if winners:
        return min(winners)
    return (
        max(view.legal) if on_table(view) & view.rules.moon_cards else min(harmless or view.legal)
    )


def stopping_card(view: SeatView) -> Card | None:
    """A card that works against another seat's moon, when one threatens and there is such."""
    shooter, trick = moon_threat(view), view.trick
    if shooter is None or shooter is view.seat or trick is None or not trick.cards:
        return None
    taken = view.taken[shooter]
    shooter_may_win = trick.winner is shooter or shooter in still_to_play(view)
    if is_discarding(view):
        return _stopping_discard(view, shooter_may_win)
    winners = [card for card in view.legal - {QUEEN_OF_SPADES} if beats_trick(view, card)]
    cheap = QUEEN_OF_SPADES not in trick.cards or len(taken & HEARTS) >= 9
    if shooter_may_win and winners and cheap and on_table(view) & view.rules.moon_cards:
        return max(winners)
    return None


def _stopping_discard(view: SeatView, shooter_may_win: bool) -> Card | None:
    hearts = view.legal & HEARTS
    if QUEEN_OF_SPADES in view.legal or not hearts:
        return None
    if not shooter_may_win:
        return max(hearts)
    # The best heart is the likeliest stopper, so it stays.
    spare = view.legal - {max(hearts)} - (view.rules.scoring_cards - HEARTS)
    return max(spare, key=by_rank) if spare else None
