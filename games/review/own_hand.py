"""A hand from the kitchen table. It is stored nowhere: its URL says all that is known of it."""

from collections.abc import Iterator
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext as _

from games import engine
from games.engine import following
from games.engine.notation import SEAT_BY_TEXT, format_holding, parse_holdings, parse_totals
from games.engine.record.tags import parse_direction, parse_limit
from hearts_site.common.right_of_way import give_way

from .position import Step


def fields_of(view: engine.SeatView) -> dict[str, str]:
    tricks = view.all_tricks
    fields = {
        "hand": f"{view.seat.letter}:{format_holding(following.dealt_in(view))}",
        "pass": view.direction.value,
        "rules": str(view.rules),
        "limit": str(view.rules.limit),
        "totals": " ".join(map(str, view.totals)) if any(view.totals) else "",
        "passed": engine.codes(sorted(view.passed)),
        "received": engine.codes(sorted(view.received)),
        "leader": tricks[0].leader.letter if tricks else "",
        "played": engine.codes(card for _seat, card in view.plays),
    }
    return {name: value for name, value in fields.items() if value}


def query_of(view: engine.SeatView, **changes: str) -> str:
    return _query(fields_of(view) | changes)


def query_after(fields: dict[str, str], cards: engine.Cards) -> str:
    """After the seat's pass, or anyone's card."""
    name = "passed" if len(cards) == engine.PASS_SIZE else "played"
    return _query(fields | {name: f"{fields.get(name, '')} {engine.codes(sorted(cards))}".strip()})


def _query(fields: dict[str, str]) -> str:
    return f"?{urlencode(fields, safe=':')}"


def course_of(query: QueryDict) -> tuple[list[engine.SeatView], engine.HeartsError | None]:
    """Every position on the way to the one that a URL names, and the fault that stopped it."""
    course = list[engine.SeatView]()
    try:
        for view in _views(query):
            course.append(view)
            give_way()
    except engine.HeartsError as error:
        return course, error
    return course, None


def _views(query: QueryDict) -> Iterator[engine.SeatView]:
    def said(name: str, default: str = "") -> str:
        return " ".join(query.getlist(name)).strip() or default  # Checkboxes send a card each.

    rules = engine.Rules.parse(said("rules"), parse_limit(said("limit", str(engine.DEFAULT_LIMIT))))
    direction = parse_direction(said("pass", rules.direction(1)))
    seat, cards = min(parse_holdings(said("hand")).items())
    totals = parse_totals(said("totals", "0 0 0 0"))
    yield (view := following.first_view(seat, cards, rules, direction, totals))
    if "passed" in query:
        yield (view := following.after_passing(view, engine.cards(said("passed"))))
    if "received" in query:
        yield (view := following.after_receiving(view, engine.cards(said("received"))))
    if (leader := SEAT_BY_TEXT.get(said("leader").upper())) is not None:
        view = following.with_leader(view, leader)  # One step with the 2 of clubs.
    for card in engine.card_sequence(said("played")):
        yield (view := following.after_card(view, card))


def steps_back(course: list[engine.SeatView]) -> list[Step]:
    earlier = course[-2::-1]
    trick_starts = [view for view in earlier if not (view.trick and view.trick.cards)]
    return [
        Step("trick-back", _("Back a trick"), query_of(trick_starts[0]) if earlier else ""),
        Step("card-back", _("Take back"), query_of(earlier[0]) if earlier else ""),
    ]


def leaders_in(view: engine.SeatView) -> list[tuple[engine.Seat, str]]:
    """Those who may have led the 2 of clubs, and where saying so leads."""
    return [
        (seat, query_of(view, leader=seat.letter, played=engine.TWO_OF_CLUBS.code))
        for seat in view.seat.others
        if following.needs_leader(view)
    ]
