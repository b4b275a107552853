"""A game in play, as plain values."""

from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from games import engine
from games.ai import Level
from games.kinds import Traits
from hearts_site.common.languages import IN_ENGLISH, Reader
from hearts_site.common.refusals import NoSeatError
from profiles.preferences import Preferences


class Hint(NamedTuple):
    turn: str
    cards: str
    reason: dict[str, Any] | str
    """As `reason_from` reads it."""


class Coach(NamedTuple):
    """What the coach has said in this game."""

    topics: dict[str, str]
    """Each that it has explained, and at which turn."""
    warned_at: str = ""
    """The turn of its latest warning."""
    warning: dict[str, Any] | None = None
    """A `Reason`, as data. The player's choice is its `other`."""


class Script(NamedTuple):
    """A set position. The person makes one choice, and the table plays on to show its effect."""

    lesson: str
    number: int
    asks_at: int | None
    """How many cards have been played by then; none for the pass."""
    tricks: int
    """Play stops after this many, or sooner if the queen falls."""


class Latecomer(NamedTuple):
    """A person who is promised a computer's seat. Its fields go to that seat when they sit."""

    name: str
    player_id: int
    avatar: str = ""
    deck: str = ""
    preferences: Preferences = Preferences()


class Seat(NamedTuple):
    """What can change here has the name and meaning that it has in `games.models.Seat`."""

    compass: engine.Seat
    name: str = ""
    player_id: int | None = None
    avatar: str = ""
    deck: str = ""
    preferences: Preferences = Preferences()
    latecomer: Latecomer | None = None
    reader: Reader = IN_ENGLISH
    is_computer: bool = False
    first_hand: int = 1
    total: int = 0
    place: int | None = None
    left_because: str = ""
    walked_out_at: datetime | None = None
    is_away: bool = False
    ready_after: int = 0
    hint: Hint | None = None

    @property
    def is_played_by_computer(self) -> bool:
        return self.is_away or self.player_id is None

    @property
    def joined_late(self) -> bool:
        return self.first_hand > 1

    @property
    def has_a_person(self) -> bool:
        """One who waits for it counts. A latecomer who has gone is not waited for."""
        if self.is_computer:
            return self.latecomer is not None
        return not (self.is_away and self.joined_late)


class Table(NamedTuple):
    """A `games.models.Game`, with its seats and its latest hand."""

    traits: Traits
    level: Level
    seats: engine.BySeat[Seat]
    hand: engine.Hand
    number: int = 1
    seed: str = ""
    id: int = 0
    code: str = ""
    hand_count: int | None = None
    rated: bool = False
    deal_key: str = ""
    computers_key: str = ""
    sealed_until: datetime | None = None
    clock_seconds: int | None = None
    watchers: int = 0
    version: int = 0
    undos: int = 0
    assisted: bool = False
    moved_at: datetime | None = None
    finished_at: datetime | None = None
    turn_ends_at: datetime | None = None
    pause_ends_at: datetime | None = None
    due_at: datetime | None = None
    coach: Coach | None = None
    script: Script | None = None

    @property
    def played(self) -> int:
        trick = self.hand.trick
        return len(engine.SEATS) * len(self.hand.tricks) + (len(trick.cards) if trick else 0)

    @property
    def turn(self) -> str:
        """Names the moment that an action answers. All four passes answer the same one."""
        step = self.played if self.hand.trick or self.hand.tricks else "pass"
        return f"{self.number}.{step}.{self.undos}"

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    @property
    def ends_at(self) -> datetime | None:
        """When the turn's clock, or the pause between hands, runs out."""
        return self.turn_ends_at or self.pause_ends_at

    @property
    def allows_help(self) -> bool:
        return self.traits.allows_help and not self.rated

    @property
    def is_taught(self) -> bool:
        """Whether a teacher speaks at it, in a lesson or as the coach."""
        return bool(self.coach or self.script)

    @property
    def answer(self) -> engine.Cards:
        """The choice that the script asked for, once it is made."""
        if self.script is None:
            return engine.NO_CARDS
        if (at := self.script.asks_at) is None:
            return engine.NO_CARDS.union(*(self.hand.passes[s.compass] for s in self.people))
        return frozenset(play.card for play in self.hand.plays[at : at + 1])

    @property
    def shown_tricks(self) -> tuple[engine.Trick, ...]:
        """Those finished since the script asked."""
        if self.script is None:
            return ()
        return self.hand.tricks[(self.script.asks_at or 0) // len(engine.SEATS) :]

    @property
    def is_paused(self) -> bool:
        """The script has shown what came of the answer, and nobody plays on."""
        if not (self.script and (shown := self.shown_tricks)):
            return False
        has_queen = engine.QUEEN_OF_SPADES in shown[-1].cards
        return has_queen or len(shown) >= self.script.tricks or self.hand.is_over

    @property
    def has_several_people(self) -> bool:
        """Otherwise nobody is kept waiting, and no clock runs."""
        return sum(seat.has_a_person for seat in self.seats) > 1

    @property
    def free_seats(self) -> list[Seat]:
        """Those that a latecomer could have. A leaver's is not one: it is kept for them."""
        seats = self.seats if self.traits.has_open_seats else ()
        return [seat for seat in seats if seat.is_computer and not seat.latecomer]

    @property
    def leavers(self) -> list[Seat]:
        """Those whose leaving has cost everyone the game's rewards. A latecomer's does not."""
        return [seat for seat in self.seats if seat.left_because and not seat.joined_late]

    @property
    def people(self) -> list[Seat]:
        """The seats that a person is playing."""
        return [seat for seat in self.seats if not seat.is_played_by_computer]

    @property
    def unready(self) -> list[Seat]:
        """The people who have yet to ask for the next hand."""
        return [seat for seat in self.people if seat.ready_after != self.number]

    @property
    def computers_to_act(self) -> list[Seat]:
        if self.is_finished or self.is_paused:
            return []
        seats = (self.seats[each] for each in self.hand.to_act)
        return [seat for seat in seats if seat.is_played_by_computer or self.answer]

    def seat_of(self, player_id: int) -> Seat:
        for seat in self.seats:
            if seat.player_id == player_id:
                return seat
        raise NoSeatError

    def view(self, seat: Seat) -> engine.SeatView:
        view = engine.seat_view(self.hand, seat.compass)
        return replace(view, to_act=()) if self.is_paused else view

    def phase_for(self, seat: Seat) -> str:
        if self.is_finished:
            return "game-over"
        if self.is_paused:
            return "answered"
        if self.hand.is_over:
            return "hand-over" if seat in self.unready else "wait"
        is_asked = seat.compass in self.hand.to_act and not seat.is_away
        return self.hand.phase.value if is_asked else "wait"

    def before_last_action(self, seat: Seat) -> engine.Hand | None:
        """Where an undo leads: nowhere if the hand is over, or the seat has chosen nothing."""
        hand = self.hand
        if hand.is_over:
            return None
        own = [number for number, play in enumerate(hand.plays) if play.seat is seat.compass]
        for earlier in map(hand.rewound, reversed(own)):
            # A forced card that the table plays for the player would only be played again.
            if not seat.preferences.play_forced_cards or len(earlier.legal_cards()) > 1:
                return earlier
        return hand.before_pass(seat.compass) if hand.passes[seat.compass] else None

    def before_answer(self, seat: Seat) -> engine.Hand:
        at = self.script.asks_at if self.script else None
        return self.hand.before_pass(seat.compass) if at is None else self.hand.rewound(at)

    def may_undo(self, seat: Seat) -> bool:
        if not self.allows_help or self.is_finished or self.hand.is_over:
            return False
        return bool(self.hand.passes[seat.compass] or self.before_last_action(seat))


def milliseconds_until(end: datetime | None, now: datetime) -> int | None:
    """Pages count down from it, so their own time need not agree."""
    return None if end is None else max(0, int((end - now).total_seconds() * 1000))
