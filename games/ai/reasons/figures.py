"""Making claims, with their figures rounded as they will be read."""

from .claims import Claim, Claimed
from .prospect import Array


def claim(code: Claim, **values: int) -> Claimed:
    return code, {name: int(value) for name, value in values.items()}


def chances(code: Claim, better: Array, other: Array, **values: int) -> Claimed:
    return claim(code, figure=percent(better.mean()), against=percent(other.mean()), **values)


def means(code: Claim, better: Array, other: Array, **values: int) -> Claimed:
    return code, claim(code, **values)[1] | {"figure": _tenths(better), "against": _tenths(other)}


def is_rarer(one: Array, another: Array) -> bool:
    return percent(one.mean()) < percent(another.mean())


def is_lower(one: Array, another: Array) -> bool:
    return _tenths(one) < _tenths(another)


def percent(chance: float) -> int:
    """Only what always happened is 100, and only what never did is 0."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _tenths(figures: Array) -> float:
    return round(float(figures.mean()), 1) + 0.0  # Adding zero takes the sign from a zero.
