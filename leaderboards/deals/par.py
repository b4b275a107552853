"""Par: `master` plays each deal from the player's seat, against the same computers.

However many deals wait, one thread plays them, a hand at a time. It holds no lock as it thinks,
stands aside for the tables before each choice, and rests after it.
"""

import logging
from collections.abc import Iterator
from functools import partial
from itertools import repeat

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games import engine
from games.ai import Level
from games.kinds import TRAITS
from games.table import compiling, computers
from games.table.actions import step_until_idle
from games.table.commands import Act, Answer, Command, Tick
from games.table.state import Seat, Table
from hearts_site.common.pacing import paced
from hearts_site.common.right_of_way import giving_way

from ..models import Attempt, Deal, HandResult
from ..standings import boards_locked
from .attempts import dealt, result_of
from .matchpoints import SEAT

logger = logging.getLogger(__name__)


def play_pars() -> None:
    """Give par to each deal that lacks it."""
    failed: list[int] = []
    while compiling.compiled.is_set() and (deal := _most_wanted(failed)):
        try:
            play_next_hand(deal)
        except Exception:  # One that keeps failing must not hold up the rest.
            logger.exception("Par failed on deal %s", deal.pk)
            failed.append(deal.pk)


def play_next_hand(deal: Deal) -> None:
    stored = HandResult.objects.filter(attempt__deal=deal, attempt__is_par=True)
    if (number := stored.count() + 1) > deal.hand_count:
        return
    hand = _play(deal, number)
    with boards_locked():
        if stored.filter(number=number).exists():  # Another process got there first.
            return
        par, _ = deal.attempts.get_or_create(is_par=True, defaults={"ranked": False})
        result_of(par, number, hand).save()
        if number == deal.hand_count:
            Deal.objects.filter(pk=deal.pk).update(has_par=True)
            Attempt.objects.filter(pk=par.pk).revise(ranked=True, completed=True)


def _most_wanted(but: list[int]) -> Deal | None:
    """The daily deal, then those that someone has finished. An unplayed challenge costs nothing."""
    tries = Attempt.objects.filter(deal=OuterRef("pk"), is_par=False)
    waiting = Deal.objects.filter(Q(day__isnull=False) | Exists(tries), has_par=False)
    is_awaited = Exists(tries.filter(completed=True))
    order = F("day").desc(nulls_last=True), is_awaited.desc(), "pk"
    return waiting.exclude(pk__in=but).order_by(*order).first()


def _play(deal: Deal, number: int) -> engine.Hand:
    """At a table that is never saved, so that the computers answer exactly as at a real one."""
    seats = engine.by_seat(lambda seat: Seat(seat, player_id=0 if seat is SEAT else None))
    table = Table(TRAITS[deal.kind], Level(deal.level), seats, dealt(deal, number), number)
    table = table._replace(
        hand_count=number, deal_key=deal.deal_key, computers_key=deal.computers_key
    )
    choose = partial(_choose, paced(repeat(None)))
    return step_until_idle(table, Tick(), timezone.now(), choose).table.hand


@giving_way()
def _choose(rests: Iterator[None], table: Table) -> Command:
    next(rests)
    if SEAT in table.hand.to_act:
        return Act.choosing(table, computers.best_action(table, table.seats[SEAT]))
    if command := computers.next_command(table):
        return command
    if table.level is not Level.MASTER:
        raise RuntimeError(f"The {table.level} computer did not answer at once")
    return Answer(table.turn, [computers.best_action(table, table.computers_to_act[0])])
