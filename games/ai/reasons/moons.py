"""A gap in the chance of a moon, and the fact behind it."""

import numpy as np

from games.engine import HAND_SIZE, PENALTY_CARDS, of_suit

from ..position import can_shoot, lone_taker
from .claims import Claim, Claimed
from .figures import chances, claim, is_rarer
from .gap import Gap
from .prospect import Array, Prospect
from .reason import Cause

MOSTLY = 0.5
OFTEN = 0.3


def claims(gap: Gap) -> list[Claimed]:
    better, other = gap
    part, is_own = gap.parts[Cause.MOON], better.own_moon | other.own_moon
    if part[is_own].sum() > part[~is_own].sum():
        is_likelier = is_rarer(other.own_moon, better.own_moon)
        return [*_own_facts(gap), *figures(gap, is_own)] if is_likelier else []
    if not (said := figures(gap, ~is_own & ~gap.no_moon_differs)):
        return []
    if is_rarer(better.rival_moon, other.rival_moon):
        return [*_stopping_facts(gap), *said]
    return [claim(Claim.MOON_HURTS_ALL), *said]


def figures(gap: Gap, deals: Array) -> list[Claimed]:
    """The chances of whichever moon these deals are mostly about, if they differ."""
    better, other = gap
    shooters = set(np.concatenate([each.shooter[each.rival_moon] for each in gap]))
    if 2 * (better.own_moon | other.own_moon)[deals].sum() > deals.sum():
        said = chances(Claim.OWN_MOON, better.own_moon, other.own_moon)
    elif len(shooters) == 1:
        said = chances(Claim.THEIR_MOON, better.rival_moon, other.rival_moon, seat=min(shooters))
    else:
        said = chances(Claim.ANY_MOON, better.rival_moon, other.rival_moon)
    _, values = said
    return [said] if values["figure"] != values["against"] else []


def _stopping_facts(gap: Gap) -> list[Claimed]:
    view, better, other = gap.view, gap.better, gap.other
    stopped = other.rival_moon & ~better.rival_moon
    taker, said = lone_taker(view), []
    if taker is not None and view.taken[taker] & PENALTY_CARDS:
        said.append(claim(Claim.LONE_TAKER, seat=taker))
    # In each deal, the tricks that took a point from the seat that would have shot.
    spoilt = _points_in(better) & (better.winners != other.shooter[:, None])
    spoilt, own = spoilt[stopped], better.won[stopped]
    if view.trick is not None and spoilt[:, better.now].mean() > MOSTLY:
        if (spoilt & own)[:, better.now].mean() > MOSTLY:
            return [*said, claim(Claim.TAKES_A_POINT, card=gap.cards[0])]
        return [*said, claim(Claim.SPLITS_POINTS)]
    stoppers, spoilers = (better.own_cards[stopped][tricks] for tricks in (spoilt & own, spoilt))
    card = max(gap.kept, key=lambda card: ((stoppers == card).sum(), card))
    if (stoppers == card).sum() > OFTEN * stopped.sum():
        return [*said, claim(Claim.KEEPS_STOPPER, card=card)]
    is_longer = len(of_suit(gap.kept, card.suit)) > len(of_suit(gap.shed, card.suit))
    if is_longer and (spoilers // HAND_SIZE == card.suit).sum() > OFTEN * stopped.sum():
        return [*said, claim(Claim.KEEPS_STOPPERS, suit=card.suit)]
    if (better.own_cards[stopped][own] == card).sum() > OFTEN * stopped.sum():
        return [*said, claim(Claim.SPENDS_ENTRY, card=card)]
    return said


def _own_facts(gap: Gap) -> list[Claimed]:
    view, better, other = gap.view, gap.better, gap.other
    missed = better.own_moon & ~other.own_moon
    lost = (_points_in(other) & ~other.won)[missed]
    if view.trick is not None:
        if lost[:, other.now].mean() > MOSTLY:
            return [claim(Claim.GIVES_UP_MOON, card=gap.cards[1])]
        if (better.won & ~other.won)[missed, better.now].mean() > MOSTLY:
            return [claim(Claim.GIVES_LEAD, winning_card=gap.cards[0], card=gap.cards[1])]
    for code, cards, played in (
        (Claim.KEEPS_WINNER, gap.kept, better.own_cards[better.won & missed[:, None]]),
        (Claim.SHEDS_LOSER, gap.shed, other.own_cards[~other.won & missed[:, None]]),
    ):
        card = max(cards, key=lambda card: ((played == card).sum(), card))
        if (played == card).sum() > MOSTLY * missed.sum():
            return [claim(code, card=card)]
    return [claim(Claim.OWN_CHANCE)] if view.tricks and can_shoot(view) else []


def _points_in(prospect: Prospect) -> Array:
    return prospect.holding(prospect.view.rules.moon_cards) > 0
