"""Dates, numbers, the ledger and achievements are stored once and worded for each reader."""

from datetime import UTC, date, datetime
from html import unescape

import pytest

from hearts_site.common.languages import Reader, writing_for
from hearts_site.common.moments import DAY_STYLES, STYLES, Moment, calendar_day
from hearts_site.common.numbers import grouped, nth
from profiles.rewards.achievements.catalogue import ACHIEVEMENTS
from profiles.rewards.reasons import Reason, worded
from profiles.rewards.wallet import Currency, post
from tests.support.languages import LANGUAGES, TRANSLATED, speaking, words


@pytest.mark.parametrize(
    ("language", "day", "number"),
    [
        ("en-gb", "9 March 2027", "12,500.5"),
        ("pt-br", "9 de março de 2027", "12.500,5"),
        ("es", "9 de marzo de 2027", "12\xa0500,5"),
        ("de", "9. März 2027", "12.500,5"),
        ("fr", "9 mars 2027", "12\xa0500,5"),
    ],
)
def test_days_and_numbers_are_written_as_the_language_writes_them(language, day, number):
    with writing_for(Reader(language)):
        assert calendar_day(date(2027, 3, 9)) == day
        assert grouped(12500.5, 1) == number


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_date_format_mistakes_a_word_for_its_letters(language):
    """An unescaped `de` would be the day and the time zone."""
    at = datetime(2027, 3, 9, 18, 45, tzinfo=UTC)
    with writing_for(Reader(language)):
        written = [str(Moment(at, style)).removesuffix(" UTC") for style in STYLES]
        written += [calendar_day(at.date(), style) for style in DAY_STYLES]
    assert [each for each in written if "09" in each or "UTC" in each] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_ledger_is_worded_for_whoever_reads_it_now(player, language):
    achievement = next(each for each in ACHIEVEMENTS.values() if not each.is_medal)
    with writing_for(Reader("fr" if language == "de" else "de")):
        post(player, Currency.GEMS, 5, reason=Reason.AWARD, key="a", award=[achievement.slug, 0])
    with writing_for(Reader(language)):
        line = words(language, Reason.AWARD.value) % {"award": achievement.name}
    assert line in unescape(speaking(language, player).get("/wallet/").text)


def test_a_reason_that_was_stored_as_text_is_shown_as_it_is(player):
    post(player, Currency.GOLD, 5, reason="100% Daily top-up", key="a")
    assert "100% Daily top-up" in speaking("de", player).get("/wallet/").text


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_achievement_is_described_in_the_readers_language(player, language):
    page = unescape(speaking(language, player).get("/achievements/").text)
    with writing_for(Reader("en-gb")):
        lines = [str(achievement.line) for achievement in ACHIEVEMENTS.values()]
    assert [line for line in lines if words(language, line) not in page] == []


def test_a_place_in_the_ledger_is_plain_text():
    """Django's own French ordinals are HTML."""
    with writing_for(Reader("fr")):
        line = worded(Reason.DAILY_DEAL.name, {"place": 1})
        assert nth(1) in line
    assert "<" not in line


@pytest.mark.parametrize(
    ("language", "places"),
    [("en-gb", "1st 4th 11th 21st"), ("fr", "1er 4e 11e 21e"), ("de", "1. 4. 11. 21.")],
)
def test_any_place_is_written_as_the_language_writes_it(language, places):
    with writing_for(Reader(language)):
        assert [nth(place) for place in (1, 4, 11, 21)] == places.split()
