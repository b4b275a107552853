"""What a person can do at the table, whether it arrives by form or by socket."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.utils import timezone

from games import engine
from games.models import Seat
from hearts_site.common.refusals import MalformedError, RefusalError, StaleError

from . import storage
from .changes import changing
from .finishing import finish_game
from .leaving import reclaim, vacate
from .state import Table
from .undo import before_last_action


class Command(NamedTuple):
    action: str
    turn: str
    cards: tuple[engine.Card, ...] = ()

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Command":
        action, turn, codes = fields.get("do"), fields.get("turn"), fields.get("card", [])
        codes = [codes] if isinstance(codes, str) else codes
        if not isinstance(action, str) or action not in ACTIONS:
            raise MalformedError("That is not something you can do at the table")
        if not isinstance(turn, str):
            raise MalformedError("An action must name the turn that it answers")
        if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
            raise MalformedError("Cards are written like QS or TH")
        try:
            return cls(action, turn, tuple(map(engine.card, codes)))
        except engine.NotationError as error:
            raise MalformedError(str(error)) from error


def act(code: str, player_id: int, command: Command) -> Table:
    """Carry out a command, or raise a `RefusalError` and change nothing."""
    with changing(code) as table:
        seat = table.seat_of(player_id)
        if command.action == "reclaim":  # It answers no turn: the computer keeps them coming.
            table.require_turn(table.turn)
        elif seat.is_away:
            raise StaleError("A computer is playing your seat. Take it back first")
        else:
            table.require_turn(command.turn)
        ACTIONS[command.action](table, seat, command)
    return table


def resign(code: str, player_id: int) -> None:
    with changing(code) as table:
        seat = table.seat_of(player_id)
        table.require_turn(table.turn)
        seat.left = True
        seat.save(update_fields=["left"])
        finish_game(table)


def leave(code: str, player_id: int) -> None:
    """Hand a seat at a live table to a computer."""
    with changing(code) as table:
        seat = table.seat_of(player_id)
        table.require_turn(table.turn)
        if seat.is_away:
            raise StaleError("You have already left")
        vacate(table, [seat], timezone.now())


def _pass(table: Table, seat: Seat, command: Command) -> None:
    if len(command.cards) != engine.PASS_SIZE:
        raise RefusalError("Choose exactly three cards to pass")
    table.apply(engine.Pass(seat.compass, frozenset(command.cards)))


def _play(table: Table, seat: Seat, command: Command) -> None:
    if len(command.cards) != 1:
        raise RefusalError("Choose one card to play")
    table.apply(engine.Play(seat.compass, command.cards[0]))


def _next_hand(table: Table, seat: Seat, command: Command) -> None:
    if not table.hand.is_over:
        raise RefusalError("This hand is not over")
    if seat.ready_after == table.row.number:
        raise StaleError
    seat.ready_after = table.row.number
    storage.update(seat, ["ready_after"])


def _undo(table: Table, seat: Seat, command: Command) -> None:
    if not table.game.allows_help:
        raise RefusalError("This game has no undo")
    if (earlier := before_last_action(table.hand, seat)) is None:
        raise RefusalError("There is nothing to undo")
    table.hand = earlier
    table.shown = table.played
    table.game.undos += 1
    table.game.assisted = True


def _reclaim(table: Table, seat: Seat, command: Command) -> None:
    reclaim(seat)


ACTIONS: dict[str, Callable[[Table, Seat, Command], None]] = {
    "pass": _pass,
    "play": _play,
    "next-hand": _next_hand,
    "undo": _undo,
    "reclaim": _reclaim,
}
