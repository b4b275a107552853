import os

import pytest

from games.ai import ComputerError
from games.ai.grading import worker
from games.ai.warm_up import warm_up
from games.engine import Seat
from tests.support.blunders import AT_THE_QUEEN, before_the_queen, queen_taken


@pytest.fixture
def asker():
    asker = worker.Worker()
    yield asker
    asker.close()


def test_a_process_that_gives_no_answer_in_time_is_ended(asker, monkeypatch):
    monkeypatch.setattr(worker, "PATIENCE_SECONDS", 0)
    with pytest.raises(ComputerError, match="no answer"):
        asker.grade_hand(before_the_queen(), Seat.SOUTH)
    assert not asker.process.is_alive()


def test_one_that_crashes_is_replaced_by_one_that_gives_way_and_ends_with_the_server(asker):
    warm_up()  # As the server does, so that the process finds the kernels in the cache.
    with pytest.raises(ComputerError, match="no answer"):
        asker.grade_hand(None, Seat.SOUTH)
    assert asker.grade_hand(queen_taken(), Seat.SOUTH).grades[0].at == AT_THE_QUEEN
    assert os.getpriority(os.PRIO_PROCESS, asker.process.pid) == worker.LOWEST_PRIORITY
    asker._pipe.close()  # As when the server is killed.
    asker.process.join()
    assert asker.process.exitcode == 0
