"""What spans the apps, at the very moment when one of the player's games is ending."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection, transaction

from games.table import store
from games.table.actions import leave
from hearts_site.moderation.player_actions import impose, lift
from hearts_site.moderation.rights import ActionError
from hearts_site.personal_data import erase_player, merge_guest
from profiles.models import Player
from profiles.rewards.models import Earning
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory, PlayerFactory
from tests.support.live import finish, people, room_of
from tests.support.moderating import ModeratorFactory, confirm
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)
with_row_locks = pytest.mark.skipif(connection.vendor == "sqlite", reason="needs PostgreSQL")


def someone_waits_for_us():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone() is not None


def while_ending(game, end, job):
    """Lock the game, start the job, and end the game once the job waits for it."""
    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        store.load(game.code, lock=True)
        running = pool.submit(at_once, job)
        while not (running.done() or someone_waits_for_us()):
            pass
        end()
    return running.result()[0]


@with_row_locks
def test_erasing_a_player(game, player):
    while_ending(game, partial(leave, game.code, player.pk), partial(erase_player, player))
    assert not Player.objects.exists()
    assert not Earning.objects.exists()


@with_row_locks
def test_merging_a_guest(game, player):
    member = MemberFactory()
    merge = partial(merge_guest, player.pk, member)
    while_ending(game, partial(leave, game.code, player.pk), merge)
    assert Earning.objects.get().player == member


@with_row_locks
def test_resetting_a_name():
    by, rude = ModeratorFactory().user, PlayerFactory(name="Rude")
    game = room_of(rude, *people(3))
    while_ending(game, partial(finish, game), partial(impose, by, rude, kind="name", reason="No"))
    assert Player.objects.get(pk=rude.pk).name.startswith("Guest")
    assert Earning.objects.count() == 4


@with_row_locks
def test_giving_a_name_back():
    by, rude = ModeratorFactory().user, PlayerFactory(name="Rude")
    reset, game = impose(by, rude, kind="name", reason="No"), room_of(rude, *people(3))
    while_ending(game, partial(finish, game), partial(lift, by, reset, reason="A mistake"))
    assert Player.objects.get(pk=rude.pk).name == "Rude"


@with_row_locks
def test_sanctioning_several_players():
    desk, (first, playing, last) = client_of(ModeratorFactory()), people(3)
    game = GameFactory(player=playing)
    warn = partial(confirm, desk, "sanction", first, playing, last, kind="warning", length="A day")
    assert while_ending(game, partial(leave, game.code, playing.pk), warn).status_code == 302
    assert [each.sanctions.count() for each in (first, playing, last)] == [1, 1, 1]


def test_a_sanction_sent_several_times_at_once_is_given_once(player):
    warn = partial(impose, ModeratorFactory().user, player, kind="warning", reason="Stalling")
    at_once(*[warn] * 4, refusals=ActionError)
    assert player.sanctions.count() == 1
