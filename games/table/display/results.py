"""The end of a hand or of a game, as one seat is told it. Only a game's end reads the database."""

from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games import engine, models
from games.kinds import Leaving
from games.models.seat import COMPUTER_NAMES
from games.vocabulary import card_name
from hearts_site.common.languages import as_printed, cache_by_reader
from hearts_site.common.numbers import figure, signed

from ..state import Seat, Table
from . import wording

Sitter = dict[str, Any]
"""One of a scene's `sitters`."""


class Cell(NamedTuple):
    total: str
    score: str
    shot_the_moon: bool

    @classmethod
    def of(cls, total: int, score: int, shot_the_moon: bool) -> "Cell":
        return cls(figure(total), signed(score) if score else "", shot_the_moon)


class ScoreSheet(NamedTuple):
    """Its seats are in the order of the standings."""

    rows: list[tuple[int, list[Cell]]]
    courses: list[tuple[str, list[int]]]
    """Each side's totals, from before the first hand."""


class Results:
    def __init__(self, table: Table, seat: Seat, sitters: list[Sitter]) -> None:
        self.table, self.seat, self.hand = table, seat, table.hand
        self.shooter = self.hand.shooter if self.hand.is_over else None
        self.has_just_sat = seat.first_hand > table.number
        self.ranked = sorted(
            sitters, key=lambda each: (each["seat"].place or 0, each["seat"].total)
        )
        self.limit = None if table.hand_count else self.hand.rules.limit
        self._names = {each["seat"].compass: each["name"] for each in sitters}
        self._rival = next(each["seat"] for each in self.ranked if each["seat"] is not seat)

    @property
    def mood(self) -> str:
        """The section's classes. One to `cheer` gets confetti and a fanfare."""
        if self.table.is_finished:
            return "final won cheer" if self.seat.place == 1 else "final"
        if self.shooter is None:
            return ""
        return "moon cheer" if self._is_own_moon else "moon"

    @property
    def verdict(self) -> str:
        table, seat = self.table, self.seat
        if self.has_just_sat and not table.is_finished:
            return _("You take over from %(name)s") % {"name": COMPUTER_NAMES[seat.compass]}
        if not table.is_finished:
            return self._moon or _("Hand %(number)d is over") % {"number": table.number}
        if seat.left_because == Leaving.CHOSE and not table.traits.is_live:
            return _("You resigned")
        if seat.left_because:
            return wording.leaving_line(wording.YOU, seat.left_because).removesuffix(".")
        if seat.place == self._rival.place == 1:
            return _("You share the win!")
        places = _("You win!"), _("You came 2nd"), _("You came 3rd"), _("You came 4th")
        return places[(seat.place or 0) - 1]

    @property
    def explanation(self) -> str:
        if not self.table.is_finished:
            is_moon = self._moon and not self.has_just_sat
            lines = [self._moon_cards, self._moon_effect] if is_moon else self._race
        elif self.seat.left_because:
            lines = [_("That counts as last place.")]
        else:
            lines = [self._moon, self._moon_effect, self._margin] if self._moon else [self._margin]
        return format_html_join(" ", "<span>{}</span>", ([line] for line in lines if line))

    @property
    def standings(self) -> list[Sitter]:
        return [
            each
            | {
                "haul": self._haul(each),
                "note": self._note(each["seat"]),
                "total": figure(each["seat"].total),
            }
            for each in self.ranked
        ]

    @cached_property
    def score_sheet(self) -> ScoreSheet | None:
        hands = models.Hand.objects.filter(game=self.table.id).order_by("number")
        stored = hands.values_list("number", "totals_before", "scores", "shooter")
        scored = [(number, before, got, shooter) for number, before, got, shooter in stored if got]
        if not scored:
            return None
        seats = [each["seat"].compass for each in self.ranked]
        # Each hand of a daily deal starts from zero, so only the first one's totals are taken.
        totals = list(
            accumulate((hand[2] for hand in scored), engine.add_scores, initial=scored[0][1])
        )
        rows = [
            (number, [Cell.of(after[at], scores[at], at == shooter) for at in seats])
            for (number, _before, scores, shooter), after in zip(scored, totals[1:], strict=True)
        ]
        courses = [
            (each["side"], [step[each["seat"].compass] for step in totals]) for each in self.ranked
        ]
        return ScoreSheet(rows, courses)

    @cached_property
    def stored_seat(self) -> models.Seat:
        """For what the other apps show of a finished game."""
        seats = models.Seat.objects.select_related("game", "player")
        return seats.get(game=self.table.id, position=self.seat.compass)

    @property
    def _is_own_moon(self) -> bool:
        return self.shooter is self.seat.compass and not self.has_just_sat

    @cached_property
    def _moon(self) -> str:
        if self.shooter is None:
            return ""
        if self._is_own_moon:
            return _("You shot the moon!")
        return self._naming(_("%(name)s shot the moon!"), self.shooter)

    @property
    def _moon_cards(self) -> str:
        if engine.JACK_OF_DIAMONDS in self.hand.rules.moon_cards:
            return _("That is every heart, the queen and the jack.")
        return _("That is every heart and the queen.")

    @property
    def _moon_effect(self) -> str:
        # The jack is worth less than a moon, so only a moon that adds leaves anyone above zero.
        if max(self.hand.scores) > 0:
            return _("The other three get 26 points each.")
        if self.hand.rules.has(engine.HouseRule.MOON_NEVER_LOSES):
            return _("Giving the others 26 would lose the game, so it scores −26.")
        return _("It scores −26.")

    @property
    def _race(self) -> list[str]:
        """Where the seat stands, and how long that may last."""
        if (lead := self._rival.total - self.seat.total) > 0:
            # Translators: The points are like "3 points". To lead is to be first, with the lowest
            # total.
            standing = _("You lead by %(points)s.")
        elif lead:
            standing = _("You are %(points)s behind %(name)s.")
        else:
            standing = _("You share the lead.")
        return [self._naming(standing, self._rival.compass, abs(lead)), self._end]

    @property
    def _end(self) -> str:
        if self.table.hand_count:
            left = self.table.hand_count - self.table.number
            return ngettext("%d hand is left.", "%d hands are left.", left) % left
        if max(self.hand.totals) >= self.hand.rules.limit:
            return _("A tie for first place plays on.")
        return _("The game ends at %(limit)d.") % {"limit": self.limit}

    @property
    def _margin(self) -> str:
        lead = self._rival.total - self.seat.total
        if self.seat.place != 1 and self.ranked[1]["seat"].place == 1:
            # Translators: The points are like "3 points".
            line = _("%(name)s shared the win, %(points)s ahead of you.")
        elif self.seat.place != 1:
            line = _("%(name)s won, %(points)s ahead of you.")
        elif lead > 0 and not self._rival.left_because:
            line = _("You finished %(points)s ahead of %(name)s.")
        else:
            return ""
        return self._naming(line, self._rival.compass, abs(lead))

    def _naming(self, line: str, seat: engine.Seat, points: int = 0) -> str:
        html = line % {"name": "<bdi>{0}</bdi>", "points": wording.counted(points)}
        return format_html(html, self._names[seat])

    def _haul(self, sitter: Sitter) -> str:
        """The scoring cards that it took, or why it has its score without them."""
        if not self.hand.is_over:
            return ""
        taken = sitter["taken"]
        cards = "".join(_small_card(card) for card in taken)
        if self.table.is_finished and (hearts := len(engine.HEARTS.intersection(taken))) > 1:
            # A quarter of a phone has no room for them one by one.
            others = (_small_card(card) for card in taken if card not in engine.HEARTS)
            cards = "".join(others) + _heap_of_hearts(hearts)
        if self.shooter not in (None, sitter["seat"].compass) and sitter["score"] > 0:
            why = _("26 for the moon")
        else:
            why = "" if taken else _("No points")
        return SafeString(cards + (why and format_html("<small>{}</small>", why)))

    def _note(self, seat: Seat) -> str:
        if not self.table.traits.is_live:
            return ""
        if seat.is_computer:
            return _("computer")
        if seat.left_because == Leaving.OUT_OF_TIME:
            return _("out of time")
        return pgettext("a player", "left") if seat.left_because else ""


class PublicResults(Results):
    """As a watcher is told them: nobody is "you"."""

    _is_own_moon = False

    @property
    def mood(self) -> str:
        if self.table.is_finished:
            return "final"
        return "" if self.shooter is None else "moon"

    @property
    def verdict(self) -> str:
        if not self.table.is_finished:
            return super().verdict
        winners = [seat for seat in self.table.seats if seat.place == 1]
        if len(winners) != 1 or not self.table.people:
            return _("The game is over")
        return self._naming(_("%(name)s wins!"), winners[0].compass)

    @property
    def explanation(self) -> str:
        if self.table.is_finished:
            return self._moon
        return self._moon_effect if self._moon else self._end


def _chip(suit: engine.Suit, name: str, top: str, bottom: str) -> str:
    html = '<span class="chip suit-{}" role="img" aria-label="{}"><b>{}</b>{}</span>'
    return format_html(html, suit.letter, name, top, bottom)


@cache_by_reader
def _small_card(card: engine.Card) -> str:
    return _chip(
        card.suit, card_name(card), as_printed(card.label[:-1]), f"{card.suit.symbol}\ufe0e"
    )


def _heap_of_hearts(count: int) -> str:
    name = ngettext("%d heart", "%d hearts", count) % count
    chip = _chip(engine.Suit.HEARTS, name, "♥\ufe0e", f"×{count}")
    return format_html('<span class="stacked">{}</span>', chip)
