"""Writes that wait together."""

import asyncio
from threading import Event

import pytest
from asgiref.sync import async_to_sync
from django.db import connection

from hearts_site.common.refusals import StaleError
from hearts_site.common.transactions import after_commit
from hearts_site.server import sockets
from profiles.models import Player

pytestmark = pytest.mark.django_db(transaction=True)


def together(*works):
    async def outcomes():
        sockets._writer.submit((all_waiting := Event()).wait)
        writes = [sockets.writing(work) for work in works]
        all_waiting.set()
        return await asyncio.gather(*writes, return_exceptions=True)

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


def test_they_share_a_commit_on_sqlite_and_nothing_is_announced_before_it():
    seen = []

    def add_and_announce():
        add_player()
        after_commit(lambda: seen.append((connection.in_atomic_block, Player.objects.count())))

    together(add_and_announce, add_and_announce)
    assert seen == [(False, 2 if connection.vendor == "sqlite" else 1), (False, 2)]
