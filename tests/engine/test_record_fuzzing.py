"""Whatever it is given, the reader raises its own error or reads a game that it can write back."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Game, Record, RecordError, Rules, read_record, write_record
from tests.support.hands import random_positions

*_, HAND = random_positions(Rules.parse("omnibus"), Random(1), totals=(1, -2, 3, 4))
SAMPLE = write_record(
    Record(Game(HAND.rules, HAND.totals_before, (HAND,)), ("A", "B", "", ""), "1")
)
SCRAPS = [
    *'[]{}"\\%.:,-\n\r\t\x00 ♠❤\ufe0f\ud800\u2028²٣ßİﬁ①',
    *("10", "9" * 5000, '[Deal "', '[Pass "hold"]', '[Limit "0"]', '[Totals "N:', "[Play]", "QS"),
    *("\nNorth", "\nS", " (West wins)", "Trick 1:", ";", "words", '[Rule "x"]', "\nPassing left\n"),
]
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def is_read(source):
    try:
        record = read_record(source)
    except RecordError as error:
        refusal = error
    else:
        assert read_record(write_record(record)).game == record.game
        return True
    assert 0 < len(str(refusal).encode()) < 1000
    return False


def mutated(rng):
    text = SAMPLE[: rng.choice([rng.randrange(len(SAMPLE)), len(SAMPLE)])]
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randrange(len(text) + 1), rng.randrange(len(SAMPLE))
        scrap = rng.choice(["", rng.choice(SCRAPS), SAMPLE[source : source + rng.randrange(90)]])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 3, 20]) :]
    if rng.random() < 0.5:
        return text
    return text.encode(rng.choice(ENCODINGS), errors="replace")[: rng.choice([-1, None])]


def test_mutated_records():
    rng = Random(1)
    outcomes = [is_read(mutated(rng)) for _ in range(2000)]
    assert 20 < sum(outcomes) < 1900


@given(st.binary() | st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_noise_is_no_record(noise):
    assert not is_read(noise)


def test_too_many_hands_are_refused_before_any_is_played():
    with pytest.raises(RecordError, match="line 3: the record is over the limit of 2 hands"):
        read_record('[Deal "x"]\n' * 3, most_hands=2)
