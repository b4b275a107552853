"""Server-drawn charts, each with its figures as text. The page needs `css/charts.css`."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from django import template

from hearts_site.common.charts import Axis, Point, centred, edge_to_edge, marks

register = template.Library()

MOST_DOTS = 30
MOST_SECTIONS = 12
BAR_SHARE = 0.6


@register.inclusion_tag("profiles/statistics/line_chart.html")
def line_chart(
    title: str,
    points: Iterable[Point],
    *,
    across: str = "Game",
    unit: str = "",
    decimals: int = 0,
    low: float | None = None,
    high: float | None = None,
    xs: Sequence[float] = (),
    classes: Sequence[str] = (),
    sections: Sequence[object] = (),
) -> dict[str, Any]:
    """`across` says what the labels are. The axis reaches `low` and `high`, if they are given.

    Points are evenly spaced unless `xs` gives each a percentage. With `classes`, only those that
    have one get a dot. `sections` label equal stretches of the width, in place of its two ends.
    """
    values = [(label, value) for label, value in points if value is not None]
    if not values:
        return {}
    bounds = [bound for bound in (low, high) if bound is not None]
    axis = Axis.spanning([*bounds, *(value for _, value in values)])
    line = marks(values, xs or edge_to_edge(len(values)), axis, decimals, unit)
    classes = classes or ["plain" if len(line) <= MOST_DOTS else ""] * len(line)
    labelled = list(zip(sections, centred(len(sections)), strict=True))
    return {
        "title": title,
        "across": across,
        "marks": line,
        "dots": [(mark, name) for mark, name in zip(line, classes, strict=True) if name],
        "sections": labelled[:: ceil(len(labelled) / MOST_SECTIONS) or 1],
        "ticks": [(f"{tick:zg}{unit}".replace("-", "−"), axis.y(tick)) for tick in axis.ticks],
    }


@register.inclusion_tag("profiles/statistics/bar_chart.html")
def bar_chart(
    title: str, points: Iterable[Point], *, unit: str = "", decimals: int = 0
) -> dict[str, Any]:
    """For a handful of bars with short labels."""
    if not (points := list(points)):
        return {}
    axis = Axis.spanning([0, *(value or 0 for _, value in points)])
    base, width = axis.y(0), 100 * BAR_SHARE / len(points)
    bars = [
        (mark, mark.x - width / 2, min(mark.y, base), abs(mark.y - base))
        for mark in marks(points, centred(len(points)), axis, decimals, unit)
    ]
    return {"title": title, "bars": bars, "base": base, "width": width}
