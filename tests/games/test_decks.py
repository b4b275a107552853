import re
from xml.etree import ElementTree

import pytest

from games import engine
from games.templatetags.cards import STANDARD_DECKS, deck_sprite, face
from profiles.rewards import lifecycle
from profiles.rewards.store.catalogue import ITEMS, Kind
from tests.support.factories import PlayerFactory
from tests.support.pages import cards_in

DECKS = [slug for slug, item in ITEMS.items() if item.kind is Kind.DECK]


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_is_drawn_from_a_sprite_that_names_none(deck):
    sprite = deck_sprite(deck)
    ids = re.findall(r' id="([^"]+)"', sprite)
    faces = "".join(face(card, deck) for card in engine.DECK)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', sprite + faces)) <= set(ids)
    assert cards_in(sprite) == set()
    assert all(cards_in(face(card, deck)) == {card} for card in engine.DECK)


@pytest.mark.parametrize("suit", "CDSH")
def test_a_traditional_card_has_as_many_pips_as_its_rank(suit):
    sprite = ElementTree.fromstring(deck_sprite("traditional"))
    for count, rank in enumerate("23456789T", start=2):
        pips = sprite.findall(f".//g[@id='traditional-{suit}{rank}']/use[@href='#spot-{suit}']")
        assert len({(pip.get("x"), pip.get("y")) for pip in pips}) == count


@pytest.mark.parametrize("deck", STANDARD_DECKS)
def test_a_standard_deck_is_chosen_free_with_a_plain_form(player, seated, game, deck):
    assert seated.get("/inventory/").text.count('id="standard-paper"') == 1
    assert seated.post("/inventory/", {"item": deck}).status_code == 302
    assert seated.get(game.get_absolute_url()).text.count(f"face deck-{deck}") == 13


@pytest.mark.parametrize(
    ("members", "guests", "kept"),
    [("classic", "auto", "classic"), ("large", "auto", "large"), ("auto", "large", "large")],
)
def test_logging_in_changes_the_deck_only_if_the_guest_chose_one(db, members, guests, kept):
    member = PlayerFactory(deck=members)
    lifecycle.merge(PlayerFactory(deck=guests), member)
    member.refresh_from_db()
    assert member.deck == kept
