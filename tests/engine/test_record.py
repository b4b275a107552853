import codecs
import re

import pytest

from games.engine import MAX_RECORD_BYTES, RecordError, read_record

HEAD = """[Rules "classic"]
[Limit "100"]
[South "Ann"]

[Deal "N:J964.AJ54.6.Q642 AQ.97.AKT97.K985 T853.KQ862.32.AJ K72.T3.QJ854.T73"]
[Pass "left"]
"""
CARDS = """[PassN "9S AH 4C"]
[PassE "KC 5C AD"]
[PassS "3S TS AC"]
[PassW "TC 7S 7C"]
2C 9C JC AC
5D 6D 9D AD
"""
CLEAN = HEAD + CARDS
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def each_card(rewrite):
    return HEAD + re.sub(r"\b([2-9TJQKA])([CDHS])\b", lambda m: rewrite(*m.groups()), CARDS)


TYPED = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "10 for T": re.sub(r"T(?=[0-9CS])", "10", CLEAN),
    "suit first": each_card(lambda rank, suit: suit + rank),
    "symbols": each_card(lambda rank, suit: rank + SYMBOLS[suit]),
    "symbols first": each_card(lambda rank, suit: SYMBOLS[suit] + rank.replace("T", "10")),
    "emoji": each_card(lambda rank, suit: f"{rank}{SYMBOLS[suit]}\ufe0f"),
    "commas": HEAD + re.sub(r"(?<=[CDHS]) (?=\w\w)", ", ", CARDS),
    "trick numbers": CLEAN.replace("2C 9C", "1. 2C 9C").replace("5D 6D", "2.5D 6D"),
    "ranks in any order": CLEAN.replace("J964.AJ54", "49J6.4A5J"),
    "from another seat": CLEAN.replace("N:J964.AJ54.6.Q642 ", "E:").replace(
        'T73"', 'T73 J964.AJ54.6.Q642"'
    ),
    "curly quotes": re.sub(r'"(.*)"', r"“\1”", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "wide spaces": CLEAN.replace(" ", "\u3000\u2009"),
    "tabs": CLEAN.replace(" ", "\t"),
    "comments": "% saved by hand\n" + CLEAN.replace("9C JC", "9C {a long\nthought} JC"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n"),
    "unknown tags": '[Event "Club night"]\n' + CLEAN,
    "no last newline": CLEAN.rstrip(),
}
SAVED = {
    "UTF-8": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE without one": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
}


@pytest.mark.parametrize("typed", TYPED)
def test_every_way_of_typing_and_saving_gives_the_same_game(typed):
    assert TYPED[typed] != CLEAN
    expected = read_record(CLEAN).game
    assert len(expected.hand.plays) == 8
    for name, save in SAVED.items():
        assert read_record(save(TYPED[typed])).game == expected, name


def test_a_dash_marks_a_void():
    deal = (
        '[Deal "N:AKJ.A.AKQ.765432 Q.KQJT98765432.{0}.{0} T98765.{0}.JT9.JT98 432.{0}.8765432.AKQ"]'
    )
    assert read_record(deal.format("-")) == read_record(deal.format(""))


def test_a_windows_code_page_keeps_a_name():
    assert read_record(CLEAN.replace("Ann", "Zoë").encode("cp1252")).names[2] == "Zoë"


@pytest.mark.parametrize(("name", "encoding"), [("Šťastný", "cp1250"), ("François", "mac_roman")])
def test_another_code_page_keeps_the_game(name, encoding):
    saved = CLEAN.replace("Ann", name).encode(encoding)
    assert read_record(saved).game == read_record(CLEAN).game


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (CLEAN.replace("AKT97", "AKT9"), "line 5: East has 12 cards; 7D is missing"),
        (CLEAN.replace("5D 6D", "5D ZZ"), 'line 12: "ZZ" is not a card'),
        (CLEAN.replace("9C JC", "9D JC"), "line 11: .*must follow clubs"),
        (CLEAN.replace("classic", "classic blitz"), 'line 1: "blitz" is not a preset'),
        (HEAD + '[Play "N"]\nC2 C9 CJ CA', "line 7: .*Play"),
        ("", "empty|no deal"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture|image|PNG"),
        (CLEAN + " " * MAX_RECORD_BYTES, "1 MB"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "bytes",
)
def test_a_wrong_record_names_its_line_and_cause(wrong, message):
    with pytest.raises(RecordError, match=message):
        read_record(wrong)


def test_a_limit_is_refused_just_past_the_highest():
    assert read_record(CLEAN.replace('"100"', '"1000"')).game.rules.limit == 1000
    with pytest.raises(RecordError, match=r"line 2: .*1 to 1000"):
        read_record(CLEAN.replace('"100"', '"1001"'))
