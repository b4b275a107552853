"""Finding a barred word in a name, without tripping on an innocent word that contains one."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from profiles.lookalikes import name_key, name_shape, visible
from profiles.models import Player

from .models import BarredWord, Sanction

_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CAPITAL_AFTER_SMALL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def has_barred_word(text: str, player: Player | None = None) -> bool:
    """A reset name counts as one: for everyone by itself, and for its owner in any longer name."""
    barred = BarredWord.objects.values_list("word", "anywhere")
    if any(contains(text, word, anywhere=anywhere) for word, anywhere in barred):
        return True
    spellings = {"".join(words) for form in _forms(text) for words in _readings(form)}
    resets = Sanction.objects.filter(former_name_key__gt="").in_force()
    return any(
        any("".join(words_of(form)) in spellings for form in _forms(name))
        or (player is not None and owner == player.pk and contains(text, name))
        for name, owner in resets.values_list("former_name", "player")
    )


def contains(text: str, barred: str, *, anywhere: bool = False) -> bool:
    """Whether the word or phrase stands by itself in the text, however it is disguised."""
    wanted = " ".join(words_of(barred))
    run_together = wanted.replace(" ", "")
    if not wanted:
        return False
    if anywhere:
        return any(run_together in "".join(words) for words in _readings(text))
    return any(
        f" {wanted} " in f" {' '.join(words)} " or run_together in words
        for words in _readings(text)
    )


@lru_cache(maxsize=4096)
def words_of(text: str, categories: str = "LMN") -> tuple[str, ...]:
    """Each run of characters in those Unicode categories, folded. Lone letters join up."""
    runs = groupby(visible(text), lambda each: unicodedata.category(each)[0] in categories)
    pieces = ["".join(piece) for is_word, piece in runs if is_word]
    words: list[str] = []
    for are_lone, group in groupby(pieces, lambda piece: len(piece) == 1):
        run = list(group)
        words += ["".join(run)] if are_lone else run
    return tuple(_ACCENTS.sub("", name_key(word)) for word in words)


@lru_cache(maxsize=4096)
def _forms(text: str) -> tuple[str, str]:
    return text, name_shape(text)


def _readings(text: str) -> Iterator[tuple[str, ...]]:
    """Digits may end a word or stand for letters, and a capital may start a word."""
    for spaced in (text, _CAPITAL_AFTER_SMALL.sub(" ", text)):
        yield words_of(spaced)
        yield words_of(spaced, "LM")
        yield words_of(" ".join(map(_with_digits_as_letters, spaced.split())))


def _with_digits_as_letters(word: str) -> str:
    return word.translate(_DIGITS_AS_LETTERS) if any(map(str.isalpha, word)) else word
