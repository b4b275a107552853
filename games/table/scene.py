"""What one seat's page shows. Every card in it comes from that seat's view."""

import math
from itertools import chain
from typing import NamedTuple

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template.backends.utils import csrf_input
from django.utils import timezone
from django.utils.functional import cached_property

from games import engine
from games.access import is_open
from games.models import Seat
from profiles.preferences import Preferences, SortOrder

from . import narration
from .deadlines import milliseconds_left
from .pieces import Held, Laid, LastTrick, Move, Occupant, Passed, Result, Seal, Sitter, Tools
from .state import Table

SIDES = ("bottom", "left", "top", "right")


def side_of(position: int, viewer: int) -> str:
    return SIDES[(position - viewer) % len(SIDES)]


class Hint(NamedTuple):
    cards: engine.Cards
    words: str
    reason: str


def occupants_of(table: Table) -> engine.BySeat[Occupant]:
    return tuple(map(Occupant.of, table.seats))


class Scene:
    def __init__(
        self,
        table: Table,
        seat: Seat,
        *,
        request: HttpRequest | None = None,
        chosen: engine.Cards = engine.NO_CARDS,
        occupants: engine.BySeat[Occupant] = (),
    ) -> None:
        """With a `request` it is for a whole page, which may have no scripts.

        `occupants` saves working them out again for each seat.
        """
        self.game, self.seat, self.turn, self.request = table.game, seat, table.turn, request
        self.url = table.game.get_absolute_url()
        self.csrf_input = csrf_input(request) if request else ""  # Otherwise a script adds it.
        self.view = table.view(seat)
        self.number, self.played, self.shown = table.row.number, table.played, table.shown
        self.is_hurried = table.hurried_from is not None
        self.is_open = is_open(table.game, table.row)
        self.shows_results = self.game.is_finished or not self.view.to_act
        seed, player = table.row.seed, seat.player
        self.seal = Seal(seed and engine.seed_hash(seed), seed if self.is_open else "")
        self.preferences = player.preferences if player else Preferences()
        self.deck = player.deck if player else "classic"
        self._occupants = occupants or occupants_of(table)
        names = [each.name for each in self._occupants]
        names[seat.position] = narration.YOU
        self.names = tuple(names)
        self._seats, self._scores, self._chosen = table.seats, table.row.scores, chosen
        self._began_with = table.hand.deal[seat.position] - self.view.passed | self.view.received
        self._shooter = table.hand.shooter if table.hand.is_over else None
        self._last_move = table.played if table.hurried_from is None else table.hurried_from

    @cached_property
    def phase(self) -> str:
        if self.game.is_finished:
            return "game-over"
        if self.seat.is_away:
            return "wait"
        if not self.view.to_act:
            return "wait" if self.seat.ready_after == self.number else "hand-over"
        return self.view.phase.value if self.view.seat in self.view.to_act else "wait"

    @property
    def prompt(self) -> str:
        is_silent = self.shows_results or self.seat.is_away
        return "" if is_silent else narration.prompt(self.view, self.names)

    @cached_property
    def told(self) -> str:
        """The moves that a page without scripts could not animate, in words."""
        if self.request is None:
            return ""
        posted = (str(each) for each in get_messages(self.request) if "moves" in each.tags)
        return " ".join((*posted, *(move.words for move in self.moves)))

    @cached_property
    def time_left(self) -> int | None:
        """In milliseconds."""
        return milliseconds_left(self.game, timezone.now())

    @property
    def seconds_left(self) -> int:
        return math.ceil((self.time_left or 0) / 1000)

    @property
    def refresh_seconds(self) -> int | None:
        """When a page without scripts should load itself again."""
        if self.phase == "wait":
            return 1
        return None if self.time_left is None else self.seconds_left + 1

    @cached_property
    def leavers(self) -> str:
        """Who has left a live table, and so cost everyone the game's rewards."""
        names = [self.names[each.position] for each in self._seats if each.left]
        return narration.listed(names) if names and self.game.is_live else ""

    @property
    def forfeit(self) -> str:
        return narration.forfeit_line(self.leavers)

    @property
    def tools(self) -> Tools:
        is_playing = not (self.game.is_finished or self.seat.is_away)
        return Tools(self.url, self.game.is_live, is_playing)

    @property
    def unready(self) -> str:
        """Who has yet to ask for the next hand."""
        people = (each for each in self._seats if not each.is_played_by_computer)
        names = [each.name for each in people if each.ready_after != self.number]
        return narration.listed(names or ["the others"])

    def side(self, seat: engine.Seat) -> str:
        return side_of(seat, self.view.seat)

    @property
    def sitters(self) -> list[Sitter]:
        view, game = self.view, self.game
        is_passing, live_code = view.trick is None, game.code if game.is_live else ""
        seconds_left = self.seconds_left if game.turn_ends_at else None
        sitters = []
        for steps, side in enumerate(SIDES):
            seat = view.seat.after(steps)
            is_acting = seat in view.to_act
            has_passed, clock = is_passing and not is_acting, seconds_left if is_acting else None
            who = self._occupants[seat], side, self.names[seat], view.points_taken[seat]
            sitters.append(Sitter(*who, is_acting, has_passed, clock, live_code))
        return sitters

    @property
    def pass_side(self) -> str:
        return self.side(self.view.direction.receiver(self.view.seat))

    @property
    def passed(self) -> Passed | None:
        return Passed(self.view.passed) if self.view.passed else None

    @cached_property
    def held(self) -> Held:
        view = self.view
        return Held(
            view.cards,
            self._began_with,
            is_falling=self.preferences.sort_order == SortOrder.FALLING,
            is_passing=self.phase == "pass",
            allowed=view.legal,
            received=view.received if len(view.cards) == engine.HAND_SIZE else engine.NO_CARDS,
            hinted=self.hint.cards if self.hint else engine.NO_CARDS,
            chosen=self._chosen,
        )

    @property
    def received_words(self) -> str:
        if not (held := self.held).received:
            return ""
        names = [f"the {card.name}" for card in held.in_order if card in held.received]
        passer = self.names[self.view.direction.passer(self.view.seat)]
        return f"{passer} passed you {narration.listed(names)}."

    @cached_property
    def hint(self) -> Hint | None:
        stored = self.seat.hint
        if not stored or stored["turn"] != self.turn or not self.view.legal:
            return None
        cards = engine.cards(stored["cards"])
        labels = narration.listed(card.label for card in sorted(cards))
        return Hint(cards, f"{self.phase.title()} {labels}.", stored["reason"])

    @property
    def may_undo(self) -> bool:
        has_acted = bool(self.view.passed) or len(self.view.cards) < engine.HAND_SIZE
        return has_acted and not self.shows_results

    @property
    def trick(self) -> list[Laid]:
        plays = self.view.trick.plays() if self.view.trick else ()
        return [Laid(self.side(seat), self.names[seat], card) for seat, card in plays]

    @property
    def last_trick(self) -> LastTrick | None:
        view = self.view
        is_shown = view.tricks and view.rules.shows_last_trick
        return LastTrick(view.tricks[-1], view.seat, self.names) if is_shown else None

    @cached_property
    def moves(self) -> list[Move]:
        """The cards played by the change that this scene follows."""
        return [self._move(number) for number in range(self.shown, self._last_move)]

    def _move(self, number: int) -> Move:
        view = self.view
        trick_number, place = divmod(number, len(engine.SEATS))
        trick = view.all_tricks[trick_number]
        seat, card = trick.leader.after(place), trick.cards[place]
        words = narration.play_line(self.names[seat], card)
        breakers = view.rules.heart_breakers
        earlier = chain((each.cards for each in view.tricks[:trick_number]), [trick.cards[:place]])
        breaks = card in breakers and all(map(breakers.isdisjoint, earlier))
        if breaks:
            words += " Hearts are broken."
        if place < len(engine.SEATS) - 1:
            return Move(self.side(seat), card, words, breaks)
        words += " " + narration.trick_line(self.names[trick.winner], trick, view.rules)
        points = engine.points(frozenset(trick.cards), view.rules)
        return Move(self.side(seat), card, words, breaks, self.side(trick.winner), points)

    @property
    def results(self) -> list[Result]:
        """Each seat's hand, in order of standing."""
        results = map(self._result, (self.view.seat, *self.view.seat.others))
        return sorted(results, key=lambda each: (each.place or 0, each.occupant.total))

    def _result(self, seat: engine.Seat) -> Result:
        row, view = self._seats[seat], self.view
        note = "computer" if row.is_computer else "left" if row.left else ""
        who = self._occupants[seat], self.side(seat), self.names[seat], row.place
        score = self._scores[seat] if self._scores else None
        cards = view.taken[seat] & view.rules.scoring_cards if self._scores else engine.NO_CARDS
        return Result(*who, note if self.game.is_live else "", score, cards)

    @property
    def shooter_name(self) -> str:
        return "" if self._shooter is None else self.names[self._shooter]
