from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.rooms import opening, seating
from games.rooms.admission import REMEMBERED_FOR, NotAdmittedError, leavers_wait, wait_after
from games.table.actions import leave
from tests.support.clients import client_of
from tests.support.live import people, room_of
from tests.support.pages import Page

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def test_the_first_departure_is_forgiven_and_then_the_wait_grows_to_a_day():
    waits = [wait_after([NOW] * count, NOW) for count in range(8)]
    minutes = [wait and wait.remaining / timedelta(minutes=1) for wait in waits]
    assert minutes == [None, None, 5, 15, 60, 240, 1440, 1440]


def test_the_wait_runs_from_the_last_departure_and_old_ones_are_forgotten():
    assert wait_after([NOW - REMEMBERED_FOR, NOW], NOW) is None
    twice = [NOW - timedelta(days=1), NOW]
    assert wait_after(twice, NOW + timedelta(minutes=4)).remaining == timedelta(minutes=1)
    assert wait_after(twice, NOW + timedelta(minutes=5)) is None


def test_a_repeated_leaver_is_told_why_and_for_how_long(db):
    leaver, *others = people()
    for _ in range(2):
        leave(room_of(leaver, *others).code, leaver.pk)
    with pytest.raises(NotAdmittedError, match=r"left 2 live games.*in 5\sminutes"):
        opening.quick_play(leaver)
    assert "again in 5 minutes" in Page(client_of(leaver).get("/rooms/")).text
    assert room_of(leaver).is_waiting


def test_leaving_computers_alone_is_not_held_against_anyone(player):
    for _ in range(2):
        game = room_of(player, public=True)
        seating.fill_with_computers(game, player, timezone.now())
        leave(game.code, player.pk)
    assert leavers_wait(player, timezone.now()) is None
