"""The kernels that `expert` and `master` call. Each takes a table as one seat sees it."""

from typing import Any

import numpy as np

from .compiling import entry_point
from .dice import Dice
from .masks import lowest
from .network import soften
from .policy import make_pass, options_of, play_out, weigh
from .reader import READING, deal_hidden, study
from .simulator import TABLE, deal_rest, play, score, set_aside, start_play


@entry_point
def replay(tables: Any, cards: Any) -> None:
    for card in cards:
        play(tables[0], card)


@entry_point
def consult(policy: Any, tables: Any, seat: int, choices: Any) -> None:
    """Leave in the choice the policy's chance of each distinct card."""
    weigh(policy[0], tables[0], seat, choices[0], options_of(tables[0], seat))
    soften(choices[0])


@entry_point
def roll_out(
    policy: Any,
    reader: Any,
    seen: Any,
    seat: int,
    candidates: Any,
    ends: Any,
    choices: Any,
    dice: Dice,
) -> Any:
    """Try each candidate mask in the same imagined deals.

    Fills `ends`, by deal and candidate, with the table as the hand left it, and gives its scores.
    """
    scores = np.zeros((len(ends), len(candidates), 4), np.int64)
    tables, readings, choice = np.zeros(1, TABLE), np.zeros(1, READING), choices[0]
    world = tables[0]
    moves = study(seen[0], seat, readings[0])
    for number in range(len(ends)):
        tables[0] = seen[0]
        if world.passing:
            deal_rest(world, dice)
            for step in range(1, 4):
                make_pass(policy[0], world, (seat + step) & 3, choice)
        else:
            deal_hidden(reader[0], world, readings[0], moves, choice, dice)
        for index in range(len(candidates)):
            ends[number, index] = world
            table = ends[number, index]
            if table.passing:
                set_aside(table, seat, candidates[index])
                start_play(table)
            else:
                play(table, lowest(candidates[index]))
            play_out(policy[0], table, choice)
            score(table, scores[number, index])
    return scores
