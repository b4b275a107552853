"""Whether a reason names the largest part of its gap, when that is measured again.

python -m benchmarks.reasons [DECISIONS [SEED]] [--show N]

South plays seeded games of both presets as `easy` and as `medium`, against three `expert`s. Each
flagged decision is played out again with another seed. `--show` prints some, drawn at random.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from statistics import median

from games.ai import Level, load_computer
from games.ai.grading import Fault, Grade, decisions_of
from games.ai.grading.grader import Grader
from games.ai.reasons import Reason
from games.ai.reasons.gap import Gap
from games.ai.reasons.prospect import play_out
from games.engine import SEATS, Preset, Seat, SeatView, codes

from .grading import hands_played_by

DEALS = 4096
TARGET = 0.9


def flagged(grader: Grader, seed: int) -> Iterator[tuple[SeatView, Grade, Reason]]:
    players = [
        hands_played_by(load_computer(level), preset, f"reasons {seed} {level} {preset}")
        for level in (Level.EASY, Level.MEDIUM)
        for preset in Preset
    ]
    for hand in chain.from_iterable(zip(*players, strict=True)):
        for decision in decisions_of(hand, Seat.SOUTH):
            grade = grader.grade(decision)
            if grade.verdict.is_flagged and isinstance(grade.reason, Reason):
                yield decision.view, grade, grade.reason


def described(view: SeatView, grade: Grade, reason: Reason) -> Iterator[str]:
    totals = ", ".join(f"{seat.label} {view.totals[seat]}" for seat in SEATS)
    yield f"{view.rules}, to {view.rules.limit}. Totals before the hand: {totals}."
    yield f"The pass: {view.direction}. South holds {codes(sorted(view.cards))}."
    if view.passed:
        yield f"South passed {codes(sorted(view.passed))}, and got {codes(sorted(view.received))}."
    for number, trick in enumerate(view.all_tricks, 1):
        plays = " ".join(f"{seat.letter}:{card}" for seat, card in trick.plays())
        yield f"  {number}. {plays} " + (f"({trick.winner.label})" if trick.is_complete else "S:?")
    yield f"Chosen: {codes(sorted(grade.chosen))}. Better: {codes(sorted(grade.better))}."
    yield f"{grade.verdict}: {grade.cost} points, {grade.chance_lost:.0%} of a win."
    yield f"Reason ({reason.cause}): {reason.worded()}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("decisions", nargs="?", type=int, default=300)
    parser.add_argument("seed", nargs="?", type=int, default=7008)
    parser.add_argument("--show", type=int, default=0)
    options, grader = parser.parse_args(), Grader()
    rng = Random(f"again {options.seed}")
    found, agreed = list(islice(flagged(grader, options.seed), options.decisions)), 0
    for view, grade, reason in found:
        again = Gap(*play_out(grader.weights, view, [grade.better, grade.chosen], DEALS, rng))
        agreed += again.causes[:1] == [reason.cause]
    for number, each in enumerate(rng.sample(found, options.show), 1):
        print(f"#{number}", *described(*each), "", sep="\n")
    reasons = [reason for *_, reason in found]
    causes, lengths = (
        Counter(each.cause for each in reasons),
        [len(each.worded()) for each in reasons],
    )
    print("Causes:", ", ".join(f"{cause} {times}" for cause, times in causes.most_common()))
    print(f"{sum(len(each.claims) > 1 for each in reasons)} give a fact besides their figures")
    print(f"{sum(grade.fault is not Fault.OTHER for _, grade, _ in found)} name a kind of mistake")
    print(f"Characters: median {median(lengths):.0f}, most {max(lengths)}")
    print(f"The named cause is again the largest part in {agreed} of {len(found)}")
    if agreed < TARGET * len(found):
        sys.exit("Below the target")


if __name__ == "__main__":
    main()
