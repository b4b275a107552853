"""A seat's table as HTML, and sending it to everyone seated."""

from games import broadcast
from games.models import Seat
from profiles.models import Player

from .drawing import draw
from .scene import Scene, occupants_of
from .state import Table
from .vitals import vitals_for


def render_table(table: Table, seat: Seat) -> str:
    return str(draw(Scene(table, seat)))


def announce(table: Table) -> None:
    if broadcast.has_audience():
        occupants = occupants_of(table)
        frames = {
            seat.player_id: str(draw(Scene(table, seat, occupants=occupants)))
            for seat in table.seats
            if seat.player_id
        }
        broadcast.send_frames(table.game.code, frames)


def present_table(seat: Seat, unless_version: object = None) -> str:
    """The seat's table, unless its page has that version already; then a live table's vitals."""
    game, frame = seat.game, ""
    if game.has_started and game.version != unless_version:
        table = Table.load(game)
        frame = render_table(table, table.seats[seat.position])
    return frame + vitals_for(game.code, seat.player_id or 0) if game.is_live else frame


def tell(player: Player, text: str) -> None:
    """Show a notice at each table that the player has open."""
    broadcast.send(broadcast.player_group(player.pk), {"type": "player.told", "text": text})


def disconnect(player: Player) -> None:
    """Close each of the player's sockets. Their pages then load again."""
    broadcast.send(broadcast.player_group(player.pk), {"type": "player.disconnected"})
