"""The table in words, for prompts, screen readers and pages without scripts."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, cast

from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy, gettext_noop, ngettext

from games import engine
from games.ai.reasons import Reason
from games.kinds import Leaving
from games.vocabulary import card_name, one_decimal, suit_name, the_card
from hearts_site.common.languages import cache_by_reader

from ..state import Seat, Table

_ = cache_by_reader(gettext)  # Django searches six catalogues before it settles for English.

SIDES = ("bottom", "left", "top", "right")
# Translators: In place of the reader's name, on a name plate or over a column.
YOU = cast(str, gettext_lazy("You"))
"""In place of a name, it chooses the sentences that speak to the reader."""


FOLLOW = {
    engine.Suit.CLUBS: gettext_noop("Your turn: follow clubs"),
    engine.Suit.DIAMONDS: gettext_noop("Your turn: follow diamonds"),
    engine.Suit.SPADES: gettext_noop("Your turn: follow spades"),
    engine.Suit.HEARTS: gettext_noop("Your turn: follow hearts"),
}
VOID = {
    engine.Suit.CLUBS: gettext_noop("Your turn: you have no clubs"),
    engine.Suit.DIAMONDS: gettext_noop("Your turn: you have no diamonds"),
    engine.Suit.SPADES: gettext_noop("Your turn: you have no spades"),
    engine.Suit.HEARTS: gettext_noop("Your turn: you have no hearts"),
}


def side_of(position: int, viewer: int) -> str:
    return SIDES[(position - viewer) % len(SIDES)]


def names_at(table: Table, viewer: Seat) -> list[str]:
    names = [YOU if seat is viewer else seat.name for seat in table.seats]
    for other, chosen in zip(viewer.compass.others, viewer.preferences.opponent_names, strict=True):
        if chosen and table.seats[other].is_computer:
            names[other] = chosen
    return names


def listed(words: Iterable[str]) -> str:
    *most, last = [*map(str, words)] or [""]
    # Translators: The end of a list: "A, B and C".
    return _("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last} if most else last


@cache_by_reader
def counted(points: int) -> str:
    return (ngettext("%d point", "%d points", abs(points)) % points).replace("-", "−")


def play_line(name: str, card: engine.Card) -> str:
    if name is YOU:
        # Translators: The card comes with its article, as in "the queen of spades".
        return _("You played %(card)s.") % {"card": the_card(card)}
    # Translators: The card comes with its article, as in "the queen of spades".
    return _("%(name)s played %(card)s.") % {"name": name, "card": the_card(card)}


def trick_line(name: str, points: int) -> str:
    if not points:
        line = _("You took the trick.") if name is YOU else _("%(name)s took the trick.")
    elif name is YOU:
        # Translators: The points are like "3 points".
        line = _("You took the trick, with %(points)s.")
    else:
        line = _("%(name)s took the trick, with %(points)s.")
    return line % {"name": name, "points": counted(points)}


def leaving_line(name: str, because: str) -> str:
    """Only the player learns of a moderator's part in it."""
    own: dict[str, str] = {
        Leaving.OUT_OF_TIME: _("You ran out of time."),
        Leaving.BARRED: _("A moderator took your seat."),
        Leaving.DEAL_CLOSED: _("The deal closed before you finished."),
    }
    if name is YOU:
        return own.get(because, _("You left."))
    line = _("%(name)s ran out of time.") if because == Leaving.OUT_OF_TIME else _("%(name)s left.")
    return format_html(line % {"name": "<bdi>{}</bdi>"}, name)


def reason_line(reason: Reason | str, names: Sequence[str]) -> str:
    return reason if isinstance(reason, str) else reason.worded(names, _, suit_name, one_decimal)


def restriction(view: engine.SeatView) -> str:
    return view.choice.restriction and _(view.choice.restriction)


def waiting_line(table: Table, names: Sequence[str]) -> str:
    awaited = table.hand.to_act or [seat.compass for seat in table.unready]
    return _("Waiting for %(names)s") % {"names": listed(names[seat] for seat in awaited)}


def prompt(table: Table, view: engine.SeatView, names: Sequence[str]) -> str:
    """What the seat should do now, or whom it waits for."""
    if table.is_finished or table.is_paused or table.seats[view.seat].is_away:
        return ""
    if view.seat not in view.to_act:
        return waiting_line(table, names)
    if view.trick is None:
        lines = {
            "left": _("Pass left: 3 cards to %(name)s"),
            "right": _("Pass right: 3 cards to %(name)s"),
            "across": _("Pass across: 3 cards to %(name)s"),
        }
        return lines[view.direction] % {"name": names[view.direction.receiver(view.seat)]}
    if (suit := view.trick.suit) is None:
        return _("Your lead") if view.tricks else _("Lead the 2 of clubs")
    return _((FOLLOW if engine.of_suit(view.cards, suit) else VOID)[suit])


def left_face_up(rules: engine.Rules) -> engine.Cards:
    """The cards that stay on show beside the pile of whoever takes them."""
    return rules.scoring_cards if rules.shows_last_trick else engine.NO_CARDS


class Move(NamedTuple):
    """A card that has been played, as everyone saw it."""

    seat: engine.Seat
    card: engine.Card
    breaks_hearts: bool
    winner: engine.Seat | None = None
    """If it ended a trick."""
    points: int = 0
    scoring: Sequence[engine.Seat] = ()
    """Whose cards in that trick stay face up."""


def moves_in(view: engine.SeatView, numbers: range) -> list[Move]:
    """The hand's cards of those numbers. Every seat's view gives the same."""
    tricks, rules, moves = view.all_tricks, view.rules, []
    for number in numbers:
        trick_number, place = divmod(number, len(engine.SEATS))
        trick, breakers = tricks[trick_number], rules.heart_breakers
        card = trick.cards[place]
        earlier = chain((each.cards for each in tricks[:trick_number]), [trick.cards[:place]])
        breaks = card in breakers and all(map(breakers.isdisjoint, earlier))
        move = Move(trick.leader.after(place), card, breaks)
        if place == len(engine.SEATS) - 1:
            points, on_show = engine.points(frozenset(trick.cards), rules), left_face_up(rules)
            scoring = [seat for seat, each in trick.plays() if each in on_show]
            move = move._replace(winner=trick.winner, points=points, scoring=scoring)
        moves.append(move)
    return moves


def play_of(move: Move, view: engine.SeatView, names: Sequence[str]) -> dict[str, object]:
    """As that seat's page animates it."""
    words = [play_line(names[move.seat], move.card)]
    play: dict[str, object] = {"side": side_of(move.seat, view.seat), "card": move.card.code}
    if move.breaks_hearts:
        play["breaks"] = True
        words.append(_("Hearts are broken."))
    if move.winner is not None:
        play |= {"winner": side_of(move.winner, view.seat), "points": move.points}
        if move.scoring:
            play["scoring"] = " ".join(side_of(seat, view.seat) for seat in move.scoring)
        words.append(trick_line(names[move.winner], move.points))
    return play | {"name": card_name(move.card), "words": " ".join(words)}
