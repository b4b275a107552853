"""What a puzzle is about, from why its answer beats the choice that tempts."""

from games.engine import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Rules, Scores, SeatView

from ..position import HIGH_SPADES, beats_trick, can_shoot, is_discarding, lone_taker, suit_led
from ..reasons import Cause
from ..reasons.gap import Gap
from .puzzle import Theme

SELDOM = 0.35
"""A lead that wins its trick less often than this is an exit."""
NEAR_THE_LIMIT = 16
TRIFLING_POINTS = 1.0
"""An answer that saves fewer points than this is right because of the totals."""


def is_near_the_end(totals: Scores, rules: Rules) -> bool:
    return max(totals) + NEAR_THE_LIMIT >= rules.limit


def likely_themes(view: SeatView) -> list[Theme]:
    """Those worth a search here, at a glance."""
    if view.trick is None:
        return [Theme.PASSING]
    in_play = view.cards.union(view.outstanding, view.trick.cards)
    is_leading, taker = suit_led(view) is None, lone_taker(view)
    fits = {
        Theme.QUEEN: QUEEN_OF_SPADES in in_play,
        Theme.DUCKING: not is_leading and not is_discarding(view),
        Theme.EXITS: is_leading,
        Theme.STOPPING_A_MOON: taker not in (None, view.seat),
        Theme.SHOOTING: can_shoot(view) and taker is view.seat,
        Theme.JACK: view.rules.jack_scores and JACK_OF_DIAMONDS in in_play,
        Theme.SCORE: is_near_the_end(view.totals, view.rules),
    }
    return [theme for theme in fits if fits[theme]]


def theme_of(gap: Gap, cause: Cause) -> Theme | None:
    answer, other = gap
    if gap.view.trick is None:
        return Theme.PASSING
    is_no_saving = other.points.mean() - answer.points.mean() < TRIFLING_POINTS
    if cause is Cause.GAME or (is_no_saving and cause is not Cause.MOON):
        return Theme.SCORE
    match cause:
        case Cause.JACK:
            return Theme.JACK
        case Cause.MOON:
            shot = answer.own_moon.mean() - other.own_moon.mean()
            stopped = other.rival_moon.mean() - answer.rival_moon.mean()
            if max(shot, stopped) <= 0:
                return None
            return Theme.SHOOTING if shot > stopped else Theme.STOPPING_A_MOON
        case Cause.QUEEN if (HIGH_SPADES | {QUEEN_OF_SPADES}).intersection(gap.cards):
            return Theme.QUEEN
        case Cause.QUEEN:
            return _about_the_lead(gap) or Theme.QUEEN
        case Cause.HEARTS:
            return _about_the_lead(gap)
    return None


def _about_the_lead(gap: Gap) -> Theme | None:
    """Ducking is also knowing when not to, or its name would give every answer away."""
    view = gap.view
    if suit_led(view) is None:
        return Theme.EXITS if gap.better.wins_now < SELDOM else None
    if is_discarding(view) or all(beats_trick(view, card) for card in gap.cards):
        return None
    return Theme.DUCKING
