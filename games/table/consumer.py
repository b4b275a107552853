"""A seat's socket. Actions come in as JSON; events go out as JSON, and whole tables as HTML."""

from typing import Any

from games.models import Seat
from hearts_site.common.refusals import NoSeatError
from hearts_site.server.database import between_writes, reading, writing
from hearts_site.server.publishing import publish
from hearts_site.server.sockets import CLOSE_NO_SEAT, Consumer
from profiles.identity import player_for
from profiles.models.session import Session
from profiles.sanctions.models import Sanction

from . import store
from .actions import act, parse_request
from .display.frames import game_topic
from .display.scene import Scene
from .notices import player_topic
from .presence.leases import holding_lease
from .presence.phrases import TALK, talk
from .presence.status import announce_status, seats_with_presence, status_for, status_of
from .state import Table

EVENTS = "hearts.events"
"""The subprotocol. A socket that does not ask for it gets a whole table for every change."""
IN_STEP = "<!-- in step -->"

_open: set["TableConsumer"] = set()


class TableConsumer(Consumer):
    version = -1
    """Of the table as this socket last sent it."""
    awaits_settlement = False

    async def connect(self) -> None:
        self.code: str = self.scope["url_route"]["kwargs"]["code"]
        self.takes_events = EVENTS in self.scope.get("subprotocols", ())
        self.session = self.scope["session"]
        player = await reading(player_for, self.session, self.scope["user"])
        self.player_id = player.pk if player else 0
        self.write_for(player.reader if player else None)
        # Subscribe, then read: a change in between arrives twice rather than never.
        self.subscribe(game_topic(self.code), player_topic(self.player_id))
        try:
            seat, frame, warnings = await reading(self._greeting)
        except NoSeatError:
            await self.close()
            return
        if seat.game.is_live:
            self.on_close.enter_context(holding_lease(seat.pk))
        _open.add(self)
        self.on_close.callback(_open.discard, self)
        await self.accept(EVENTS if self.takes_events else None)
        await self.send(frame)
        for warning in warnings:
            await self.refuse(warning)

    async def receive_fields(self, fields: dict[str, Any]) -> None:
        if fields.get("do") == "sync":
            await self.send(await reading(self._sync, fields.get("version")))
        elif fields.get("do") in TALK:
            await writing(talk, self._own(await reading(seats_with_presence, self.code)), fields)
            await reading(announce_status, self.code)
        else:
            await writing(act, self.code, self.player_id, parse_request(fields), between_writes)

    async def on_changed(
        self,
        version: int,
        plays: list[int],
        events: dict[str, list[str]],
        languages: dict[str, str],
        local: Table | None = None,
    ) -> None:
        frames = events.get(str(self.player_id))
        if frames and self.takes_events and version == self.version + 1 and self._reads(languages):
            self.version = version
            for frame in frames:
                await self.send(frame)
        # A game's last version is drawn again once it is settled.
        elif version > self.version or (version == self.version and not frames):
            if local:  # Drawing a game in play makes no query, so it needs no thread.
                await self.send(self._draw(local, range(*plays)))
            else:
                await self.send(await reading(self._load_and_draw, version, range(*plays)))

    async def on_status(self, frames: dict[str, str], languages: dict[str, str]) -> None:
        if str(self.player_id) not in frames:
            raise NoSeatError
        if self._reads(languages):
            await self.send(frames[str(self.player_id)])
        else:
            await self.send(await reading(status_for, self.code, self.player_id))

    async def on_dismissed(self) -> None:
        await self.close(CLOSE_NO_SEAT)

    def _reads(self, languages: dict[str, str]) -> bool:
        """Frames are in the player's latest language, which a page left open may not be."""
        return languages[str(self.player_id)] == self.reader.language

    def _own(self, seats: list[Seat]) -> Seat:
        for seat in seats:
            if seat.player_id == self.player_id:
                return seat
        raise NoSeatError

    def _greeting(self) -> tuple[Seat, str, list[str]]:
        """The seat, its first frame, and the warnings that its player has not read."""
        sanctions = list(Sanction.objects.filter(player=self.player_id).in_force())
        if any(each.kind == Sanction.Kind.BAN for each in sanctions):
            raise NoSeatError
        seats = seats_with_presence(self.code)
        unread = [each.explanation for each in sanctions if not each.read_at]
        return self._own(seats), self._catch_up(seats, None), unread

    def _sync(self, version: object) -> str:
        if _players_to_dismiss([self]):
            raise NoSeatError
        return self._catch_up(seats_with_presence(self.code), version)

    def _catch_up(self, seats: list[Seat], unless_version: object) -> str:
        game = (seat := self._own(seats)).game
        is_behind = game.version != unless_version or self.awaits_settlement
        frame = self._load_and_draw() if game.has_started and is_behind else ""
        return frame + (status_of(seats, seat) if game.is_live else "") or IN_STEP

    def _load_and_draw(self, version: int | None = None, plays: range | None = None) -> str:
        """With the plays that led to that version, unless the table has moved on since."""
        table = store.load(self.code)
        return self._draw(table, plays if table.version == version else None)

    def _draw(self, table: Table, plays: range | None) -> str:
        self.version = table.version
        self.awaits_settlement = bool(table.is_finished and table.due_at)
        return Scene(table, table.seat_of(self.player_id), plays).html()


def close_lapsed_sockets() -> None:
    """A log-out or a ban closes its sockets at once. This is for those that missed the news."""
    for player_id in _players_to_dismiss(list(_open)):
        publish(player_topic(player_id), "dismissed")


def _players_to_dismiss(sockets: list[TableConsumer]) -> set[int]:
    """The players of those whose session has ended, or who are banned."""
    players = {each.session.session_key: each.player_id for each in sockets}
    live = set(Session.objects.filter(pk__in=players).values_list("pk", flat=True))
    bans = Sanction.objects.filter(player__in=players.values(), kind=Sanction.Kind.BAN).in_force()
    return {players[key] for key in players.keys() - live} | {ban.player_id for ban in bans}
