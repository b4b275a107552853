"""Writes that wait together, and the long work that they leave behind."""

import asyncio
from collections import deque
from functools import partial

import pytest
from asgiref.sync import async_to_sync
from django.db import connection

from hearts_site.common.refusals import StaleError
from hearts_site.common.transactions import after_commit
from hearts_site.server import database
from profiles.models import Player

pytestmark = pytest.mark.django_db(transaction=True)


def together(*works):
    async def outcomes():
        return await asyncio.gather(*map(database.writing, works), return_exceptions=True)

    return async_to_sync(outcomes)()


def add_player():
    return Player.objects.create().pk


@pytest.mark.parametrize("error", [StaleError(), ZeroDivisionError()])
def test_one_that_fails_undoes_no_other(error):
    def fail():
        raise error

    first, failure, last = together(add_player, fail, add_player)
    assert failure is error
    assert list(Player.objects.order_by("pk").values_list("pk", flat=True)) == [first, last]


def test_an_iterator_that_runs_out_strands_no_other():
    failure, added = together(iter([]).__next__, add_player)
    assert ("StopIteration" in str(failure), Player.objects.get().pk) == (True, added)


def test_they_share_a_commit_on_sqlite_and_nothing_is_announced_before_it():
    seen = []

    def add_and_announce():
        add_player()
        after_commit(lambda: seen.append((connection.in_atomic_block, Player.objects.count())))

    together(add_and_announce, add_and_announce)
    assert seen == [(False, 2 if connection.vendor == "sqlite" else 1), (False, 2)]


def test_long_work_takes_one_step_after_each_round_however_many_writes_wait(monkeypatch):
    monkeypatch.setattr(database, "MOST_IN_A_ROUND", 2)
    done = []

    def steps():
        for _ in range(2):
            yield done.append("step")

    write = partial(done.append, "write")
    together(partial(database.between_writes, steps()), *[write] * 5)
    assert done == ["write", "step", "write", "write", "step", "write", "write"]


def test_a_rounds_pause_grows_with_it_and_comes_before_any_long_work(monkeypatch):
    monkeypatch.setattr(database, "MOST_IN_A_ROUND", 5)
    done, sleep = [], asyncio.sleep

    async def pause(seconds):
        done.extend([seconds] if seconds else [])
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", pause)
    steps = (done.append("step") for _ in range(2))
    monkeypatch.setattr(database, "_long_work", deque([steps]))
    together(*[list] * 11)
    longest = database.LONGEST_PAUSE_SECONDS
    assert done[:5] == [longest, "step", longest, "step", database.PAUSE_SECONDS]


def test_long_work_that_fails_is_logged_and_holds_up_no_write(monkeypatch, caplog):
    monkeypatch.setattr(database, "MOST_IN_A_ROUND", 1)
    failing = (1 / 0 for _ in range(2))
    _, added = together(partial(database.between_writes, failing), add_player)
    assert Player.objects.get().pk == added
    assert "ZeroDivisionError" in caplog.text


def test_a_write_whose_socket_has_gone_is_dropped():
    async def outcome():
        database.writing(add_player).cancel()
        return await database.writing(add_player)

    assert [async_to_sync(outcome)()] == list(Player.objects.values_list("pk", flat=True))
