"""The parts of a table, as plain values. Each is drawn by its macro in `pieces.jinja`."""

from typing import NamedTuple

from games import engine
from games.models import Seat

from .sorting import sort_cards

LONGEST_ROW = 7
"""On a narrow screen, more cards than this go in two rows."""


class Occupant(NamedTuple):
    """Who is in a seat, as everyone sees them."""

    name: str
    avatar_url: str
    player_id: int | None
    is_played_by_computer: bool
    total: int

    @classmethod
    def of(cls, seat: Seat) -> "Occupant":
        return cls(
            seat.name, seat.avatar_url, seat.player_id, seat.is_played_by_computer, seat.total
        )


class Sitter(NamedTuple):
    occupant: Occupant
    side: str
    name: str
    points: int
    is_acting: bool
    has_passed: bool
    seconds_left: int | None
    live_code: str
    """The game's code, if the table is live: then a player can be reported, or be offline."""


class Laid(NamedTuple):
    """A card on the table."""

    side: str
    name: str
    card: engine.Card


class Move(NamedTuple):
    """A card to animate, and what follows if it ends a trick."""

    side: str
    card: engine.Card
    words: str
    breaks_hearts: bool
    winner_side: str = ""
    points: int = 0


class Held(NamedTuple):
    """The seat's own cards: checkboxes during the pass, and otherwise buttons."""

    cards: engine.Cards
    began_with: engine.Cards
    """The order of the suits comes from these, so that it holds all hand."""
    is_falling: bool
    is_passing: bool
    allowed: engine.Cards
    received: engine.Cards
    hinted: engine.Cards
    chosen: engine.Cards

    @property
    def in_order(self) -> list[engine.Card]:
        return sort_cards(self.cards, falling=self.is_falling, whole_hand=self.began_with)

    @property
    def controls(self) -> list["Control"]:
        marks = self.allowed, self.received, self.hinted, self.chosen
        return [
            Control(card, self.is_passing, *[card in each for each in marks])
            for card in self.in_order
        ]

    @property
    def columns(self) -> int:
        count = len(self.cards)
        return count if count <= LONGEST_ROW else (count + 1) // 2


class Control(NamedTuple):
    card: engine.Card
    is_passing: bool
    is_allowed: bool
    is_received: bool
    is_hinted: bool
    is_chosen: bool


class Passed(NamedTuple):
    cards: engine.Cards


class LastTrick(NamedTuple):
    trick: engine.Trick
    viewer: engine.Seat
    names: engine.BySeat[str]


class Result(NamedTuple):
    """A seat's line in the standings."""

    occupant: Occupant
    side: str
    name: str
    place: int | None
    note: str
    score: int | None
    scoring_cards: engine.Cards


class Tools(NamedTuple):
    """The buttons that stay the same from card to card."""

    url: str
    is_live: bool
    is_playing: bool


class Seal(NamedTuple):
    seed_hash: str
    seed: str
