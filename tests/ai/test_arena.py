import json

import pyspiel
import pytest
from django.core.management import CommandError, call_command

from benchmarks.site_process import ROOT
from games.ai.easy import Easy
from games.ai.openspiel import OpenSpielComputer
from games.engine import DECK

HERE = "tests.ai.test_arena"


class Tiring(Easy):
    """Plays a card that it does not hold once it has made `stamina` passes."""

    stamina = passes = 0

    def choose_pass(self, view, rng):
        Tiring.passes += 1
        return super().choose_pass(view, rng)

    def choose_card(self, view, rng):
        is_tired = Tiring.passes > Tiring.stamina
        return min(DECK - view.cards) if is_tired else super().choose_card(view, rng)


class UniformBot(OpenSpielComputer):
    def make_bot(self, game, player, seed):
        return pyspiel.make_uniform_random_bot(player, seed)


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        call_command("arena", "--json", "--jobs=1", *arguments)
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    return run


def test_a_positive_margin_means_that_the_first_player_is_better(arena):
    result, swapped = arena("medium", "easy", "--deals=40"), arena("easy", "medium", "--deals=40")
    assert 0 < result["interval"][0] < result["margin"] < result["interval"][1]
    assert swapped["margin"] < 0
    assert set(result["seconds_a_decision"]) == {"a", "b"}


def test_the_docs_name_every_key_of_the_json(arena):
    result = arena("easy", "easy", "--deals=1", "--limit=50")
    docs = (ROOT / "docs/computers.md").read_text(encoding="utf-8")
    assert result["limit"] == 50
    assert [key for key in result if f"`{key}`" not in docs] == []


def test_duplicate_deals_cancel_the_luck_between_equals(arena):
    assert arena("expert", "expert", "--deals=12")["interval"] == [0, 0]


def test_the_result_is_the_same_on_several_cores(arena):
    margins = {arena("medium", "easy", "--deals=6", f"--jobs={jobs}")["margin"] for jobs in (1, 2)}
    assert len(margins) == 1


def test_whole_games_give_a_win_rate(arena):
    result = arena("expert", "easy", "--games=12", "--limit=50")
    assert 0.25 < result["win_interval"][0] < result["win_rate"] <= result["win_interval"][1]


def test_an_illegal_card_stops_the_match_and_the_same_command_goes_on(arena, monkeypatch):
    monkeypatch.setattr(Tiring, "stamina", 9)
    with pytest.raises(CommandError, match=r"(?s)round 3, which is illegal.*goes on"):
        arena(f"{HERE}:Tiring", "medium", "--deals=3")
    monkeypatch.setattr(Tiring, "passes", 0)
    resumed = arena(f"{HERE}:Tiring", "medium", "--deals=3")
    assert Tiring.passes == 4
    assert resumed["margin"] == arena("easy", "medium", "--deals=3")["margin"]


def test_openspiels_bots_can_enter(arena):
    assert arena("medium", f"{HERE}:UniformBot", "--deals=12")["margin"] > 0
    ismcts = ("easy", "games.ai.openspiel:ISMCTS", "--deals=1")
    assert arena(*ismcts, "--rules=classic no-passing")["rounds"] == 1
    with pytest.raises(CommandError, match="cannot pass"):
        arena(*ismcts)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hard", "easy"], "not a level"),
        (["easy", "nowhere:Bot"], "cannot load"),
        (["easy", "easy", "--rules=poker"], "not a preset"),
        (["easy", "easy", "--deals=0"], "from 1 to"),
        (["easy", "easy", "--deals=1000001"], "from 1 to"),
    ],
)
def test_bad_arguments_are_named(arena, arguments, words):
    with pytest.raises(CommandError, match=words):
        arena(*arguments)
