"""Playing a sample member's seat: a computer chooses, with lapses that set its strength."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from games.ai import Level, decide, load_computer
from games.models import Game
from games.table import computers
from games.table.actions import act, change
from games.table.commands import Act, Command, Request, Tick
from games.table.state import Table

_computer = cache(load_computer)


class Style(NamedTuple):
    level: Level
    lapses: float
    """The share of decisions that `easy` makes instead."""


def play_out(game: Game, styles: Mapping[int, Style], chance: Random) -> None:
    """Play to the end, with each player's style by their id. A hand is one change, for speed."""

    def choose(table: Table) -> Command | None:
        if command := computers.next_command(table):
            return command
        if table.hand.is_over:
            return None
        seat = table.seats[table.hand.to_act[0]]
        if seat.player_id is None:
            raise RuntimeError(f"The {table.level} computer did not answer at once")
        style = styles[seat.player_id]
        level = Level.EASY if chance.random() < style.lapses else style.level
        return Act.choosing(table, decide(_computer(level), table.view(seat), chance))

    while not (table := change(game.code, Tick(), choose=choose).table).is_finished:
        for seat in table.people:
            act(game.code, seat.player_id or 0, Request("next-hand", table.turn))
