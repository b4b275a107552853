"""Games on known cards: a position to play on from, or a record to look back over."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from games import engine
from games.ai import Level
from games.models import Game, Hand, Import, Seat
from games.table.starting import begin, seat_against_computers, seats_for_one
from hearts_site.common.refusals import Code, RefusalError
from profiles.models import Player

from .fair_play import holdings_in, require_fair_play

LONGEST_TEXT = 40
"""A record's names and date are cut to this many characters."""


class PracticeRefusal(Code):
    GAME_OVER = gettext_noop("This game is over, so there is nothing left to play.")
    NO_LEVEL = gettext_noop("Choose easy, medium, expert or master.")
    IMPORTS = gettext_noop("You may import %(most)d games a day.")
    NETWORK_IMPORTS = gettext_noop("One network may import %(most)d games a day.")
    READINGS = gettext_noop("At most %(most)d records are read an hour. Try again later.")


@transaction.atomic
def start_practice(
    player: Player, hands: Sequence[engine.Hand], seat: engine.Seat, level: str, first: int = 1
) -> Game:
    """Seat the player where the last of these hands stands. `first` numbers the first of them."""
    require_fair_play(player, holdings_in(hands))
    if hands[-1].phase is engine.Phase.GAME_OVER:
        raise RefusalError(PracticeRefusal.GAME_OVER)
    game = _stored(Game(level=level), hands, first)
    seat_against_computers(game, player, seat)
    for each in engine.SEATS:
        game.seats.filter(position=each).update(total=hands[-1].totals[each])
    begin(game)
    return game


@transaction.atomic
def import_record(player: Player, record: engine.Record, seat: engine.Seat) -> Game:
    """Store a record as a game that is over, wherever it stops. It counts for nothing."""
    require_fair_play(player, holdings_in(record.game.hands))
    now, totals = timezone.now(), record.game.totals
    game = Game(level=Level.MEDIUM, status=Game.Status.FINISHED, finished_at=now)
    _stored(game, record.game.hands, first=1)
    seats = seats_for_one(game, player, seat)
    for each, total, place in zip(seats, totals, engine.places(totals), strict=True):
        each.total, each.place = total, place
    Seat.objects.bulk_create(seats)
    names = [short(name) for name in record.names]
    Import.objects.create(game=game, player=player, names=names, date=short(record.date))
    return game


def short(text: str) -> str:
    return " ".join(text.split())[:LONGEST_TEXT]


def _stored(game: Game, hands: Sequence[engine.Hand], first: int) -> Game:
    game.kind, game.rules = Game.Kind.PRACTICE, hands[0].rules
    game.save()
    Hand.objects.bulk_create(Hand.of(game, *numbered) for numbered in enumerate(hands, first))
    return game
