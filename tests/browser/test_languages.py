"""Four people at one table, each reading their own language."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from games import engine
from games.vocabulary import card_name, the_card
from hearts_site.common.languages import Reader, writing_for
from tests.support.driving import choose_settings, held
from tests.support.languages import words
from tests.support.lines import Line

from .test_events import act, assert_as_drawn
from .test_live import SMALL_WINDOW, in_step

pytestmark = pytest.mark.browser

BROWSERS = {"pt-br": "pt-PT", "es": "es-MX", "de": "de-CH", "fr": "en-US"}
"""The last player chooses French."""
COURTS = {"pt-br": "JQK", "es": "JQK", "de": "BDK", "fr": "VDR"}
SEATED = """
from games.engine import Rules
from games.models import Game
from games.rooms import opening, seating
from profiles.models import Player
host, *guests = Player.objects.order_by("-pk")[:4]
game = opening.open_private_room(host, Rules.parse("classic no-passing", 50))
Game.objects.filter(pk=game.pk).update(deal_key="languages", clock_seconds=None)
for guest in guests:
    seating.join(game, guest)
print(game.get_absolute_url())
"""


def assert_told(page, language, card, is_own):
    with writing_for(Reader(language)):
        line = words(language, "You played %(card)s." if is_own else "%(name)s played %(card)s.")
        said = re.escape(line % {"name": "NAME", "card": the_card(card)})
    expect(page.locator("#narration")).to_contain_text(re.compile(said.replace("NAME", r"\D+\d+")))


def assert_last_trick_shown(page, language, trick):
    chips = page.locator("#last-trick .chip")
    letters = str.maketrans("JQK", COURTS[language])
    expect(chips).to_have_text([f"{card.label.translate(letters)}\ufe0e" for card in trick])
    with writing_for(Reader(language)):
        names = [card_name(card) for card in trick]
    assert chips.evaluate_all("chips => chips.map(chip => chip.ariaLabel)") == names


def test_four_people_play_in_four_languages(site, new_page):
    pages = {
        language: new_page(site, locale=locale, viewport=SMALL_WINDOW, reduced_motion="reduce")
        for language, locale in BROWSERS.items()
    }
    pages["fr"].goto("/")
    pages["fr"].click("#choose-language")
    pages["fr"].get_by_role("button", name="Français").click()
    expect(pages["fr"].locator("#new-game")).to_contain_text(words("fr", "Play now"))
    for page in pages.values():
        choose_settings(page)
    lines, url = [Line(page) for page in pages.values()], site.python(SEATED)
    for language, page in pages.items():
        page.goto(url)
        page.wait_for_selector(f"html[lang={language}] #stage[data-connected]")

    played, chance = [], Random(0)
    while len(played) < 12 or len(played) % 4 or not {"J", "Q", "K"} <= {c.code[0] for c in played}:
        actor = in_step(list(pages.values()))
        before = set(held(actor))
        act(actor, chance)
        played += engine.cards(" ".join(before - set(held(actor))))
        for language, page in pages.items():
            assert_told(page, language, played[-1], page is actor)
            if len(played) % 4 == 0:
                assert_last_trick_shown(page, language, played[-4:])
                assert_as_drawn(page)
    for line in lines:
        assert (line.count("{"), line.count('<div id="table"')) == (len(played), 1)

    pages["de"].click("#open-phrases")
    pages["de"].get_by_role("button", name=words("de", "Well played")).click()
    for language, page in pages.items():
        expect(page.locator("#narration")).to_contain_text(words(language, "Well played"))
