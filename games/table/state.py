"""A game as loaded from the database, with its latest hand replayed."""

from dataclasses import dataclass, field

from games import engine
from games.models import Game, Hand, Seat
from hearts_site.common.refusals import NoSeatError, RefusalError, StaleError

from . import storage


@dataclass
class Table:
    game: Game
    seats: engine.BySeat[Seat]
    row: Hand
    hand: engine.Hand
    shown: int = field(init=False)
    """How many of the hand's cards had been played when the table was loaded."""
    hurried_from: int | None = None
    """The first card that was played out at once because nothing was left to decide."""

    def __post_init__(self) -> None:
        self.shown = self.played

    @classmethod
    def load(cls, game: Game) -> "Table":
        row = storage.latest_hand(game)
        return cls(game, storage.seats_of(game), row, row.replay(game.rules))

    @property
    def played(self) -> int:
        trick = self.hand.trick
        return len(engine.SEATS) * len(self.hand.tricks) + (len(trick.cards) if trick else 0)

    @property
    def turn(self) -> str:
        """Names the moment that an action answers. All four passes answer the same one."""
        step = self.played if self.hand.trick or self.hand.tricks else "pass"
        return f"{self.row.number}.{step}.{self.game.undos}"

    @property
    def is_in_play(self) -> bool:
        return self.game.status == Game.Status.PLAYING

    @property
    def people(self) -> list[Seat]:
        """The seats that a person is playing."""
        return [seat for seat in self.seats if not seat.is_played_by_computer]

    def seat_of(self, player_id: int) -> Seat:
        for seat in self.seats:
            if seat.player_id == player_id:
                return seat
        raise NoSeatError

    def view(self, seat: Seat) -> engine.SeatView:
        return engine.seat_view(self.hand, seat.compass)

    def require_turn(self, turn: str) -> None:
        if not self.is_in_play:
            raise StaleError("This game is over")
        if turn != self.turn:
            raise StaleError

    def apply(self, action: engine.Action) -> None:
        try:
            self.hand = self.hand.apply(action)
        except engine.IllegalActionError as error:
            raise RefusalError(str(error)) from error
