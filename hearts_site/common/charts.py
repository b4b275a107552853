"""Laying out a small chart. Positions are percentages, so that it fits any width unscaled."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

MOST_STEPS = 4
Point = tuple[object, float | None]
"""A label, and its value if it has one."""


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def spanning(cls, values: Iterable[float]) -> "Axis":
        """The tightest axis with round ticks that holds every value."""
        low, high = min(spread := list(values)), max(spread)
        least_step = ((high - low) or 1) / MOST_STEPS
        power = 10.0 ** floor(log10(least_step))
        step = next(size * power for size in (1, 2, 2.5, 5, 10) if size * power >= least_step)
        first = floor(low / step)
        return cls(first * step, max(ceil(high / step), first + 1) * step, step)

    @property
    def ticks(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [self.low + self.step * number for number in range(steps + 1)]

    def y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 2)


class Mark(NamedTuple):
    label: object
    words: str
    x: float
    y: float


def marks(
    points: Sequence[Point], xs: Sequence[float], axis: Axis, decimals: int, unit: str
) -> list[Mark]:
    return [
        Mark(label, "–", x, axis.y(0))
        if value is None
        else Mark(label, f"{value:z,.{decimals}f}{unit}".replace("-", "−"), x, axis.y(value))
        for (label, value), x in zip(points, xs, strict=True)
    ]


def edge_to_edge(count: int) -> list[float]:
    return [round(100 * number / (count - 1), 2) for number in range(count)] if count > 1 else [50]


def centred(count: int) -> list[float]:
    return [round(100 * (number + 0.5) / count, 2) for number in range(count)]
