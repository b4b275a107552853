import re
from collections.abc import Iterable, Sequence

from django import template
from django.template.defaultfilters import floatformat
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import engine
from games.ai.reasons import Reason
from games.forms import LIMITS
from games.models import Game
from games.table.display.sorting import sort_cards
from games.table.display.wording import reason_line
from games.templatetags.cards import chip

from ..habits import habits_of
from ..luck import Share

register = template.Library()
register.simple_tag(habits_of)

_LABEL = re.compile("((?:10|[2-9JQKA])[♣♦♠♥])")


@register.filter
def worded(reason: Reason | str, names: Sequence[str]) -> SafeString:
    """A reason, with each card that it names drawn."""
    parts = _LABEL.split(reason_line(reason, names))
    drawn = ((chip(part) if index % 2 else part,) for index, part in enumerate(parts))
    return format_html_join("", "{}", drawn)


@register.filter
def chips_as_played(cards: Iterable[engine.Card]) -> SafeString:
    return format_html_join(" ", "{}", ((chip(card),) for card in cards))


@register.filter
def chips(cards: Iterable[engine.Card]) -> SafeString:
    return chips_as_played(sort_cards(frozenset(cards), whole_hand=engine.DECK))


@register.filter
def tenths(points: float) -> str:
    sign = "+" if round(points, 1) > 0 else ""
    return sign + floatformat(points, 1).replace("-", "−")


@register.filter
def with_margin(share: Share) -> SafeString:
    markup = "{}\u00a0<small>±\u00a0{}</small>"
    return format_html(markup, tenths(share.points), floatformat(share.margin, 1))


@register.filter
def next_limit(game: Game) -> int:
    """For Play again. A record may have a limit that new games do not offer."""
    return game.limit if game.limit in LIMITS and not game.hand_count else engine.DEFAULT_LIMIT
