"""Telling each seat's sockets of a change."""

import json

from django.utils import timezone

from hearts_site.common.languages import writing_for
from hearts_site.server.publishing import has_audience, publish

from ..commands import Change
from ..state import Seat, milliseconds_until
from . import wording

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def game_topic(code: str) -> str:
    return f"game.{code}"


def announce(change: Change) -> None:
    """A socket that is given no events draws a whole table."""
    table = change.table
    if change.events and has_audience(topic := game_topic(table.code)):
        events, languages, plays = {}, {}, change.new_plays
        if change.is_ordinary:
            frames = EventFrames(change)
            for seat in filter(lambda seat: seat.player_id, table.seats):
                with writing_for(seat.reader):
                    events[str(seat.player_id)] = frames.of(seat)
                languages[str(seat.player_id)] = seat.reader.language
        values = {"version": table.version, "plays": [plays.start, plays.stop]}
        values |= {"events": events, "languages": languages}
        # A finished game is loaded again, as settled.
        publish(topic, "changed", local=None if table.is_finished else table, **values)


class EventFrames:
    """An ordinary change. What all four seats are told alike is worked out once."""

    def __init__(self, change: Change) -> None:
        self.before, self.table, _ = change
        self.moves = wording.moves_in(self.table.view(self.table.seats[0]), change.new_plays)
        self.turn, self.played = self.table.turn, self.table.played
        self.time_left = milliseconds_until(self.table.ends_at, timezone.now())

    def of(self, seat: Seat) -> list[str]:
        """One seat's share: a frame a card, and the last says where it stands."""
        table = self.table
        view, names = table.view(seat), wording.names_at(table, seat)
        plays = [[wording.play_of(move, view, names)] for move in self.moves] or [[]]
        frames: list[dict[str, object]] = [
            {"version": table.version, "plays": each} for each in plays
        ]
        frames[-1] |= {
            "turn": self.turn,
            "played": self.played,
            "phase": table.phase_for(seat),
            "to_act": [wording.side_of(each, view.seat) for each in view.to_act],
            "legal": [card.code for card in sorted(view.legal)],
            "restriction": wording.restriction(view),
            "prompt": wording.prompt(table, view, names),
            "may_undo": table.may_undo(seat),
            "time_left": self.time_left,
        }
        if view.passed and not self.before.hand.passes[view.seat]:
            frames[-1]["passed"] = [card.code for card in sorted(view.passed)]
        return list(map(encode, frames))
