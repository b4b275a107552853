"""A run of the miner, kept game by game in a journal so that it can be stopped and resumed."""

import json
from collections.abc import Callable
from pathlib import Path

from ..errors import ComputerError
from .miner import Miner, Quotas
from .puzzle import Puzzle


def mine(journal: Path, each_theme: int, seed: int, goes_on: Callable[[int], bool]) -> list[Puzzle]:
    """Mine until every theme is full, or `goes_on` says no to the number found so far."""
    games, quotas = _read(journal), Quotas(each_theme)
    found = [puzzle for puzzles in games.values() for puzzle in puzzles]
    for puzzle in found:
        quotas.add(puzzle)
    miner, number = Miner(quotas, seed), max(games, default=-1)
    while not quotas.are_met and goes_on(len(found)):
        number += 1
        puzzles = miner.mine_game(number)
        with journal.open("a") as file:
            # The newline goes first, to close any line that an interruption cut short.
            file.write("\n" + json.dumps([number, [puzzle.as_data() for puzzle in puzzles]]))
        found += puzzles
    return found


def _read(journal: Path) -> dict[int, list[Puzzle]]:
    first, *lines = (journal.read_text(errors="replace") if journal.exists() else "").split("\n")
    if first:
        raise ComputerError(f"{journal} is not a journal of puzzles")
    games = {}
    for line in lines:
        try:
            number, puzzles = json.loads(line)
            games[number] = [Puzzle.from_data(data) for data in puzzles]
        except (ValueError, TypeError, KeyError):
            continue
    return games
