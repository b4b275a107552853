"""The one pure step: a table, a command and the time in; the next table and its events out."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext_noop

from games import engine
from games.engine.errors import Illegal
from games.kinds import Leaving
from games.vocabulary import TERMS
from hearts_site.common.refusals import Code, RefusalError, StaleError
from profiles.summary import LAST_PLACE

from .commands import (
    Act,
    Advise,
    Answer,
    Command,
    Deal,
    Event,
    Finished,
    Hinted,
    Hurried,
    Join,
    Leave,
    Left,
    Promised,
    Readied,
    Request,
    Returned,
    Seated,
    SwitchCoach,
    Tick,
    Undone,
    Warn,
    Withdraw,
    Withdrawn,
)
from .open_seats import JoinRefusal, promised_to, seat_for
from .state import Coach, Seat, Table
from .topics import with_next_topic

PAUSE = timedelta(seconds=20)
"""The longest that a live table waits between hands."""
WORKING_TIME = timedelta(seconds=3)
"""A search or a settlement that is not done by then may have been lost, and is asked for again."""


class TableRefusal(Code):
    GAME_OVER = gettext_noop("This game is over.")
    HAND_NOT_OVER = gettext_noop("This hand is not over.")
    NOT_THREE_CARDS = gettext_noop("Choose exactly three cards to pass.")
    NOT_ONE_CARD = gettext_noop("Choose one card to play.")
    NO_UNDO = gettext_noop("This game has no undo.")
    NOTHING_TO_UNDO = gettext_noop("There is nothing to undo.")
    NO_COACH = gettext_noop("The coach can join only an unrated game against computers.")
    ANSWERED = gettext_noop("You have made your choice. Try again, or go on.")
    AWAY = gettext_noop("A computer is playing your seat. Take it back first.")
    ALREADY_AWAY = gettext_noop("You have already left.")
    NOT_AWAY = gettext_noop("You are already playing your seat.")


def step(table: Table, command: Command, now: datetime) -> tuple[Table, list[Event]]:
    """Raises a `RefusalError` for a command that the table does not allow."""
    require_turn(table, table.turn)
    turn, events = table.turn, []
    pending = _events_for(table, command, now)
    while event := pending.pop(0) if pending else _automatic(table):
        table = _after(table, event, now)
        events.append(event)
    table = _with_clocks(table, now, is_new_turn=table.turn != turn)
    if table.coach:
        table = with_next_topic(table)
    return table, events


def require_turn(table: Table, turn: str) -> None:
    if table.is_finished:
        raise StaleError(TableRefusal.GAME_OVER)
    if turn != table.turn:
        raise StaleError


def _events_for(table: Table, command: Command, now: datetime) -> list[Event]:
    match command:
        case Act(player_id, request):
            return [_requested(table, table.seat_of(player_id), request)]
        case Advise(player_id, hint):
            require_turn(table, hint.turn)
            return [Hinted(table.seat_of(player_id), hint)]
        case SwitchCoach(is_on):
            if not table.allows_help:
                raise RefusalError(TableRefusal.NO_COACH)
            return [command] if is_on != bool(table.coach) else []
        case Warn(turn):
            require_turn(table, turn)
        case Leave(player_ids, because):
            if not (seats := [s for s in map(table.seat_of, player_ids) if not s.is_away]):
                raise StaleError(TableRefusal.ALREADY_AWAY)
            return [Left(seats, because)]
        case Join(latecomer):
            return [Promised(seat_for(table, command), latecomer)]
        case Withdraw(player_id):
            if (promised := promised_to(table, player_id)) is None:
                raise StaleError(JoinRefusal.NOT_WAITING)
            return [Withdrawn(promised)]
        case Answer(turn, actions):
            asked = [seat.compass for seat in table.computers_to_act if turn == table.turn]
            return [action for action in actions if action.seat in asked]
        case Tick(calls_time):
            return _overdue(table, now) if calls_time else []
    return [command]


def _requested(table: Table, seat: Seat, request: Request) -> Event:
    if request.action == "reclaim":  # It answers no turn: the computer keeps them coming.
        if not seat.is_away:
            raise StaleError(TableRefusal.NOT_AWAY)
        return Returned(seat)
    if seat.is_away:
        raise StaleError(TableRefusal.AWAY)
    require_turn(table, request.turn)
    if table.is_paused:
        if request.action != "undo":
            raise RefusalError(TableRefusal.ANSWERED)
        return Undone(table.before_answer(seat))
    match request.action:
        case "pass":
            if len(request.cards) != engine.PASS_SIZE:
                raise RefusalError(TableRefusal.NOT_THREE_CARDS)
            return engine.Pass(seat.compass, frozenset(request.cards))
        case "play":
            if len(request.cards) != 1:
                raise RefusalError(TableRefusal.NOT_ONE_CARD)
            return engine.Play(seat.compass, request.cards[0])
        case "undo":
            if not table.allows_help:
                raise RefusalError(TableRefusal.NO_UNDO)
            if (earlier := table.before_last_action(seat)) is None:
                raise RefusalError(TableRefusal.NOTHING_TO_UNDO)
            return Undone(earlier)
    if not table.hand.is_over:
        raise RefusalError(TableRefusal.HAND_NOT_OVER)
    if seat not in table.unready:
        raise StaleError
    return Readied(seat)


def _overdue(table: Table, now: datetime) -> list[Event]:
    if not (table.ends_at and table.ends_at <= now and table.has_several_people):
        return []
    if table.hand.is_over:
        return [Readied(seat) for seat in table.unready]
    late = [seat for seat in table.people if seat.compass in table.hand.to_act]
    return [Left(late, Leaving.OUT_OF_TIME)] if late else []


def _automatic(table: Table) -> Event | None:
    """What happens next with nobody asking."""
    hand, people = table.hand, table.people
    if table.is_finished or (table.script and people):
        return None
    if not people or (hand.is_over and _is_last_hand(table)):
        return next((Withdrawn(seat) for seat in table.seats if seat.latecomer), Finished())
    if hand.is_over:
        return next((Seated(seat, seat.latecomer) for seat in table.seats if seat.latecomer), None)
    if hand.trick is None:
        return None
    if all(seat.preferences.finish_early for seat in people) and any(
        engine.is_foregone(table.view(seat)) for seat in people
    ):
        return Hurried(table.played)
    seat = table.seats[hand.trick.to_play]
    if seat.preferences.play_forced_cards and len(legal := hand.legal_cards()) == 1:
        return engine.Play(seat.compass, *legal)
    return None


def _is_last_hand(table: Table) -> bool:
    if table.hand_count:
        return table.number >= table.hand_count
    return table.hand.phase is engine.Phase.GAME_OVER


def _after(table: Table, event: Event, now: datetime) -> Table:
    hand = table.hand
    match event:
        case engine.Play() | engine.Pass():
            try:
                return _with_hand(table, hand.apply(event))
            except engine.IllegalActionError as error:
                terms = {name: TERMS[name][term] for name, term in error.values.items()}
                raise RefusalError(Illegal(error.code), **terms) from error
        case Hurried():
            while not hand.is_over:
                hand = hand.play(min(hand.legal_cards()))
            return _with_hand(table, hand)
        case Deal(seed):
            totals = engine.NO_SCORES if table.hand_count else hand.totals
            direction = hand.rules.direction_after(hand.direction)
            hand = engine.Hand.start(hand.rules, engine.deal_from_seed(seed), direction, totals)
            return table._replace(number=table.number + 1, seed=seed, hand=hand)
        case Undone(earlier):
            if hand.is_over:  # Only a script takes back a hand's last card.
                table = table._replace(seats=_scored(table.seats, hand, times=-1))
            return table._replace(hand=earlier, undos=table.undos + 1, assisted=True)
        case SwitchCoach(is_on):
            return table._replace(coach=Coach({}) if is_on else None, assisted=True)
        case Warn(turn, reason) if table.coach:
            return table._replace(coach=table.coach._replace(warned_at=turn, warning=reason))
        case Hinted(seat, hint):
            return _with(table, [seat], hint=hint)._replace(assisted=True)
        case Readied(seat):
            return _with(table, [seat], ready_after=table.number)
        case Left(seats, because):
            table = _with(table, seats, left_because=because, is_away=True)
            # Walking out on computers alone is not held against anyone, nor is being sent away.
            if table.people and because != Leaving.BARRED:
                table = _with(table, [s for s in seats if not s.walked_out_at], walked_out_at=now)
        case Returned(seat):
            return _with(table, [seat], is_away=False)
        case Promised(seat, latecomer):
            return _with(table, [seat], latecomer=latecomer)
        case Withdrawn(seat):
            return _with(table, [seat], latecomer=None)
        case Seated(seat, latecomer):
            table = _with(table, [seat], latecomer=None, **latecomer._asdict())
            return _with(table, [seat], is_computer=False, first_hand=table.number + 1)
        case Finished():
            placed = (seat._replace(place=_place(seat, table), hint=None) for seat in table.seats)
            return table._replace(seats=tuple(placed), finished_at=now)
    return table


def _with(table: Table, seats: Sequence[Seat], **changes: Any) -> Table:
    chosen = [seat.compass for seat in seats]
    changed = (each._replace(**changes) if each.compass in chosen else each for each in table.seats)
    return table._replace(seats=tuple(changed))


def _with_hand(table: Table, hand: engine.Hand) -> Table:
    if not hand.is_over:
        return table._replace(hand=hand)
    return table._replace(hand=hand, seats=_scored(table.seats, hand))


def _scored(seats: Sequence[Seat], hand: engine.Hand, times: int = 1) -> engine.BySeat[Seat]:
    scored = zip(seats, hand.scores, strict=True)
    return tuple(seat._replace(total=seat.total + times * score) for seat, score in scored)


def _place(seat: Seat, table: Table) -> int:
    if seat.left_because:
        return LAST_PLACE
    return 1 + sum(other.total < seat.total for other in table.seats if not other.left_because)


def _with_clocks(table: Table, now: datetime, *, is_new_turn: bool) -> Table:
    """All four passes are one turn, so one player's pass gives the others no more time."""
    turn_ends_at = pause_ends_at = None
    if table.has_several_people and not table.is_finished:
        if table.hand.is_over:
            pause_ends_at = table.pause_ends_at or now + PAUSE
        elif table.clock_seconds:
            running = None if is_new_turn else table.turn_ends_at
            turn_ends_at = running or now + timedelta(seconds=table.clock_seconds)
    is_working = table.is_finished or table.computers_to_act
    due_at = now + WORKING_TIME if is_working else turn_ends_at or pause_ends_at
    return table._replace(turn_ends_at=turn_ends_at, pause_ends_at=pause_ends_at, due_at=due_at)
