"""Whom text is being written for: their language, and the letters on their cards.

Both follow a request or a socket, as Django's active language does. Text for anyone else is
written inside `writing_for`. Nothing else may change the language, or `current_reader` would lag.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any, NamedTuple, TypeVar, cast

from django.conf import settings
from django.utils import translation

ENGLISH_COURTS = "JQK"
COURTS = {"de": "BDK", "fr": "VDR"}
"""Jack, queen and king. The decks sold in Brazil and in Spain have the English letters."""

Writer = TypeVar("Writer", bound=Callable[..., Any])


class Reader(NamedTuple):
    language: str
    keeps_english_courts: bool = False


IN_ENGLISH = Reader(settings.LANGUAGE_CODE)

_reader = ContextVar("reader", default=IN_ENGLISH)
"""A table asks for it a hundred times, and Django is slow to say which language is active."""


def offered(language: str) -> str:
    """That code if the site has the language, and otherwise nothing."""
    return language if language in dict(settings.LANGUAGES) else ""


def current_reader() -> Reader:
    return _reader.get()


def write_for(reader: Reader) -> None:
    """For the rest of this request or socket."""
    translation.activate(reader.language)  # noqa: TID251
    _reader.set(reader)


@contextmanager
def writing_for(reader: Reader) -> Iterator[None]:
    if (before := current_reader()) == reader:
        yield
        return
    write_for(reader)
    try:
        yield
    finally:
        write_for(before)


def in_every_language(write: Callable[[], str]) -> dict[str, str]:
    """For a notice whose readers may be in another process."""
    texts = {}
    for language, _ in settings.LANGUAGES:
        with writing_for(Reader(language)):
            texts[language] = write()
    return texts


def cache_by_reader(write: Writer) -> Writer:
    """`functools.cache`, for a function that gives words or a card's letter."""
    kept = cache(lambda reader, *args: write(*args))

    @wraps(write)
    def written(*args: Hashable) -> Any:
        return kept(_reader.get(), *args)

    return cast(Writer, written)


def court_letters() -> str:
    language, keeps_english = current_reader()
    return ENGLISH_COURTS if keeps_english else COURTS.get(language, ENGLISH_COURTS)


def as_printed(label: str) -> str:
    """A rank, or a card written like Q♠, with the reader's letter."""
    return label.translate(str.maketrans(ENGLISH_COURTS, court_letters()))
