"""Public tables that are part of the way through their games, written straight to the database."""

import json
from random import Random

from django.contrib.sessions.backends.base import SessionBase

from games import engine
from games.models import Game
from games.rooms.opening import quick_play
from games.table.changes import changing
from profiles.models import Player
from profiles.models.session import GUEST_KEY, SessionStore

CLOCK_SECONDS = 3600
"""So that the first tables are still waiting when the last is ready."""


def seat_tables(count: int, most_cards: int) -> None:
    """Print each table's path and its four sessions' keys.

    Each has played up to `most_cards`, chosen at random, and any that finished is replaced. Given
    more cards than a game has, they are at the same stages as the tables of a busy site.
    """
    rng, seated = Random(0), 0
    while seated < count:
        players = [Player.objects.create() for _ in engine.SEATS]
        (game,) = {quick_play(player) for player in players}
        clock = {"clock_seconds": CLOCK_SECONDS, "turn_ends_at": None, "due_at": None}
        Game.objects.filter(pk=game.pk).update(**clock)
        if _play(game, rng.randrange(most_cards)):
            keys = [_session_of(player).session_key for player in players]
            print(json.dumps([game.get_absolute_url(), keys]))
            seated += 1


def _play(game: Game, cards: int) -> bool:
    """Whether the game goes on after that many."""
    while cards:
        with changing(game.code) as table:
            while cards and (seat := table.hand.to_play) is not None:
                legal = sorted(table.hand.legal_cards())
                if table.hand.trick:
                    table.apply(engine.Play(seat, legal[0]))
                else:
                    table.apply(engine.Pass(seat, frozenset(legal[: engine.PASS_SIZE])))
                cards -= 1
            if table.hand.is_over:
                for each in table.seats:
                    each.ready_after = table.row.number
        if not table.is_in_play:
            return False
    return True


def _session_of(player: Player) -> SessionBase:
    session = SessionStore()
    session[GUEST_KEY] = player.pk
    session.save()
    return session
