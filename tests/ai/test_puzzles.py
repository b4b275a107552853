import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games import engine
from games.ai import imagine_hand
from games.ai.equivalents import runs_of
from games.ai.puzzles import SHIPPED, Puzzle, Theme, read_puzzles, shipped_puzzles
from games.ai.puzzles.miner import HARD, Miner, Quotas
from games.ai.puzzles.puzzle import SOLVER, from_solvers_seat
from games.ai.puzzles.search import LEAST_POINTS, LEAST_WIN_CHANCE, Search
from games.ai.weights import load_weights
from tests.support.blunders import before_the_queen
from tests.support.puzzles import a_puzzle, puzzles_of

PUZZLES = list(shipped_puzzles().values())
ROUNDING = 1.01


def test_a_thousand_are_shipped_in_both_presets_with_fifty_of_each_theme():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000
    assert min(themes[theme] for theme in Theme) >= 50
    for theme in set(Theme) - {Theme.JACK}:
        assert {puzzle.view.rules.preset for puzzle in puzzles_of(theme)} == set(engine.Preset)


def test_the_file_reads_back_as_it_was_written_with_the_same_ids():
    lines = SHIPPED.read_text().splitlines()
    assert [puzzle.as_data() for puzzle in PUZZLES] == [*map(json.loads, lines)]


def test_each_is_a_position_that_the_engine_can_reach():
    for puzzle in PUZZLES:
        assert engine.seat_view(imagine_hand(puzzle.view, Random(0)), SOLVER) == puzzle.view


def test_each_weighs_every_choice_and_has_one_plainly_best_with_reasons():
    for puzzle in PUZZLES:
        answer, *others = puzzle.options
        if puzzle.theme is Theme.PASSING:
            assert len(set(puzzle.passes)) == 4
        else:
            assert set(puzzle.choices) == {frozenset(run[:1]) for run in runs_of(puzzle.view)}
        points = min(other.points - answer.points for other in others)
        chance = min(answer.win_chance - other.win_chance for other in others)
        assert ROUNDING * max(points / LEAST_POINTS, chance / LEAST_WIN_CHANCE) >= 1
        assert all(other.reason.worded() for other in others)


def test_turning_the_table_keeps_the_position():
    hand = replace(before_the_queen(), totals_before=(1, 2, 3, 4)).rewound(6)
    view = engine.seat_view(hand, engine.Seat.EAST)
    turned = from_solvers_seat(view)
    assert (turned.totals, turned.legal) == ((4, 1, 2, 3), view.legal)
    assert engine.seat_view(imagine_hand(turned, Random(0)), SOLVER) == turned


def test_a_search_is_plain_only_if_one_choice_beats_every_other():
    def is_plain(*codes):
        view = engine.seat_view(before_the_queen(), SOLVER)
        search = Search.run(load_weights(), view, [*map(engine.cards, codes)], 128, Random(0))
        return search.best.cards, search.is_plain()

    assert is_plain("AS", "4S") == (engine.cards("4S"), True)
    assert not is_plain("AS", "4S", "3S")[1]


def test_what_every_level_gets_right_is_no_puzzle():
    view = engine.seat_view(before_the_queen(), SOLVER)
    assert Miner(Quotas(100), 0).puzzle_at(view, Random(0)) is None


def test_the_miner_finds_the_plainest_shipped_puzzle_again():
    following = (each for each in puzzles_of(Theme.JACK) if each.view.trick.cards)
    puzzle = max(
        following, key=lambda each: min(o.points for o in each.options[1:]) - each.answer.points
    )
    found = Miner(Quotas(100), 0).puzzle_at(puzzle.view, Random(0))
    assert (found.id, found.answer.cards) == (puzzle.id, puzzle.answer.cards)
    assert Puzzle.from_data(found.as_data()) == found


def test_easy_puzzles_fill_only_half_of_a_quota():
    quotas, puzzle = Quotas(4), replace(a_puzzle(), rating=HARD - 1)
    kind = puzzle.theme, puzzle.view.rules.preset
    quotas.add(puzzle)
    assert (quotas.has_room(*kind, HARD - 1), quotas.has_room(*kind, HARD)) == (False, True)
    quotas.add(replace(puzzle, rating=HARD))
    assert not quotas.has_room(*kind, HARD)


def test_the_command_goes_on_from_its_journal_past_a_line_that_was_cut_short(tmp_path, monkeypatch):
    journal, output = tmp_path / "journal", tmp_path / "puzzles.jsonl"
    journal.write_text(f"\n{json.dumps([0, [PUZZLES[0].as_data()]])}\n[1, [{{")
    monkeypatch.setattr("games.ai.puzzles.miner.OTHER_ENDINGS", 0)
    monkeypatch.setattr(
        Quotas, "are_met", property(lambda self: "\n[1, [{\n" in journal.read_text())
    )
    call_command("mine_puzzles", "--each-theme=2", journal=journal, output=output)
    number, found = json.loads(journal.read_text().splitlines()[-1])
    assert (number, bool(found)) == (1, True)
    assert {each.id for each in read_puzzles(output)} == {
        PUZZLES[0].id,
        *(each["id"] for each in found),
    }


def test_the_command_leaves_another_file_alone(tmp_path):
    (notes := tmp_path / "notes").write_text("Mine")
    with pytest.raises(CommandError, match="not a journal"):
        call_command("mine_puzzles", journal=notes, output=tmp_path / "output")
    assert notes.read_text() == "Mine"
