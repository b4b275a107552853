"""The engine's English, worded at the edge. The catalogue here is the tests' own."""

import copy

import pytest
from django.utils.translation import trans_real

from games import engine
from games.ai.reasons import Cause, Claim, Reason
from games.forms import NewGameForm
from games.table.display.wording import play_line, reason_line
from games.templatetags.cards import chip
from games.vocabulary import card_name, translated
from hearts_site.common.languages import Reader, writing_for

DEAL = '[Deal "N:J964.AJ54.6.Q642 AQ.97.AKT97.K985 T853.KQ862.32.AJ K72.T3.QJ854.T73"]'
GERMAN = {
    "a seat\x04East": "Ost",
    "a suit\x04clubs": "Kreuz",
    "the suit in a card’s name\x04spades": "Pik",
    "a card\x04jack of %(suit)s": "%(suit)s-Bube",
    "a card as a direct object\x04the jack of %(suit)s": "den %(suit)s-Buben",
    "a card as a direct object\x04the queen of %(suit)s": "die %(suit)s-Dame",
    "%(name)s played %(card)s.": "%(name)s spielte %(card)s.",
    "line %(line)d: %(cause)s": "Zeile %(line)d: %(cause)s",
    "%(code)s cannot be played: %(cause)s": "%(code)s geht nicht: %(cause)s",
    "%(seat)s does not hold the %(card)s": "%(seat)s hat die Karte %(card)s nicht",
    "Classic": "Klassisch",
    Claim.NONE_HIGHER.value: "Niemand hat mehr in %(suit)s.",
    Claim.ON_PURPOSE.value: "%(figure)s statt %(against)s.",
}


@pytest.fixture
def german(monkeypatch):
    """Luxembourg's, so that what is cached for it reaches no other test of German."""
    monkeypatch.setattr(trans_real.translation("de-lu"), "_catalog", GERMAN)
    with writing_for(Reader("de-lu")):
        yield


def refusal_of(record):
    with pytest.raises(engine.RecordError) as refusal:
        engine.read_record(record)
    return refusal.value


def test_in_english_each_card_has_the_engine_s_name():
    assert all(card_name(card) == card.name for card in engine.DECK)


@pytest.mark.parametrize(
    "record",
    [
        "",
        "x" * 3000,
        '[Deal "N:J964.AJ54.6.Q64 - - -"]',
        '[Deal "N:J964.AJ54.6.Q642 - - -"]',
        f'{DEAL}[Pass "hold"]\n2C 5X',
        f'{DEAL}[Pass "hold"]\n2C QS',
    ],
    ids=range(6),
)
def test_in_english_a_record_s_error_is_the_engine_s_own(record):
    error = refusal_of(record)
    assert translated(copy.deepcopy(error.message)) == str(error)


def test_a_record_s_error_is_translated_down_to_its_seat_and_card(german):
    error = refusal_of(f'{DEAL}[Pass "hold"]\n2C JS')
    assert str(error) == "line 2: JS cannot be played: East does not hold the jack of spades"
    assert translated(error.message) == "Zeile 2: JS geht nicht: Ost hat die Karte Pik-Bube nicht"


def test_a_played_card_takes_its_own_article(german):
    assert play_line("Pip", engine.card("JS")) == "Pip spielte den Pik-Buben."
    assert play_line("Pip", engine.card("QS")) == "Pip spielte die Pik-Dame."


def test_a_drawn_card_is_named_in_each_reader_s_language(german):
    assert 'aria-label="Pik-Bube"' in chip("JS")
    with writing_for(Reader("en")):
        assert 'aria-label="jack of spades"' in chip("JS")


def test_a_reason_has_the_reader_s_suits_and_decimals(german):
    claims = (Claim.NONE_HIGHER, {"suit": 0}), (Claim.ON_PURPOSE, {"figure": 2.5, "against": 1})
    reason = Reason(Cause.GAME, engine.cards("AC"), claims=claims)
    assert reason_line(reason, ()) == "Niemand hat mehr in Kreuz. 2,5 statt 1,0."
    assert reason.worded().endswith("2.5 on average, against 1.0.")


def test_a_form_s_choices_are_worded_when_they_are_shown(german):
    assert "Klassisch" in str(NewGameForm()["preset"])
