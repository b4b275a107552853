"""The filters of the leaderboards, as they stand in the URL."""

import re
from datetime import date
from typing import Any

from django import forms

from games import engine

from .boards import ACHIEVEMENTS, ANY, SUMS, Measure, rating_board, sum_board
from .models import Mode
from .periods import Period
from .ranking import Cursor

LONGEST_SEARCH = 40
LADDERS = [(Mode.COMPUTERS.value, "Computers"), (Mode.LIVE.value, "Live")]


class Filter(forms.ChoiceField):
    """Anything that is not a choice means the first one, so an old link still finds a board."""

    def __init__(self, label: str, choices: list[tuple[str, Any]]) -> None:
        super().__init__(label=label, choices=choices, required=False)
        self.default = choices[0][0]

    def clean(self, value: Any) -> str:
        word = str(value).strip().lower()
        return word if self.valid_value(word) else self.default

    def bound_data(self, data: Any, initial: Any) -> str:
        return self.clean(data)


class CursorField(forms.Field):
    def clean(self, value: Any) -> Cursor | None:
        found = re.fullmatch(r"(-?\d{1,9})_(\d{1,18})", value or "")
        return Cursor(int(found[1]), int(found[2])) if found else None


class BoardForm(forms.Form):
    board = Filter("Board", Measure.choices)
    period = Filter("Period", Period.choices)
    mode = Filter("Table", [(ANY, "All"), *LADDERS])
    preset = Filter("Preset", [(ANY, "All"), *((p.value, p.title()) for p in engine.Preset)])
    ladder = Filter("Table", LADDERS)
    q = forms.CharField(
        label="Find a player",
        max_length=LONGEST_SEARCH,
        required=False,
        widget=forms.SearchInput(attrs={"placeholder": "Find a player"}),
    )
    after = CursorField()
    before = CursorField()

    @property
    def measure(self) -> Measure:
        return Measure(self.cleaned_data["board"])

    @property
    def filters(self) -> list[forms.BoundField]:
        """Those that apply to the chosen board."""
        if self.measure in SUMS:
            return [self["period"], self["mode"], self["preset"]]
        return [self["ladder"]] if self.measure is Measure.RATING else []

    def board_key(self, today: date) -> str:
        chosen = self.cleaned_data
        if self.measure in SUMS:
            period = Period(chosen["period"])
            return sum_board(self.measure, period, today, chosen["mode"], chosen["preset"]).key
        return (
            rating_board(chosen["ladder"]) if self.measure is Measure.RATING else ACHIEVEMENTS
        ).key
