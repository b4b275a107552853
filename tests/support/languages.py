"""The catalogues' words, and a pseudo-language in which every translated text is disguised."""

import re
from contextlib import contextmanager
from functools import cache
from html.parser import HTMLParser
from unittest.mock import patch

from django.conf import settings
from django.test import Client, override_settings
from django.utils import translation
from django.utils.translation import trans_real

from hearts_site.common.languages import COURTS, Reader, writing_for
from hearts_site.languages import catalogues
from hearts_site.languages.checking import CARD, PLACEHOLDER, TAG

from .clients import client_of

LANGUAGES = [code for code, _ in settings.LANGUAGES]
TRANSLATED = [code for code in LANGUAGES if code != settings.LANGUAGE_CODE]
PSEUDO = "de-at"
"""It has German's formats and court cards, but a code of its own, by which its words are cached."""

_KEPT = re.compile(f"({PLACEHOLDER.pattern}|{TAG.pattern}|{CARD.pattern}|&#?\\w+;|%%)")
_WIDE = {letter: letter + 0xFEE0 for letter in range(128) if chr(letter).isalpha()}
_READ_OUT = {"aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"}
_SENTENCE = re.compile("^(?!True$)[A-Z][a-z]+( |$)|[\uff21-\uff5a]")
_NOT_WORDS = {"script", "style", "code", "kbd", "pre", "samp", "textarea"}


marked_messages = cache(catalogues.marked_messages)


def words(language, english):
    """A message in that language. One that stays the same could tell no languages apart."""
    with writing_for(Reader(language)):
        translated = translation.gettext(english)
    assert (translated == english) == (language == settings.LANGUAGE_CODE), (language, english)
    return translated


def speaking(language, player=None):
    """A test client whose browser asks for that language."""
    options = {"headers": {"Accept-Language": language}}
    return client_of(player, **options) if player else Client(**options)


def language_of(response):
    """The header and the page must agree."""
    assert f'<html lang="{response["Content-Language"]}"' in response.text
    return response["Content-Language"]


def disguised(text):
    """In full-width letters, so that any ordinary letter on a page was never translated."""
    parts = _KEPT.split(text)
    return "".join(part if odd % 2 else part.translate(_WIDE) for odd, part in enumerate(parts))


@contextmanager
def pseudo_language():
    """It knows the marked messages, and those of Django and the other libraries."""
    real, marked = trans_real.DjangoTranslation(PSEUDO), marked_messages()
    ours = {f"{each.context}\x04" * bool(each.context) + _first(each.id) for each in marked}

    def shown(english, key):
        is_known = key in ours or key in real._catalog or (key, 0) in real._catalog
        return disguised(english.rpartition("\x04")[2]) if is_known else english

    class Pseudo:
        def __getattr__(self, name):
            return getattr(real, name)

        def gettext(self, message):
            return shown(message, message)

        def ngettext(self, one, many, count):
            return shown(one if count == 1 else many, one)

    with (
        override_settings(LANGUAGES=[*settings.LANGUAGES, (PSEUDO, disguised("Pseudo"))]),
        patch.dict(trans_real._translations, {PSEUDO: Pseudo()}),
        patch.dict(COURTS, {PSEUDO: COURTS["de"]}),
    ):
        yield


def _first(message_id):
    return message_id if isinstance(message_id, str) else message_id[0]


class _Texts(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.for_machines, self._skipping = [], [], []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in _NOT_WORDS or given.get("translate") == "no" or self._skipping[-1:] == [tag]:
            self._skipping += [] if tag == "input" else [tag]
        for name, value in attributes:
            is_a_sentence = name.startswith("data-") and _SENTENCE.search(value or "")
            is_a_description = name == "content" and given.get("name") == "description"
            if name in _READ_OUT or name == "hx-confirm" or is_a_sentence or is_a_description:
                self.handle_data(value or "")
            else:
                self.for_machines.append((name, value or ""))

    def handle_endtag(self, tag):
        if self._skipping[-1:] == [tag]:
            self._skipping.pop()

    def handle_data(self, data):
        if not self._skipping and data.strip():
            self.found.append(" ".join(data.split()))


def texts_in(html):
    """All that is shown or read out, but for code and what is marked `translate="no"`."""
    parser = _Texts()
    parser.feed(html)
    return parser.found


def attributes_in(html):
    """Those that a browser or a script reads, and no person."""
    parser = _Texts()
    parser.feed(html)
    return parser.for_machines
