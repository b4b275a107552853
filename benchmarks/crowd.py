"""A lone player, 15 and 100 against `master`, each with a card every two seconds.

python -m benchmarks.crowd

The server notes the budget and the processor time of each search, and each card of a stand-in.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from .paced_table import EVENTS
from .site_process import ROOT, SiteProcess
from .visitor import Visitor, attribute, reply_to

SECONDS_A_CARD = 2.0
SETTLING_SECONDS = 8
CROWDS = {1: 25, 15: 30, 100: 30}
"""Players, and the seconds for which they are measured."""
LONE_SECONDS_A_CARD = 0.1
"""Pauses change nothing for a lone player, and there are more cards to measure without them."""
NOTES = "decisions.txt"


class Result(NamedTuple):
    cards: int
    p95: float
    levels: Counter[str]
    budgets: list[float]
    """Each of `master`'s, as a share of the whole."""
    cores: float


async def play(visitor: Visitor, path: str, pace: float, waits: list[tuple[float, float]]) -> None:
    """Note when each card was sent, and how long it was until the seat could act again."""
    rng, sent = Random(path), None
    due = time.monotonic() + rng.uniform(0, pace)
    while True:
        async with visitor.socket(path, EVENTS) as socket:
            answered = None
            async for frame in socket:
                phase, message = _read(str(frame))
                if phase == "game-over":
                    break
                if message in (None, answered):
                    continue
                if sent is not None:
                    waits.append((sent, time.monotonic() - sent))
                await asyncio.sleep(due - time.monotonic())
                due, sent = max(due + pace, time.monotonic()), time.monotonic()
                await socket.send(answered := str(message))
        path, sent = await asyncio.to_thread(new_game, visitor), None


def _read(frame: str) -> tuple[str, str | None]:
    if not frame.startswith("{"):
        return attribute(frame, "phase"), reply_to(frame)
    event = json.loads(frame)
    if event.get("phase") != "play":
        return "wait", None
    return "play", json.dumps({"do": "play", "turn": event["turn"], "card": event["legal"][0]})


def new_game(visitor: Visitor) -> str:
    return visitor.post("/games/new/", preset="classic", level="master", limit=100)


async def measure(site: SiteProcess, games: list[tuple[Visitor, str]], seconds: float) -> Result:
    pace, waits = SECONDS_A_CARD if len(games) > 1 else LONE_SECONDS_A_CARD, list[Any]()
    start = time.monotonic() + SETTLING_SECONDS * (len(games) > 1)
    with suppress(TimeoutError):
        async with asyncio.timeout(start + seconds - time.monotonic()), asyncio.TaskGroup() as all_:
            for visitor, path in games:
                all_.create_task(play(visitor, path, pace, waits))
    notes = map(json.loads, (site.folder / NOTES).read_text().splitlines())
    notes_now = [note for note in notes if start <= note["at"] < start + seconds]
    searches = [note for note in notes_now if note["level"] == "Master"]
    measured = [wait for sent, wait in waits if sent >= start]
    return Result(
        len(measured),
        quantiles(measured, n=20)[-1],
        Counter(note["level"] for note in notes_now),
        [note["share"] for note in searches],
        sum(note["seconds"] for note in searches) / seconds,
    )


def main() -> None:
    results, games = {}, list[tuple[Visitor, str]]()
    with TemporaryDirectory() as folder:
        site = SiteProcess(Path(folder), PYTHONPATH=str(ROOT), OPENBLAS_NUM_THREADS="1")
        site.start([sys.executable, "-m", "benchmarks.crowd", "serve"])
        try:
            site.wait_until_idle()
            for players, seconds in CROWDS.items():
                visitors = [Visitor(site.url) for _ in range(players - len(games))]
                games += [(visitor, new_game(visitor)) for visitor in visitors]
                site.wait_until_idle()
                result = results[players] = asyncio.run(measure(site, games, seconds))
                _report(players, result, results[1])
        finally:
            site.stop()
    lone, few, many = results.values()
    is_met = min(few.budgets) == 1 and set(few.levels) == {"Master"}
    if not is_met or many.cores < 0.5 or many.levels["Medium"] or many.p95 > 10 * lone.p95:
        sys.exit("Below the target")


def _report(players: int, result: Result, lone: Result) -> None:
    whole = sum(share == 1 for share in result.budgets)
    print(
        f"{players} players, {result.cards} cards: p95 wait {result.p95 * 1000:.0f} ms,"
        f" {result.p95 / lone.p95:.1f} times a lone player's; {whole} of {len(result.budgets)}"
        f" searches had the whole budget, {fmean(result.budgets):.0%} of it on average, on"
        f" {result.cores:.2f} of a core; expert played {result.levels['Expert']} cards and medium"
        f" {result.levels['Medium']}",
        flush=True,
    )


def _serve() -> None:
    """The site, with a note taken of each decision."""
    import django
    from django.core.management import execute_from_command_line

    django.setup()
    from games.ai import Computer, decide
    from games.ai.master import DEFAULT_BUDGET
    from games.table import computers

    def noted(computer: Computer, *given: Any) -> Any:
        started = time.thread_time()
        action = decide(computer, *given)
        share = getattr(computer, "budget", 0) / DEFAULT_BUDGET
        note = {"level": type(computer).__name__, "share": share, "at": time.monotonic()}
        print(json.dumps(note | {"seconds": time.thread_time() - started}), file=notes)
        return action

    with Path(NOTES).open("a", buffering=1) as notes:
        setattr(computers, "decide", noted)  # noqa: B010
        execute_from_command_line(["hearts", *sys.argv[1:]])


if __name__ == "__main__":
    _serve() if sys.argv[1:] else main()
