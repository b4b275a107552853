"""Writing to a socket that daphne has accepted."""

from typing import Any

MOST_QUEUED_BYTES = 2**20
"""About a hundred tables. Twisted would queue without end for a client that never reads."""


class SocketWriter:
    """Stands in for a Twisted transport's `write`.

    That waits to be told that the socket has room: two more system calls for every frame.
    """

    def __init__(self, transport: Any) -> None:
        self.transport, self.queue = transport, transport.write
        self.queued = 0
        """Bytes, since the queue was last empty."""

    def __call__(self, data: bytes) -> None:
        transport = self.transport
        if transport.connected and transport not in transport.reactor.getWriters():
            self.queued, sent = 0, transport.writeSomeData(data)
            if isinstance(sent, int):  # Otherwise it failed, and the loop will find that too.
                data = data[sent:]
        self.queued += len(data)
        if self.queued > MOST_QUEUED_BYTES:
            transport.abortConnection()
        else:
            self.queue(data)
