"""Public tables that are part of the way through their games, written straight to the database."""

import json
from random import Random

from django.db import transaction

from games import engine
from games.kinds import Kind
from games.models import Game, Hand, Seat
from games.models.game import LIVE_LIMIT
from games.rooms.opening import LIVE_CLOCK_SECONDS, LIVE_LEVEL
from profiles.models import Player
from profiles.models.session import GUEST_KEY, SessionStore

RULES = engine.Rules(limit=LIVE_LIMIT)
LONGEST_GAME = 8 * 56
"""In cards and passes. Few games outlast it, so tables are at the stages of a busy site's."""

Hands = list[tuple[engine.Hand, str]]
"""Each with its seed."""


def seat_tables(begun: int, fresh: int) -> None:
    """Print each table's path and its four sessions' keys: first those that have begun."""
    rng = Random(0)
    for number in range(begun + fresh):
        while not (hands := _played(rng, rng.randrange(LONGEST_GAME) if number < begun else 0)):
            pass
        print(json.dumps(_store(hands)))


def _played(rng: Random, actions: int) -> Hands:
    """Nothing, if the game ends within that many actions."""
    hands, totals = Hands(), engine.NO_SCORES
    while True:
        seed, direction = rng.randbytes(engine.SEED_BYTES).hex(), RULES.direction(len(hands) + 1)
        hand = engine.Hand.start(RULES, engine.deal_from_seed(seed), direction, totals)
        while actions and (seat := hand.to_play) is not None:
            legal, actions = sorted(hand.legal_cards()), actions - 1
            passing = engine.Pass(seat, frozenset(legal[: engine.PASS_SIZE]))
            hand = hand.apply(engine.Play(seat, legal[0]) if hand.trick else passing)
        hands.append((hand, seed))
        if not hand.is_over:
            return hands
        if hand.phase is engine.Phase.GAME_OVER:
            return []
        totals = hand.totals


@transaction.atomic  # One table at a time, since the server's chores are waiting for the lock.
def _store(hands: Hands) -> tuple[str, list[str | None]]:
    game = Game(kind=Kind.PUBLIC, level=LIVE_LEVEL, clock_seconds=LIVE_CLOCK_SECONDS)
    game.rules = RULES
    game.save()
    Hand.objects.bulk_create(Hand.of(game, number, *each) for number, each in enumerate(hands, 1))
    players = [Player.objects.create() for _ in engine.SEATS]
    Seat.objects.bulk_create(
        Seat(game=game, position=seat, player=players[seat], total=hands[-1][0].totals_before[seat])
        for seat in engine.SEATS
    )
    return game.get_absolute_url(), [_session_key(player) for player in players]


def _session_key(player: Player) -> str | None:
    session = SessionStore()
    session[GUEST_KEY] = player.pk
    session.create()
    return session.session_key
