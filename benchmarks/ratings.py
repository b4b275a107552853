"""Simulated players of known strength, rated by the site's own formula.

python -m benchmarks.ratings

A strength is on the ratings' scale. Each seat's chance of winning follows from the four strengths
in such a way that the levels beat one another as often as they did in the arena.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from games.ai import Level
from leaderboards.ratings.formula import (
    LEVEL_RATINGS,
    ODDS_SCALE,
    Finish,
    Skill,
    rate_against,
    rate_table,
)

STRENGTHS = range(1300, 1801, 100)
PLAYERS_EACH = 20
SEATS = 4
# A win rate w against three equals is a gap of log((1 + 2w) / (2 - 2w)), and a weight ratio of
# 3w / (1 - w). Over the levels' range the second is close to the first to this power.
STEEPNESS = 1.45


def finishes(strengths: Sequence[float], rng: Random) -> list[Finish]:
    weights = [math.exp(STEEPNESS * (each - strengths[0]) / ODDS_SCALE) for each in strengths]
    (winner,) = rng.choices(range(SEATS), weights)
    return [Finish.WON if seat == winner else Finish.LOST for seat in range(SEATS)]


def career(strength: float, level: Level, games: int, rng: Random, quits: float = 0) -> float:
    """The rating after games against a level. A quitter leaves that share of their lost games."""
    skill = Skill()
    for _ in range(games):
        own, *computers = finishes([strength, *[LEVEL_RATINGS[level]] * 3], rng)
        # With perfect foresight, they never leave a game that they would have won.
        if rng.random() < quits and own is Finish.LOST:
            own = Finish.LEFT
        skill = rate_against(LEVEL_RATINGS[level], skill, own, computers)
    return skill.mu


def season(
    strengths: Sequence[float], games: int, rng: Random, quitters: Sequence[int] = ()
) -> list[float]:
    """Everyone's rating after that many live games each, at tables drawn by lot."""
    skills, order = [Skill()] * len(strengths), list(range(len(strengths)))
    for _ in range(games):
        rng.shuffle(order)
        for start in range(0, len(order), SEATS):
            table = order[start : start + SEATS]
            ends = [
                Finish.LEFT if end is Finish.LOST and player in quitters else end
                for player, end in zip(
                    table, finishes([strengths[each] for each in table], rng), strict=True
                )
            ]
            rated = rate_table([skills[each] for each in table], ends)
            for player, skill in zip(table, rated, strict=True):
                skills[player] = skill
    return [skill.mu for skill in skills]


def ordered_share(strengths: Sequence[float], ratings: Sequence[float]) -> float:
    """Of the pairs of unequal players, the share that the ratings put the right way round."""
    pairs = combinations(zip(strengths, ratings, strict=True), 2)
    return fmean((a - b) * (x - y) > 0 for (a, x), (b, y) in pairs if a != b)


def _report(name: str, strengths: Sequence[float], ratings: Sequence[float]) -> None:
    means = [fmean(ratings[start :: len(STRENGTHS)]) for start in range(len(STRENGTHS))]
    in_order = ordered_share(strengths, ratings)
    print(f"{name:32}", *(f"{mean:5.0f}" for mean in means), f" {in_order:.0%} of pairs in order")


def main() -> None:
    strengths = [*STRENGTHS] * PLAYERS_EACH
    print(f"{'true strength':32}", *(f"{each:5}" for each in STRENGTHS))
    for games in (20, 100):
        _report(f"live, {games} games", strengths, season(strengths, games, Random(1)))
    for level, games in ((Level.MEDIUM, 20), (Level.MEDIUM, 100), (Level.MASTER, 100)):
        ratings = [career(each, level, games, Random(n)) for n, each in enumerate(strengths)]
        _report(f"against {level}, {games} games", strengths, ratings)

    costs = [
        career(each, Level.MEDIUM, 100, Random(n))
        - career(each, Level.MEDIUM, 100, Random(n), 0.25)
        for n, each in enumerate(strengths)
    ]
    spread = f"{min(costs):.1f} to {max(costs):.0f} points, {fmean(costs):.0f} on average"
    print(f"quitting a lost game in four against medium costs {spread}")
    quitters = range(len(STRENGTHS))
    stayed, left = (season(strengths, 100, Random(1), who) for who in ((), quitters))
    costs = [stayed[each] - left[each] for each in quitters]
    print(f"quitting every lost live game costs {min(costs):.0f} to {max(costs):.0f} points")
    print(f"5,000 straight wins against easy: {career(5000, Level.EASY, 5000, Random(1)):.0f}")
    print(f"100 straight losses against master: {career(-5000, Level.MASTER, 100, Random(1)):.0f}")


if __name__ == "__main__":
    main()
