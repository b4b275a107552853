"""What other people's code may import. A name may be added, but never taken away."""

from importlib import import_module

import pytest

from benchmarks.site_process import ROOT

PUBLIC = {
    "games.engine": """
        DECK DEFAULT_LIMIT HAND_SIZE HEARTS JACK_OF_DIAMONDS MAX_RECORD_BYTES NO_CARDS NO_SCORES
        PASS_SIZE PENALTY_CARDS QUEEN_OF_SPADES SEATS SEED_BYTES TWO_OF_CLUBS Action BySeat Card
        Cards Choice Deal Direction Game Hand HeartsError HouseRule IllegalActionError
        NotationError Pass Phase Play Preset Record RecordError Rules RulesError Scores Seat
        SeatView Suit Trick add_scores by_seat card card_sequence cards cards_of codes
        deal_from_seed ends_game every_mix format_deal hand_scores is_foregone of_suit parse_deal
        places points read_record record_text seat_view seed_hash write_record
    """,
    "games.ai": """
        Computer ComputerError Level WeightsError decide imagine_hand load_computer reason_for
    """,
    "games.ai.arena": "Match Round Summary run_match summarise",
    "games.ai.master": "Appraisal Master",
    "games.ai.openspiel": "ISMCTS OpenSpielComputer",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_module_offers_exactly_these_names(name):
    module = import_module(name)
    assert sorted(module.__all__) == sorted(PUBLIC[name].split())
    assert all(hasattr(module, each) for each in module.__all__)


@pytest.mark.parametrize("name", PUBLIC)
def test_the_docs_name_it(name):
    assert f"`{name}`" in (ROOT / "docs/computers.md").read_text(encoding="utf-8")
