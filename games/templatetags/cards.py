"""Drawing cards and tables."""

import re
from collections.abc import Iterable

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games import engine
from games.vocabulary import DIRECTIONS, card_name, seat_name
from hearts_site.common.languages import as_printed, cache_by_reader, court_letters
from profiles.models.player import DEFAULT_DECK

register = template.Library()
register.filter("card_name", lambda card: card_name(card))
register.filter(seat_name)

LABEL = re.compile("((?:10|[2-9JQKA])[♣♦♠♥])")
COURTS = tuple("JQK")
NARROW = SafeString(' textLength="42" lengthAdjust="spacingAndGlyphs"')

CHECKBOX = (
    '<label class="{classes}" id="pass-{code}" data-name="{name}" data-hint="{hint}">'
    '<input type="checkbox" name="card" value="{code}" aria-label="{label}"{state}>{face}</label>'
)
BUTTON = (
    '<button type="submit" class="{classes}" id="play-{code}" data-name="{name}" data-new="{new}"'
    ' data-hint="{hint}" name="card" value="{code}" aria-label="{label}"{state}>{face}</button>'
)

STANDARD_DECKS = (DEFAULT_DECK, "traditional", "large")
"""Their cards hold both drawings, and cards.css shows one: by the screen's size, for the first."""

LEFT, CENTRE, RIGHT = 30, 50, 70


def _pairs(*heights: int) -> list[tuple[int, int]]:
    return [(x, y) for y in heights for x in (LEFT, RIGHT)]


def _singles(*heights: int) -> list[tuple[int, int]]:
    return [(CENTRE, y) for y in heights]


PIP_LAYOUTS = {
    "2": _singles(26, 114),
    "3": _singles(26, 70, 114),
    "4": _pairs(26, 114),
    "5": _pairs(26, 114) + _singles(70),
    "6": _pairs(26, 70, 114),
    "7": _pairs(26, 70, 114) + _singles(48),
    "8": _pairs(26, 70, 114) + _singles(48, 92),
    "9": _pairs(26, 55, 85, 114) + _singles(70),
    "T": _pairs(26, 55, 85, 114) + _singles(41, 99),
    **{rank: [] for rank in "JQKA"},
}


def _as_card(card: engine.Card | str) -> engine.Card:
    return engine.card(card) if isinstance(card, str) else card


@register.filter
def index(card: engine.Card) -> str:
    """Its rank, as the corner of the reader's card has it."""
    return as_printed(card.label[:-1])


@register.filter
@cache_by_reader
def face(card: engine.Card | str, deck: str = DEFAULT_DECK) -> SafeString:
    """A card's picture, hidden from screen readers. The page needs `deck_sprite` for that deck."""
    card, deck = _as_card(card), deck or DEFAULT_DECK
    rank, suit = card.label[:-1], card.suit.letter
    if deck in STANDARD_DECKS:
        parts = format_html(
            '<use href="#standard-paper"/><use class="traditional" href="#traditional-{0}"/>'
            '<use class="large" href="#large-{0}"/>',
            card.code[::-1],
        )
    else:
        parts = format_html(
            '<use href="#{deck}-paper"/><use class="{role}" href="#{deck}-{figure}"/>'
            '<use href="#{deck}-{suit}"/><text x="25" y="42"{narrow}>{rank}</text>',
            deck=deck,
            suit=suit,
            role="court" if rank in COURTS else "big-pip",
            figure=rank if rank in COURTS else f"big-{suit}",
            rank=as_printed(rank),
            narrow=NARROW if rank == "10" else "",
        )
    return format_html(
        '<svg class="face deck-{} suit-{}" viewBox="0 0 100 140" aria-hidden="true">{}</svg>',
        deck,
        suit,
        parts,
    )


@register.filter
def card_controls(held: Iterable[dict[str, object]], is_passing: bool) -> SafeString:
    """A scene's `held`. As a template's loop, they would be a third of a table's cost."""
    marks = {"new": pgettext("a card", "new"), "hint": pgettext("on a card, very short", "hint")}
    markup = CHECKBOX if is_passing else BUTTON
    return format_html_join("\n", markup, (each | marks for each in held))


@register.filter
@cache_by_reader
def chip(card: engine.Card | str) -> SafeString:
    """A small card that sits in a line of text."""
    card = _as_card(card)
    return format_html(
        '<span class="chip suit-{}" data-rank="{}" role="img" aria-label="{}">{}\ufe0e</span>',
        card.suit.letter,
        index(card),
        card_name(card),
        as_printed(card.label),
    )


@register.filter
def with_chips(text: str) -> SafeString:
    """Text in which each card, written like Q♠, is drawn as a small one."""
    parts = LABEL.split(str(text))
    drawn = ((chip(part) if place % 2 else part,) for place, part in enumerate(parts))
    return format_html_join("", "{}", drawn)


def with_indices(text: str) -> str:
    """Plain text in which each card, written like Q♠, has the reader's letter."""
    return LABEL.sub(lambda card: as_printed(card[0]), text)


@cache_by_reader
def miniature(card: engine.Card) -> SafeString:
    """A scoring card beside a pile of tricks. The style sheet adds its suit."""
    markup = '<b class="suit-{}" role="img" aria-label="{}">{}</b>'
    return format_html(markup, card.suit.letter, card_name(card), index(card))


@register.simple_tag
def deck_sprite(deck: str = DEFAULT_DECK) -> SafeString:
    """All of a deck's drawings: the same for everyone, so it tells nothing of anyone's cards."""
    return _sprite(sprite_name(deck or DEFAULT_DECK))


@register.filter
def sprite_name(deck: str) -> str:
    return "standard" if deck in STANDARD_DECKS else deck


@cache_by_reader
def _sprite(name: str) -> SafeString:
    courts = zip(COURTS, court_letters(), strict=True)
    return render_to_string(f"decks/{name}.svg", {"layouts": PIP_LAYOUTS, "courts": list(courts)})


@register.simple_tag(takes_context=True)
def table_fields(context: template.Context, action: str = "") -> SafeString:
    """A table form's hidden fields. Without a request, the page's script adds the token."""
    fields = {
        "csrfmiddlewaretoken": context.get("csrf_token"),
        "turn": context["turn"],
        "do": action,
    }
    given = (field for field in fields.items() if field[1])
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', given)


@register.filter
def direction_name(direction: str) -> str:
    return str(DIRECTIONS[engine.Direction(direction)])


def chips_as_played(cards: Iterable[engine.Card]) -> SafeString:
    return format_html_join(" ", "{}", ((chip(card),) for card in cards))
