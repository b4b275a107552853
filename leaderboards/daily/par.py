"""Par: `master` plays each deal from the player's seat, against the same computers."""

from django.utils import timezone

from games import engine
from games.kinds import TRAITS, Kind
from games.table import compiling, computers
from games.table.actions import step_until_idle
from games.table.commands import Act, Command, Tick
from games.table.computers import hand_seed
from games.table.state import Seat, Table

from ..models import Attempt, DailyDeal
from ..standings import boards_locked
from .matchpoints import HANDS, SEAT
from .playing import LEVEL, RULES, store_hands


def play_pars() -> None:
    """Give par to each deal that lacks it. The search comes first, so that it holds no lock."""
    if not compiling.compiled.is_set():
        return
    waiting = DailyDeal.objects.filter(has_par=False)
    for deal in waiting:
        hands = [_play(deal, number) for number in range(1, HANDS + 1)]
        with boards_locked():
            if waiting.filter(pk=deal.pk).update(has_par=True):
                par = Attempt.objects.create(deal=deal, ranked=True, is_par=True)
                store_hands(par, hands)
                Attempt.objects.filter(pk=par.pk).revise(completed=True)


def _play(deal: DailyDeal, number: int) -> engine.Hand:
    """At a table that is never saved, so that the computers answer exactly as at a real one."""
    cards = engine.deal_from_seed(hand_seed(deal.deal_key, number))
    hand = engine.Hand.start(RULES, cards, RULES.direction(number))
    seats = engine.by_seat(lambda seat: Seat(seat, player_id=0 if seat is SEAT else None))
    table = Table(TRAITS[Kind.DAILY], LEVEL, seats, hand, number, hand_count=number)
    table = table._replace(deal_key=deal.deal_key, computers_key=deal.computers_key)
    return step_until_idle(table, Tick(), timezone.now(), _choose).table.hand


def _choose(table: Table) -> Command:
    if SEAT in table.hand.to_act:
        return Act.choosing(table, computers.best_action(table, table.seats[SEAT]))
    if (command := computers.next_command(table)) is None:
        raise RuntimeError(f"The {LEVEL} computer did not answer at once")
    return command
