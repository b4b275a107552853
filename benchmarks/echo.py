"""The yardstick: bare Channels on daphne, echoing each message to a group of sockets."""

import asyncio
import sys
import time
from argparse import ArgumentParser
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from websockets.asyncio.client import connect

from .site_process import ROOT, SiteProcess

GROUP_SIZE = 4
ECHOES, PAUSE = 600, 0.005


class EchoConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    groups = ["echo"]

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send("echo", {"type": "echo", "text": text_data})

    async def echo(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


@contextmanager
def echo_server() -> Iterator[SiteProcess]:
    with TemporaryDirectory() as folder:
        server = SiteProcess(Path(folder), PYTHONPATH=str(ROOT))
        server.start([sys.executable, "-m", "benchmarks.echo"])
        try:
            yield server
        finally:
            server.stop()


@asynccontextmanager
async def echo_group(server: SiteProcess) -> AsyncIterator[Callable[[], Awaitable[float]]]:
    """Gives a function that times one message until all four sockets have it."""
    async with AsyncExitStack() as stack:
        address = f"ws://127.0.0.1:{server.port}/"
        sockets = [
            await stack.enter_async_context(connect(address, compression=None, proxy=None))
            for _ in range(GROUP_SIZE)
        ]

        async def round_trip() -> float:
            started = time.perf_counter()
            await sockets[0].send("QS")
            await asyncio.gather(*(socket.recv() for socket in sockets))
            return time.perf_counter() - started

        yield round_trip


class Echo(NamedTuple):
    cpu: float
    median: float

    def __str__(self) -> str:
        return f"{self.cpu * 1000:.2f} ms of CPU, median {self.median * 1000:.2f} ms"


async def measure_echo() -> Echo:
    with echo_server() as server:
        async with echo_group(server) as round_trip:
            before, waits = server.cpu_seconds(), []
            for _ in range(ECHOES):
                await asyncio.sleep(PAUSE)
                waits.append(await round_trip())
            return Echo((server.cpu_seconds() - before) / ECHOES, median(waits))


def _serve() -> None:
    from daphne.server import Server

    parser = ArgumentParser()
    parser.add_argument("--port", type=int)
    layer = {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    settings.configure(CHANNEL_LAYERS={"default": layer})
    server: Any = Server(
        EchoConsumer.as_asgi(),
        [f"tcp:port={parser.parse_args().port}:interface=127.0.0.1"],
        ready_callable=lambda: print(
            f"http://127.0.0.1:{server.listening_addresses[0][1]}/", flush=True
        ),
    )
    server.run()


if __name__ == "__main__":
    _serve()
