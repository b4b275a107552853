"""What grading gives, and the same as plain data for storing."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, NamedTuple, Self

from games.engine import NO_CARDS, Cards, cards, codes

from ..reasons import Reason, reason_from
from .faults import Fault
from .verdicts import Verdict, weight_of

METHOD = 3
"""Raise it when the same weights would give other grades, so that players may ask again."""


@cache
def computer_version() -> str:
    weights = (files("games.ai") / "weights.npz").read_bytes()
    return f"{METHOD}.{sha256(weights).hexdigest()[:8]}"


class Estimate(NamedTuple):
    points: float
    error: float
    """A standard error."""


@dataclass(frozen=True, slots=True)
class Grade:
    at: int | None
    """How many cards had been played; none for the pass."""
    chosen: Cards
    verdict: Verdict
    win_chance: float
    """The chance of winning the game after this choice."""
    cost: float = 0.0
    """The points that the seat can expect to take because of it."""
    chance_lost: float = 0.0
    better: Cards = NO_CARDS
    """Given only if a loss is proven."""
    fault: Fault | None = None
    reason: Reason | str = ""
    cost_error: float = 0.0

    @property
    def weight(self) -> float:
        return weight_of(self.cost, self.chance_lost)

    def as_data(self) -> dict[str, Any]:
        as_text = {"chosen": codes(sorted(self.chosen)), "better": codes(sorted(self.better))}
        reason = self.reason if isinstance(self.reason, str) else self.reason.as_data()
        return asdict(replace(self, reason="")) | as_text | {"reason": reason}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        parsed: dict[str, Any] = {
            "chosen": cards(data["chosen"]),
            "better": cards(data["better"]),
            "verdict": Verdict(data["verdict"]),
            "fault": data["fault"] and Fault(data["fault"]),
            "reason": reason_from(data["reason"]),
        }
        return cls(**data | parsed)


@dataclass(frozen=True, slots=True)
class GradedHand:
    grades: tuple[Grade, ...]
    win_chance_after: float | None
    """From the totals that the hand left; none if it was not finished."""
    dealt: Estimate | None = None
    """How many points over the table's average such cards take, if well played."""

    @property
    def points_lost(self) -> float:
        return sum(grade.cost for grade in self.grades)

    def as_data(self) -> dict[str, Any]:
        grades = [grade.as_data() for grade in self.grades]
        return {"grades": grades, "win_chance_after": self.win_chance_after, "dealt": self.dealt}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        grades, dealt = tuple(map(Grade.from_data, data["grades"])), data.get("dealt")
        return cls(grades, data["win_chance_after"], Estimate(*dealt) if dealt else None)
