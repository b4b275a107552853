from threading import Event

import pytest

from games.table import searches
from games.table.searches import FULL, HEAD_START_SECONDS, LEAST_SHARE, Searches


class Line:
    """A queue whose thread is held until every search has joined it."""

    def __init__(self):
        self.queue, self.done, self._go, begun = Searches(threads=1), [], Event(), Event()
        self.queue.add(lambda share: (begun.set(), self._go.wait()), counts=False)
        begun.wait()

    def add(self, name, counts=False):
        self.queue.add(lambda share: self.done.append((name, share)), counts=counts)

    def run(self):
        self._go.set()
        self.queue._pool.shutdown()
        return self.done


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(searches, "monotonic", lambda: 0)
    yield (line := Line())
    line.run()


def test_a_game_that_counts_goes_first_but_not_before_one_that_has_waited_long(line, monkeypatch):
    line.add("old")
    monkeypatch.setattr(searches, "monotonic", lambda: HEAD_START_SECONDS + 1)
    line.add("new")
    line.add("rated", counts=True)
    assert [name for name, _ in line.run()] == ["old", "rated", "new"]


def test_fifteen_tables_never_cut_a_budget(line):
    for number in range(15):
        line.add(number)
    assert not line.queue.is_full
    assert line.run() == [(number, 1) for number in range(15)]


def test_a_crowd_cuts_the_budget_until_it_is_gone(line):
    for number in range(FULL):
        line.add(number)
    assert line.queue.is_full
    shares = [share for _, share in line.run()]
    assert (min(shares), shares[-1]) == (LEAST_SHARE, 1)
