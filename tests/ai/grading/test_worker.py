import subprocess
import sys

import pytest

from games.ai import ComputerError
from games.ai.grading import worker
from games.engine import Seat
from tests.support.blunders import before_the_queen


def test_a_process_that_never_answers_is_ended(monkeypatch):
    monkeypatch.setattr(worker, "PATIENCE_SECONDS", 0)
    asker, silent = worker.Worker(), [sys.executable, "-c", "import sys; sys.stdin.read()"]
    asker.process = hung = subprocess.Popen(silent, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    with pytest.raises(ComputerError, match="no answer"):
        asker.grade_hand(before_the_queen(), Seat.SOUTH)
    assert hung.poll() is not None
    assert asker.process is None
