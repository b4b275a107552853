"""What one seat's whole table shows. Every card in it comes from that seat's view."""

import math
from contextlib import suppress
from functools import cached_property
from typing import Any

from django.core.signing import BadSignature, TimestampSigner
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games import engine
from games.access import may_show
from games.ai.reasons import Reason, reason_from
from games.models.game import title_of
from games.models.seat import COMPUTER_NAMES, avatar_url
from games.templatetags.cards import face, miniature, with_indices
from games.vocabulary import card_name, the_card
from profiles.preferences import SortOrder

from ..state import Seat, Table, milliseconds_until
from . import wording
from .results import Results
from .sorting import sort_cards

BOOKMARK_SECONDS = 10
"""A waiting page reloads every second. An older mark would show tricks that the rules hide."""
CHECKED, DISABLED = SafeString(" checked"), SafeString(' aria-disabled="true"')


class Scene:
    is_public = False

    def __init__(
        self,
        table: Table,
        seat: Seat,
        plays: range | None = None,
        chosen: engine.Cards = engine.NO_CARDS,
    ) -> None:
        """`plays` numbers the cards that led here, and `chosen` is a pass that was refused."""
        self.table, self.seat, self.turn = table, seat, table.turn
        self._take_point_of_view()
        self.title = _("Lesson") if table.script else title_of(self.view.rules, table.hand_count)
        self.shows_results = table.is_finished or (table.hand.is_over and not table.script)
        self.is_passing = self.view.phase is engine.Phase.PASS
        self.seed_hash = table.seed and engine.seed_hash(table.seed)
        self.time_left = milliseconds_until(table.ends_at, timezone.now())
        self.seconds_left = math.ceil((self.time_left or 0) / 1000)
        self.plays = range(table.played, table.played) if plays is None else plays
        self._chosen = self.warning.other if self.warning and not chosen else chosen

    def _take_point_of_view(self) -> None:
        table, seat = self.table, self.seat
        self.view, self.phase = table.view(seat), table.phase_for(seat)
        self.may_undo, self.url = table.may_undo(seat), reverse("game", args=[table.code])
        self.names = wording.names_at(table, seat)
        self.prompt = wording.prompt(table, self.view, self.names)
        self.is_open = may_show(table, table.seed, is_over=table.hand.is_over)

    def html(self) -> str:
        return render_to_string("games/table/table.html", {"scene": self, "table": self.table})

    @property
    def bookmark(self) -> str:
        """Where a page without scripts had got to, so that the next can tell the cards since."""
        return self._signer.sign(str(self.table.played))

    def resume_from(self, bookmark: str) -> None:
        """One that is forged, old or from another hand changes nothing."""
        with suppress(BadSignature):
            seen = int(self._signer.unsign(bookmark, max_age=BOOKMARK_SECONDS))
            self.plays = range(min(seen, self.table.played), self.table.played)

    @property
    def refresh_seconds(self) -> int | None:
        """When a page without scripts should load itself again."""
        if self.phase == "wait" or (self.table.is_finished and self.table.due_at):
            return 1
        return None if self.time_left is None else self.seconds_left + 1

    @property
    def moves(self) -> list[dict[str, object]]:
        made = wording.moves_in(self.view, self.plays)
        moves = [wording.play_of(move, self.view, self.names) for move in made]
        if moves and self.table.is_paused:  # Its last trick is not swept up.
            del moves[-1]["winner"]
        return moves

    @property
    def told(self) -> str:
        """The moves, for a page that cannot animate them."""
        return " ".join(str(move["words"]) for move in self.moves)

    @cached_property
    def sitters(self) -> list[dict[str, Any]]:
        """Clockwise from the viewer."""
        view, scores, sitters = self.view, self.table.hand.scores, []
        on_show = wording.left_face_up(view.rules)
        in_trick = [seat for seat, _card in view.trick.plays()] if view.trick else []
        for compass in (view.seat, *view.seat.others):
            seat = self.table.seats[compass]
            tricks = [trick for trick in view.tricks if trick.winner is compass]
            face_up = (card for trick in tricks for card in trick.cards if card in on_show)
            played = len(view.tricks) + (compass in in_trick)
            is_own = compass is view.seat and not self.is_public
            sitters.append(
                {
                    "seat": seat,
                    "side": wording.side_of(compass, view.seat),
                    "name": self.names[compass],
                    "avatar": avatar_url(compass, seat.avatar, seat.is_computer),
                    "is_acting": compass in view.to_act,
                    # Another seat's pass is still its own until the cards change hands.
                    "held": len(view.cards) if is_own else engine.HAND_SIZE - played,
                    "tricks": len(tricks),
                    "face_up": SafeString("".join(map(miniature, face_up))),
                    "points": view.points_taken[compass],
                    "score": scores[compass],
                    "taken": sorted(view.taken[compass] & view.rules.scoring_cards),
                }
            )
        return sitters

    @cached_property
    def results(self) -> Results:
        return Results(self.table, self.seat, self.sitters)

    @cached_property
    def leaver(self) -> str:
        """Who left a live table, and so cost everyone the game's rewards."""
        leavers = [each for each in self.sitters if each["seat"] in self.table.leavers]
        if not (leavers and self.table.traits.is_live):
            return ""
        return wording.leaving_line(leavers[0]["name"], leavers[0]["seat"].left_because)

    @property
    def arrivals(self) -> str:
        """Who is about to take over from a computer."""
        lines = []
        for seat in self.table.seats:
            names = {"name": seat.name, "computer": COMPUTER_NAMES[seat.compass]}
            if seat.latecomer:
                line = _("%(name)s takes over from %(computer)s after this hand.")
                lines.append(line % (names | {"name": seat.latecomer.name}))
            elif seat.first_hand > self.table.number and self.names[seat.compass] == seat.name:
                lines.append(_("%(name)s takes over from %(computer)s.") % names)
        return " ".join(lines)

    @property
    def restriction(self) -> str:
        return wording.restriction(self.view)

    @property
    def pass_side(self) -> str:
        return wording.SIDES[self.view.direction.steps]

    @property
    def passed(self) -> list[engine.Card]:
        return sorted(self.view.passed)

    @property
    def trick(self) -> list[dict[str, Any]]:
        trick = self.view.tricks[-1] if self.table.is_paused else self.view.trick
        return self._laid(trick) if trick else []

    @property
    def last_trick(self) -> dict[str, Any]:
        if not self.view.tricks:
            return {"cards": [], "leader": "", "winner": ""}
        trick = self.view.tricks[-1]
        side = wording.side_of(trick.winner, self.view.seat)
        cards = [laid | {"won": laid["side"] == side} for laid in self._laid(trick)]
        winner = next(laid for laid in cards if laid["won"])
        return {"cards": cards, "leader": cards[0]["name"], "winner": winner["name"]}

    @cached_property
    def hinted(self) -> list[engine.Card]:
        hint = self.seat.hint
        is_current = hint and hint.turn == self.turn and self.view.legal
        return sorted(engine.cards(hint.cards)) if hint and is_current else []

    @cached_property
    def warning(self) -> Reason | None:
        """Why the coach has just held a choice back."""
        coach = self.table.coach
        if coach and coach.warning and coach.warned_at == self.turn:
            return Reason.from_data(coach.warning)
        return None

    @property
    def hint_words(self) -> str:
        # Translators: A hint. The cards are symbols, like Q♠.
        line = _("Pass %(cards)s.") if self.is_passing else _("Play %(cards)s.")
        return with_indices(line % {"cards": wording.listed(card.label for card in self.hinted)})

    @property
    def hint_reason(self) -> str:
        if not (hint := self.seat.hint):
            return ""
        return with_indices(wording.reason_line(reason_from(hint.reason), self.names))

    @cached_property
    def held(self) -> list[dict[str, Any]]:
        view = self.view
        began_with = self.table.hand.deal[view.seat] - view.passed | view.received
        falling = self.seat.preferences.sort_order == SortOrder.FALLING
        return [
            self._control(card)
            for card in sort_cards(view.cards, falling=falling, whole_hand=began_with)
        ]

    @cached_property
    def received(self) -> engine.Cards:
        """They stay marked until the seat plays."""
        view = self.view
        return view.received if len(view.cards) == engine.HAND_SIZE else engine.NO_CARDS

    @property
    def received_words(self) -> str:
        cards = [the_card(card) for card in sorted(self.received)]
        name = self.names[self.view.direction.passer(self.view.seat)]
        values = {"name": name, "cards": wording.listed(cards)}
        # Translators: The cards come with their articles: "the 2 of clubs, the ace of hearts and…".
        return _("%(name)s passed you %(cards)s.") % values if cards else ""

    @property
    def _signer(self) -> TimestampSigner:
        return TimestampSigner(salt=f"bookmark:{self.table.id}:{self.table.number}")

    def _control(self, card: engine.Card) -> dict[str, Any]:
        classes, label = ["card"], [card_name(card)]
        if card in self.received:
            classes.append("received")
            label.append(pgettext("a card", "received"))
        if card in (self.hinted or (self.warning.better if self.warning else ())):
            classes.append("hinted")
            label.append(pgettext("a card", "hinted"))
        is_allowed, is_chosen = card in self.view.legal, self.is_passing and card in self._chosen
        return {
            "code": card.code,
            "name": card_name(card),
            "face": face(card, self.seat.deck),
            "classes": " ".join(classes),
            "label": ", ".join(label),
            "state": (CHECKED if is_chosen else "") if is_allowed else DISABLED,
        }

    def _laid(self, trick: engine.Trick) -> list[dict[str, Any]]:
        return [
            {**self.sitters[(seat - self.view.seat) % len(engine.SEATS)], "card": card}
            for seat, card in trick.plays()
        ]
