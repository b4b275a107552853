"""Drawing cards and tables."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import engine

register = template.Library()

COURTS = "JQK"
DEFAULT_DECK = "classic"
NARROW = SafeString(' textLength="42" lengthAdjust="spacingAndGlyphs"')


def _as_card(card: engine.Card | str) -> engine.Card:
    return engine.card(card) if isinstance(card, str) else card


@register.filter
@cache
def face(card: engine.Card | str, deck: str = DEFAULT_DECK) -> SafeString:
    """A card's picture, hidden from screen readers. The page needs `deck_sprite` for that deck."""
    card = _as_card(card)
    rank = card.label[:-1]
    figure = rank if rank in tuple(COURTS) else f"big-{card.suit.letter}"
    return format_html(
        '<svg class="face deck-{deck} suit-{suit}" viewBox="0 0 100 140" aria-hidden="true">'
        '<use href="#{deck}-paper"/><use href="#{deck}-{figure}"/><use href="#{deck}-{suit}"/>'
        '<text x="25" y="42"{narrow}>{rank}</text></svg>',
        deck=deck,
        suit=card.suit.letter,
        figure=figure,
        rank=rank,
        narrow=NARROW if rank == "10" else "",
    )


@register.filter
@cache
def chip(card: engine.Card | str) -> SafeString:
    """A small card that sits in a line of text."""
    card = _as_card(card)
    return format_html(
        '<span class="chip suit-{}" role="img" aria-label="{}">{}\ufe0e</span>',
        card.suit.letter,
        card.name,
        card.label,
    )


@register.simple_tag
def deck_sprite(deck: str = DEFAULT_DECK) -> SafeString:
    return render_to_string(f"decks/{deck or DEFAULT_DECK}.svg")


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
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def nth(place: int) -> str:
    return ("1st", "2nd", "3rd", "4th")[place - 1]
