from collections.abc import Iterable, Mapping, Sequence

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import engine
from games.ai.grading import Verdict
from games.ai.reasons import Reason
from games.engine.notation import DEAL_SUIT_ORDER
from games.forms import LIMITS
from games.models import Game
from games.models.game import title_of
from games.table.display.sorting import sort_cards
from games.table.display.wording import listed, reason_line
from games.templatetags.cards import chips_as_played, with_chips
from games.vocabulary import as_sentence, suit_name
from games.wording import VERDICTS
from hearts_site.common.numbers import grouped, percentage
from hearts_site.common.right_of_way import give_way

from ..habits import habits_of
from ..luck import Share

register = template.Library()
register.simple_tag(habits_of)
register.simple_tag(give_way)
register.filter("opening", as_sentence)
register.filter(listed)
register.filter(chips_as_played)


@register.filter
def verdict_name(verdict: Verdict) -> str:
    return str(VERDICTS[verdict])


@register.filter
def rules_title(rules: engine.Rules) -> str:
    return title_of(rules, None)


@register.filter
def worded(reason: Reason | str, names: Sequence[str]) -> SafeString:
    return with_chips(reason_line(reason, names))


@register.filter
def chips(cards: Iterable[engine.Card]) -> SafeString:
    return chips_as_played(sort_cards(frozenset(cards), whole_hand=engine.DECK))


@register.filter
def tenths(points: float) -> str:
    return ("+" if round(points, 1) > 0 else "") + mean_score(points)


@register.filter
def with_margin(share: Share) -> SafeString:
    markup = "{}\u00a0<small>±\u00a0{}</small>"
    return format_html(markup, tenths(share.points), mean_score(share.margin))


@register.filter
def next_limit(game: Game) -> int:
    """For Play again. A record may have a limit that new games do not offer."""
    return game.limit if game.limit in LIMITS and not game.hand_count else engine.DEFAULT_LIMIT


@register.filter
def by_suit(
    cards: Iterable[engine.Card], first: engine.Suit | None = None
) -> list[list[engine.Card]]:
    """Each suit from the top, and no empty suit."""
    held, order = frozenset(cards), sorted(DEAL_SUIT_ORDER, key=lambda suit: suit is not first)
    suits = (sorted(engine.of_suit(held, suit), reverse=True) for suit in order)
    return [suit for suit in suits if suit]


@register.filter
def suit_chip(suit: engine.Suit) -> SafeString:
    markup = '<span class="chip suit-{}" role="img" aria-label="{}">{}\ufe0e</span>'
    return format_html(markup, suit.letter, suit_name(suit), suit.symbol)


@register.filter
def query_for(card: engine.Card, queries: Mapping[engine.Card, str]) -> str:
    return queries[card]


@register.filter
def mean_score(figure: float) -> str:
    return grouped(figure, 1)


@register.filter
def percent(chance: float) -> str:
    """Only what is certain is 0 or 100."""
    whole = round(100 * chance)
    return percentage(whole if chance in (0, 1) else min(max(whole, 1), 99))
