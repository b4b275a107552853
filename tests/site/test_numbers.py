import re

import pytest
from django.template import Context, Template

from hearts_site.common.languages import Reader, writing_for
from hearts_site.common.numbers import grouped, percent_of
from profiles.rewards.templatetags.rewards import coins


@pytest.mark.parametrize(("language", "written"), [("en", "−1,500.5"), ("de", "−1.500,5")])
def test_a_number_is_written_as_its_reader_would(language, written):
    with writing_for(Reader(language)):
        assert grouped(-1500.5, 1) == written


def test_a_share_of_nothing_is_nought():
    assert (percent_of(1, 3), percent_of(0, 0)) == ("33%", "0%")


def test_an_amount_shows_its_number_and_reads_out_its_currency():
    assert '1,500<span class="unseen"> gold coins</span>' in coins(1500, "gold")
    assert '−1<span class="unseen"> gem</span>' in coins(-1, "gems")


@pytest.mark.parametrize("chart", ["line_chart", "bar_chart"])
def test_a_chart_has_decimal_commas_in_its_words_but_not_in_its_positions(chart):
    template = Template(f"{{% load charts %}}{{% {chart} 'Title' points decimals=1 %}}")
    with writing_for(Reader("de")):
        drawn = template.render(Context({"points": [("a", 1.3), ("b", 2.7), ("c", 7.1)]}))
    positions = re.findall(r' (?:c?[xy][12]?|width|height)="([^"]*)"', drawn)
    assert "2,7" in drawn
    assert any("." in each for each in positions)
    assert not any("," in each for each in positions)
