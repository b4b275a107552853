import re
from itertools import groupby

import pytest

from games import engine
from games.table.display.sorting import sort_cards
from tests.support.pages import Page, cards_in
from tests.support.playing import html_of, set_hand, step, table_of

SOUTH = engine.Seat.SOUTH
SOUTH_HAS_EVERY_CLUB = "N:AKQJT98765432... .AKQJT98765432.. ...AKQJT98765432 ..AKQJT98765432."


def page_of(table):
    return Page(html_of(table))


def test_the_pass_says_which_way_and_to_whom(game):
    assert "Pass left: 3 cards to Pip" in page_of(table_of(game)).text


def test_cards_received_stay_marked_until_the_player_plays(game, player):
    table = step(game, player)
    marked = page_of(table).all(**{"class": "card received"})
    assert {engine.card(each["value"]) for each in marked} == table.hand.passes[engine.Seat.EAST]
    assert not page_of(step(game, player)).all(**{"class": "card received"})


def test_exactly_the_illegal_cards_are_disabled(game, player):
    while not (table := step(game, player)).hand.is_over:
        controls = page_of(table).all(name="card")
        allowed = {engine.card(each["value"]) for each in controls if "aria-disabled" not in each}
        assert len(controls) == len(table.hand.held[SOUTH])
        assert allowed == table.hand.legal_cards()


def test_each_seat_shows_how_many_cards_it_holds_and_tricks_it_took(game, player):
    def counts(table, name):
        return [int(each[name]) for each in page_of(table).elements if name in each]

    assert counts(table_of(game), "data-held") == [13] * 4
    while not (table := step(game, player)).hand.is_over:
        seats, winners = (SOUTH, *SOUTH.others), [trick.winner for trick in table.hand.tricks]
        assert counts(table, "data-held") == [len(table.hand.held[seat]) for seat in seats]
        assert counts(table, "data-tricks") == [winners.count(seat) for seat in seats]


def test_scoring_cards_lie_beside_the_pile_of_whoever_took_them(game, player):
    table = step(game, player, 11)
    piles = re.findall(r'<span class="scoring">(.*?)</span>', html_of(table))
    taken = table.view(table.seats[SOUTH]).taken
    expected = [taken[seat] & game.rules.scoring_cards for seat in (SOUTH, *SOUTH.others)]
    assert [cards_in(pile) for pile in piles] == expected
    assert any(expected)


def test_the_last_trick_says_who_led_and_who_won(game, player):
    step(game, player)
    while not (table := step(game, player)).hand.is_over:
        trick, html = table.hand.tricks[-1], html_of(table)
        names = dict(zip((SOUTH, *SOUTH.others), ("You", "Pip", "Trey", "Deuce"), strict=True))
        assert re.findall(r"<bdi>(\w+)</bdi> (led|won)", html) == [
            (names[trick.leader], "led"),
            (names[trick.winner], "won"),
        ]
        marked = re.findall(r'<span class="\w+ winner">.*?aria-label="(.*?)"', html, re.DOTALL)
        assert marked == [dict(trick.plays())[trick.winner].name]


def test_a_moon_is_celebrated(game, player):
    deal = engine.parse_deal(SOUTH_HAS_EVERY_CLUB)
    set_hand(game, engine.Hand.start(game.rules, deal, engine.Direction.HOLD))
    assert "You shot the moon!" in page_of(step(game, player, 13)).text


@pytest.mark.parametrize(
    ("held", "suits"),
    [("2C 2D 2S 2H", "CDSH"), ("2C 2S 2H", "CHS"), ("2C 2D 2H", "DCH"), ("2C 2S", "CS")],
)
def test_suit_colours_alternate_where_they_can(held, suits):
    order = sort_cards(engine.cards(held))
    assert "".join(suit.letter for suit, _ in groupby(card.suit for card in order)) == suits


def test_ranks_can_fall():
    assert engine.codes(sort_cards(engine.cards("2C AC 9H"), falling=True)) == "AC 2C 9H"
