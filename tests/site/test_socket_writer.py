import socket

import pytest
from twisted.internet.protocol import Protocol
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactorClock

from hearts_site.server.socket_writer import MOST_QUEUED_BYTES, SocketWriter


@pytest.fixture
def ends():
    ours, theirs = socket.socketpair()
    transport = Connection(ours, Protocol(), MemoryReactorClock())
    transport.connected = True
    with ours, theirs:
        yield SocketWriter(transport), theirs


def test_a_frame_goes_out_without_the_loop(ends):
    write, client = ends
    write(b"table")
    assert client.recv(100) == b"table"
    assert not write.transport.reactor.getWriters()


def test_frames_stay_in_order_when_the_socket_is_full(ends):
    write, client = ends
    frames = [bytes([number]) * 50_000 for number in range(20)]
    for frame in frames[:-1]:
        write(frame)
    received = client.recv(2**20)  # Now there is room, and the last must still wait its turn.
    write(frames[-1])
    while len(received) < sum(map(len, frames)):
        write.transport.doWrite()
        received += client.recv(2**20)
    assert received == b"".join(frames)


def test_a_client_that_never_reads_is_dropped(ends):
    write, _ = ends
    while not write.queued:
        write(b"x" * 50_000)
    write(b"x" * (MOST_QUEUED_BYTES - write.queued))
    assert not write.transport.reactor.getDelayedCalls()
    write(b"x")
    assert [call.func for call in write.transport.reactor.getDelayedCalls()] == [
        write.transport.connectionLost
    ]
