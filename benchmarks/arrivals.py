"""Visitors who come one by one, press Quick play and stay for a game, on a simulated clock.

The site's own code seats them and plays their cards. Only what they do, and when, is modelled.
"""

import sched
from datetime import UTC, datetime
from random import Random

import time_machine
from django.db import transaction
from django.utils import timezone

from games import engine
from games.ai import Level, decide, load_computer
from games.models import Game, Seat
from games.rooms import opening, seating
from games.rooms.latecomers import take_open_seat
from games.table import store
from games.table.actions import act
from games.table.commands import Request
from games.table.state import Table
from profiles.models import Player

SECONDS_BETWEEN_VISITORS = 300
"""On average: they come at random, independently."""
SECONDS_TO = {"play": 4, "pass": 10, "next-hand": 5}
SECONDS_FOR_A_COMPUTERS_CARD = 0.7
LEVEL = Level.MEDIUM


class Simulation:
    def __init__(self, clock: time_machine.Traveller, patience: float, *, open_seats: bool) -> None:
        """`patience` is how many seconds a room's host waits before adding computers."""
        self.patience, self.open_seats = patience, open_seats
        self.events = sched.scheduler(lambda: timezone.now().timestamp(), clock.shift)
        self.computer = load_computer(LEVEL)
        self.waiting: dict[int, list[Player]] = {}
        """Those promised a seat, by game."""

    def arrive(self, player: Player) -> None:
        game = opening.quick_play(player)
        if game.seats.filter(player=player).exists():
            if game.seats.count() == 1:
                key = f"{timezone.now()}"
                Game.objects.filter(pk=game.pk).update(level=LEVEL, deal_key=key, computers_key=key)
                self.events.enter(self.patience, 0, self.start, (game, player))
        else:
            take_open_seat(game, player)
            self.waiting.setdefault(game.pk, []).append(player)

    def start(self, game: Game, host: Player) -> None:
        game.refresh_from_db()
        if game.is_waiting:
            seating.fill_with_computers(game, host, timezone.now())
        if self.open_seats:
            self.events.enter(SECONDS_TO["pass"], 0, self.take_turn, (game,))
        else:  # Nobody can come now, so there is no need to play it.
            Game.objects.filter(pk=game.pk).update(status=Game.Status.FINISHED)
            game.seats.update(place=1)

    def take_turn(self, game: Game) -> None:
        before = table = store.load(game.code)
        for player_id, request in self.requests(before):
            table = act(game.code, player_id, request).table
        if table.is_finished:
            for player in self.waiting.pop(game.pk, ()):
                if not game.seats.filter(player=player).exists():
                    self.arrive(player)  # It ended before they sat, so they try again.
            return
        by_computers = max(0, table.played - before.played - 1)
        seconds = by_computers * SECONDS_FOR_A_COMPUTERS_CARD + SECONDS_TO[_action_due(table)]
        self.events.enter(round(seconds), 0, self.take_turn, (game,))

    def requests(self, table: Table) -> list[tuple[int, Request]]:
        """One from each person whom the table waits for."""
        if table.hand.is_over:
            return [(s.player_id or 0, Request("next-hand", table.turn)) for s in table.unready]
        requests = []
        for seat in table.people:
            if seat.compass in table.hand.to_act:
                chosen = decide(self.computer, table.view(seat), Random(table.turn))
                request = Request(_action_due(table), table.turn, tuple(engine.cards_of(chosen)))
                requests.append((seat.player_id or 0, request))
        return requests


def _action_due(table: Table) -> str:
    if table.hand.is_over:
        return "next-hand"
    return "play" if table.hand.trick else "pass"


@transaction.atomic
def share_who_meet(visitors: int, patience: float, *, open_seats: bool) -> float:
    """Of the visitors, those whose game had another person in it. It leaves nothing stored."""
    rng, seconds = Random(0), 0.0
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC), tick=False) as clock:
        simulation = Simulation(clock, patience, open_seats=open_seats)
        for _ in range(visitors):
            seconds += rng.expovariate(1 / SECONDS_BETWEEN_VISITORS)
            simulation.events.enter(
                round(seconds), 0, simulation.arrive, (Player.objects.create(),)
            )
        simulation.events.run()
    games = list(Seat.objects.exclude(player=None).values_list("game", flat=True))
    if len(games) != visitors:
        raise AssertionError(f"{visitors} visitors had {len(games)} seats")
    transaction.set_rollback(True)
    return sum(games.count(game) > 1 for game in games) / visitors
