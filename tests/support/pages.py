"""Reading HTML as a browser without scripts would."""

import re
from html.parser import HTMLParser

from games import engine


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html = html if isinstance(html, str) else html.content.decode()
        self.elements = []
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **{name: value or "" for name, value in attrs}})

    def all(self, **wanted):
        return [each for each in self.elements if wanted.items() <= each.items()]

    def one(self, **wanted):
        (found,) = self.all(**wanted)
        return found

    @property
    def phase(self):
        return self.one(id="table")["data-phase"]

    @property
    def version(self):
        return int(self.one(id="table")["data-version"])

    @property
    def text(self):
        return " ".join(re.sub(r"<[^>]+>", " ", self.html).split())


def cards_in(html):
    """Every card that the HTML names or draws, in any of the ways that the site has."""
    drawn = re.findall(r'suit-(\w)" viewBox(?:(?!</svg>).)*?<text[^>]*>(\w+)</text>', html)
    drawn += re.findall(r'href="#(?:traditional|large)-([CDSH])(\w)"', html)
    found = {engine.card(rank + suit) for suit, rank in drawn}
    return found | {
        card
        for card in engine.DECK
        if f'"{card.code}"' in html
        or f'-{card.code}"' in html
        or any(_follows_no_digit(words, html) for words in (card.label, card.name))
    }


def _follows_no_digit(words, html):
    # A pattern that starts with its text is searched for many times faster.
    return re.search(rf"{words}(?<!\d{words})", html)
