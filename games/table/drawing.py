"""The table's own templates, which are Jinja's.

Four seats are drawn for every card, and Django's engine takes six times as long over them. Most of
a table is as it was a card ago, so each piece's HTML is kept. What is drawn rarely stays in
Django's templates, and comes in through `part`.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import Any

from django.template import engines
from django.template.loader import render_to_string
from django.urls import reverse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from games.templatetags import cards

from .scene import Scene, side_of

PIECES_KEPT = 8192
"""A live table uses about 30 at a time."""


def draw(scene: Scene) -> Markup:
    return _macro("table", "table")(scene)


@lru_cache(maxsize=PIECES_KEPT, typed=True)
def _drawn(piece: Hashable, *arguments: str) -> Markup:
    if piece is None:
        return Markup()
    return _macro("pieces", type(piece).__name__)(piece, *arguments)


def _each_drawn(pieces: Iterable[Hashable], *arguments: str) -> Markup:
    return Markup("".join([_drawn(piece, *arguments) for piece in pieces]))  # noqa: S704


def _part(name: str, scene: Scene) -> str:
    values = {"scene": scene, "game": scene.game, "url": scene.url, "turn": scene.turn}
    return render_to_string(name, values, scene.request)


@cache
def _keys(allows_help: bool, is_live: bool) -> str:
    return render_to_string(
        "games/keys.html", {"game": {"allows_help": allows_help, "is_live": is_live}}
    )


@lru_cache(maxsize=PIECES_KEPT)
def _report_player_url(player_id: int) -> str:
    return reverse("report-player", args=[player_id])


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(engines["django"].dirs),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    urls = {f"{name}_url": reverse(name) for name in ("home", "report", "rooms", "settings")}
    names: dict[str, Any] = {"keys": _keys, "part": _part, "report_player_url": _report_player_url}
    environment.globals = names | urls
    environment.filters.update(drawn=_drawn, each_drawn=_each_drawn, side_of=side_of)
    environment.filters.update(face=cards.face, chip=cards.chip, signed=cards.signed, nth=cards.nth)
    return environment


@cache
def _macro(file: str, name: str) -> Callable[..., Markup]:
    """Calling a macro costs less than rendering or including a template."""
    module = _environment().get_template(f"games/table/{file}.jinja").module
    macro: Callable[..., Markup] = getattr(module, name)
    return macro
