"""The file of puzzles: one line of JSON for each."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from .puzzle import Puzzle

SHIPPED = Path(__file__).with_name("puzzles.jsonl")


@cache
def shipped_puzzles() -> Mapping[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED)}


def read_puzzles(path: Path) -> list[Puzzle]:
    return [Puzzle.from_data(json.loads(line)) for line in path.read_text().splitlines()]


def write_puzzles(puzzles: Iterable[Puzzle], path: Path) -> None:
    ordered = sorted(puzzles, key=lambda puzzle: puzzle.id)
    lines = (json.dumps(puzzle.as_data(), separators=(",", ":")) + "\n" for puzzle in ordered)
    path.write_text("".join(lines))
