"""A puzzle, and the same as plain data. It holds one seat's view, and no hidden card."""

import json
from base64 import b32encode
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from games.engine import (
    SEATS,
    Cards,
    Direction,
    Phase,
    Rules,
    Seat,
    SeatView,
    Trick,
    by_seat,
    card_sequence,
    cards,
    codes,
)
from games.engine.notation import SEAT_BY_TEXT

from ..equivalents import representative
from ..reasons import Cause, Claim, Reason

SOLVER = Seat.SOUTH
ID_LENGTH = 7


class Theme(StrEnum):
    PASSING = "passing"
    QUEEN = "queen"
    DUCKING = "ducking"
    EXITS = "exits"
    STOPPING_A_MOON = "stopping-a-moon"
    SHOOTING = "shooting"
    JACK = "jack"
    SCORE = "score"


@dataclass(frozen=True, slots=True)
class Option:
    """A card that stands for its equals, or a pass, and what it can expect."""

    cards: Cards
    points: float
    win_chance: float
    reason: Reason | None = None
    """Why the answer is better. The answer itself has none."""


@dataclass(frozen=True)
class Puzzle:
    view: SeatView
    theme: Theme
    rating: int
    """A first guess at how hard it is."""
    options: tuple[Option, ...]
    """The answer, then the wrong choice that tempted a weaker level, then the rest."""

    @cached_property
    def id(self) -> str:
        """It follows from the position alone, so links and ratings outlive a new mining."""
        digest = sha256(json.dumps(_view_as_data(self.view)).encode()).digest()
        return b32encode(digest).decode()[:ID_LENGTH].lower()

    @property
    def answer(self) -> Option:
        return self.options[0]

    @property
    def choices(self) -> list[Cards]:
        return [option.cards for option in self.options]

    @property
    def passes(self) -> list[Cards]:
        return self.choices if self.view.trick is None else []

    def option_for(self, chosen: Cards) -> Option | None:
        """None for an illegal card, or a pass that is not on offer."""
        if not chosen <= self.view.legal:
            return None
        if self.view.phase is Phase.PLAY and len(chosen) == 1:
            chosen = representative(self.view, chosen)
        return next((option for option in self.options if option.cards == chosen), None)

    def as_data(self) -> dict[str, Any]:
        heading = {"id": self.id, "theme": self.theme.value, "rating": self.rating}
        options = [_option_as_data(option) for option in self.options]
        return heading | _view_as_data(self.view) | {"options": options}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        answer = cards(data["options"][0][0])
        options = tuple(_option_from_data(answer, *option) for option in data["options"])
        return cls(_view_from_data(data), Theme(data["theme"]), data["rating"], options)


def from_solvers_seat(view: SeatView) -> SeatView:
    """The same position, with the table turned until the seat is South."""
    steps = SOLVER - view.seat

    def turned(trick: Trick) -> Trick:
        return Trick(trick.leader.after(steps), trick.cards)

    return replace(
        view,
        seat=SOLVER,
        totals=by_seat(lambda seat: view.totals[seat.after(-steps)]),
        to_act=SEATS if view.trick is None else (SOLVER,),
        tricks=tuple(map(turned, view.tricks)),
        trick=view.trick and turned(view.trick),
    )


def _view_as_data(view: SeatView) -> dict[str, Any]:
    return {
        "rules": str(view.rules),
        "totals": list(view.totals),
        "pass": view.direction.value,
        "cards": codes(sorted(view.cards)),
        "passed": codes(sorted(view.passed)),
        "received": codes(sorted(view.received)),
        "tricks": [f"{trick.leader.letter}:{codes(trick.cards)}" for trick in view.all_tricks],
    }


def _view_from_data(data: dict[str, Any]) -> SeatView:
    rules = Rules.parse(data["rules"])
    tricks = [
        Trick(SEAT_BY_TEXT[leader], tuple(card_sequence(played)))
        for leader, played in (text.split(":") for text in data["tricks"])
    ]
    return SeatView(
        seat=SOLVER,
        rules=rules,
        totals=tuple(data["totals"]),
        direction=Direction(data["pass"]),
        phase=Phase.PLAY if tricks else Phase.PASS,
        to_act=(SOLVER,) if tricks else SEATS,
        cards=cards(data["cards"]),
        passed=cards(data["passed"]),
        received=cards(data["received"]),
        tricks=tuple(tricks[:-1]),
        trick=tricks[-1] if tricks else None,
        hearts_broken=any(rules.heart_breakers.intersection(trick.cards) for trick in tricks),
    )


def _option_as_data(option: Option) -> list[Any]:
    figures = [codes(sorted(option.cards)), option.points, option.win_chance]
    if option.reason is None:
        return figures
    claims = [[code.name, values] for code, values in option.reason.claims]
    return [*figures, option.reason.cause.value, *claims]


def _option_from_data(
    answer: Cards, choice: str, points: float, win_chance: float, cause: str = "", *claims: Any
) -> Option:
    said = tuple((Claim[name], values) for name, values in claims)
    reason = Reason(Cause(cause), answer, cards(choice), said) if cause else None
    return Option(cards(choice), points, win_chance, reason)
