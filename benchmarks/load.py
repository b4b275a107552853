"""Live tables that each play a card a second, beside a bare echo. It reads /proc, so needs Linux.

python -m benchmarks.load capacity   200 tables: the cost of a move, p99 and memory
python -m benchmarks.load half       the same at 100 tables
python -m benchmarks.load scaling    a move with ten times the tables, and 100,000 stored games
python -m benchmarks.load soak       memory over ten minutes of players coming and going
"""

import asyncio
import gc
import json
import os
import time
from argparse import ArgumentParser
from collections import deque
from collections.abc import Callable, Coroutine
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from .echo import echo_group, echo_server
from .scripted_table import ScriptedTable
from .site_process import ROOT, SiteProcess

TABLES = 200
CARDS_IN_A_HAND = 56
"""With the four passes."""
LONGEST_GAME = 8 * CARDS_IN_A_HAND
RUNS = 5
RUN_SECONDS = 12
SETTLING_SECONDS = 3
LONGEST_RUN_SECONDS = 15 * 60
LEAVING_SECONDS = 15
"""Until the site has noticed that everyone left, and is idle again."""
ECHOES = 1000
STORED_GAMES = 100_000
SOAK_MINUTES = 10
SOAK_TABLES = 20
SECONDS_BETWEEN_LEAVERS = 4


class Sample(NamedTuple):
    cpu: float
    """The server's processor seconds for each message."""
    median: float
    p99: float
    timed: int

    def __str__(self) -> str:
        cpu, middle, p99 = (1000 * each for each in (self.cpu, self.median, self.p99))
        return f"{cpu:.2f} ms of CPU, median {middle:.2f} ms, p99 {p99:.1f} ms, of {self.timed}"


def cpu_seconds(server: SiteProcess) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(server: SiteProcess, measure: str = "VmRSS") -> float:
    """Resident memory: now, or with `VmHWM` the most that it has been."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6


class Crowd:
    def __init__(self, site: SiteProcess) -> None:
        self.site, self.rng = site, Random(0)
        self.waiting: deque[ScriptedTable] = deque()
        self.tables: list[ScriptedTable] = []
        self.finished = 0
        self.games: list[asyncio.Task[None]] = []

    async def seat(self, count: int, most_cards: int) -> None:
        """Make tables that have each played up to that many cards, and leave them waiting."""
        source = f"from benchmarks.games_in_play import *; seat_tables({count}, {most_cards})"
        for line in (await asyncio.to_thread(self.site.python, source)).splitlines():
            self.waiting.append(table := ScriptedTable([self.site.url], 1, self.rng))
            table.take_over(*json.loads(line))

    async def arrive(self) -> None:
        """Four new guests take quick play."""
        table = ScriptedTable([self.site.url], 1, self.rng)
        await asyncio.to_thread(table.sit_down)
        self.waiting.append(table)

    async def start(self, count: int) -> None:
        """Play at that many more tables. When one finishes, the next that waits takes its place."""
        for _ in range(count):
            table = self.waiting[0]
            self.games.append(asyncio.create_task(self._play_in_turn()))
            while len(table.sockets) < len(table.visitors):
                await asyncio.sleep(0.01)

    async def _play_in_turn(self) -> None:
        while self.waiting:
            self.tables.append(table := self.waiting.popleft())
            await table.play()
            self.finished += 1

    async def sample(self, seconds: float = RUN_SECONDS) -> Sample:
        for table in self.tables:
            table.moves, table.latencies = 0, []
        before = cpu_seconds(self.site)
        gc.disable()  # The driver's own pauses are not the server's.
        await asyncio.sleep(seconds)
        gc.enable()
        cpu = (cpu_seconds(self.site) - before) / sum(table.moves for table in self.tables)
        return _sample(cpu, [each for table in self.tables for each in table.latencies])

    async def leave(self) -> None:
        for game in self.games:
            game.cancel()
        await asyncio.gather(*self.games, return_exceptions=True)


def _sample(cpu: float, latencies: list[float]) -> Sample:
    return Sample(cpu, median(latencies), quantiles(latencies, n=100)[-1], len(latencies))


async def sample_echo(echo: SiteProcess) -> Sample:
    """Echoes arrive at the rate that 200 tables send cards."""
    async with echo_group(echo) as round_trip:
        before, latencies = cpu_seconds(echo), []
        for _ in range(ECHOES):
            await asyncio.sleep(1 / TABLES)
            latencies.append(await round_trip())
        return _sample((cpu_seconds(echo) - before) / ECHOES, latencies)


async def capacity(crowd: Crowd) -> None:
    await _against_echo(crowd, TABLES)


async def half(crowd: Crowd) -> None:
    await _against_echo(crowd, TABLES // 2)


async def _against_echo(crowd: Crowd, tables: int) -> None:
    await crowd.seat(tables, LONGEST_GAME)
    await crowd.seat(tables // 2, 1)  # To replace those that finish.
    with echo_server() as server:
        echoes = [await sample_echo(server)]
        await crowd.start(tables)
        await asyncio.sleep(SETTLING_SECONDS)
        runs = [await crowd.sample() for _ in range(RUNS)]
        if any(game.done() for game in crowd.games):
            raise RuntimeError("a table stopped, so the load was too light")
        memory = megabytes(crowd.site, "VmHWM")
        await crowd.leave()
        await asyncio.sleep(LEAVING_SECONDS)
        echoes.append(await sample_echo(server))
    print(*(f"echo: {echo}" for echo in echoes), *(f"tables: {run}" for run in runs), sep="\n")
    cost = median(run.cpu for run in runs) / mean(echo.cpu for echo in echoes)
    wait = median(run.p99 for run in runs) / mean(echo.median for echo in echoes)
    print(f"a move costs {cost:.1f} times an echo")
    print(f"p99 is {wait:.1f} times the echo's median")
    print(f"most memory: {memory:.0f} MB, and {crowd.finished} games ended")


async def scaling(crowd: Crowd) -> None:
    await crowd.seat(TABLES, CARDS_IN_A_HAND)
    await crowd.start(TABLES // 10)
    await asyncio.sleep(SETTLING_SECONDS)
    few = await crowd.sample(2 * RUN_SECONDS)
    fill = f"from benchmarks.stored_games import store_games; store_games({STORED_GAMES})"
    await asyncio.to_thread(crowd.site.python, fill)
    await asyncio.sleep(SETTLING_SECONDS)
    stored = await crowd.sample(2 * RUN_SECONDS)
    await crowd.start(TABLES - TABLES // 10)
    await asyncio.sleep(SETTLING_SECONDS)
    many = await crowd.sample()
    print(f"{TABLES // 10} tables: {few}")
    print(f"with {STORED_GAMES} stored games: {stored}: {stored.cpu / few.cpu:.2f} times")
    print(f"and ten times the tables: {many}: {many.cpu / stored.cpu:.2f} times")


async def soak(crowd: Crowd) -> None:
    started = time.monotonic()
    for minute in range(1, SOAK_MINUTES + 1):
        while time.monotonic() - started < 60 * minute:
            playing = [game for game in crowd.games if not game.done()]
            if len(playing) < SOAK_TABLES:
                await crowd.arrive()
                await crowd.start(1)
            else:
                await asyncio.sleep(SECONDS_BETWEEN_LEAVERS)
                crowd.rng.choice(playing).cancel()
        players = 4 * len(crowd.tables)
        print(
            f"minute {minute}: {megabytes(crowd.site):.0f} MB after {players} players", flush=True
        )


MEASURES: dict[str, Callable[[Crowd], Coroutine[Any, Any, None]]] = {
    measure.__name__: measure for measure in (capacity, half, scaling, soak)
}


async def _run(name: str, site: SiteProcess) -> None:
    crowd = Crowd(site)
    try:
        await asyncio.wait_for(MEASURES[name](crowd), LONGEST_RUN_SECONDS)
    finally:
        await crowd.leave()


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("measure", choices=MEASURES)
    name = parser.parse_args().measure
    with TemporaryDirectory() as folder, SiteProcess(Path(folder), PYTHONPATH=str(ROOT)) as site:
        asyncio.run(_run(name, site))
        print(site.log[-2000:], end="")


if __name__ == "__main__":
    main()
